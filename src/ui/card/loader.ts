// The chat log's hooks. The code that draws cards loads with the first target, attack or card.
import { following } from "../../foundry/chat-scroll.js";
import { rawFlag } from "../../foundry/records.js";
import { loadSharedTemplates } from "../../foundry/templates.js";
import { reportFailure } from "../../play/sync/writer.js";

type Cards = typeof import("./chat.js");

let cards: Cards | undefined;
let loading: Promise<void> | undefined;
/** The messages that core rendered before that code had loaded. */
const waiting: Parameters<Cards["renderMessage"]>[] = [];

export const isOurs = (message: ChatMessage.Implementation): boolean =>
  (["card", "notice", "prompt"] as const).some((key) => rawFlag(message, key));

async function loadCards(): Promise<void> {
  const [loaded] = await Promise.all([import("./chat.js"), loadSharedTemplates()]);
  await loaded.prepareCards();
  cards = loaded;
  // Cards are taller than the plain text that the log was scrolled to the end of.
  following(() => {
    for (const [message, element] of waiting.splice(0)) loaded.renderMessage(message, element);
  });
}

/** Starts loading the card code. Targeting a token calls this, so that the code is ready before the attack. */
export function expectCards(): void {
  loading ??= loadCards().catch(reportFailure);
}

/** For `renderChatMessageHTML`. */
export function renderMessage(message: ChatMessage.Implementation, element: HTMLElement): void {
  const drawn = isOurs(message) && message.isContentVisible;
  if (cards) return drawn ? cards.renderMessage(message, element) : undefined;
  if (drawn) waiting.push([message, element]);
  if (drawn || rawFlag(message, "request")) expectCards();
}

export const onMessageChanged: Cards["onMessageChanged"] = (message) => cards?.onMessageChanged(message);
export const onMessageDeleted: Cards["onMessageDeleted"] = (message) => cards?.onMessageDeleted(message);
export const onMeleeChanged: Cards["onMeleeChanged"] = () => cards?.onMeleeChanged();
export const onCreatureChanged: Cards["onCreatureChanged"] = (document) => cards?.onCreatureChanged(document);
