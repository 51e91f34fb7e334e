// Handles the use of an item that cures.
import { gmIds } from "../../foundry/chat.js";
import { findActor } from "../../foundry/documents.js";
import { Refusal } from "../../rules/refusal.js";
import { wouldCure } from "../../rules/wounds/care/cures.js";
import { commit, openTransaction } from "../apply/actor.js";
import { changesOf } from "../apply/undo-row.js";
import { type NoticeRow, postNotice, rowsOf } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { owns, type RequestContext, requireActor } from "./context.js";

async function cureOne(uuid: string, { cure, item }: RequestOf<"cure">, context: RequestContext): Promise<NoticeRow[]> {
  const { id, time } = context;
  const transaction = await openTransaction(requireActor(uuid), time);
  const { actor, history, draft, stored, before } = transaction;
  // One use can be reported twice. If the second were kept, it would take the place of the first when that is undone.
  if (stored.seen.includes(id) || !wouldCure(draft, cure, draft.options)) return [];
  history.record({ kind: "cure", cure, item });
  stored.seen.push(id);
  await commit(transaction);
  const treated = { id, ...changesOf(before.patient, draft), spent: null };
  return rowsOf(actor, history).map((row) => ({ ...row, treated }));
}

export async function onCure(request: RequestOf<"cure">, context: RequestContext): Promise<void> {
  const { user } = context;
  if (!owns(user, findActor(request.healer))) throw new Refusal("refused.notYours");
  const rows = [];
  try {
    for (const uuid of request.patients) rows.push(...(await cureOne(uuid, request, context)));
  } finally {
    await postNotice(rows, request.secret ? [...new Set([...gmIds(), user.id])] : []);
  }
}
