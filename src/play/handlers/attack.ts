// Handles an attack: its card is posted and applied.
import { gmIds } from "../../foundry/chat.js";
import { actorAt, findToken } from "../../foundry/documents.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { isRepeatedConfirmation } from "../../systems/confirmations.js";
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
  if (!owns(context.user, actorAt(card.attacker))) throw new Refusal("refused.notYours");
  hit.answers.choices.secondAttack = { option: context.id, by: context.user.id };
  await saveCard(id, rollMissingDice(card));
}

export async function onAttack(
  { attack, source, second }: RequestOf<"attack">,
  context: RequestContext,
): Promise<void> {
  const othersRoll = source && game.messages.get(source)?.author !== context.user;
  if (othersRoll || attack.shots.some(({ kind }) => kind === "inflicted" || kind === "strain")) requireGm(context);
  if (!owns(context.user, actorAt(attack.attacker))) throw new Refusal("refused.notYours");
  if (context.message && isRepeatedConfirmation(context.message)) throw new Refusal("system.confirmed");
  if (second) await spendSecondAttack(second, context);
  await takeBackFirstRoll(context);
  const id = cardIdFor(source ?? context.id);
  const rolled = attack.shots.some(({ kind }) => kind !== "inflicted");
  const roll = source ? game.messages.get(source) : rolled ? context.message : null;
  const unseen = !rolled && attack.shots.every(({ target }) => findToken(target?.token ?? null)?.hidden);
  await openCard(id, roll?.id ?? null, attack, unseen ? gmIds() : audienceAfter(roll), context.time);
  await applyCard(id, context.time, context.doneMark);
}
