// Taking a treatment back. Its notice keeps what it changed.
import { findActor } from "../../foundry/documents.js";
import { deriveId, same } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { addCause, type PatientDraft } from "../../rules/wounds/draft.js";
import type { Patient } from "../../rules/wounds/patient.js";
import { ledgerOf } from "../actors/ledger.js";
import { commit, openTransaction } from "../apply/actor.js";
import { isTakenBack } from "../chat/cards.js";
import type { Treated } from "../chat/notices.js";
import type { RequestContext } from "./context.js";
import { setStrainUndone } from "./strain.js";

/** What a treatment changed in a patient. */
export function changesOf(before: Patient, after: Patient): Pick<Treated, "harms" | "causes" | "blood"> {
  const harms = before.harms.map((was) => ({ was, now: after.harms.find(({ id }) => id === was.id) ?? null }));
  const ended = (reason: string): boolean => !after.ledger.causes.some((cause) => cause.reason === reason);
  return {
    harms: harms.filter(({ was, now }) => !same(was, now)),
    causes: before.ledger.causes.filter(({ reason }) => (reason === "knockout" || reason === "faint") && ended(reason)),
    blood: Math.max(0, before.ledger.blood - after.ledger.blood),
  };
}

/** Puts a patient back as before a treatment. It is refused where that would overwrite a later change. */
export function restorePatient(actor: string, draft: PatientDraft, { harms, causes, blood }: Treated): void {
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

/** Undoes the test of stop-gaps that a treatment brought, and gives the healer the attempt back. Harmless to repeat. */
export async function undoSideEffects(actor: string, { id, spent }: Treated, context: RequestContext): Promise<void> {
  await setStrainUndone(id, actor, true, context);
  const healer = spent && findActor(spent.healer);
  if (!healer || ledgerOf(healer).tried[spent.limit] !== spent.round) return;
  const transaction = await openTransaction(healer, context.time);
  transaction.draft.ledger.tried[spent.limit] = "";
  await commit(transaction);
}
