// The plain facts of an attack, as captured on the roller's client.
import * as v from "valibot";
import { MAX_DICE, sum } from "../dice.js";
import { amount, between, count, flag, text, whole } from "../fields.js";
import { hindranceSchema } from "../hands/hindrance.js";
import type { Word } from "../lines.js";

const d20 = between(1, 20);

const typed = {
  /** The game system's damage type; empty for none. */
  type: text,
  /** What resistances look at, such as "magical" or "silvered". */
  properties: v.array(text),
};

/** Where damage can be of several types: the game system's id for that choice, and the types on offer. */
const choice = v.optional(v.object({ id: text, types: v.pipe(v.array(text), v.maxLength(30)) }));

/** One part of a weapon's damage, not yet rolled. */
export const damagePartSchema = v.object({
  dice: v.pipe(v.array(v.object({ count: between(-MAX_DICE, MAX_DICE), faces: between(1, 1000) })), v.maxLength(20)),
  flat: whole,
  ...typed,
  choice,
});
export type DamagePart = v.InferOutput<typeof damagePartSchema>;

/** Points of damage before resistances. `direct` damage ignores them. */
export const damageSchema = v.object({ points: count, direct: flag, ...typed });
export type Damage = v.InferOutput<typeof damageSchema>;

export const totalOf = (damage: readonly Damage[]): number => sum(damage.map(({ points }) => points));

export const weaponSchema = v.object({
  name: text,
  /** Where the name is one of our own texts: its language key, so that each viewer reads it in their language. */
  called: v.optional(text),
  /** The item's UUID. */
  item: v.nullable(text),
  /** The id of its critical chart, if one fits. */
  chart: v.nullable(text),
  /** Shot or thrown. */
  missile: flag,
  canSever: flag,
  tooShort: flag,
  /** Teeth and claws, which never stick, pass through or sever a limb. */
  natural: flag,
  /** Dice lost to each point of armour; "nil" is stopped by any. */
  penetration: v.union([count, v.literal("nil")]),
});
export type Weapon = v.InferOutput<typeof weaponSchema>;

export const weaponWord = ({ name, called }: Pick<Weapon, "name" | "called">): Word =>
  called ? { key: called } : name;

/** An attacker or a target, by the UUIDs of its actor and token. */
export const refSchema = v.object({ actor: v.nullable(text), token: v.nullable(text) });
export type Ref = v.InferOutput<typeof refSchema>;

/** A shot whose damage another module applies: see `rules/hand-over.ts`. */
export const handOverSchema = v.object({
  /** The module's title. */
  to: text,
  /** The UUID of the actor to whom it will apply the damage. */
  actor: text,
  /** Set once it has: the points by which its total differed from ours. They stay through every correction. */
  shift: v.optional(whole),
});

const aimed = { target: v.nullable(refSchema) };
/** Set where a script gave the d20 as a number, so that no roll stands behind it. */
const unrolled = v.optional(flag);
const parts = v.pipe(v.array(damagePartSchema), v.maxLength(20));

const rollHighSchema = v.object({
  kind: v.literal("rollHigh"),
  ...aimed,
  /** The kept face, before any modifier. */
  natural: d20,
  unrolled,
  total: whole,
  /** The AC or Defense to reach; null where the roller's client does not know it. */
  ac: v.nullable(whole),
  /** A touch attack. If the target is changed, the new one's touch AC is used too. */
  touch: v.optional(flag),
  /** The system's own critical, confirmed where it confirms. */
  critical: flag,
  /** A lowered threshold: from this natural roll up the attack is a critical, and hits whatever the AC. */
  criticalFrom: v.optional(d20),
  /** A confirmation roll's total, which makes a threat a critical if it reaches the AC. */
  confirmation: v.nullable(whole),
  /** The confirmation roll as it fell, for showing. */
  confirmRoll: v.optional(v.object({ natural: d20, total: whole })),
  /** The weapon misfired, so the shot misses whatever its total. */
  misfire: v.optional(flag),
  parts,
  /** Damage outside the charts that the system rolled with the attack; `critical` is what a critical adds to it. */
  extra: v.array(v.object({ points: count, critical: count, ...typed, choice })),
  /** Damage outside the charts that only a critical deals. It is rolled if the hit is or becomes one. */
  criticalParts: v.optional(parts),
  /** Set where attacks have degrees of success: the steps by which a feat or a rune has raised this one. */
  degreeShift: v.optional(between(-3, 3)),
  /** What a critical multiplies in place of `parts`, as with a fatal weapon's larger dice. */
  doubledParts: v.optional(parts),
  /** The chart that the weapon takes with each type that its first damage can have. */
  charts: v.optional(v.array(v.object({ type: text, chart: v.nullable(text), canSever: flag }))),
  /** The points that a Graze deals on a miss, or that a Cleave's second attack goes without. */
  mastery: v.optional(v.object({ kind: v.picklist(["graze", "cleave"]), points: count })),
  /** An attack that the rules leave to the system: a spell, nonlethal, an area, or no damage. */
  exempt: flag,
  /** Made with our own button or API, so the game system cannot deal its damage. */
  own: flag,
  /** Set where another module applies its damage. */
  handOver: v.optional(handOverSchema),
});
export type RollHighShot = v.InferOutput<typeof rollHighSchema>;

const rollUnderSchema = v.object({
  kind: v.literal("rollUnder"),
  ...aimed,
  natural: d20,
  unrolled,
  needed: whole,
  /** The weapon's damage dice; -1 for a weapon rated 1d6-1. */
  dice: between(-1, MAX_DICE),
  ...typed,
});
export type RollUnderShot = v.InferOutput<typeof rollUnderSchema>;

const repSchema = v.object({
  kind: v.literal("rep"),
  ...aimed,
  mode: v.picklist(["shooting", "melee"]),
  /** Skips the shooting or melee roll. */
  damageOnly: flag,
  /** What holds for this shot or round, such as cover. */
  circumstances: v.array(text),
  /** The target's place among this action's targets, from 1. */
  order: count,
  /** Added to the shot's total, or to the attacker's melee dice. */
  modifier: whole,
});
export type RepShot = v.InferOutput<typeof repSchema>;

/** A critical without an attack roll: a trap or a fall. */
const inflictedSchema = v.object({
  kind: v.literal("inflicted"),
  ...aimed,
  parts,
  /** Row ids; rolled where null. */
  location: v.nullable(text),
  row: v.nullable(text),
});

/** A test of the stop-gaps on these wounds. */
const strainSchema = v.object({
  kind: v.literal("strain"),
  ...aimed,
  cause: v.picklist(["moved", "shoved", "hurt"]),
  wounds: v.array(
    v.object({ id: text, location: v.object({ id: text, name: v.exactOptional(text) }), dcShift: v.optional(whole) }),
  ),
});
export type StrainShot = v.InferOutput<typeof strainSchema>;

export const shotSchema = v.variant("kind", [
  rollHighSchema,
  rollUnderSchema,
  repSchema,
  inflictedSchema,
  strainSchema,
]);
/** One roll against one target. */
export type Shot = v.InferOutput<typeof shotSchema>;

/** The most shots that one attack, and so one card, can hold. */
export const MOST_SHOTS = 50;

const figureAttackSchema = v.object({
  attacker: refSchema,
  weapon: weaponSchema,
  /** How far the attacker's arm reaches, in feet. */
  reach: amount,
  hindrance: v.optional(hindranceSchema),
  shots: v.pipe(v.array(shotSchema), v.minLength(1), v.maxLength(MOST_SHOTS)),
});

export const attackSchema = v.object({
  ...figureAttackSchema.entries,
  /** In a volley: the attacks of the other figures, which share this one's card. */
  others: v.optional(v.pipe(v.array(figureAttackSchema), v.maxLength(MOST_SHOTS))),
});
export type Attack = v.InferOutput<typeof attackSchema>;

/** Each figure's part of an attack, in the order of the card. */
export const attacksIn = ({ others = [], ...first }: Attack): Attack[] => [first, ...others];

/** The placeholder weapon of a hit that has no attacker, such as a trap's. */
export const NO_WEAPON: Attack["weapon"] = {
  name: "",
  item: null,
  chart: null,
  missile: true,
  canSever: false,
  tooShort: false,
  natural: true,
  penetration: 1,
};
export const NOBODY: Attack["attacker"] = { actor: null, token: null };

/** The type of a shot's own damage, which is that of its first part. */
export function damageTypeOf(shot: Shot): Pick<Damage, "type" | "properties"> {
  return ("parts" in shot ? shot.parts[0] : "type" in shot ? shot : null) ?? { type: "", properties: [] };
}
