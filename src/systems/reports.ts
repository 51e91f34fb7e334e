// What an adapter knows of a change to hit points that is not ours. The client that makes the change notes it on the
// actor, and the writer copies it into the actor's history.
import * as v from "valibot";
import { rawFlag, readRecord, recordFields, UNREADABLE } from "../foundry/records.js";
import { count } from "../rules/fields.js";
import { type Report, reportSchema } from "../rules/history/report.js";
import type { Fields } from "./types.js";

/** How many reports wait for the writer. Older ones are worked out from the hit points instead. */
const KEPT_REPORTS = 8;

const listSchema = v.array(v.object({ number: count, report: reportSchema }));

/** An actor's latest reports, numbered from 1, the oldest first. */
export function reportsOn(actor: Actor.Implementation): v.InferOutput<typeof listSchema> {
  const list = readRecord(actor, "reports", listSchema);
  return list && list !== UNREADABLE ? list : [];
}

/** The fields that note a report. They belong in the update that changes the hit points. */
export function reportFields(actor: Actor.Implementation, report: Report): Fields {
  if (!rawFlag(actor, "history")) return {};
  const list = reportsOn(actor);
  return recordFields("reports", [...list, { number: (list.at(-1)?.number ?? 0) + 1, report }].slice(-KEPT_REPORTS));
}
