// How a patient's history is stored.
//
// It has two parts, so that a change writes little however many wounds there are. The recent part goes with every
// change. The past, which holds the patient as the history found it, is written when the recent part is full or a
// correction reaches into it.
import * as v from "valibot";
import { amount, count, text } from "../fields.js";
import { actorClockSchema } from "../wounds/catch-up.js";
import { harmSchema } from "../wounds/harm.js";
import { hitPointsSchema, ledgerSchema } from "../wounds/patient.js";
import { conditionSchema, eventSchema, factsSchema } from "./event.js";

const startSchema = v.object({
  /** The stamp of the last event that is no longer kept; 0 if nothing earlier is known to matter. */
  stamp: amount,
  facts: factsSchema,
  hp: hitPointsSchema,
  harms: v.array(harmSchema),
  suspended: v.array(harmSchema),
  conditions: v.array(conditionSchema),
  ledger: ledgerSchema,
  clock: v.nullable(actorClockSchema),
});
/** The patient before the oldest event that is kept. */
export type Start = v.InferOutput<typeof startSchema>;

export const pastSchema = v.object({ id: text, start: startSchema, events: v.array(eventSchema) });
export type Past = v.InferOutput<typeof pastSchema>;

export const recentSchema = v.object({
  /** Whose it is. A copy of the actor, or an unlinked token that shows its flags, starts a history of its own. */
  actor: text,
  /** The id of the past that it continues. */
  past: text,
  events: v.array(eventSchema),
  /** The latest event's stamp, and the latest step of time. */
  stamp: amount,
  clock: v.nullable(actorClockSchema),
  /** How we left the actor, so that others' changes show. `harms` is a digest of their ids. */
  hp: hitPointsSchema,
  conditions: v.array(conditionSchema),
  harms: text,
  facts: factsSchema,
  /** The number of the latest report that was taken in. */
  reports: count,
});
export type Recent = v.InferOutput<typeof recentSchema>;
