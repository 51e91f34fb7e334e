// Takes the buttons off the notices whose question for the GM has been answered, or no longer arises.
import { findActor } from "../../foundry/documents.js";
import { ledgerOf } from "../actors/ledger.js";
import { editRows, type NoticeRow } from "../chat/notices.js";
import { write } from "../sync/writer.js";

function isAnswered({ ask, ref }: NoticeRow): boolean {
  const actor = (ask === "death" || ask === "jump") && findActor(ref.actor);
  if (!actor) return false;
  const { causes, held } = ledgerOf(actor);
  return ask === "death" ? !causes.some(({ waiting }) => waiting) : !held;
}

let answers = 0;

/** Queues the job. Only the last of several in the queue does the work, so many answers cost one write. */
export function withdrawQuestions(): void {
  const mine = ++answers;
  write(async () => mine === answers && editRows((row) => (isAnswered(row) ? { ...row, ask: null } : row)));
}
