// Applying a hit to one actor, in two steps: `planHit` works out what the hit should have done, and `landHit` puts that
// into the actor's history.
import type { Resist } from "../critical/share.js";
import type { Damage } from "../hits/attack.js";
import type { Card, Hit } from "../hits/card.js";
import { type Consequence, knocksOut, type Receipt } from "../hits/consequence.js";
import { HOLDS, isCritical, type Outcome } from "../hits/outcome.js";
import { deriveId, same } from "../ids.js";
import { applyOutcome, blankReceipt, damageOf } from "../wounds/apply.js";
import { absorbedOf, takePoints } from "../wounds/bleeding.js";
import type { ActorClock } from "../wounds/catch-up.js";
import { isDown, isOurs, type PatientDraft } from "../wounds/draft.js";
import type { HitPoints } from "../wounds/patient.js";
import { withLateHit } from "./clock-steps.js";
import { type EventOf, hitEvents, type PatientEvent } from "./event.js";
import type { History } from "./history.js";
import { resistAsThen, type Resisted } from "./resisted.js";

export interface ResolvedHit {
  card: Omit<Card, "hits">;
  hit: Hit;
  outcome: Outcome;
}

/** The id of a hit's card, and the time at which its attack was made as that concerns the actor. */
export interface Origin {
  card: string;
  time: { stamp: number; clock: ActorClock } | null;
}

/**
 * Where a hit goes in a history: at its end; at an event that is there; in among later events; or before its start,
 * where only the difference from the receipt can be applied.
 */
export type Place = "now" | "recorded" | "late" | "beyond";

export interface HitPlan {
  hit: Hit;
  origin: Origin;
  place: Place;
  consequences: Consequence[];
  /** What the hit had done to the actor before. */
  receipt: Receipt;
  /** All its damage after resistances, and a digest of the damage from which that was worked out. */
  points: number;
  basis: string;
  resisted: Resisted[];
  critical: boolean;
  /** The damage that is new. */
  more: Damage[];
  /** The pushes of other hits, by their ids, that end elsewhere because of this change. */
  shifted?: Map<string, Receipt["moved"]>;
}

export const isEmpty = ({ points, done }: Receipt): boolean => !points && !done.length;

/** Where the hit has pushed its victim, for an attacker who follows. */
export const pushOf = ({ receipts, target }: Hit): Receipt["moved"] =>
  receipts.find(({ actor }) => actor === target?.actor)?.moved ?? null;

/** All that a hit should do to an actor, apart from damage. An actor can be both its target and its attacker. */
export function consequencesFor({ card, hit, outcome }: ResolvedHit, actor: string): Consequence[] {
  if (outcome.withheld) return [];
  const push = pushOf(hit);
  const asAttacker = (card.attacker.actor === actor ? outcome.consequences.attacker : []).map((consequence) => ({
    ...consequence,
    // The key holds the push's end, so that the attacker's move is redone if the push changes.
    key: `attacker.${consequence.key}${consequence.kind === "follow" ? `.${push?.to.x}.${push?.to.y}` : ""}`,
  }));
  return [...(hit.target?.actor === actor ? outcome.consequences.target : []), ...asAttacker];
}

export const dealsDamageTo = ({ hit, outcome }: ResolvedHit, actor: string): boolean =>
  hit.target?.actor === actor && !outcome.withheld && (outcome.damage.length > 0 || outcome.share > 0);

const eventOf = (history: History, { id }: Hit): EventOf<"hit"> | undefined =>
  hitEvents(history.events).find(({ hit }) => hit === id);

/** Whether a hit, made at `stamp`, is in a history or can be put in its place there. */
export const reaches = (history: History, hit: Hit, known: Receipt | undefined, stamp = 0): boolean =>
  !!eventOf(history, hit) || ((!known || isEmpty(known)) && stamp > history.start.stamp);

function placeOf(history: History, hit: Hit, known: Receipt | undefined, { time }: Origin): Place {
  if (!hit.settled && !known) return "now";
  if (!reaches(history, hit, known, time?.stamp)) return known && !isEmpty(known) ? "beyond" : "now";
  if (eventOf(history, hit)) return "recorded";
  // A result that was held lands when it is accepted or allowed.
  return HOLDS.some((key) => hit.answers.choices[key]) ? "now" : "late";
}

/** `known` is the hit's receipt for this actor, if it has one. `resist` gives the points left after resistances. */
export function planHit(
  resolved: ResolvedHit,
  { actor, history, origin }: { actor: string; history: History; origin: Origin },
  known: Receipt | undefined,
  resist: Resist,
): HitPlan {
  const { hit, outcome } = resolved;
  const place = placeOf(history, hit, known, origin);
  const receipt = known && !isEmpty(known) ? structuredClone(known) : blankReceipt(actor, history.draft);
  const event = place === "recorded" ? eventOf(history, hit) : undefined;
  if (event) receipt.moved = event.moved;
  const harmful = dealsDamageTo(resolved, actor);
  // A share is taken of the maximum that the hit met.
  const isPastShare = harmful && outcome.share > 0 && place !== "now";
  const { hp } = (isPastShare ? history.before((event ?? origin.time)?.stamp ?? 0) : history.draft).vitals;
  const met = event?.resisted ?? [];
  const damage = harmful ? damageOf(outcome, hp, (parts) => resistAsThen(parts, met, resist).points) : [];
  const { share, halved, shareFloor = [] } = outcome;
  const basis = harmful ? deriveId(JSON.stringify([outcome.damage, share, halved, ...shareFloor])) : "";
  const { points, resisted, outdated } =
    basis === receipt.basis
      ? { points: receipt.points, resisted: met, outdated: false }
      : resistAsThen(damage, met, resist);
  // A correction adds only the difference, to which resistances have already been applied.
  const rise: Damage = { points: points - receipt.points, direct: true, type: "", properties: [] };
  const more = rise.points <= 0 ? [] : receipt.points || outdated ? [rise] : damage;
  const consequences = consequencesFor(resolved, actor);
  const critical = harmful && isCritical(outcome);
  return { hit, origin, place, consequences, receipt, points, basis, resisted, critical, more };
}

function edited(events: PatientEvent[], event: Omit<EventOf<"hit">, "stamp">, plan: HitPlan): PatientEvent[] {
  const { place, origin, shifted } = plan;
  const all = events.map((old) => {
    if (old.kind !== "hit") return old;
    if (old.hit === event.hit) return { ...event, stamp: old.stamp, ...(old.spared && { spared: true }) };
    return shifted?.has(old.hit) ? { ...old, moved: shifted.get(old.hit) ?? null } : old;
  });
  const { time } = origin;
  return place === "late" && time ? withLateHit(all, { ...event, stamp: time.stamp }, time.clock) : all;
}

/** Applies the difference from a receipt. Prone that we did not set is taken to have come with a knockout that now goes. */
function applyBeyond(draft: PatientDraft, { hit, consequences, points, critical }: HitPlan, receipt: Receipt): void {
  const wasOut = draft.conditions.includes("unconscious");
  applyOutcome(draft, { hit: hit.id, consequences, points, critical }, receipt);
  if (wasOut && !draft.conditions.includes("unconscious") && !isOurs(draft, "prone"))
    draft.conditions = draft.conditions.filter((condition) => condition !== "prone");
}

/**
 * The history and the receipt after a planned hit. It changes neither argument. `dealt` is the hit points as the game
 * system's own damage has left them, where it dealt `plan.more`.
 */
export function landHit(opened: History, plan: HitPlan, dealt?: HitPoints): { history: History; receipt: Receipt } {
  const { hit, origin, place, consequences, points, basis, resisted, critical } = plan;
  const history = opened.copy();
  const receipt = { ...structuredClone(plan.receipt), basis, revision: hit.revision };
  const absorbedBefore = (place === "recorded" && receipt.points && eventOf(opened, hit)?.absorbed) || 0;
  const absorbed = absorbedBefore + (dealt ? absorbedOf(opened.draft.vitals, points - receipt.points, dealt) : 0);
  const { moved } = receipt;
  const event = {
    kind: "hit",
    hit: hit.id,
    card: origin.card,
    points,
    resisted,
    consequences,
    moved,
    ...(critical && { critical }),
  } as const;

  if (place === "now") history.record({ ...event, ...(absorbed && { absorbed }) });
  else {
    history.correct({
      events: (events) => edited(events, { ...event, ...(absorbed && { absorbed }) }, plan),
      start: place === "beyond" ? (draft) => applyBeyond(draft, plan, receipt) : undefined,
    });
  }
  const { draft, correction } = history;
  if (dealt) draft.vitals.hp = { ...dealt };
  const played = history.receipts.get(hit.id);
  if (!played) return { history, receipt: { ...receipt, down: isDown(draft) } };
  if (correction && !correction.before.receipts.get(hit.id)?.strain) draft.strain = played.strain;
  const { at, inCombat, toll, done, down, fall } = played;
  delete receipt.fall;
  return { history, receipt: { ...receipt, at, inCombat, toll, done, down, points, ...(fall && { fall }) } };
}

/**
 * The damage for the game system to deal: the hit's new damage, if taking that now gives the right hit points. If later
 * healing, a floor or a death save makes them differ, there is none, and they are set.
 */
export function damageToDeal(opened: History, plan: HitPlan): Damage[] {
  const { atZero, hp } = opened.draft.vitals;
  const isPlain = plan.place === "now" && !(atZero && hp?.value === 0) && !knocksOut(plan.consequences);
  if (isPlain || !plan.more.length) return plan.more;
  const vitals = structuredClone(opened.draft.vitals);
  takePoints({ vitals }, plan.points - plan.receipt.points);
  return same(vitals.hp, landHit(opened, plan).history.draft.vitals.hp) ? plan.more : [];
}
