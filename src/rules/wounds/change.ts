// What comes before and after every change to a patient.
import { withOneStatus } from "../rep/status.js";
import { type ActorClock, catchUp, endNeedlessHold } from "./catch-up.js";
import { type DraftOptions, type PatientDraft, startDraft } from "./draft.js";
import type { Ledger, Patient } from "./patient.js";
import { noticeCare, noticeConditions } from "./recovery.js";
import { expire, isIdle } from "./time.js";

/** A draft that has caught up with what the game system did to the patient, and with the time. It is for showing. */
export function beginChange(
  patient: Patient,
  options: DraftOptions,
  care: Ledger["care"],
  now: ActorClock,
): PatientDraft {
  const draft = startDraft(patient, options);
  noticeConditions(draft);
  noticeCare(draft, care);
  catchUp(draft, now);
  endChange(draft);
  return draft;
}

/** Readies a draft to be stored. Its clock stops if nothing depends on it. Harmless to repeat. */
export function endChange(draft: PatientDraft): void {
  draft.harms = withOneStatus(draft.harms);
  expire(draft);
  endNeedlessHold(draft);
  draft.ledger.idle = isIdle(draft);
}
