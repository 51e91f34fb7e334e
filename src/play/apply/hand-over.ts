// How a hit takes over the damage that another module has applied for it. That damage is in the patient's history as a
// change from outside, marked with the hit's id. The hit keeps a place just before it, and replaces it there.
import { HAND_OVER, handOverOf, isWaitingForHandOver } from "../../rules/hand-over.js";
import type { PatientEvent } from "../../rules/history/event.js";
import type { History } from "../../rules/history/history.js";
import { dealsDamageTo, type HitPlan, type ResolvedHit } from "../../rules/history/hit-plan.js";
import type { Hit } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import { resolveHit } from "../../rules/hits/resolve.js";

/** Whether the result waits for something else as well, such as being accepted. */
export function isHeldToo({ card, hit }: ResolvedHit): boolean {
  const shot = { ...hit.shot, handOver: undefined };
  return resolveHit(card, { ...hit, shot }, null).withheld === "held";
}

/** Whether a hit must be in an actor's history although it does nothing yet. A held one lands when it is accepted. */
export const keepsPlace = (resolved: ResolvedHit, actor: string): boolean =>
  handOverOf(resolved.hit)?.actor === actor && !isHeldToo(resolved);

/** A hit that did not wait when it was made never will: its damage was the module's own. */
export function releaseUnlessWaiting(resolved: ResolvedHit): void {
  const { shot, settled } = resolved.hit;
  if (!settled && "handOver" in shot && !isWaitingForHandOver(resolved)) shot.handOver = undefined;
}

export const hasOutsideDamage = (history: History, { id }: Hit): boolean =>
  history.events.some((event) => event.kind === "outside" && event.hp?.some(({ replacedBy }) => replacedBy === id));

/** Whether this revision is the one that takes the module's damage over. */
export function takesOver(history: History, hit: Hit): boolean {
  const handOver = handOverOf(hit);
  const ended = handOver && (handOver.shift !== undefined || hit.answers.choices[HAND_OVER]?.option === "here");
  return !!ended && hasOutsideDamage(history, hit);
}

/** Removes the module's damage, so that it does not come back when the hit is undone. */
export function dropOutsideDamage(history: History, { id }: Hit): void {
  const without = (event: PatientEvent): PatientEvent =>
    event.kind === "outside" && event.hp?.some(({ replacedBy }) => replacedBy === id)
      ? { ...event, hp: event.hp.filter(({ replacedBy }) => replacedBy !== id) }
      : event;
  history.correct({ events: (events) => events.map(without) });
}

/** Plans a hit with the points by which the module's total differed from ours. */
export function withShift(
  resolved: ResolvedHit,
  actor: string,
  known: Receipt | undefined,
  planFrom: (known: Receipt | undefined) => HitPlan,
): HitPlan {
  const shift = dealsDamageTo(resolved, actor) && !resolved.outcome.graze && handOverOf(resolved.hit)?.shift;
  if (!shift) return planFrom(known);
  // The receipt's points hold the shift already, so they must not be taken as they stand.
  const plan = planFrom(known && { ...known, basis: "" });
  const points = Math.max(0, plan.points + shift);
  const rise = points - plan.receipt.points;
  return { ...plan, points, more: rise > 0 ? [{ points: rise, direct: true, type: "", properties: [] }] : [] };
}
