// Makes a change in a hit's record. Nothing is rolled, stored or applied here.
import { actorAt } from "../../foundry/documents.js";
import { amendHit, retarget } from "../../rules/hits/amend.js";
import type { Change } from "../../rules/hits/amendment.js";
import { damageTypeOf } from "../../rules/hits/attack.js";
import type { Target } from "../../rules/combatant.js";
import type { Hit } from "../../rules/hits/card.js";
import type { ResolvedHit } from "../../rules/history/hit-plan.js";
import { Refusal } from "../../rules/refusal.js";
import { isHelpless } from "../../rules/wounds/draft.js";
import { activeSystem } from "../../systems/registry.js";
import { rollerOf } from "../actors/checks.js";
import { openHistory } from "../actors/history.js";
import { resistancesLeft } from "../actors/resistances.js";
import { armorOf, criticalDefenses } from "../actors/snapshot.js";
import { currentCharts } from "../world/charts.js";
import { readClock } from "../world/clock.js";
import { aimAt, factsFor, revise } from "./new-card.js";

function changeBody(hit: Hit, actor: Actor.Implementation, id: string): void {
  const body = currentCharts().bodies.find((plan) => plan.id === id);
  if (!body) throw new Refusal("refused.noSuchChart", { id });
  if (hit.target) retarget(hit, { ...hit.target, body, armor: armorOf(actor, body) });
}

/** Whether one who is helpless now is known not to have been at the time of an attack. */
function fellSince(target: Target, stamp = 0): boolean {
  const actor = actorAt(target);
  const history = actor && openHistory(actor, readClock()).history;
  return !!history && stamp > history.start.stamp && isHelpless(history.draft) && !isHelpless(history.before(stamp));
}

/** For a redo: a resisted save fails after all if its use has been spent elsewhere meanwhile. */
function dropUnpaidResistances({ card, hit, outcome }: ResolvedHit): void {
  const paid: Actor.Implementation[] = [];
  for (const check of outcome.checks) {
    const { key, answer } = check;
    const actor = answer?.resisted && rollerOf(card, hit, check);
    if (!actor) continue;
    if (paid.filter((one) => one === actor).length < resistancesLeft(actor)) paid.push(actor);
    else hit.answers.checks[key] = { ...answer, success: false, resisted: undefined };
  }
}

function requireResistance({ card, hit, outcome }: ResolvedHit, key: string): void {
  const check = outcome.checks.find((asked) => asked.key === key);
  const actor = check && rollerOf(card, hit, check);
  if (!actor || !resistancesLeft(actor)) throw new Refusal("card.refused.noResistance");
}

/** `outcome` is the hit before the change. Returns false for a change to the target that it already has. */
export function changeHit(
  { card, hit, outcome }: ResolvedHit,
  change: Change,
  author: { by: string; byPlayer: boolean },
): boolean {
  const target = hit.target && actorAt(hit.target);
  if (change.kind === "resist" && change.resisted) requireResistance({ card, hit, outcome }, change.key);
  if (change.kind === "undo" && !change.undone && hit.answers.undone) dropUnpaidResistances({ card, hit, outcome });
  if (change.kind === "target") {
    const facts = factsFor(card, hit.shot, change.target);
    if (!facts) throw new Refusal("refused.targetGone");
    if (facts.actor === hit.target?.actor && facts.token === hit.target.token) return false;
    if (facts.helpless && fellSince(facts, card.time?.stamp)) facts.helpless = false;
    aimAt(hit.shot, facts);
    retarget(hit, facts);
  } else if (!target && change.kind !== "undo") throw new Refusal("refused.targetGone");
  else if (change.kind !== "body")
    amendHit(hit, change, outcome, { ...author, doublesDice: activeSystem().doublesDice ?? false });
  else if (target) changeBody(hit, target, change.id);
  if (change.kind === "damageType" && target && hit.target) {
    const { type: damageType, properties } = damageTypeOf(hit.shot);
    Object.assign(hit.target, criticalDefenses(target, { damageType, properties }));
  }
  revise(hit);
  return true;
}
