// A rerolled attack takes the place of the first: that one's hit is taken back, and its card goes as its message did.
import { actorAt } from "../../foundry/documents.js";
import { rawFlag } from "../../foundry/records.js";
import { isEmpty } from "../../rules/history/hit-plan.js";
import type { Hit } from "../../rules/hits/card.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { saveAndApply } from "../apply/card.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import { findCard } from "../chat/cards.js";
import { circumstancesOf } from "../chat/circumstances.js";
import { assertWriter } from "../sync/writer.js";
import { owns, type RequestContext } from "./context.js";
import { setStrainUndone } from "./strain.js";

/** Does nothing for an attack that is no reroll. Harmless to repeat. */
export async function takeBackFirstRoll(context: RequestContext): Promise<void> {
  const { message: request, user, time } = context;
  // Only a game with degrees of success has rerolls that we follow. Elsewhere the flag is forged.
  const first = request && activeSystem().degrees && rawFlag(request, "rerolls");
  // The game system deletes the message that it rerolls.
  if (!request || typeof first !== "string" || game.messages.has(first) || !game.messages.has(cardIdFor(first))) return;
  const id = cardIdFor(first);
  const { message, card } = findCard(id);
  if (!owns(user, actorAt(card.attacker))) return;
  const standing = card.hits.filter(({ answers }) => !answers.undone);
  // As with any adjustment, a player cannot take back what is old, or a death that the GM has confirmed.
  const isSettled = (hit: Hit): boolean => {
    const { fresh, deathConfirmed } = circumstancesOf(card, hit, time, { request, card: message, rounds: {} });
    return !hit.receipts.every(isEmpty) && (!fresh || deathConfirmed);
  };
  if (!user.isGM && standing.some(isSettled)) throw new Refusal("rerolls.tooLate");
  for (const hit of standing) {
    hit.answers.undone = { by: user.id };
    revise(hit);
    if (hit.target?.actor) await setStrainUndone(hit.id, hit.target.actor, true, context);
  }
  await saveAndApply(id, rollMissingDice(card), time);
  assertWriter();
  await message.delete();
}
