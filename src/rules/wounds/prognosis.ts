// Predicts when an untreated patient will faint and die.
import type { Phrase } from "../lines.js";
import { isAtRisk, totalBleed } from "./bleeding.js";
import { inSurgery, runningClocks } from "./care/surgery.js";
import { waitingBlow } from "./decisions.js";
import { clockTime } from "./describe.js";
import { type DraftOptions, deathWaits, isDown, startDraft, woundsOf } from "./draft.js";
import { type Clock, type Finger, type HarmOf, harmsOf, type Wound } from "./harm.js";
import { fingerDeadline, savableFingers } from "./kinds/fingers.js";
import type { Patient } from "./patient.js";
import { run } from "./time.js";

/** What will become of a patient whom nobody treats. */
export interface Prognosis {
  /** Hit points a round. */
  bleed: number;
  /** Null if they are out already, or will not pass out. */
  roundsToFaint: number | null;
  roundsToDeath: number | null;
  /** The soonest first. */
  clocks: { wound: Wound; seconds: number; clock: Clock; time: Phrase }[];
  /** Whether it is the first of those clocks that kills, and not the bleeding. */
  diesByClock: boolean;
  /** Severed fingers that can still be saved, the soonest to spoil first. */
  fingers: { harm: HarmOf<"fingers">; savable: Finger[]; seconds: number }[];
  deathWaiting: boolean;
}

/** Longer than any clock or any bleeding can last. */
const FOREVER = 1e12;

export function prognosis(patient: Patient, options: DraftOptions): Prognosis {
  const { age, blood, bledTo } = patient.ledger;
  const { con, immune } = patient.vitals;
  const round = options.roundSeconds;
  const bleed = totalBleed(patient);
  const atRisk = isAtRisk(patient);

  const future = startDraft(patient, { ...options, confirmDeath: "never" });
  if (atRisk) run(future, FOREVER);
  const byClock = future.ledger.causes.some(({ reason }) => reason === "clock");
  // Bleeding is counted in turns still to come, a clock in rounds still to end.
  const left = byClock ? future.ledger.age - age : future.ledger.bledTo - bledTo;
  const roundsToDeath = atRisk && isDown(future) ? Math.ceil(left / round) : null;

  const canFaint =
    bleed > 0 && con !== null && !immune.includes("unconscious") && !patient.conditions.includes("unconscious");
  const toFaint = canFaint ? Math.max(1, Math.floor((con - blood) / bleed) + 1) : null;
  const now = { age, roundSeconds: round, inCombat: patient.ledger.combat !== null };
  const clocks = (atRisk ? woundsOf(patient) : []).flatMap((wound) =>
    runningClocks(wound).map((clock) => ({
      wound,
      clock,
      seconds: clock.at - age,
      time: clockTime(wound, clock, now),
    })),
  );
  const fingers = harmsOf(isDown(patient) ? [] : patient.harms, "fingers")
    .map((harm) => ({ harm, savable: savableFingers(harm, patient.harms), seconds: fingerDeadline(harm) - age }))
    .filter(({ harm, savable }) => savable.length && !inSurgery(harm));
  return {
    bleed,
    roundsToFaint: toFaint !== null && toFaint < (roundsToDeath ?? Infinity) ? toFaint : null,
    roundsToDeath,
    clocks: clocks.sort((a, b) => a.seconds - b.seconds),
    deathWaiting: deathWaits(patient) || !!waitingBlow(patient),
    diesByClock: byClock && roundsToDeath !== null,
    fingers: fingers.sort((a, b) => a.seconds - b.seconds),
  };
}
