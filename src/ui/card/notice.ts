// The notice of a turn or of time passing: one row for each patient.
import { actorAt } from "../../foundry/documents.js";
import { fillTemplate } from "../../foundry/templates.js";
import { t } from "../../foundry/text.js";
import { decide, undoTick } from "../../play/actions/index.js";
import { previewUndo } from "../../play/actions/preview.js";
import { knownStat } from "../../play/actors/patients.js";
import { isUndoable, type Notice, type NoticeRow } from "../../play/chat/notices.js";
import { Refusal } from "../../rules/refusal.js";
import { requireStat } from "../../systems/stats.js";
import { legendOf, viewLines } from "../line-view.js";
import type { ButtonView } from "./actions.js";
import { partyView } from "./context.js";
import { isConfirmed } from "./preview.js";

const ANSWERS = { death: ["kill", "spare"], jump: ["run", "treated"], con: ["con"] } as const;
type Answer = (typeof ANSWERS)[keyof typeof ANSWERS][number] | "undoTick";

/** The buttons that this user gets on a row. An unanswered question stays after an undo. */
function offered(row: NoticeRow): Answer[] {
  if (!game.user.isGM) return [];
  const { ask, ref } = row;
  const actor = ask === "con" && actorAt(ref);
  const answered = actor && knownStat(actor, "con") !== null;
  return [...(ask && !answered ? ANSWERS[ask] : []), ...(isUndoable(row) ? (["undoTick"] as const) : [])];
}

/** Empty when none of it is this user's to read. */
export function noticeHtml(message: ChatMessage.Implementation, notice: Notice): string {
  const rows = notice.rows.flatMap((row, index) => {
    const who = partyView({ ...row.ref, name: row.name });
    const { gone, mine } = who;
    const lines = viewLines(row.lines, { gm: game.user.isGM, owner: mine });
    const blocked = gone ? t("card.gone.patient") : null;
    const buttons = offered(row).map((action): ButtonView => ({ action, label: t(`card.notice.${action}`), blocked }));
    const undo = buttons.find(({ action }) => action === "undoTick");
    const asks = buttons.filter((button) => button !== undo);
    if (!lines.length && !buttons.length) return [];
    const undone = row.undone || !!row.moot;
    const state = undone ? t("card.state.undone") : row.corrected && t("corrected");
    return [{ index, about: row.ref.actor, who, lines, undone, state, undo, asks }];
  });
  const legend = legendOf(rows.flatMap(({ lines }) => lines));
  return rows.length ? fillTemplate("card/notice", { card: message.id, rows, legend }) : "";
}

/** Does what a notice's button stands for, if this user still may. */
export async function pressNotice(
  message: ChatMessage.Implementation,
  notice: Notice,
  index: number,
  name: string,
): Promise<void> {
  const row = notice.rows[index];
  const answer = row && offered(row).find((action) => action === name);
  if (!answer) throw new Refusal("card.notOffered");
  const actor = actorAt(row.ref);
  if (!actor) throw new Refusal("card.gone.patient");
  if (answer === "undoTick") {
    if (await isConfirmed(previewUndo(message, index))) await undoTick(message, index);
  } else if (answer !== "con") await decide(actor, answer);
  // Throws `MissingStat`, which makes `attempt` ask for the value.
  else requireStat(actor, "con");
}
