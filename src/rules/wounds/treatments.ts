// What can be done for a patient, and what comes of it.
import { type Dice, sum } from "../dice.js";
import { Disallowed } from "../lines.js";
import { STOP_GAP_DC } from "./bleeding.js";
import { lostFingers, penaltyOf, slowOf, SURGERY_DC } from "./body.js";
import { placeName } from "./describe.js";
import { type PatientDraft, isDown, removeHarms, tell } from "./draft.js";
import { bleedOf } from "./flow.js";
import { type Harm, harmsOf, type Wound } from "./harm.js";
import type { Patient } from "./patient.js";
import { closeWound, mend, needsClosing, stopsWithSurgery, wake } from "./recovery.js";
import { TREATMENTS } from "./treatment-kinds.js";

export interface Treatment {
  kind: (typeof TREATMENTS)[number];
  /** The id of the harm that it is for; null when it is for the whole patient. */
  harm: string | null;
  check: "treatInjury" | "strength" | "wealth" | null;
  dc: number | null;
  gmOnly: boolean;
}

const WAKE_DC = 15;
const PULL_DC = 12;
const PLASTIC_DC = 16;
const SPECIALIST_RANKS = 10;

function treatmentsOf(harm: Harm, { harms }: Patient): Treatment[] {
  const list: Treatment[] = [];
  const add = (
    when: unknown,
    kind: Treatment["kind"],
    check: Treatment["check"] = null,
    dc: number | null = null,
  ): void => {
    if (when) list.push({ kind, harm: harm.id, check, dc, gmOnly: ["unpin", "restore", "lessen"].includes(kind) });
  };
  if (harm.kind === "wound") {
    // Around a weapon a wound can only be stop-gapped.
    add(harm.stuck ? bleedOf(harm) : needsClosing(harm), "treat", "treatInjury", harm.stuck ? STOP_GAP_DC : harm.dc);
    add(harm.stuck, "pull", "strength", PULL_DC);
    add(
      !harm.stuck && (harm.internal || harm.clocks.some(stopsWithSurgery)),
      "surgery",
      "treatInjury",
      Math.max(SURGERY_DC, harm.dc),
    );
    add(harm.brokenFingers.length && !harm.splinted, "splint");
    add(harm.pinned, "unpin");
    add(harm.permanent && !harm.mended && slowOf(harm), "lessen");
  } else if (harm.kind === "fingers") {
    const hasHand = !lostFingers(harmsOf(harms, "limb"), harm.side).length;
    add(hasHand && harm.fingers.some(({ fit }) => fit), "reattach", "treatInjury", harm.dc);
    add(hasHand && !harm.iced && harm.fingers.some(({ fit }) => fit !== false), "ice");
  }
  add(harm.kind === "flaw" && harm.preventable, "specialist");
  add(harm.kind === "limb" && harm.state === "useless", "restore");
  add(harm === harmsOf(harms, "bloodInEyes")[0], "wipe");
  return list;
}

/** The treatments that are possible now. */
export function treatmentsFor(patient: Patient): Treatment[] {
  const list = patient.harms.flatMap((harm) => treatmentsOf(harm, patient));
  if (isDown(patient)) return list.filter(({ kind }) => kind === "pull");
  const whole = { harm: null, gmOnly: false };
  const { charisma } = penaltyOf(patient.harms);
  if (patient.ledger.causes.some(({ reason }) => reason === "knockout" || reason === "faint")) {
    list.push({ kind: "wake", check: "treatInjury", dc: WAKE_DC, ...whole });
  }
  if (charisma) list.push({ kind: "plastic", check: "wealth", dc: PLASTIC_DC + Math.floor(charisma / 2), ...whole });
  return list;
}

/** One try at a treatment. */
export interface Attempt extends Pick<Treatment, "kind" | "harm"> {
  /** The check's total, where it has one. */
  total: number | null;
  /** The healer's UUID and ranks in surgery. */
  healer: string | null;
  ranks: number | null;
  byGm: boolean;
}

/** The treatment that an attempt means. Throws if the rules do not allow it now. */
export function allowedTreatment(
  patient: Patient,
  { kind, harm, healer, ranks, byGm }: Omit<Attempt, "total">,
): Treatment {
  const treatment = treatmentsFor(patient).find((option) => option.kind === kind && option.harm === harm);
  if (!treatment) throw new Disallowed("noSuchTreatment");
  if (treatment.gmOnly && !byGm) throw new Disallowed("gmOnly");
  if (kind === "specialist" && !byGm && (ranks ?? 0) < SPECIALIST_RANKS)
    throw new Disallowed(ranks === null ? "ranksUnknown" : "ranksTooLow");
  const stuck = kind === "pull" && harmsOf(patient.harms, "wound").find(({ id }) => id === harm)?.stuck;
  if (stuck && !byGm && stuck.wielder && stuck.wielder !== healer) throw new Disallowed("notWielder");
  if (stuck && patient.ledger.combat && !isDown(patient) && patient.ledger.age < stuck.from)
    throw new Disallowed("pullNextRound");
  return treatment;
}

function operate(draft: PatientDraft, wound: Wound, { kind, ranks }: Attempt): void {
  closeWound(wound);
  if (kind === "surgery") {
    wound.internal = false;
    wound.clocks = wound.clocks.filter((clock) => !stopsWithSurgery(clock));
  }
  tell(draft, kind === "surgery" ? "operated" : "closed", { place: placeName(wound) });
  const flaw = harmsOf(draft.harms, "flaw").find(({ hit, preventable }) => preventable && hit === wound.hit);
  if (!flaw || (ranks ?? 0) < SPECIALIST_RANKS) return;
  removeHarms(draft, (harm) => harm === flaw);
  tell(draft, "done.specialist");
}

function treatWound(draft: PatientDraft, wound: Wound, attempt: Attempt, success: boolean, dice: Dice): void {
  const { kind, total } = attempt;
  const place = placeName(wound);
  if (success && !wound.stuck && (kind === "treat" || kind === "surgery")) return operate(draft, wound, attempt);
  if (kind === "treat" && wound.state === "open" && (total ?? 0) >= STOP_GAP_DC) {
    wound.state = "stopGap";
    return tell(draft, "stopGap", { place });
  }
  if (!success) return tell(draft, "failed");
  if (kind === "splint") wound.splinted = true;
  if (kind === "unpin" || kind === "pull") wound.pinned = false;
  if (kind === "lessen") wound.mended = sum(dice(1, 6)) * 10;
  tell(draft, `done.${kind}`, { place, percent: wound.mended, weapon: wound.stuck?.weapon ?? "" });
  if (kind === "pull") wound.stuck = null;
}

/** Plays an attempt that `allowedTreatment` has passed. The damage of pulling a weapon out is the caller's to deal. */
export function treat(draft: PatientDraft, { dc }: Treatment, attempt: Attempt, dice: Dice): void {
  const { kind, total } = attempt;
  const harm = draft.harms.find(({ id }) => id === attempt.harm);
  const success = dc === null || (total ?? -Infinity) >= dc;
  if (harm?.kind === "wound") treatWound(draft, harm, attempt, success, dice);
  else if (!success) tell(draft, "failed");
  else {
    if (kind === "wake") wake(draft);
    else if (kind === "plastic") removeHarms(draft, (other) => other.kind === "disfigured");
    else if (kind === "wipe") removeHarms(draft, (other) => other.kind === "bloodInEyes");
    else if (harm?.kind !== "fingers") removeHarms(draft, (other) => other === harm);
    else if (kind === "ice") harm.iced = true;
    else harm.fingers = harm.fingers.filter(({ fit }) => !fit);
    removeHarms(draft, (other) => other.kind === "fingers" && !other.fingers.length);
    tell(draft, `done.${kind}`);
  }
  if (success && (kind === "treat" || kind === "surgery")) mend(draft);
}
