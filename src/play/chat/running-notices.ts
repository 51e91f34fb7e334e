// Outside combat, time passes in many small steps. Their notices grow one message instead of filling the log.
import { rawFlag, UNREADABLE } from "../../foundry/records.js";
import { same } from "../../rules/ids.js";
import { addLosses } from "../../rules/wounds/bleeding.js";
import { type ClockSnapshot, roundOf } from "../world/clock.js";
import { bledLines, isForGms, type Notice, type NoticeRow, postNotice, readNotice, saveNotice } from "./notices.js";

/** A patient with more to tell than this starts a new message. */
const MOST_ROWS = 8;

/** The running notices that the log ends with, the newest first. Unseen requests between them do not count. */
function* runningNotices(): Generator<{ message: ChatMessage.Stored; notice: Notice }> {
  for (const message of [...game.messages.contents].reverse()) {
    if (rawFlag(message, "fleeting")) continue;
    const notice = readNotice(message);
    if (!notice || notice === UNREADABLE || !notice.running) return;
    yield { message, notice };
  }
}

const onlyBleeds = ({ lines, ask, undone, moot }: NoticeRow): boolean =>
  !ask && !undone && !moot && lines.length === 1 && lines[0]?.key === "course.bled";

/** Adds a row. More bleeding adds to the patient's last row; anything else gets its own, and so its own Undo. */
function withRow(rows: NoticeRow[], row: NoticeRow): NoticeRow[] {
  const last = rows.findLast(({ ref }) => ref.actor === row.ref.actor);
  const secret = row.lines[0]?.secret;
  const alike = last && same(last.ref, row.ref) && last.name === row.name && last.lines[0]?.secret === secret;
  if (!alike || !onlyBleeds(last) || !onlyBleeds(row)) return [...rows, row];
  const tolls = addLosses(last.tolls, row.tolls);
  const lines = bledLines(tolls).map((line) => (secret ? { ...line, secret } : line));
  const span: NoticeRow["span"] = last.span && row.span && [last.span[0], row.span[1]];
  return rows.with(rows.indexOf(last), { ...last, lines, tolls, span });
}

/** Tells what time or movement did. Returns the id of the message if it is a new one. */
export async function reportTime(rows: NoticeRow[], time: ClockSnapshot): Promise<string | null> {
  if (!rows.length) return null;
  if (rows.some(({ ref }) => roundOf(ref.actor ?? "", time))) return postNotice(rows);
  // A question gets a new message, since one that only grows makes no sound.
  if (rows.some(({ ask }) => ask)) return postNotice(rows, [], { running: true });
  for (const { message, notice } of runningNotices()) {
    if (message.whisper.length > 0 !== isForGms(rows)) continue;
    const grown = rows.reduce(withRow, notice.rows);
    if (rows.some((row) => grown.filter(({ ref }) => ref.actor === row.ref.actor).length > MOST_ROWS)) break;
    await saveNotice(message.id, { ...notice, rows: grown });
    return null;
  }
  return postNotice(rows, [], { running: true });
}

/** Stops the notices from growing. After a correction, their totals include blood that may have been given back. */
export async function endRunningNotices(): Promise<void> {
  for (const { message, notice } of [...runningNotices()]) await saveNotice(message.id, { ...notice, running: false });
}
