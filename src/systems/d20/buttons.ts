// Keeping a system's own damage buttons off the hits that we deal.
import { rawFlag } from "../../foundry/records.js";
import { notify, t } from "../../foundry/text.js";
import { cardIdFor } from "../../rules/ids.js";
import { attackOf } from "../shots.js";
import type { Host } from "../types.js";

/** Says whether one of a message's buttons would deal damage that is ours to deal. */
export type Spent = (message: ChatMessage.Implementation, button: HTMLElement) => boolean;

const MESSAGE = ".chat-message[data-message-id]";

/** Updates the buttons of the messages that pass the filter. */
type UpdateLog = (only: (message: ChatMessage.Implementation) => boolean) => void;

/** Hides the `selector` buttons for which `spent` holds, and blocks a click on one that is still showing. */
export function guardButtons(
  host: Host,
  selector: string,
  spent: Spent,
  clicked?: (message: ChatMessage.Implementation, button: HTMLElement) => void,
): UpdateLog {
  const watched = new WeakSet<HTMLElement>();

  function updateButtons(message: ChatMessage.Implementation, element: HTMLElement): void {
    const buttons = [...element.querySelectorAll<HTMLElement>(selector)];
    for (const button of buttons) button.classList.toggle("hd-spent", spent(message, button));
    if (!buttons.length || watched.has(element)) return;
    watched.add(element);
    element.addEventListener("click", (event) => host.guard(() => check(message, event)), { capture: true });
  }

  function check(message: ChatMessage.Implementation, event: Event): void {
    // Only elements are clicked.
    const button = (event.target as HTMLElement).closest<HTMLElement>(selector);
    if (!button) return;
    if (!spent(message, button)) return clicked?.(message, button);
    event.stopPropagation();
    notify("info", t("system.dealt"));
  }

  function updateLog(only: (message: ChatMessage.Implementation) => boolean): void {
    for (const element of document.querySelectorAll<HTMLElement>(`${MESSAGE}:has(${selector})`)) {
      const message = game.messages.get(element.dataset.messageId ?? "");
      if (message && only(message)) updateButtons(message, element);
    }
  }

  Hooks.on("renderChatMessageHTML", (message, element) => host.guard(() => updateButtons(message, element)));
  // A change to our card can hand the damage back to the system, or take it over.
  Hooks.on("updateChatMessage", (card) => {
    host.guard(() => rawFlag(card, "card") && updateLog((one) => cardIdFor(attackOf(one) ?? one.id ?? "") === card.id));
  });
  // The chat log was first rendered before these hooks were registered.
  updateLog(() => true);
  return updateLog;
}
