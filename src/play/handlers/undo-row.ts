// Handles the Undo beside a row of a notice: bleeding, a treatment, a healing by hand, or a death.
import { findActor } from "../../foundry/documents.js";
import { ledgerOf } from "../actors/ledger.js";
import { commit, openTransaction } from "../apply/actor.js";
import { undoOf } from "../apply/undo-row.js";
import { editRows, findRow, type Treated } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { type RequestContext, requireGm } from "./context.js";
import { changePatient } from "./patient.js";
import { setStrainUndone } from "./strain.js";

/** Undoes the test of stop-gaps that a treatment brought, and gives the healer the attempt back. Harmless to repeat. */
async function undoSideEffects(actor: string, { id, spent }: Treated, context: RequestContext): Promise<void> {
  await setStrainUndone(id, actor, true, context);
  const healer = spent && findActor(spent.healer);
  if (!healer || ledgerOf(healer).tried[spent.limit] !== spent.round) return;
  const transaction = await openTransaction(healer, context.time);
  transaction.draft.ledger.tried[spent.limit] = "";
  await commit(transaction);
}

export async function onUndoTick(
  { notice, row: index }: RequestOf<"undoTick">,
  context: RequestContext,
): Promise<void> {
  requireGm(context);
  const row = findRow(notice, index);
  if (row.undone) return;
  const actor = row.ref.actor ?? "";
  await changePatient(actor, context, ({ history }) => history.correct(undoOf(history, row)), `${notice}.${index}`);
  if (row.treated) await undoSideEffects(actor, row.treated, context);
  // The correction has reworded this row too. It keeps what it said, struck out, and any question that still stands.
  await editRows((now, id, place) => (id === notice && place === index ? { ...row, ask: now.ask, undone: true } : now));
}
