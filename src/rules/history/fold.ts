// Folds a history into the patient that it leads to.
import { deriveId } from "../ids.js";
import { type PatientDraft, startDraft } from "../wounds/draft.js";
import type { Patient } from "../wounds/patient.js";
import type { PatientEvent } from "./event.js";
import { factsOf } from "./outside.js";
import { play, type Replay, settle, startReplay } from "./replay.js";
import type { Past, Start } from "./stored.js";

/** A history reaches back at least this many events. A round of bleeding in combat takes two. */
export const PAST_EVENTS = 120;
export const RECENT_EVENTS = 10;

export const harmsDigest = ({ harms, suspended = [] }: Patient): string =>
  deriveId(...harms.map(({ id }) => id), "", ...suspended.map(({ id }) => id));

export function startOf({ draft, clock }: Replay, stamp: number): Start {
  const { vitals, options, harms, suspended, conditions, ledger } = draft;
  const facts = factsOf(vitals, options);
  return structuredClone({ stamp, facts, hp: vitals.hp, harms, suspended, conditions, ledger, clock });
}

/** The patient that some events lead to. Changes neither argument. */
export function fold({ facts, hp, clock, ...patient }: Start, events: readonly PatientEvent[]): Replay {
  const vitals = { ...facts.vitals, hp, speed: null };
  const replay = startReplay(startDraft({ ...patient, vitals }, facts.options), clock);
  for (const event of events) play(replay, event);
  return replay;
}

/** Folds the oldest events into the start, so that no more than the limit are kept. */
export function trim(start: Start, events: PatientEvent[]): Pick<Past, "start" | "events"> {
  const dropped = events.slice(0, -PAST_EVENTS);
  const last = dropped.at(-1);
  return last
    ? { start: startOf(fold(start, dropped), last.stamp), events: events.slice(-PAST_EVENTS) }
    : { start, events };
}

/** A start with a change made to its patient. */
export function editedStart(start: Start, change: (draft: PatientDraft) => void): Start {
  const replay = fold(start, []);
  change(replay.draft);
  settle(replay);
  return startOf(replay, start.stamp);
}
