// A game system's own message that asks for a save after one of our hits. It names the hit, so that a correction can
// withdraw it. The system draws the button and rolls; we only hide and block that button.
import * as v from "valibot";
import { presentUuid } from "../foundry/bodies.js";
import { update } from "../foundry/documents.js";
import { pages } from "../foundry/pages.js";
import { flagFields, isFromGm, rawFlag } from "../foundry/records.js";
import type { SystemSave } from "../foundry/stored.js";
import { t } from "../foundry/text.js";
import { count, flag, text } from "../rules/fields.js";
import type { Host } from "./types.js";

type Message = ChatMessage.Implementation;

const saveSchema = v.object({
  hit: text,
  actor: text,
  withdrawn: v.exactOptional(flag),
  above: v.exactOptional(count),
  dc: v.exactOptional(count),
  newDc: v.exactOptional(count),
});

/** Null for any other message, and for one that a player has forged. */
export function saveOn(message: Message): SystemSave | null {
  const save = rawFlag(message, "save");
  return save && isFromGm(message) && v.is(saveSchema, save) ? save : null;
}

export interface AskedSave {
  message: Message;
  save: SystemSave;
}

/** The latest save that a hit has asked of an actor. */
export function findSave(actor: Actor.Implementation, hit: string): AskedSave | null {
  for (const message of [...game.messages.contents].reverse()) {
    const save = saveOn(message);
    if (save?.hit === hit && presentUuid(save.actor) === actor.uuid) return { message, save };
  }
  return null;
}

/** Writes nothing where the save already stands so. */
export async function changeSave(
  { message, save }: AskedSave,
  { withdrawn, newDc = save.newDc ?? save.dc }: { withdrawn: boolean; newDc?: number },
): Promise<void> {
  if (withdrawn === !!save.withdrawn && newDc === (save.newDc ?? save.dc)) return;
  await update(message, flagFields("save", { ...save, withdrawn, ...(newDc !== undefined && { newDc }) }));
}

/** Why a save's button is gone; null while it is live. */
function closedBecause(save: SystemSave, name: string, rolled: boolean): string | null {
  if (save.withdrawn) return t("system.save.withdrawn", { name });
  if (save.newDc !== undefined && save.newDc !== save.dc) return t("system.save.newDc", { name, dc: save.newDc });
  return rolled ? t("system.save.rolled", { name }) : null;
}

/**
 * Replaces the button of each save that is withdrawn, or for which `isRolled` holds, with its `name` and the reason.
 * Returns a function that draws one message's save again.
 */
export function guardSaves(
  host: Host,
  name: string,
  isRolled: (message: Message) => boolean = () => false,
): (id: unknown) => void {
  const watched = new WeakSet<HTMLElement>();
  const reasonFor = (message: Message): string | null => {
    const save = saveOn(message);
    return save && closedBecause(save, name, isRolled(message));
  };

  // dnd5e 6 fills in a message's content after core's hook, so nothing here is put inside that content.
  function draw(message: Message, element: HTMLElement): void {
    if (!saveOn(message)) return;
    const reason = reasonFor(message);
    element.classList.toggle("hd-save-closed", !!reason);
    element.querySelector(".hd-save-note")?.remove();
    if (reason)
      element.append(Object.assign(document.createElement("p"), { className: "hd-save-note", textContent: reason }));
    if (watched.has(element)) return;
    watched.add(element);
    const block = (event: Event): void => {
      // Only elements are clicked.
      if ((event.target as HTMLElement).closest(".message-content button") && reasonFor(message))
        event.stopImmediatePropagation();
    };
    element.addEventListener("click", (event) => host.guard(() => block(event)), { capture: true });
  }

  function redraw(only: (id: string) => boolean): void {
    for (const page of pages()) {
      for (const element of page.querySelectorAll<HTMLElement>(".chat-message[data-message-id]")) {
        const id = element.dataset.messageId ?? "";
        const message = only(id) && game.messages.get(id);
        if (message) draw(message, element);
      }
    }
  }

  Hooks.on("renderChatMessageHTML", (message, element) => host.guard(() => draw(message, element)));
  // The chat log was first rendered before this hook was registered.
  redraw(() => true);
  return (id) => redraw((other) => other === id);
}
