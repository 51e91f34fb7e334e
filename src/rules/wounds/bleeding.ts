// Losing hit points and blood, and getting them back.
import { sum } from "../dice.js";
import { same } from "../ids.js";
import {
  addCause,
  checkDefeat,
  type PatientDraft,
  deathWaits,
  die,
  endCauses,
  isDown,
  tell,
  woundsOf,
} from "./draft.js";
import { bleedOf, flows } from "./flow.js";
import { type HitPoints, type HpLoss, type Ledger, type Patient, totalHp, type Vitals } from "./patient.js";

/** Where hit points stop at 0, this much more bleeding kills. */
const BLEED_BELOW_ZERO = 10;

export const noLoss = (): HpLoss => ({ hp: 0, temp: 0, blood: 0, under: 0 });
export const LOSS_KEYS = ["hp", "temp", "blood", "under"] as const;

/** Each way in which a wound costs hit points is counted apart, so that each can be refunded alone. */
export const LOSS_SOURCES = ["bleed", "spray", "internal", "pull"] as const;
export const lossId = (wound: string, source: (typeof LOSS_SOURCES)[number]): string => `${wound}.${source}`;

/** Whether bleeding and death clocks run for this patient. */
export const isAtRisk = (patient: Patient): boolean =>
  !patient.vitals.bloodless && !isDown(patient) && !deathWaits(patient);

export const totalBleed = (patient: Patient): number => (isAtRisk(patient) ? sum(woundsOf(patient).map(bleedOf)) : 0);

/** Only one who would otherwise be dying can be stable, and death saves are forgotten above 0 hit points. */
export function setStable({ hp, deadAt }: Vitals, stable: boolean): void {
  if (!hp) return;
  if (stable && (deadAt === null ? hp.value <= 0 : hp.value < 0 && hp.value > deadAt)) hp.stable = true;
  else delete hp.stable;
  if (hp.value <= 0) return;
  delete hp.failed;
  delete hp.made;
}

/** Takes points off, temporary hit points first. `under` is what was left over at a floor of 0. */
export function takePoints({ vitals: { hp, deadAt } }: Pick<Patient, "vitals">, points: number): HpLoss {
  if (!hp) return noLoss();
  const temp = Math.min(hp.temp, points);
  const lost = deadAt === null ? Math.min(Math.max(0, hp.value), points - temp) : points - temp;
  hp.temp -= temp;
  hp.value -= lost;
  if (points > temp) delete hp.stable;
  return { hp: lost, temp, blood: 0, under: points - temp - lost };
}

/** How many of some points did not arrive, going by the hit points that the game system's own damage has left. */
export function absorbedOf(before: Vitals, points: number, dealt: HitPoints): number {
  const vitals = structuredClone(before);
  takePoints({ vitals }, points);
  if (!before.hp || same(vitals.hp, dealt)) return 0;
  return points - (totalHp(before.hp) - totalHp(dealt));
}

function addLoss(losses: Ledger["tolls"], id: string, loss: HpLoss): void {
  const entry = losses.find((candidate) => candidate.id === id);
  if (entry) for (const key of LOSS_KEYS) entry[key] += loss[key];
  else losses.push({ id, ...loss });
}

/** Two lists of losses as one. */
export function addLosses(some: Ledger["tolls"], more: Ledger["tolls"]): Ledger["tolls"] {
  const all = structuredClone(some);
  for (const loss of more) addLoss(all, loss.id, loss);
  return all;
}

/** Records a loss twice: in the ledger, to undo its hit, and in the draft, to undo only this change. */
export function recordLoss(draft: PatientDraft, id: string, loss: HpLoss): void {
  addLoss(draft.ledger.tolls, id, loss);
  addLoss(draft.tolls, id, loss);
}

function bledOut({ vitals: { hp, deadAt }, ledger }: PatientDraft): boolean {
  return !!hp && (deadAt === null ? ledger.under >= BLEED_BELOW_ZERO : hp.value <= deadAt);
}

const pastFainting = ({ vitals: { con }, ledger }: PatientDraft): boolean => con !== null && ledger.blood > con;
const hasFainted = ({ ledger }: PatientDraft): boolean => ledger.causes.some(({ reason }) => reason === "faint");

/** Whether more bleeding can only add to the blood lost, so that many rounds can be applied in one step. */
export function bleedsQuietly(draft: PatientDraft): boolean {
  const { hp, con, immune } = draft.vitals;
  if (draft.options.spared) return true;
  return !hp && (con === null || hasFainted(draft) || immune.includes("unconscious"));
}

/** Every open wound bleeds, for one round, or for several if `bleedsQuietly` holds. */
export function bleed(draft: PatientDraft, rounds = 1): void {
  if (!totalBleed(draft) || draft.options.spared) return;
  const { ledger, vitals } = draft;
  const standing = !!vitals.hp && vitals.hp.value > 0;
  if (vitals.con === null && !ledger.blood) draft.ask ??= "con";
  for (const wound of woundsOf(draft)) {
    for (const source of ["bleed", "spray"] as const) {
      const blood = flows(wound)[source] * rounds;
      if (!blood) continue;
      const loss = { ...takePoints(draft, blood), blood };
      ledger.blood += blood;
      ledger.under += loss.under;
      recordLoss(draft, lossId(wound.id, source), loss);
    }
  }
  if (checkDefeat(draft)) return tell(draft, "defeated");
  if (bledOut(draft)) return die(draft, "bledOut", null);
  if (standing && vitals.hp && vitals.hp.value <= 0) tell(draft, "atZero");
  if (pastFainting(draft) && !hasFainted(draft) && addCause(draft, { condition: "unconscious", reason: "faint" })) {
    tell(draft, "faints");
  }
}

/** Restores lost hit points and blood, and ends a faint or a death by bleeding that no longer has a cause. */
export function giveBack(draft: PatientDraft, loss: HpLoss): void {
  const { ledger } = draft;
  const { hp } = draft.vitals;
  if (hp) {
    hp.value = Math.max(hp.value, Math.min(hp.max, hp.value + loss.hp));
    hp.temp += loss.temp;
    setStable(draft.vitals, !!hp.stable);
  }
  ledger.blood = Math.max(0, ledger.blood - loss.blood);
  ledger.under = hp && hp.value > 0 ? 0 : Math.max(0, ledger.under - loss.under);
  if (loss.blood && !pastFainting(draft)) endCauses(draft, ({ reason }) => reason === "faint");
  if (!bledOut(draft)) endCauses(draft, ({ reason }) => reason === "bledOut");
}

/** Refunds a loss from the ledger: all of it, or at most `part`. */
export function refund(draft: PatientDraft, id: string, part?: HpLoss): void {
  const { ledger } = draft;
  const recorded = ledger.tolls.find((loss) => loss.id === id);
  if (!recorded) return;
  const loss = noLoss();
  for (const key of LOSS_KEYS) {
    loss[key] = Math.min(recorded[key], part?.[key] ?? Infinity);
    recorded[key] -= loss[key];
  }
  if (LOSS_KEYS.every((key) => !recorded[key])) ledger.tolls = ledger.tolls.filter((other) => other !== recorded);
  giveBack(draft, loss);
}
