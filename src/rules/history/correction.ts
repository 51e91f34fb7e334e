// A change to a history's past, and what comes of it.
import type { PatientDraft } from "../wounds/draft.js";
import type { PatientEvent } from "./event.js";
import type { Replay } from "./replay.js";

/** Changes the events, or for something older than they are, the patient at their start. */
export interface Edit {
  events?: (events: PatientEvent[]) => PatientEvent[];
  start?: (draft: PatientDraft) => void;
}

/** A history folded before and after a correction. */
export interface Correction {
  before: Replay;
  after: Replay;
}
