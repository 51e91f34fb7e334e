// Losing hit points and blood, and getting them back.
import { sum } from "../dice.js";
import { addCause, checkDefeat, type Course, deathWaits, die, endCauses, isDown, tell, woundsOf } from "./course.js";
import { bleedOf, flows } from "./flow.js";
import type { Ledger, Patient, Toll } from "./patient.js";

export const STOP_GAP_DC = 12;
/** Where hit points stop at 0, this much more bleeding kills. */
const BLEED_BELOW_ZERO = 10;

export const noToll = (): Toll => ({ hp: 0, temp: 0, blood: 0, under: 0 });
export const TOLL_KEYS = ["hp", "temp", "blood", "under"] as const;

/** Each way in which a wound costs hit points is counted apart, so that each can be taken back alone. */
export const TOLL_SOURCES = ["bleed", "spray", "internal", "pull"] as const;
export const tollId = (wound: string, source: (typeof TOLL_SOURCES)[number]): string => `${wound}.${source}`;

/** Whether bleeding and death clocks run for this patient. */
export const isAtRisk = (patient: Patient): boolean =>
  !patient.vitals.bloodless && !isDown(patient) && !deathWaits(patient);

export const totalBleed = (patient: Patient): number => (isAtRisk(patient) ? sum(woundsOf(patient).map(bleedOf)) : 0);

/** Takes points off, temporary hit points first. `under` is what was left over at a floor of 0. */
export function takePoints({ vitals: { hp, deadAt } }: Course, points: number): Toll {
  if (!hp) return noToll();
  const temp = Math.min(hp.temp, points);
  const lost = deadAt === null ? Math.min(Math.max(0, hp.value), points - temp) : points - temp;
  hp.temp -= temp;
  hp.value -= lost;
  return { hp: lost, temp, blood: 0, under: points - temp - lost };
}

function addToll(tolls: Ledger["tolls"], id: string, toll: Toll): void {
  const entry = tolls.find((candidate) => candidate.id === id);
  if (entry) for (const key of TOLL_KEYS) entry[key] += toll[key];
  else tolls.push({ id, ...toll });
}

/** Two lists of losses as one. */
export function addLosses(some: Ledger["tolls"], more: Ledger["tolls"]): Ledger["tolls"] {
  const all = structuredClone(some);
  for (const toll of more) addToll(all, toll.id, toll);
  return all;
}

/** Books a toll, for undoing its hit and for undoing this course alone. */
export function charge(course: Course, id: string, toll: Toll): void {
  addToll(course.ledger.tolls, id, toll);
  addToll(course.tolls, id, toll);
}

function bledOut({ vitals: { hp, deadAt }, ledger }: Course): boolean {
  return !!hp && (deadAt === null ? ledger.under >= BLEED_BELOW_ZERO : hp.value <= deadAt);
}

const pastFainting = ({ vitals: { con }, ledger }: Course): boolean => con !== null && ledger.blood > con;
const hasFainted = ({ ledger }: Course): boolean => ledger.causes.some(({ reason }) => reason === "faint");

/** Whether more rounds of bleeding would only add to the count, so that they can be taken at once. */
export function bleedsQuietly(course: Course): boolean {
  const { hp, con, immune } = course.vitals;
  return !hp && (con === null || hasFainted(course) || immune.includes("unconscious"));
}

/** Every open wound bleeds, for one round or for several quiet ones. */
export function bleed(course: Course, rounds = 1): void {
  if (!totalBleed(course)) return;
  const { ledger, vitals } = course;
  const standing = !!vitals.hp && vitals.hp.value > 0;
  if (vitals.con === null && !ledger.blood) course.ask ??= "con";
  for (const wound of woundsOf(course)) {
    for (const source of ["bleed", "spray"] as const) {
      const blood = flows(wound)[source] * rounds;
      if (!blood) continue;
      const toll = { ...takePoints(course, blood), blood };
      ledger.blood += blood;
      ledger.under += toll.under;
      charge(course, tollId(wound.id, source), toll);
    }
  }
  if (checkDefeat(course)) return tell(course, "defeated");
  if (bledOut(course)) return die(course, "bledOut", null);
  if (standing && vitals.hp && vitals.hp.value <= 0) tell(course, "atZero");
  if (pastFainting(course) && !hasFainted(course) && addCause(course, { condition: "unconscious", reason: "faint" })) {
    tell(course, "faints");
  }
}

/** Gives back what a toll took, and takes back the faint or the death that it no longer explains. */
export function giveBack(course: Course, toll: Toll): void {
  const { ledger } = course;
  const { hp } = course.vitals;
  if (hp) {
    hp.value = Math.max(hp.value, Math.min(hp.max, hp.value + toll.hp));
    hp.temp += toll.temp;
  }
  ledger.blood = Math.max(0, ledger.blood - toll.blood);
  ledger.under = hp && hp.value > 0 ? 0 : Math.max(0, ledger.under - toll.under);
  if (toll.blood && !pastFainting(course)) endCauses(course, ({ reason }) => reason === "faint");
  if (!bledOut(course)) endCauses(course, ({ reason }) => reason === "bledOut");
}

/** Gives back a booked toll: all of it, or as much of `part` as is still booked. */
export function refund(course: Course, id: string, part?: Toll): void {
  const { ledger } = course;
  const booked = ledger.tolls.find((toll) => toll.id === id);
  if (!booked) return;
  const toll = noToll();
  for (const key of TOLL_KEYS) {
    toll[key] = Math.min(booked[key], part?.[key] ?? Infinity);
    booked[key] -= toll[key];
  }
  if (TOLL_KEYS.every((key) => !booked[key])) ledger.tolls = ledger.tolls.filter((other) => other !== booked);
  giveBack(course, toll);
}
