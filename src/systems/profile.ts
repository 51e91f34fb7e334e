// What a GM says about an actor or an item where the system says nothing, or the wrong thing.
import * as v from "valibot";
import { update } from "../foundry/documents.js";
import { readRecord, recordFields, UNREADABLE } from "../foundry/records.js";
import { amount, count, flag, side, text } from "../rules/fields.js";
import { GRIPS } from "../rules/hands/hindrance.js";
import { Refusal } from "../rules/refusal.js";
import { CURES } from "../rules/wounds/care/records.js";

/** A number, or a data path that leads to one. */
export const valueSchema = v.union([amount, text]);
export type Value = v.InferOutput<typeof valueSchema>;

/** Null means that the system's own value is used. */
const orDefault = <T>(schema: v.GenericSchema<T>): v.GenericSchema<T | null | undefined, T | null> =>
  v.nullish(schema, null);

/** The armoured zones' ids, each with its armour value. */
const armor = orDefault(v.record(text, count));

const actorProfileSchema = v.object({
  body: orDefault(text),
  armor,
  leadingHand: v.optional(side, "right"),
  eyeProtection: v.optional(flag, false),
  immuneToCriticals: orDefault(flag),
  bloodless: orDefault(flag),
  repFigure: v.optional(flag, false),
  /** The Rep tables' attributes and gear, by id. */
  traits: v.optional(v.array(text), () => []),
  /** By stat, and `hp` and `maxHp`. */
  values: v.optional(v.record(text, valueSchema), () => ({})),
  skills: v.optional(v.array(v.object({ name: text, value: valueSchema })), () => []),
});
export type ActorProfile = v.InferOutput<typeof actorProfileSchema>;

const itemProfileSchema = v.object({
  /** A critical chart's id, or the empty string for none. */
  chart: orDefault(text),
  missile: orDefault(flag),
  canSever: orDefault(flag),
  tooShort: orDefault(flag),
  natural: orDefault(flag),
  /** Which hands it takes. */
  grip: orDefault(v.picklist(GRIPS)),
  penetration: orDefault(v.union([count, v.literal("nil")])),
  /** For our own Attack button: `dice`, `range` and `bonus`. */
  values: v.optional(v.record(text, valueSchema), () => ({})),
  /** Roll-high damage, as a formula or a data path. */
  damage: orDefault(text),
  /** The name of one of the wielder's skills. */
  skill: orDefault(text),
  /** What its use cures, or the empty string for nothing. */
  cures: orDefault(v.picklist([...CURES, ""])),
  /** For armour: what it covers. */
  armor,
});
export type ItemProfile = v.InferOutput<typeof itemProfileSchema>;

type Profiled = Actor.Implementation | Item.Implementation;

function read<T>(document: Profiled, schema: v.GenericSchema<unknown, T>): T {
  const stored = readRecord(document, "profile", schema);
  return stored === null || stored === UNREADABLE ? v.parse(schema, {}) : stored;
}

function fields<T>(document: Profiled, schema: v.GenericSchema<unknown, T>, changes: Partial<T>): object {
  const stored = readRecord(document, "profile", schema);
  if (stored === UNREADABLE) throw new Refusal("refused.unreadable", { name: document.name });
  return recordFields("profile", v.parse(schema, { ...stored, ...changes }));
}

export const actorProfile = (actor: Actor.Implementation): ActorProfile => read(actor, actorProfileSchema);
export const itemProfile = (item: Item.Implementation): ItemProfile => read(item, itemProfileSchema);

/** The update fields that change an actor's profile. */
export const actorProfileFields = (actor: Actor.Implementation, changes: Partial<ActorProfile>): object =>
  fields(actor, actorProfileSchema, changes);

export const saveActorProfile = async (actor: Actor.Implementation, changes: Partial<ActorProfile>): Promise<void> =>
  update(actor, actorProfileFields(actor, changes));
export const saveItemProfile = async (item: Item.Implementation, changes: Partial<ItemProfile>): Promise<void> =>
  update(item, fields(item, itemProfileSchema, changes));
