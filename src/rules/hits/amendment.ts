// Every way in which a card can be changed after the roll.
import * as v from "valibot";
import { between, flag, text } from "../fields.js";
import { refSchema } from "./attack.js";

/** The numbers of an attack that a reaction can change. */
export const REACTIONS = ["ac", "total", "needed"] as const;

export const isReaction = (key: string): key is (typeof REACTIONS)[number] => REACTIONS.some((one) => one === key);

/** An amendment that changes the hit itself. */
export const changeSchema = v.variant("kind", [
  v.object({ kind: v.literal("choose"), key: text, option: text }),
  /** A reaction (`ac`, `total`, `needed`) or a number that was asked for. */
  v.object({ kind: v.literal("value"), key: text, value: between(-1000, 1000) }),
  v.object({ kind: v.literal("halve"), halved: flag }),
  /** Extra damage; an empty type is the weapon's. `name` is that of the feature that deals it. */
  v.object({ kind: v.literal("extra"), formula: text, type: text, name: v.optional(text) }),
  v.object({ kind: v.literal("clearExtra") }),
  /** Picks one of the types that a part of the damage can have. `choice` is the id of that part's choice. */
  v.object({ kind: v.literal("damageType"), choice: text, type: text }),
  /** Uses the weapon's Graze or Cleave, or takes that back. */
  v.object({ kind: v.literal("mastery"), used: flag }),
  v.object({ kind: v.literal("critical"), critical: flag }),
  /** Spends a use of Legendary Resistance on a failed save, or takes that back. */
  v.object({ kind: v.literal("resist"), key: text, resisted: flag }),
  v.object({ kind: v.literal("overrule"), key: text, success: flag }),
  /** A null id rerolls. `location` takes a zone id or, on a critical, a location row's id. */
  v.object({ kind: v.literal("location"), id: v.nullable(text) }),
  v.object({ kind: v.literal("row"), id: v.nullable(text) }),
  v.object({ kind: v.literal("target"), target: refSchema }),
  /** Changes the target's profile too; with `all`, that of every token of its actor. */
  v.object({ kind: v.literal("body"), id: text, all: v.optional(flag) }),
  v.object({ kind: v.literal("undo"), undone: flag }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

export const amendmentSchema = v.variant("kind", [
  ...changeSchema.options,
  /** The GM's answer to a player's request, by its id. A grant makes the change that was asked for. */
  v.object({ kind: v.literal("verdict"), request: text, granted: flag }),
]);
export type Amendment = v.InferOutput<typeof amendmentSchema>;
