// How combat rounds and the world clock drive a patient's own clock, so that no stretch of time counts twice.
import * as v from "valibot";
import { amount, count, flag, text } from "../fields.js";
import { DAY, duration } from "./describe.js";
import { deathWaits, isDown, type PatientDraft, removeHarms, startDraft, tell, woundsOf } from "./draft.js";
import { stopsWithSurgery } from "./flow.js";
import { endOf } from "./kinds/index.js";
import type { Patient } from "./patient.js";
import { closeWound } from "./recovery.js";
import { expire, run, startTurn } from "./time.js";

export const actorClockSchema = v.object({
  world: amount,
  /** The seconds by which the game system moves the world clock for a round of combat. */
  worldPerRound: amount,
  combat: v.nullable(v.object({ id: text, round: count, turnStarted: flag })),
});
/** The world time and the state of combat, as they concern one patient. */
export type ActorClock = v.InferOutput<typeof actorClockSchema>;

/** Turning the world clock back further than this is a change of calendar, not a rewind. */
const LONGEST_REWIND = 30 * DAY;

/** Fainted, at 0 hit points, and dead or defeated. The GM is asked before a time jump causes any of these. */
function dangerFlags(patient: Patient): boolean[] {
  const { hp } = patient.vitals;
  const fainted = patient.ledger.causes.some(({ reason }) => reason === "faint");
  return [fainted, !!hp && hp.value <= 0, isDown(patient) || deathWaits(patient)];
}

function wouldIncapacitate(draft: PatientDraft, seconds: number): boolean {
  const trial = startDraft(draft, draft.options);
  const before = dangerFlags(draft);
  run(trial, seconds);
  return dangerFlags(trial).some((state, index) => state && !before[index]);
}

/**
 * The seconds by which the world clock is past the latest time counted. A rewind shortens a held jump, unless it is
 * within `byRounds`: the seconds that go back with a combat's rounds, which are not counted again.
 */
function readWorldClock({ ledger }: PatientDraft, world: number, byRounds: number): number {
  const moved = world - ledger.world;
  if (moved >= 0 || -moved > LONGEST_REWIND) {
    ledger.world = world;
    return Math.max(0, moved);
  }
  const withdrawn = -moved > byRounds ? Math.min(ledger.held, -moved) : 0;
  ledger.held -= withdrawn;
  ledger.world -= withdrawn;
  return 0;
}

/**
 * Splits a move of the world clock in combat into a time jump and the system's own step for a round. That step may
 * arrive before or after the round changes, so up to one step is carried over in `step` and never counts as a jump.
 */
function splitMove(
  moved: number,
  rounds: number,
  step: number,
  { worldPerRound }: ActorClock,
  gradual: boolean,
): { jump: number; step: number } {
  const ahead = step + moved - rounds * worldPerRound;
  const jump = Math.min(moved, ahead);
  if (jump > worldPerRound && !gradual) return { jump, step: 0 };
  return { jump: 0, step: Math.max(-worldPerRound, Math.min(worldPerRound, ahead)) };
}

/** Starts counting from now, and lets no time pass. */
export function startCounting({ ledger, options }: PatientDraft, now: ActorClock): void {
  ledger.world = now.world;
  ledger.combat = now.combat && { id: now.combat.id, round: now.combat.round };
  ledger.bledTo = ledger.age + (now.combat?.turnStarted ? options.roundSeconds : 0);
}

/**
 * Advances the patient's clock by the rounds and the world time that have passed since it was last advanced.
 * `gradual` says that they passed in short steps, none of which was a jump.
 */
export function catchUp(draft: PatientDraft, now: ActorClock, gradual = false): void {
  const { ledger } = draft;
  const round = draft.options.roundSeconds;
  const was = ledger.combat;
  const goesOn = was && now.combat?.id === was.id ? now.combat : null;
  if (was && !goesOn) removeHarms(draft, (harm) => endOf(harm) === "combat");
  if (ledger.idle) return startCounting(draft, now);

  // The end of a combat completes its current round.
  const rounds = was ? (goesOn ? Math.max(0, goesOn.round - was.round) : 1) : 0;
  const byRounds = was && goesOn ? (was.round - goesOn.round + 1) * now.worldPerRound : 0;
  const moved = readWorldClock(draft, now.world, byRounds);
  const { jump, step } = was
    ? splitMove(moved, goesOn ? rounds : 0, was.step ?? 0, now, gradual)
    : { jump: moved, step: 0 };
  if (ledger.held) ledger.held += rounds * round;
  else run(draft, rounds * round);
  ledger.combat = now.combat && { id: now.combat.id, round: Math.max(now.combat.round, goesOn && was ? was.round : 0) };
  if (ledger.combat && goesOn && step) ledger.combat.step = step;

  if (ledger.held) ledger.held += jump;
  else if (!gradual && jump >= 2 * round && wouldIncapacitate(draft, jump)) {
    ledger.held = jump;
    draft.ask = "jump";
    tell(draft, "held", { time: duration(jump, round) });
  } else run(draft, jump);

  if (ledger.held) return;
  if (now.combat?.turnStarted && now.combat.round === ledger.combat?.round && ledger.bledTo <= ledger.age) {
    startTurn(draft);
    expire(draft);
  }
}

/** Applies a held time jump, after counting the patient as treated if the GM says so. */
export function releaseJump(draft: PatientDraft, treated: boolean): void {
  for (const wound of treated ? woundsOf(draft) : []) {
    wound.stuck = null;
    wound.pinned = false;
    wound.clocks = wound.clocks.filter((clock) => !stopsWithSurgery(clock));
    closeWound(wound);
  }
  if (treated) tell(draft, "countedTreated");
  const seconds = draft.ledger.held;
  draft.ledger.held = 0;
  run(draft, seconds);
}

/** Lets a held jump run once it would no longer fell the patient. */
export function endNeedlessHold(draft: PatientDraft): void {
  const { held } = draft.ledger;
  if (held && !wouldIncapacitate(draft, held)) releaseJump(draft, false);
}
