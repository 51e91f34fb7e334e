// What a hit does apart from damage, and the receipt that records what has been applied.
import * as v from "valibot";
import { amount, count, flag, side, text } from "../fields.js";
import { harmSchema } from "../wounds/harm.js";
import { causeSchema, hpLossSchema } from "../wounds/patient.js";

/** `key` identifies a consequence within its hit, so that resolving the hit again applies only what changed. */
const keyed = { key: text };

export const consequenceSchema = v.variant("kind", [
  /** Times in the harm count from the hit. Its `id` and `hit` are filled in when it is applied. */
  v.object({ kind: v.literal("harm"), ...keyed, harm: harmSchema }),
  v.object({
    kind: v.literal("condition"),
    ...keyed,
    condition: causeSchema.entries.condition,
    /** How long a knockout lasts; null for a condition that stays. */
    seconds: v.nullable(amount),
  }),
  v.object({ kind: v.literal("tally"), ...keyed, zone: text, points: count }),
  v.object({ kind: v.literal("reopen"), ...keyed, wound: text }),
  v.object({ kind: v.literal("luck"), ...keyed }),
  /** A killing blow that waits for the GM. */
  v.object({ kind: v.literal("fatal"), ...keyed }),
  /** The blow stops at 1 hit point, and knocks out if it would have gone further. */
  v.object({ kind: v.literal("knockOut"), ...keyed }),
  v.object({ kind: v.literal("drop"), ...keyed, side }),
  /** Away from the opponent, by some feet or by one square. */
  v.object({ kind: v.literal("push"), ...keyed, feet: v.union([amount, v.literal("square")]) }),
  /** The attacker moves after the pushed victim, by the same distance. */
  v.object({ kind: v.literal("follow"), ...keyed }),
  v.object({ kind: v.literal("suspicion"), ...keyed, points: count }),
]);
/** One thing that a hit does to one side, apart from damage. */
export type Consequence = v.InferOutput<typeof consequenceSchema>;

export const knocksOut = (consequences: Consequence[]): boolean => consequences.some(({ kind }) => kind === "knockOut");

/** `outright` kills one who was standing, and `finished` one who was at 0 already. */
const fallSchema = v.picklist([
  "defeated",
  "unconscious",
  "knockedOut",
  "outright",
  "finished",
  "oneFailure",
  "twoFailures",
]);
/** What a hit came to at 0 hit points, under fifth edition's rules. */
export type Fall = v.InferOutput<typeof fallSchema>;

const point = v.object({ x: amount, y: amount });

/** What a hit has done to one actor so far. */
export const receiptSchema = v.object({
  actor: text,
  /** The revision of the hit that was last applied. */
  revision: count,
  /** The patient's clock (`ledger.age`) when the hit landed, and whether that was in combat. */
  at: amount,
  inCombat: flag,
  /** A digest of the damage before resistances, and the points left after them. */
  basis: text,
  points: count,
  /** The hit points that the damage took, which an undo refunds. `toll` is its stored key. */
  toll: hpLossSchema,
  done: v.array(consequenceSchema),
  /** Whether the actor was dead or defeated afterwards. */
  down: flag,
  fall: v.optional(fallSchema),
  /** Items dropped, by id. */
  dropped: v.array(v.object({ side, item: text, name: text })),
  /** `byToken` marks a move that another token blocked, and not a wall. */
  moved: v.nullable(v.object({ token: text, from: point, to: point, blocked: flag, byToken: v.optional(flag) })),
  /** The scene whose Suspicion rose. */
  scene: v.nullable(text),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;
