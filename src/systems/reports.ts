// What an adapter knows of a change to hit points that is not ours. The client that makes the change notes it on the
// actor, and the writer copies it into the actor's history.
import * as v from "valibot";
import { rawFlag, readRecord, recordFields, UNREADABLE } from "../foundry/records.js";
import { count, text } from "../rules/fields.js";
import { type Report, reportSchema } from "../rules/history/report.js";
import type { Fields } from "./types.js";

/** How many reports wait for the writer. Older ones are worked out from the hit points instead. */
const KEPT_REPORTS = 8;

/** A copy of an actor, and an unlinked token, show its flags too, so each report names the actor that it is about. */
const listSchema = v.array(v.object({ actor: text, number: count, report: reportSchema }));

/** An actor's latest reports, numbered from 1, the oldest first. */
export function reportsOn(actor: Actor.Implementation): v.InferOutput<typeof listSchema> {
  const list = readRecord(actor, "reports", listSchema);
  return list && list !== UNREADABLE ? list.filter((entry) => entry.actor === actor.uuid) : [];
}

/** The fields that note a report. They belong in the update that changes the hit points. */
export function reportFields(actor: Actor.Implementation, report: Report): Fields {
  if (!rawFlag(actor, "history")) return {};
  const list = reportsOn(actor);
  const entry = { actor: actor.uuid, number: (list.at(-1)?.number ?? 0) + 1, report };
  return recordFields("reports", [...list, entry].slice(-KEPT_REPORTS));
}
