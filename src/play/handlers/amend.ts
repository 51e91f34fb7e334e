// Handles a reaction, a choice or a correction on a card.
import { actorAt } from "../../foundry/documents.js";
import { amendHit, mayAmend, retarget } from "../../rules/hits/amend.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { Refusal } from "../../rules/refusal.js";
import { actorProfile, saveActorProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { knownStat } from "../actors/patients.js";
import { armorOf } from "../actors/snapshot.js";
import { applyCard, saveAndApply } from "../apply/card.js";
import { aimAt, factsFor, revise, rollMissingDice } from "../apply/new-card.js";
import { findCard, findHit } from "../chat/cards.js";
import { endRunningNotices } from "../chat/running-notices.js";
import type { RequestOf } from "../sync/request.js";
import { currentCharts } from "../world/charts.js";
import { owns, type RequestContext, requireActor, requireChangeable } from "./context.js";
import { setStrainUndone } from "./strain.js";

const KEPT_REQUESTS = 4;

function changeBody(hit: Hit, actor: Actor.Implementation, id: string): void {
  const body = currentCharts().bodies.find((plan) => plan.id === id);
  if (!body) throw new Refusal("refused.noSuchChart", { id });
  if (hit.target) retarget(hit, { ...hit.target, body, armor: armorOf(actor, body) });
}

/** The UUID of the actor on whom a hit is in force. */
function victimOf(card: Card, hitId: string): string | null {
  const hit = findHit(card, hitId);
  const { withheld, result } = resolveHit(card, hit, null);
  return withheld || result === "miss" ? null : (hit.target?.actor ?? null);
}

/** Saves a number that had to be asked for to the profile, so that it is asked only once. */
async function remember(card: Card, hit: Hit, { key, value }: { key: string; value: number }): Promise<void> {
  const figure = key === "attackerRep" ? card.attacker : hit.target;
  const actor = figure && actorAt(figure);
  const stat = key === "ac" ? "defense" : "rep";
  if (!actor || knownStat(actor, stat) !== null) return;
  await saveActorProfile(actor, { values: { ...actorProfile(actor).values, [stat]: value } });
}

export async function onAmend(
  { card: id, hit: hitId, amendment }: RequestOf<"amend">,
  context: RequestContext,
): Promise<void> {
  const { user, time } = context;
  const { card } = findCard(id);
  if (card.seen.includes(context.id)) return applyCard(id, time);
  const hit = findHit(card, hitId);
  const outcome = resolveHit(card, hit, null);
  const target = hit.target && actorAt(hit.target);
  const standing = { gm: user.isGM, attacker: owns(user, actorAt(card.attacker)), target: owns(user, target) };
  if (!mayAmend(amendment, outcome, standing)) throw new Refusal("refused.notYours");
  requireChangeable(hit);
  const was = victimOf(card, hitId);

  if (amendment.kind === "target") {
    const facts = factsFor(card, hit.shot, amendment.target);
    if (!facts) throw new Refusal("refused.targetGone");
    if (facts.actor === hit.target?.actor && facts.token === hit.target.token) return;
    aimAt(hit.shot, facts);
    retarget(hit, facts);
  } else if (amendment.kind === "body") changeBody(hit, requireActor(target?.uuid ?? ""), amendment.id);
  else if (!target && amendment.kind !== "undo") throw new Refusal("refused.targetGone");
  else if (amendment.kind === "undo" && amendment.undone === !!hit.answers.undone) return;
  else amendHit(hit, amendment, outcome, { by: user.id, doublesDice: activeSystem().doublesDice ?? false });

  revise(hit);
  card.seen = [...card.seen, context.id].slice(-KEPT_REQUESTS);
  // The rules can still refuse while the dice are rolled, so nothing is written before that.
  const resolved = rollMissingDice(card);
  if (amendment.kind === "body" && target) await saveActorProfile(target, { body: amendment.id });
  if (amendment.kind === "value" && outcome.missing.some(({ key }) => key === amendment.key))
    await remember(card, hit, amendment);

  const now = victimOf(card, hitId);
  if (was && was !== now) await setStrainUndone(hitId, was, true, context);
  if (now && was !== now) await setStrainUndone(hitId, now, false, context);
  await saveAndApply(id, resolved, time);
  await endRunningNotices();
  // A hook may have cancelled the hit as it landed.
  if (now && was !== now && !victimOf(findCard(id).card, hitId)) await setStrainUndone(hitId, now, true, context);
}
