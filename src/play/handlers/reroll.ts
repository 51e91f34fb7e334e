// A rerolled attack takes the place of the first: that one's hit is taken back, and its card goes as its message did.
import { actorAt } from "../../foundry/documents.js";
import { rawFlag } from "../../foundry/records.js";
import { cardIdFor } from "../../rules/ids.js";
import { saveAndApply } from "../apply/card.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import { findCard } from "../chat/cards.js";
import { assertWriter } from "../sync/writer.js";
import { owns, type RequestContext } from "./context.js";
import { setStrainUndone } from "./strain.js";

/** Does nothing for an attack that is no reroll. Harmless to repeat. */
export async function takeBackFirstRoll(context: RequestContext): Promise<void> {
  const first = context.message && rawFlag(context.message, "rerolls");
  // The game system deletes the message that it rerolls.
  if (typeof first !== "string" || game.messages.has(first) || !game.messages.has(cardIdFor(first))) return;
  const id = cardIdFor(first);
  const { message, card } = findCard(id);
  if (!owns(context.user, actorAt(card.attacker))) return;
  for (const hit of card.hits.filter(({ answers }) => !answers.undone)) {
    hit.answers.undone = { by: context.user.id };
    revise(hit);
    if (hit.target?.actor) await setStrainUndone(hit.id, hit.target.actor, true, context);
  }
  await saveAndApply(id, rollMissingDice(card), context.time);
  assertWriter();
  await message.delete();
}
