// Follows the cards that are posted while this page is open, for the text on the map. That code loads with the first.
import { rawFlag } from "../../foundry/records.js";
import { reportFailure } from "../../play/sync/writer.js";

/** What each has shown so far. An older card is not here, so that a late save on it floats nothing. */
const shownBy = new WeakMap<ChatMessage.Implementation, Set<string>>();

/** For `updateChatMessage`. */
export function onCardChanged(message: ChatMessage.Implementation): void {
  const shown = shownBy.get(message);
  if (!shown || !canvas.ready || !message.isContentVisible) return;
  import("./struck-text.js").then(({ floatStruckParts }) => floatStruckParts(message, shown)).catch(reportFailure);
}

/** For `createChatMessage`. */
export function onCardPosted(message: ChatMessage.Implementation): void {
  if (!rawFlag(message, "card")) return;
  shownBy.set(message, new Set());
  onCardChanged(message);
}
