// A roll that confirms a threat carries the attack. Two users can send one at once, and only the first counts.
import { rawFlag, readRecord } from "../foundry/records.js";
import { text } from "../rules/fields.js";
import { cardIdFor } from "../rules/ids.js";

type Message = ChatMessage.Implementation;

/** The id of the threat that a message confirms. */
export function confirmedBy(message: Message): string | null {
  const id = readRecord(message, "confirms", text);
  return typeof id === "string" ? id : null;
}

/** Whether another message confirms the same threat, and counts instead. */
export function isRepeatedConfirmation(message: Message): boolean {
  const threat = confirmedBy(message);
  if (!threat) return false;
  const all = game.messages.filter((other) => confirmedBy(other) === threat);
  // The log's order can differ between clients after a reload, so the one that has its card comes first.
  const counted =
    all.find(({ id }) => game.messages.has(cardIdFor(id))) ??
    all.find((other) => typeof rawFlag(other, "done") !== "string") ??
    all[0];
  return !!counted && counted.id !== message.id;
}
