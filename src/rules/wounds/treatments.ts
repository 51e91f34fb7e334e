// What can be done for a patient, and what comes of it.
import { Refusal } from "../refusal.js";
import { lossId, recordLoss } from "./bleeding.js";
import {
  beginOperation,
  completeOperation,
  inSurgery,
  isOperation,
  operatedOn,
  OPERATIONS,
  preventFlaw,
} from "./care/surgery.js";
import { duration, placeName } from "./describe.js";
import { deathWaits, isDown, type PatientDraft, removeHarms, tell } from "./draft.js";
import { dcFor, needsClosing, STOP_GAP_DC } from "./flow.js";
import { type Harm, harmsOf, type Wound } from "./harm.js";
import { rulesOf } from "./kinds/index.js";
import { hurt } from "./damage/hurt.js";
import type { Patient } from "./patient.js";
import { penaltyOf } from "./penalty.js";
import { closeWound, mend, wake } from "./recovery.js";
import type { Treatment } from "./treatment-kinds.js";

const WAKE_DC = 15;
const PLASTIC_DC = 16;
const SPECIALIST_RANKS = 10;

function treatmentsOf(harm: Harm, { harms }: Patient): Treatment[] {
  const offered = rulesOf(harm).treatments?.(harm, harms) ?? [];
  const waits = ({ kind }: Pick<Treatment, "kind">): boolean =>
    (!!harm.operation && isOperation(kind)) || (kind === "ice" && inSurgery(harm));
  return offered.flatMap((treatment) => (treatment && !waits(treatment) ? { ...treatment, harm: harm.id } : []));
}

/** The treatments that are possible now. */
export function treatmentsFor(patient: Patient): Treatment[] {
  const list = patient.harms.flatMap((harm) => treatmentsOf(harm, patient));
  if (isDown(patient)) return list.filter(({ kind }) => kind === "pull");
  const whole = { harm: null, gmOnly: false };
  const { charisma } = penaltyOf(operatedOn(patient.harms, whole));
  if (patient.ledger.causes.some(({ reason }) => reason === "knockout" || reason === "faint")) {
    const dcs = harmsOf(patient.harms, "wound").map((wound) => dcFor(wound, WAKE_DC));
    list.push({ kind: "wake", check: "treatInjury", dc: dcs.length ? Math.max(...dcs) : WAKE_DC, ...whole });
  }
  if (charisma) list.push({ kind: "plastic", check: "wealth", dc: PLASTIC_DC + Math.floor(charisma / 2), ...whole });
  return list;
}

/** One try at a treatment. */
export interface Attempt extends Pick<Treatment, "kind" | "harm"> {
  /** The check's total, where it has one, and the healer's ranks in surgery. */
  total: number | null;
  ranks: number | null;
  /** The d4 for an operation's hours or the d6 for surgery that lessens a loss, and the damage after resistances of a weapon that comes out. */
  die: number;
  points: number;
}

/** Who wants to try a treatment: the healer's UUID, and whether a GM asks. */
export interface Offer extends Pick<Attempt, "kind" | "harm" | "ranks"> {
  healer: string | null;
  byGm: boolean;
  /** Whether the wielder of the weapon that is to be pulled out is down or gone, so that anyone may try. */
  wielderDown?: boolean;
}

/** The unconscious, the paralysed and the dead treat nobody, themselves included. */
export const canTreat = (healer: Patient): boolean =>
  !isDown(healer) &&
  !deathWaits(healer) &&
  !healer.conditions.some((each) => each === "unconscious" || each === "paralyzed");

/** Why a treatment is not on offer, for one harm or with null for any. */
export function refusalOf({ harms, ledger }: Patient, kind: Treatment["kind"], harm: string | null): Refusal {
  const meant = harms.filter((each) => each.kind === OPERATIONS[kind] && (harm ?? each.id) === each.id);
  const [operation] = meant.flatMap((each) => each.operation ?? []);
  if (!operation) return new Refusal("refused.noSuchTreatment");
  const time = duration((operation.until ?? operation.retry) - ledger.age);
  return new Refusal(operation.until === null ? "refused.oneTryADay" : "refused.inSurgery", { time });
}

/** The treatment that is meant. Throws if the rules do not allow it now. */
export function allowedTreatment(patient: Patient, { kind, harm, healer, ranks, byGm, wielderDown }: Offer): Treatment {
  const treatment = treatmentsFor(patient).find((option) => option.kind === kind && option.harm === harm);
  if (!treatment) throw refusalOf(patient, kind, harm);
  if (treatment.gmOnly && !byGm) throw new Refusal("refused.gmOnly");
  // The GM's word stands for any ranks, unless the GM has just typed them for a surgeon without an actor.
  const vouched = byGm && (healer !== null || ranks === null);
  if (kind === "specialist" && !vouched && (ranks ?? 0) < SPECIALIST_RANKS)
    throw new Refusal(ranks === null ? "refused.ranksUnknown" : "refused.ranksTooLow");
  const stuck = kind === "pull" && harmsOf(patient.harms, "wound").find(({ id }) => id === harm)?.stuck;
  if (stuck && !byGm && !wielderDown && stuck.wielder && stuck.wielder !== healer)
    throw new Refusal("refused.notWielder");
  if (stuck && patient.ledger.combat && !isDown(patient) && patient.ledger.age < stuck.from)
    throw new Refusal("refused.pullNextRound");
  return treatment;
}

const isSpecialist = ({ ranks }: Attempt): boolean => (ranks ?? 0) >= SPECIALIST_RANKS;

function treatWound(draft: PatientDraft, wound: Wound, attempt: Attempt, success: boolean): void {
  const { kind, total, die, points } = attempt;
  const place = placeName(wound);
  if (success && !wound.stuck && kind === "treat") {
    closeWound(wound);
    tell(draft, "closed", { place });
    return isSpecialist(attempt) ? preventFlaw(draft, wound) : undefined;
  }
  if (kind === "treat" && wound.state === "open" && (total ?? 0) >= dcFor(wound, STOP_GAP_DC)) {
    wound.state = "stopGap";
    return tell(draft, "stopGap", { place });
  }
  if (!success) return tell(draft, "failed");
  if (kind === "splint") wound.splinted = true;
  if (kind === "unpin" || kind === "pull") wound.pinned = false;
  if (kind === "lessen") wound.mended = die * 10;
  tell(draft, `done.${kind}`, { place, percent: wound.mended, weapon: wound.stuck?.weapon ?? "" });
  if (kind !== "pull") return;
  wound.stuck = null;
  if (!points || isDown(draft)) return;
  recordLoss(draft, lossId(wound.id, "pull"), hurt(draft, points));
  tell(draft, "pullDamage", { points });
}

function operate(draft: PatientDraft, attempt: Attempt, succeeds: boolean): void {
  const { die: hours, total } = attempt;
  const harms = operatedOn(draft.harms, attempt);
  const specialist = isSpecialist(attempt);
  // The first release rolled no hours.
  if (!hours) return succeeds ? completeOperation(draft, harms, specialist) : tell(draft, "failed");
  // A surgeon first stops the bleeding, by the same roll.
  for (const wound of harmsOf(harms, "wound").filter(needsClosing)) {
    const closes = (total ?? 0) >= wound.dc;
    if (closes || (wound.state === "open" && (total ?? 0) >= dcFor(wound, STOP_GAP_DC)))
      treatWound(draft, wound, { ...attempt, kind: "treat", ranks: null }, closes);
  }
  beginOperation(draft, harms, hours, { succeeds, specialist });
}

/** Applies an attempt. In a corrected history there may be nothing left to treat, and then it does nothing. */
export function attemptTreatment(draft: PatientDraft, attempt: Attempt): void {
  const { kind, total } = attempt;
  const { dc } = treatmentsFor(draft).find((option) => option.kind === kind && option.harm === attempt.harm) ?? {};
  if (dc === undefined) return;
  if (dc !== null && total !== null)
    tell(draft, "attempt", { treatment: { key: `treatment.${kind}.label` }, total, dc });
  const harm = draft.harms.find(({ id }) => id === attempt.harm);
  const success = dc === null || (total ?? -Infinity) >= dc;
  if (isOperation(kind)) operate(draft, attempt, success);
  else if (harm?.kind === "wound") treatWound(draft, harm, attempt, success);
  else if (!success) tell(draft, "failed");
  else {
    if (kind === "wake") wake(draft);
    else if (kind === "wipe") removeHarms(draft, (other) => other.kind === "bloodInEyes");
    else if (harm?.kind === "fingers") harm.iced = true;
    else removeHarms(draft, (other) => other === harm);
    tell(draft, `done.${kind}`);
  }
  if (success && kind === "treat") mend(draft);
}
