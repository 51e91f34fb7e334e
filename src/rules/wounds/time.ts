// Advances one patient's clock from event to event, skipping the rounds in which nothing happens.
import { bleed, bleedsQuietly, isAtRisk, totalBleed } from "./bleeding.js";
import { knit } from "./care/breaks.js";
import { recoveryTimes } from "./care/progress.js";
import { endOperations, inSurgery, runningClocks } from "./care/surgery.js";
import {
  deathWaits,
  die,
  type DraftOptions,
  endCauses,
  isDown,
  needsConfirming,
  type PatientDraft,
  removeHarms,
  startDraft,
  tell,
  woundsOf,
} from "./draft.js";
import { type Harm, harmsOf } from "./harm.js";
import { fingerDeadline } from "./kinds/fingers.js";
import { endOf, rulesOf } from "./kinds/index.js";
import type { Patient } from "./patient.js";
import { mend, reconcile } from "./recovery.js";

const endsAtTurn = (harm: Harm): boolean => endOf(harm) === "turn";

/** Whether anything happens at the start of the patient's turn. */
const hasTurnEvent = (patient: Patient): boolean => totalBleed(patient) > 0 || patient.harms.some(endsAtTurn);

/** A harm's own deadlines. Those that its surgery may end wait for the outcome. */
function deadlinesOf(harm: Harm, atRisk: boolean): number[] {
  if (!inSurgery(harm)) return rulesOf(harm).deadlines?.(harm, atRisk) ?? [];
  return harm.kind === "wound" && atRisk ? runningClocks(harm).map(({ at }) => at) : [];
}

/** The times at which something runs out. */
function deadlines(patient: Patient): number[] {
  const { harms, ledger } = patient;
  const atRisk = isAtRisk(patient);
  return [
    ...harms.flatMap((harm) => [...deadlinesOf(harm, atRisk), ...recoveryTimes(harm)]),
    ...ledger.causes.flatMap(({ until }) => until ?? []),
  ];
}

/** Whether passing time would change nothing for this patient. */
export function isIdle(patient: Patient): boolean {
  if (isDown(patient) || deathWaits(patient)) return true;
  const needsClock = patient.harms.some((harm) => rulesOf(harm).needsClock?.(harm));
  return !needsClock && !hasTurnEvent(patient) && !deadlines(patient).length;
}

/** Applies the start of the patient's turn, or of several uneventful turns at once. */
export function startTurn(draft: PatientDraft, turns = 1): void {
  draft.ledger.bledTo += turns * draft.options.roundSeconds;
  removeHarms(draft, endsAtTurn);
  bleed(draft, turns);
}

/** Ends every clock, condition and harm whose time is up, and then reconciles the patient. */
export function expire(draft: PatientDraft): void {
  const { age } = draft.ledger;
  endOperations(draft);
  const knitted = woundsOf(draft).filter(({ knitsAt = Infinity }) => knitsAt <= age);
  for (const wound of knitted) knit(draft, wound);
  if (knitted.length) mend(draft);
  if (draft.options.spared && !needsConfirming(draft))
    for (const wound of woundsOf(draft)) wound.clocks = wound.clocks.filter(({ at }) => at > age);
  const fatal = isAtRisk(draft) && woundsOf(draft).find((wound) => runningClocks(wound).some(({ at }) => at <= age));
  if (fatal) die(draft, "clock", fatal.hit ?? fatal.id);
  const over = endCauses(draft, ({ until }) => until !== null && until <= age);
  if (over && !isDown(draft) && !draft.conditions.includes("unconscious")) tell(draft, "wakes");
  removeHarms(draft, (harm) => {
    const end = endOf(harm);
    return typeof end === "number" && end <= age;
  });
  for (const harm of harmsOf(draft.harms, "fingers")) {
    if (fingerDeadline(harm) > age || inSurgery(harm)) continue;
    if (harm.fingers.some(({ fit }) => fit)) tell(draft, "fingersSpoiled");
    for (const finger of harm.fingers) finger.fit = false;
  }
  reconcile(draft);
}

/** Advances the patient's clock. Each full round bleeds, whether or not the patient had a turn in it. */
export function run(draft: PatientDraft, seconds: number): void {
  const { ledger } = draft;
  const round = draft.options.roundSeconds;
  const end = ledger.age + seconds;
  expire(draft);
  while (ledger.age < end && !isIdle(draft)) {
    const stop = Math.min(end, ...deadlines(draft));
    const due = Math.max(0, Math.floor((stop - ledger.bledTo) / round));
    const eventful = due > 0 && hasTurnEvent(draft) && !(totalBleed(draft) && bleedsQuietly(draft));
    if (due) startTurn(draft, eventful ? 1 : due);
    // A combatant bleeds as its turn starts, so one whom that fells does not see the round end.
    const fell = ledger.combat && (isDown(draft) || deathWaits(draft));
    if (!fell) ledger.age = eventful ? Math.max(ledger.age, ledger.bledTo) : stop;
    expire(draft);
  }
}

/** A patient after some seconds without treatment. */
export function passSeconds(patient: Patient, seconds: number, options: DraftOptions): Patient {
  const draft = startDraft(patient, options);
  run(draft, seconds);
  const { vitals, harms, conditions, ledger } = draft;
  return { vitals, harms, conditions, ledger };
}
