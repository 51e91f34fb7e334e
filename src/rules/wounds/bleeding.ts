// Losing hit points and blood, and getting them back.
import { sum } from "../dice.js";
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
import type { Ledger, Patient, HpLoss } from "./patient.js";

/** Where hit points stop at 0, this much more bleeding kills. */
const BLEED_BELOW_ZERO = 10;

export const noLoss = (): HpLoss => ({ hp: 0, temp: 0, blood: 0, under: 0 });
export const LOSS_KEYS = ["hp", "temp", "blood", "under"] as const;

/** Each way in which a wound costs hit points is counted apart, so that each can be taken back alone. */
export const LOSS_SOURCES = ["bleed", "spray", "internal", "pull"] as const;
export const lossId = (wound: string, source: (typeof LOSS_SOURCES)[number]): string => `${wound}.${source}`;

/** Whether bleeding and death clocks run for this patient. */
export const isAtRisk = (patient: Patient): boolean =>
  !patient.vitals.bloodless && !isDown(patient) && !deathWaits(patient);

export const totalBleed = (patient: Patient): number => (isAtRisk(patient) ? sum(woundsOf(patient).map(bleedOf)) : 0);

/** Takes points off, temporary hit points first. `under` is what was left over at a floor of 0. */
export function takePoints({ vitals: { hp, deadAt } }: PatientDraft, points: number): HpLoss {
  if (!hp) return noLoss();
  const temp = Math.min(hp.temp, points);
  const lost = deadAt === null ? Math.min(Math.max(0, hp.value), points - temp) : points - temp;
  hp.temp -= temp;
  hp.value -= lost;
  return { hp: lost, temp, blood: 0, under: points - temp - lost };
}

function addLoss(tolls: Ledger["tolls"], id: string, toll: HpLoss): void {
  const entry = tolls.find((candidate) => candidate.id === id);
  if (entry) for (const key of LOSS_KEYS) entry[key] += toll[key];
  else tolls.push({ id, ...toll });
}

/** Two lists of losses as one. */
export function addLosses(some: Ledger["tolls"], more: Ledger["tolls"]): Ledger["tolls"] {
  const all = structuredClone(some);
  for (const toll of more) addLoss(all, toll.id, toll);
  return all;
}

/** Books a toll, for undoing its hit and for undoing this course alone. */
export function recordLoss(draft: PatientDraft, id: string, toll: HpLoss): void {
  addLoss(draft.ledger.tolls, id, toll);
  addLoss(draft.tolls, id, toll);
}

function bledOut({ vitals: { hp, deadAt }, ledger }: PatientDraft): boolean {
  return !!hp && (deadAt === null ? ledger.under >= BLEED_BELOW_ZERO : hp.value <= deadAt);
}

const pastFainting = ({ vitals: { con }, ledger }: PatientDraft): boolean => con !== null && ledger.blood > con;
const hasFainted = ({ ledger }: PatientDraft): boolean => ledger.causes.some(({ reason }) => reason === "faint");

/** Whether more rounds of bleeding would only add to the count, so that they can be taken at once. */
export function bleedsQuietly(draft: PatientDraft): boolean {
  const { hp, con, immune } = draft.vitals;
  return !hp && (con === null || hasFainted(draft) || immune.includes("unconscious"));
}

/** Every open wound bleeds, for one round or for several quiet ones. */
export function bleed(draft: PatientDraft, rounds = 1): void {
  if (!totalBleed(draft)) return;
  const { ledger, vitals } = draft;
  const standing = !!vitals.hp && vitals.hp.value > 0;
  if (vitals.con === null && !ledger.blood) draft.ask ??= "con";
  for (const wound of woundsOf(draft)) {
    for (const source of ["bleed", "spray"] as const) {
      const blood = flows(wound)[source] * rounds;
      if (!blood) continue;
      const toll = { ...takePoints(draft, blood), blood };
      ledger.blood += blood;
      ledger.under += toll.under;
      recordLoss(draft, lossId(wound.id, source), toll);
    }
  }
  if (checkDefeat(draft)) return tell(draft, "defeated");
  if (bledOut(draft)) return die(draft, "bledOut", null);
  if (standing && vitals.hp && vitals.hp.value <= 0) tell(draft, "atZero");
  if (pastFainting(draft) && !hasFainted(draft) && addCause(draft, { condition: "unconscious", reason: "faint" })) {
    tell(draft, "faints");
  }
}

/** Gives back what a toll took, and takes back the faint or the death that it no longer explains. */
export function giveBack(draft: PatientDraft, toll: HpLoss): void {
  const { ledger } = draft;
  const { hp } = draft.vitals;
  if (hp) {
    hp.value = Math.max(hp.value, Math.min(hp.max, hp.value + toll.hp));
    hp.temp += toll.temp;
  }
  ledger.blood = Math.max(0, ledger.blood - toll.blood);
  ledger.under = hp && hp.value > 0 ? 0 : Math.max(0, ledger.under - toll.under);
  if (toll.blood && !pastFainting(draft)) endCauses(draft, ({ reason }) => reason === "faint");
  if (!bledOut(draft)) endCauses(draft, ({ reason }) => reason === "bledOut");
}

/** Gives back a booked toll: all of it, or as much of `part` as is still booked. */
export function refund(draft: PatientDraft, id: string, part?: HpLoss): void {
  const { ledger } = draft;
  const booked = ledger.tolls.find((toll) => toll.id === id);
  if (!booked) return;
  const toll = noLoss();
  for (const key of LOSS_KEYS) {
    toll[key] = Math.min(booked[key], part?.[key] ?? Infinity);
    booked[key] -= toll[key];
  }
  if (LOSS_KEYS.every((key) => !booked[key])) ledger.tolls = ledger.tolls.filter((other) => other !== booked);
  giveBack(draft, toll);
}
