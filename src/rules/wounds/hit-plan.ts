// Applying a hit to one actor, in two steps: `planHit` says what damage the game system must deal, and `finishHit`
// works out the rest from the hit points that this leaves. Neither changes its arguments.
import type { Damage } from "../hits/attack.js";
import type { Card, Hit } from "../hits/card.js";
import type { Consequence, Receipt } from "../hits/consequence.js";
import type { Outcome } from "../hits/outcome.js";
import { deriveId } from "../ids.js";
import { applyOutcome, blankReceipt, damageOf } from "./apply.js";
import type { PatientDraft } from "./draft.js";
import type { Harm } from "./harm.js";
import type { HitPoints, Patient } from "./patient.js";

export interface ResolvedHit {
  card: Omit<Card, "hits">;
  hit: Hit;
  outcome: Outcome;
}

export interface HitPlan {
  hit: Hit;
  consequences: Consequence[];
  /** What the hit had done to the actor before. */
  receipt: Receipt;
  /** All its damage after resistances, and a digest of the damage from which that was worked out. */
  points: number;
  basis: string;
  /** What the game system must deal now. */
  toDeal: Damage[];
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

/** `known` is the hit's receipt for this actor, if it has one. `resist` gives the points left after resistances. */
export function planHit(
  resolved: ResolvedHit,
  actor: string,
  patient: Patient,
  known: Receipt | undefined,
  resist: (damage: Damage[]) => number,
): HitPlan {
  const { hit, outcome } = resolved;
  const receipt = known && !isEmpty(known) ? structuredClone(known) : blankReceipt(actor, patient);
  const harmful = dealsDamageTo(resolved, actor);
  const damage = harmful ? damageOf(outcome, patient.vitals.hp) : [];
  // Resistances count as they stood when the damage was dealt, unless the damage itself has changed.
  const basis = harmful ? deriveId(JSON.stringify([outcome.damage, outcome.share, outcome.halved])) : "";
  const points = basis === receipt.basis ? receipt.points : damage.length && Math.max(0, Math.floor(resist(damage)));
  // A correction deals only the difference, to which resistances have already been applied.
  const more: Damage = { points: points - receipt.points, direct: true, type: "", properties: [] };
  const toDeal = more.points <= 0 ? [] : receipt.points ? [more] : damage;
  return { hit, consequences: consequencesFor(resolved, actor), receipt, points, basis, toDeal };
}

/**
 * The patient and the receipt after a planned hit. `dealt` is the hit points as the game system's damage leaves them;
 * without it they are worked out here. `suspended` are the hit's harms whose effects the GM has disabled.
 */
export function finishHit(
  before: PatientDraft,
  { hit, consequences, points, basis, ...plan }: HitPlan,
  dealt?: HitPoints,
  suspended: Harm[] = [],
): { draft: PatientDraft; receipt: Receipt; suspended: Harm[] } {
  const draft = structuredClone(before);
  const receipt = { ...structuredClone(plan.receipt), basis, revision: hit.revision };
  const corrected = applyOutcome(draft, { hit: hit.id, consequences, points, dealt, suspended }, receipt);
  return { draft, receipt, suspended: corrected };
}
