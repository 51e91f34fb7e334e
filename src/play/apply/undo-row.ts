// What undoing one row of a notice does to its patient's history.
import { type PatientEvent, undoneEvent } from "../../rules/history/event.js";
import type { Edit } from "../../rules/history/correction.js";
import type { History } from "../../rules/history/history.js";
import { deriveId, same } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { refund } from "../../rules/wounds/bleeding.js";
import { spare } from "../../rules/wounds/decisions.js";
import { addCause, endCauses, everyHarm, type PatientDraft } from "../../rules/wounds/draft.js";
import type { Patient } from "../../rules/wounds/patient.js";
import { isTakenBack } from "../chat/cards.js";
import { type NoticeRow, tellsOfDeath, type Treated } from "../chat/notices.js";

/** What a treatment or a healing by hand changed. Its notice keeps that for when the history no longer reaches it. */
export function changesOf(before: Patient, after: Patient): Pick<Treated, "harms" | "causes" | "blood"> {
  const harms = everyHarm(before).map((was) => ({
    was,
    now: everyHarm(after).find(({ id }) => id === was.id) ?? null,
  }));
  const ended = (reason: string): boolean => !after.ledger.causes.some((cause) => cause.reason === reason);
  return {
    harms: harms.filter(({ was, now }) => !same(was, now)),
    causes: before.ledger.causes.filter(({ reason }) => (reason === "knockout" || reason === "faint") && ended(reason)),
    blood: Math.max(0, before.ledger.blood - after.ledger.blood),
  };
}

/** Puts a patient back as before a treatment. It is refused where that would overwrite a later change. */
function restorePatient(actor: string, draft: PatientDraft, { harms, causes, blood }: Treated): void {
  for (const { was, now } of harms) {
    const standing = draft.harms.find(({ id }) => id === was.id) ?? null;
    if (!same(standing, now) || isTakenBack(actor, was)) throw new Refusal("refused.changedSince");
    draft.harms = [...draft.harms.filter((harm) => harm !== standing), was];
  }
  for (const { condition, reason, hit, until } of causes) {
    if (!hit || !isTakenBack(actor, { hit, id: deriveId(hit, condition) }))
      addCause(draft, { condition, reason, hit, until });
  }
  draft.ledger.blood += blood;
}

function giveBack(draft: PatientDraft, row: NoticeRow): void {
  if (row.treated) restorePatient(row.ref.actor ?? "", draft, row.treated);
  for (const toll of row.tolls) refund(draft, toll.id, toll);
  if (!tellsOfDeath(row)) return;
  if (endCauses(draft, ({ reason }) => reason === "clock" || reason === "bledOut")) spare(draft);
}

/** The edit that undoes a row: its events are struck out, or if they are no longer kept, their effect is given back. */
export function undoOf(history: History, row: NoticeRow): Edit {
  const [first = 0, last = 0] = row.span ?? [];
  if (first <= history.start.stamp) return { start: (draft) => giveBack(draft, row) };
  const isToldOf = ({ stamp }: PatientEvent): boolean => stamp >= first && stamp <= last;
  return { events: (events) => events.map((event) => (isToldOf(event) ? undoneEvent(event) : event)) };
}
