// What can be wrong with a body. Each harm is one ActiveEffect on its actor.
import * as v from "valibot";
import { amount, between, count, flag, named, side, text } from "../fields.js";
import { damageSchema } from "../hits/attack.js";
import { operationSchema } from "./care/records.js";

/** A hand's fingers, thumb first. */
export const FINGERS = ["thumb", "index", "middle", "ring", "little"] as const;
export type Finger = (typeof FINGERS)[number];
const finger = v.picklist(FINGERS);

/** A time on the patient's own clock, in seconds. */
const clockTime = amount;

export const limbSchema = v.object({
  role: v.picklist(["arm", "leg", "foreleg", "wing", "tail"]),
  /** A tail has the side of the row that struck it, which means nothing. */
  side,
  /** Its zone, where role and side do not say which limb it is or what it is called. A `pair` has both sides. */
  zone: v.exactOptional(v.object({ ...named.entries, pair: flag })),
  /** How many legs its body has, where that is more than four. */
  legs: v.exactOptional(count),
  /** The struck part. */
  part: v.picklist(["thigh", "shin", "foot", "shoulder", "forearm", "hand"]),
});
export type Limb = v.InferOutput<typeof limbSchema>;

export const clockSchema = v.object({
  /** What treatment stops it: Treat Injury for rounds, surgery for hours and days. */
  unit: v.picklist(["rounds", "hours", "days"]),
  /** Nothing stops it. */
  certain: flag,
  at: clockTime,
});
export type Clock = v.InferOutput<typeof clockSchema>;

const common = {
  /** Its ActiveEffect's id. */
  id: text,
  /** The id of the hit that caused it; null when the GM added it. */
  hit: v.nullable(text),
  /** Surgery that is under way, or that has failed within the last day. */
  operation: v.exactOptional(operationSchema),
};

export const woundSchema = v.object({
  kind: v.literal("wound"),
  ...common,
  zone: text,
  /** The location row; for a wound that the GM added, the zone. */
  location: named,
  limb: v.nullable(limbSchema),
  state: v.picklist(["open", "stopGap", "closed"]),
  /** The Treat Injury DC. */
  dc: count,
  /** What the level of its cause has added to `dc`, and adds to the fixed DCs of its treatment. */
  dcShift: v.exactOptional(between(-100, 100)),
  /** Hit points a round, without the spray's. */
  bleed: between(0, 1_000_000),
  spray: flag,
  /** Feet of speed lost. Its limb says of which speeds, and `coils` marks a trunk that the creature moves by. */
  slow: count,
  coils: v.exactOptional(flag),
  /** The whole limb from the struck part down, or single fingers. */
  brokenLimb: flag,
  brokenFingers: v.array(finger),
  splinted: flag,
  /** When its break knits. It is set once the wound is closed. */
  knitsAt: v.exactOptional(clockTime),
  bruised: flag,
  internal: flag,
  /** Its movement loss and breaks never heal by themselves. */
  permanent: flag,
  /** The percentage of a permanent result that surgery has undone. */
  mended: between(0, 100),
  pinned: flag,
  clocks: v.array(clockSchema),
  stuck: v.nullable(
    v.object({
      weapon: text,
      item: v.nullable(text),
      /** The actor who still holds it; null for a missile or a weapon let go. */
      wielder: v.nullable(text),
      /** A melee weapon that its wielder has let go of. */
      letGo: v.optional(flag),
      /** When the first try to pull it out is allowed, in combat. */
      from: clockTime,
      /** What pulling it out deals. */
      damage: v.array(damageSchema),
    }),
  ),
});
export type Wound = v.InferOutput<typeof woundSchema>;

export const harmSchema = v.variant("kind", [
  woundSchema,
  v.object({
    kind: v.literal("fingers"),
    ...common,
    side,
    /** `fit` for reattachment; null until that finger's save is rolled. */
    fingers: v.array(v.object({ finger, fit: v.nullable(flag) })),
    at: clockTime,
    iced: flag,
    /** The surgery DC. */
    dc: count,
  }),
  v.object({ kind: v.literal("limb"), ...common, limb: limbSchema, state: v.picklist(["lost", "useless"]) }),
  v.object({ kind: v.literal("disfigured"), ...common, charisma: count }),
  v.object({ kind: v.literal("eyes"), ...common, eyes: v.array(side) }),
  /** `name` is the GM's; empty until given. */
  v.object({ kind: v.literal("flaw"), ...common, name: text, preventable: flag }),
  v.object({ kind: v.literal("coma"), ...common }),
  v.object({ kind: v.literal("paralysis"), ...common }),
  v.object({ kind: v.literal("bloodInEyes"), ...common }),
  v.object({ kind: v.literal("winded"), ...common, from: clockTime, until: clockTime }),
  v.object({ kind: v.literal("repStatus"), ...common, status: v.picklist(["dead", "outOfFight", "duckBack"]) }),
  /** Rep lost in the melee against the actor `opponent`. */
  v.object({ kind: v.literal("repLost"), ...common, points: count, opponent: v.nullable(text) }),
]);
export type Harm = v.InferOutput<typeof harmSchema>;
export type HarmOf<Kind extends Harm["kind"]> = Extract<Harm, { kind: Kind }>;

/** An open wound that does nothing yet. */
export function newWound(fields: Pick<Wound, "id" | "zone" | "location"> & Partial<Wound>): Wound {
  return {
    kind: "wound",
    hit: null,
    limb: null,
    state: "open",
    dc: 15,
    bleed: 0,
    spray: false,
    slow: 0,
    brokenLimb: false,
    brokenFingers: [],
    splinted: false,
    bruised: false,
    internal: false,
    permanent: false,
    mended: 0,
    pinned: false,
    clocks: [],
    stuck: null,
    ...fields,
  };
}

/** The harms of one kind. */
export function harmsOf<Kind extends Harm["kind"]>(harms: readonly Harm[], kind: Kind): HarmOf<Kind>[] {
  return harms.filter((harm): harm is HarmOf<Kind> => harm.kind === kind);
}

/** Whether moving can make a wound worse. */
export const mindsMoving = ({ internal, state }: Wound): boolean => internal || state === "stopGap";
