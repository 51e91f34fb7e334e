// What time, movement and treatment did, as one compact message.
import * as v from "valibot";
import { contentOf, gmIds, type MessageChange, post, updateMessages } from "../../foundry/chat.js";
import { findToken } from "../../foundry/documents.js";
import { isFromGm, pack, readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { t, words } from "../../foundry/text.js";
import { sum } from "../../rules/dice.js";
import { amount, flag, provenance, text } from "../../rules/fields.js";
import type { History } from "../../rules/history/history.js";
import { refSchema } from "../../rules/hits/attack.js";
import { type Line, type Phrase, wordSchema } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import type { PatientDraft } from "../../rules/wounds/draft.js";
import { harmSchema } from "../../rules/wounds/harm.js";
import { ledgerSchema } from "../../rules/wounds/patient.js";
import { publicLabel, publicName, publicRef } from "../actors/names.js";
import { assertWriter } from "../sync/writer.js";

const phraseEntries = { key: text, data: v.optional(v.record(text, wordSchema)) };
const phraseSchema: v.GenericSchema<Phrase> = v.object(phraseEntries);
const lineSchema: v.GenericSchema<Line> = v.object({
  ...phraseEntries,
  provenance: v.optional(provenance),
  secret: v.optional(v.picklist(["owner", "gm"])),
  instead: v.optional(phraseSchema),
});

/** What a treatment changed, and so what undoing it puts back. */
const treatedSchema = v.object({
  /** The request's id. */
  id: text,
  /** Each harm before and after; `now` is null for one that is gone. */
  harms: v.array(v.object({ was: harmSchema, now: v.nullable(harmSchema) })),
  /** The knockouts and faints that it ended, and the lost blood that it cleared. */
  causes: ledgerSchema.entries.causes,
  blood: ledgerSchema.entries.blood,
  /** The healer's attempt that it used up. */
  spent: v.nullable(v.object({ healer: text, limit: v.picklist(["treat", "pull"]), round: text })),
});
export type Treated = v.InferOutput<typeof treatedSchema>;

const noticeSchema = v.object({
  rows: v.array(
    v.object({
      ref: refSchema,
      /** The name that everyone may see. */
      name: text,
      lines: v.array(lineSchema),
      /** What this row's bleeding took, and so what undoing it gives back. */
      tolls: ledgerSchema.entries.tolls,
      treated: v.optional(treatedSchema),
      /** The stamps of the first and the last event in the patient's history that it tells of. */
      span: v.optional(v.tuple([amount, amount])),
      undone: flag,
      /** After a correction: none of it happened, or it has been reworded. */
      moot: v.optional(flag),
      corrected: v.optional(flag),
      ask: v.nullable(v.picklist(["death", "jump", "con"])),
    }),
  ),
  /** Whether later rows may be added to it, as long as nothing else is posted. */
  running: v.optional(flag),
});
export type Notice = v.InferOutput<typeof noticeSchema>;
export type NoticeRow = Notice["rows"][number];

export function readNotice(message: ChatMessage.Implementation): Notice | null | typeof UNREADABLE {
  return isFromGm(message) ? readRecord(message, "notice", noticeSchema) : null;
}

/** The line that says how much blood these losses come to; none for none. */
export function bledLines(tolls: NoticeRow["tolls"]): Line[] {
  const points = sum(tolls.map(({ blood }) => blood));
  return points ? [{ key: "course.bled", data: { points } }] : [];
}

/** The row that tells what happened; none if there is nothing to tell. */
export function rowsFor(
  actor: Actor.Implementation,
  { lines, tolls, ask }: Pick<PatientDraft, "lines" | "tolls" | "ask">,
): NoticeRow[] {
  const all = [...bledLines(tolls), ...lines];
  if (!all.length) return [];
  const ref = publicRef(actor);
  const unseen = !!findToken(ref.token)?.hidden;
  const shown = all.map((line): Line =>
    unseen || line.key === "course.held" ? { key: line.key, data: line.data, secret: "gm" } : line,
  );
  return [{ ref, name: publicName(ref).slice(0, 200), lines: shown, tolls, undone: false, ask }];
}

/** The row for a change to a history. */
export const rowsOf = (actor: Actor.Implementation, { draft, span }: History): NoticeRow[] =>
  rowsFor(actor, draft).map((row) => ({ ...row, span }));

const DEATHS = ["course.clock.dead", "course.bledOut.dead", "course.killed"];
export const tellsOfDeath = ({ lines }: NoticeRow): boolean => lines.some(({ key }) => DEATHS.includes(key));

/** Whether a row tells of something that the GM can take back. */
export const isUndoable = (row: NoticeRow): boolean =>
  !row.undone && !row.moot && (row.tolls.length > 0 || !!row.treated || (!!row.span && tellsOfDeath(row)));

const openLines = ({ lines }: NoticeRow): Phrase[] =>
  lines.flatMap((line) => (line.secret ? (line.instead ?? []) : line));

/** What the message says where the module is switched off. */
function fallbackText(rows: NoticeRow[]): string {
  const open = rows.filter((row) => openLines(row).length);
  const line = (row: NoticeRow): string =>
    t("fallback.row", { name: publicLabel(row.ref, row.name), what: openLines(row).map(words).join(" ") });
  return open.map(line).join("\n") || t("fallback.forGm");
}

/** Whether only GMs may read any of these rows. */
export const isForGms = (rows: NoticeRow[]): boolean => rows.every((row) => !openLines(row).length);

/** Posts a notice unless it has no rows, and returns its id. One that only GMs may read is whispered to them. */
export async function postNotice(
  rows: NoticeRow[],
  whisper: string[] = [],
  more: Omit<Notice, "rows"> = {},
): Promise<string | null> {
  if (!rows.length) return null;
  const flags = { notice: pack({ rows, ...more }) };
  assertWriter();
  return (await post({ text: fallbackText(rows), whisper: isForGms(rows) ? gmIds() : whisper, flags })).id;
}

const changeFor = (id: string, notice: Notice): MessageChange & { content: string } => ({
  _id: id,
  content: contentOf(fallbackText(notice.rows)),
  ...recordFields("notice", notice),
});

export async function saveNotice(id: string, notice: Notice): Promise<void> {
  assertWriter();
  await updateMessages([changeFor(id, notice)]);
}

export function findRow(id: string, index: number): NoticeRow {
  const message = game.messages.get(id);
  const notice = message && readNotice(message);
  const row = notice && notice !== UNREADABLE && notice.rows[index];
  if (!row) throw new Refusal("refused.cardGone");
  return row;
}

/** Changes rows all over the chat log, in one write. `edit` returns the row itself to leave it. */
export async function editRows(edit: (row: NoticeRow, notice: string, index: number) => NoticeRow): Promise<void> {
  const changes = game.messages.contents.flatMap((message) => {
    const notice = readNotice(message);
    if (!notice || notice === UNREADABLE) return [];
    const rows = notice.rows.map((row, index) => edit(row, message.id, index));
    return rows.some((row, index) => row !== notice.rows[index]) ? changeFor(message.id, { ...notice, rows }) : [];
  });
  assertWriter();
  if (changes.length) await updateMessages(changes);
}
