// Everything that can happen to a patient, as it is kept in the patient's history.
import * as v from "valibot";
import { amount, count, flag, text } from "../fields.js";
import { consequenceSchema, receiptSchema } from "../hits/consequence.js";
import { hitOptionsSchema, LETHALITIES } from "../options.js";
import { CURES } from "../wounds/care/records.js";
import { actorClockSchema } from "../wounds/catch-up.js";
import { DECISIONS } from "../wounds/decisions.js";
import { harmSchema } from "../wounds/harm.js";
import { AT_ZERO, CONDITIONS, hitPointsSchema, ledgerSchema } from "../wounds/patient.js";
import { TREATMENTS } from "../wounds/treatment-kinds.js";
import { reportSchema } from "./report.js";
import { resistedSchema } from "./resisted.js";

export const conditionSchema = v.picklist(CONDITIONS);

/** What the rules take as given: the vitals apart from hit points and speed, and the settings. */
export const factsSchema = v.object({
  vitals: v.object({
    deadAt: v.nullable(amount),
    con: v.nullable(amount),
    npc: flag,
    atZero: v.optional(v.nullable(v.picklist(AT_ZERO)), null),
    playerOwned: flag,
    important: v.optional(flag, false),
    bloodless: flag,
    immune: v.array(conditionSchema),
  }),
  options: v.object({
    roundSeconds: amount,
    confirmDeath: hitOptionsSchema.entries.confirmDeath,
    healingClosesWound: flag,
    lethality: v.exactOptional(v.picklist(LETHALITIES)),
  }),
});
export type Facts = v.InferOutput<typeof factsSchema>;

/** One change to hit points from elsewhere: a report, or what the numbers show. Each step has one job. */
const hpStepSchema = v.object({
  ...reportSchema.entries,
  /** Healed to the maximum, by an amount that nobody told us. */
  full: v.optional(flag),
  /** Temporary hit points are raised to this. 0 ends them. */
  temp: v.optional(amount),
  /** Added to hit points, past the temporary ones and the maximum. */
  shift: v.optional(amount),
  max: v.optional(amount),
  /** A dying patient becomes stable, or stops being so. */
  stable: v.optional(flag),
  /** Added to the death saves that have failed, and to those that were made. */
  failed: v.optional(amount),
  made: v.optional(amount),
  /** For an actor that gains or loses hit points altogether. */
  set: v.optional(hitPointsSchema),
});
export type HpStep = v.InferOutput<typeof hpStepSchema>;

const conditionChangeSchema = v.object({
  condition: conditionSchema,
  active: flag,
  /** It came with low hit points, and stands only while they are this low. */
  atMost: v.optional(amount),
  /** It came with the last failed death save, and stands only if that does. */
  ifFailed: v.optional(flag),
  /** It came with being unconscious, and stands only if the patient is. */
  ifUnconscious: v.optional(flag),
  /** Somebody else's mark was taken off. That ends no faint or death of ours. */
  foreign: v.optional(flag),
});
export type ConditionChange = v.InferOutput<typeof conditionChangeSchema>;

/** A new or edited harm. Its times are on the patient's clock, which then stood at `age`. */
const harmChangeSchema = v.object({
  harm: harmSchema,
  age: amount,
  /** The fields that were edited. Left out for a new harm. */
  fields: v.optional(v.array(text)),
});
export type HarmChange = v.InferOutput<typeof harmChangeSchema>;

const stamped = {
  /** Real time in milliseconds, by which a late hit finds its place and a notice its events. */
  stamp: amount,
  /** The event stands, but the GM has undone the held time that it let run. */
  spared: v.optional(flag),
};
const undoable = { ...stamped, undone: v.optional(flag) };

export const eventSchema = v.variant("kind", [
  /** An undone hit keeps its place, with no points and no consequences. */
  v.object({
    kind: v.literal("hit"),
    ...stamped,
    hit: text,
    card: text,
    /** Damage after resistances, before any clamping. */
    points: count,
    critical: v.optional(flag),
    /** The resistances that it met. An undone hit keeps them. */
    resisted: v.optional(v.array(resistedSchema)),
    /** The points that another module kept off while they were dealt; negative if it added some. */
    absorbed: v.optional(amount),
    consequences: v.array(consequenceSchema),
    moved: receiptSchema.entries.moved,
  }),
  v.object({
    kind: v.literal("time"),
    ...undoable,
    clock: actorClockSchema,
    /** It stands for several short steps, and so is no jump. */
    gradual: v.optional(flag),
    /** Nothing came of it, so no notice refers to it. */
    quiet: v.optional(flag),
    /** The patient was out of play, and counts from this clock. */
    skipped: v.optional(flag),
  }),
  /** What the game system, a module or a user did to the actor. */
  v.object({
    kind: v.literal("outside"),
    ...stamped,
    facts: v.optional(factsSchema),
    hp: v.optional(v.array(hpStepSchema)),
    care: v.optional(ledgerSchema.entries.care),
    conditions: v.optional(v.array(conditionChangeSchema)),
    put: v.optional(v.array(harmChangeSchema)),
    /** The ids of harms whose effects were deleted, disabled and enabled. */
    removed: v.optional(v.array(text)),
    suspended: v.optional(v.array(text)),
    resumed: v.optional(v.array(text)),
  }),
  v.object({
    kind: v.literal("treat"),
    ...undoable,
    treatment: v.picklist(TREATMENTS),
    harm: v.nullable(text),
    total: v.nullable(amount),
    ranks: v.nullable(amount),
    /** The die for an operation's hours or for surgery that lessens a loss, and the damage of a weapon that comes out. */
    die: count,
    points: count,
  }),
  /** `item` is the name of the kit or spell. */
  v.object({ kind: v.literal("cure"), ...undoable, cure: v.picklist(CURES), item: text }),
  /** The damage of moving with internal bleeding. */
  v.object({ kind: v.literal("moved"), ...undoable, points: count }),
  /** The GM heals one harm, or with null all of them. */
  v.object({ kind: v.literal("heal"), ...undoable, harm: v.nullable(text) }),
  v.object({ kind: v.literal("decide"), ...undoable, decision: v.picklist(DECISIONS) }),
  v.object({ kind: v.literal("rally"), ...stamped }),
  v.object({ kind: v.literal("putHarm"), ...stamped, ...harmChangeSchema.entries }),
  /** Lost Rep returns: these harms, and whatever a correction adds that was lost to `opponents`, or with null to anyone. */
  v.object({ kind: v.literal("endMelee"), ...stamped, harms: v.array(text), opponents: v.nullable(v.array(text)) }),
  v.object({
    kind: v.literal("editLedger"),
    ...stamped,
    changes: v.partial(v.pick(ledgerSchema, ["blood", "tallies", "luckSpent"])),
  }),
]);
export type PatientEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Kind extends PatientEvent["kind"]> = Extract<PatientEvent, { kind: Kind }>;

/** An event that has yet to get its place in a history. */
export type NewEvent = { [Kind in PatientEvent["kind"]]: Omit<EventOf<Kind>, "stamp"> }[PatientEvent["kind"]];

export const hitEvents = (events: readonly PatientEvent[]): EventOf<"hit">[] =>
  events.filter((event) => event.kind === "hit");

/** An event as the Undo beside its notice leaves it. One that is not the GM's to undo only loses its time. */
export function undoneEvent(event: PatientEvent): PatientEvent {
  const schema = eventSchema.options.find(({ entries }) => entries.kind.literal === event.kind);
  return { ...event, [schema && "undone" in schema.entries ? "undone" : "spared"]: true };
}
