// Handles an attack: its card is posted and applied.
import { gmIds } from "../../foundry/chat.js";
import { actorAt, findToken } from "../../foundry/documents.js";
import { type Attack, attacksIn, MOST_SHOTS } from "../../rules/hits/attack.js";
import { cardFor } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { hasFallen } from "../../rules/rep/status.js";
import { isRepeatedConfirmation } from "../../systems/confirmations.js";
import { publicWord } from "../actors/names.js";
import { repStatusOf } from "../actors/rep-status.js";
import { applyCard } from "../apply/card.js";
import { openCard, rollMissingDice } from "../apply/new-card.js";
import { findCard, findHit, saveCard } from "../chat/cards.js";
import type { RequestOf } from "../sync/request.js";
import { audienceAfter, owns, type RequestContext, requireGm } from "./context.js";
import { takeBackFirstRoll } from "./reroll.js";

/** Notes on a card that its second attack has been made. */
async function spendSecondAttack(
  { card: id, hit: hitId }: { card: string; hit: string },
  context: RequestContext,
): Promise<void> {
  const { card } = findCard(id);
  const hit = findHit(card, hitId);
  if (hit.answers.choices.secondAttack?.option === context.id) return;
  if (!resolveHit(card, hit, null).secondAttack) throw new Refusal("refused.notAsked");
  if (!owns(context.user, actorAt(cardFor(card, hit).attacker))) throw new Refusal("refused.notYours");
  hit.answers.choices.secondAttack = { option: context.id, by: context.user.id };
  await saveCard(id, rollMissingDice(card));
}

/** A figure may have fallen while its attack waited for the GM. */
function requireStanding({ attacker, shots }: Attack): void {
  const actor = shots.some((shot) => shot.kind === "rep" && !shot.damageOnly) && actorAt(attacker);
  const status = actor ? repStatusOf(actor) : null;
  if (hasFallen(status)) throw new Refusal(`refused.fallen.${status}`, { figure: publicWord(attacker) });
}

export async function onAttack(
  { attack, source, second }: RequestOf<"attack">,
  context: RequestContext,
): Promise<void> {
  const othersRoll = source && game.messages.get(source)?.author !== context.user;
  const attacks = attacksIn(attack);
  const shots = attacks.flatMap((each) => each.shots);
  const id = cardIdFor(source ?? context.id);
  if (othersRoll || shots.some(({ kind }) => kind === "inflicted" || kind === "strain")) requireGm(context);
  if (!attacks.every(({ attacker }) => owns(context.user, actorAt(attacker)))) throw new Refusal("refused.notYours");
  if (shots.length > MOST_SHOTS) throw new Refusal("attack.tooManyShots", { most: MOST_SHOTS });
  if (!game.messages.has(id)) attacks.forEach(requireStanding);
  if (context.message && isRepeatedConfirmation(context.message)) throw new Refusal("system.confirmed");
  if (second) await spendSecondAttack(second, context);
  await takeBackFirstRoll(context);
  const rolled = shots.some(({ kind }) => kind !== "inflicted");
  const roll = source ? game.messages.get(source) : rolled ? context.message : null;
  const unseen = !rolled && shots.every(({ target }) => findToken(target?.token ?? null)?.hidden);
  await openCard(id, roll?.id ?? null, attack, unseen ? gmIds() : audienceAfter(roll), context.time);
  await applyCard(id, context.time, context.doneMark);
}
