// What the chat log's hooks call, and the one listener behind every button of a card.
import { pages } from "../../foundry/pages.js";
import { UNREADABLE } from "../../foundry/records.js";
import { loadSharedTemplates } from "../../foundry/templates.js";
import { readCard } from "../../play/chat/cards.js";
import { readNotice } from "../../play/chat/notices.js";
import { Refusal } from "../../rules/refusal.js";
import { loadSystem } from "../../systems/registry.js";
import { attempt } from "../attempt.js";
import { isElement } from "../dom.js";
import { guardEmbeddedKeys } from "../keys.js";
import { activateTokenLinks } from "../token-links.js";
import { press } from "./actions.js";
import { hitContext } from "./context.js";
import { draw, redraw, busyButtons } from "./draw.js";
import { buttonId, carryFocus } from "./focus.js";
import { isOurs } from "./loader.js";
import { pressNotice } from "./notice.js";
import { forgetPanels, togglePanel } from "./panels.js";

const redrawWeapons = (): void => redraw(".hd-card [data-weapons]");
let followsWeapons = false;

/** Pick up and Pull out come and go with an item's flag, a victim's wound and a wielder's conditions. */
function followWeapons(): void {
  if (followsWeapons) return;
  followsWeapons = true;
  for (const hook of [
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ] as const)
    Hooks.on(hook, redrawWeapons);
}

/** Loads the templates and the system adapter that cards need. Safe to call again. */
export async function prepareCards(): Promise<void> {
  await Promise.all([loadSharedTemplates(), loadSystem()]);
  followWeapons();
}

/** Reads the record afresh: what the button showed may be out of date. */
async function act(messageId: string, hitId: string, button: HTMLElement, event: MouseEvent): Promise<void> {
  const { hd = "", key = "", option = "" } = button.dataset;
  const message = game.messages.get(messageId);
  const record = message && (readCard(message) ?? readNotice(message));
  if (!record || record === UNREADABLE) throw new Refusal("card.notOffered");
  if ("rows" in record) return pressNotice(message, record, Number(hitId), hd);
  const hit = record.hits.find(({ id }) => id === hitId);
  if (!hit) throw new Refusal("card.notOffered");
  return press({ ...hitContext(message, record, hit), message }, hd, { key, option }, event);
}

async function onClick(event: MouseEvent): Promise<void> {
  const button = isElement(event.target) ? event.target.closest<HTMLElement>(".hd-card button[data-hd]") : null;
  const card = button?.closest<HTMLElement>(".hd-card")?.dataset.card;
  // A button in a volley's head is outside every hit, and its key names the first.
  const hit = button?.closest<HTMLElement>("[data-hit]")?.dataset.hit ?? button?.dataset.key;
  if (!button || !card || !hit) return;
  const selector = `.hd-card[data-card="${card}"]`;
  if (button.dataset.hd === "toggle") {
    const element = button.closest("[data-message-id]");
    togglePanel(card, hit, button.dataset.key ?? "");
    redraw(selector);
    element?.querySelector(`[data-hit="${CSS.escape(hit)}"] > :last-child`)?.scrollIntoView({ block: "nearest" });
    return;
  }
  const id = `${card} ${buttonId(button)}`;
  if (busyButtons.has(id)) return;
  busyButtons.add(id);
  await attempt(() => act(card, hit, button, event), button);
  busyButtons.delete(id);
  redraw(selector);
}

const listener = (event: MouseEvent): void => void onClick(event);

/** For `renderChatMessageHTML`. */
export function renderMessage(message: ChatMessage.Implementation, element: HTMLElement): void {
  guardEmbeddedKeys(element);
  element.addEventListener("click", listener);
  activateTokenLinks(element);
  draw(message, element);
}

/** For `updateChatMessage`. Core draws the message again, but not the prompts that point at it. */
export function onMessageChanged(message: ChatMessage.Implementation): void {
  if (!message.id || !isOurs(message)) return;
  for (const page of pages()) carryFocus(page, message.id);
  redraw(`.hd-prompt[data-card="${message.id}"]`);
  // A use of Legendary Resistance that one card spends or gives back changes what the others offer.
  redraw(".hd-card [data-hd=resist]");
  onMeleeChanged();
}

/** Redraws Rep melee cards, whose buttons come and go with later rounds and with lost Rep. */
export function onMeleeChanged(): void {
  redraw(".hd-card [data-melee]");
}

/** For `deleteChatMessage`. */
export function onMessageDeleted(message: ChatMessage.Implementation): void {
  forgetPanels(message.id ?? "");
  onMessageChanged(message);
}

/** Redraws the cards about a token, actor or scene that was deleted or restored. */
export function onCreatureChanged({ id }: { id: string | null }): void {
  redraw(`.hd-card [data-about*="${id}"]`);
}
