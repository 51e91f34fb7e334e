// Handles a click on a save or a Luck roll: checks that the card still asks for it and that this user may roll it.
import { cardFor } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { Refusal } from "../../rules/refusal.js";
import { judge, rollerOf } from "../actors/checks.js";
import { saveAndApply } from "../apply/card.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import { rollSaves } from "../apply/saves.js";
import { findCard, findHit, isApplied } from "../chat/cards.js";
import type { RequestOf } from "../sync/request.js";
import { owns, type RequestContext, requireGm } from "./context.js";

export async function onCheck(request: RequestOf<"check">, context: RequestContext): Promise<void> {
  const { card } = findCard(request.card);
  const hit = findHit(card, request.hit);
  const check = resolveHit(card, hit, null).checks.find(
    ({ key, kind }) => key === request.key && kind === request.check,
  );
  const actor = check && rollerOf(cardFor(card, hit), hit, check);
  const roll = context.message?.rolls[0];
  if (!check || !roll) throw new Refusal("refused.notAsked");
  if (!actor) throw new Refusal("refused.targetGone");
  if (!owns(context.user, actor)) throw new Refusal("refused.notYours");
  if (check.answer) throw new Refusal("refused.alreadyRolled");
  hit.answers.checks[check.key] = judge(actor, check, roll, context.user.id);
  revise(hit);
  await saveAndApply(request.card, rollMissingDice(card), context.time, context.doneMark);
}

export async function onRollAll({ card: id }: RequestOf<"rollAll">, context: RequestContext): Promise<void> {
  requireGm(context);
  const { card } = findCard(id);
  for (const hit of card.hits) await rollSaves(card, hit, "all");
  if (!isApplied(card)) await saveAndApply(id, rollMissingDice(card), context.time);
}
