// The writer's side of the saves and Luck rolls that a card asks for.
import { Refusal } from "../../foundry/text.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { judge, rollerOf } from "../actors/checks.js";
import { findCard, findHit, revise, rollSaves, saveAndApply } from "../apply/card.js";
import { isApplied } from "../chat/cards.js";
import type { RequestOf } from "../sync/request.js";
import { type RequestContext, owns, requireGm } from "./context.js";

export async function onCheck(request: RequestOf<"check">, context: RequestContext): Promise<void> {
  const { card } = findCard(request.card);
  const hit = findHit(card, request.hit);
  const check = resolveHit(card, hit, null).checks.find(
    ({ key, kind }) => key === request.key && kind === request.check,
  );
  const actor = check && rollerOf(card, hit, check);
  const roll = context.message?.rolls[0];
  if (!check || !roll) throw new Refusal("refused.notAsked");
  if (!actor) throw new Refusal("refused.targetGone");
  if (!owns(context.user, actor)) throw new Refusal("refused.notYours");
  if (check.answer) throw new Refusal("refused.alreadyRolled");
  hit.answers.checks[check.key] = judge(actor, check, roll, context.user.id);
  revise(hit);
  await saveAndApply(request.card, card, context.time, context.receipt.splice(0));
}

export async function onRollAll({ card: id }: RequestOf<"rollAll">, context: RequestContext): Promise<void> {
  requireGm(context);
  const { card } = findCard(id);
  for (const hit of card.hits) await rollSaves(card, hit, true);
  if (!isApplied(card)) await saveAndApply(id, card, context.time);
}
