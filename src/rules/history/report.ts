// A change of hit points as the game system meant it, before it was clamped to 0 or to the maximum.
import * as v from "valibot";
import { amount, count, text } from "../fields.js";
import { reshapeSchema } from "./reshape.js";

export const reportSchema = v.object({
  /** Damage after resistances. Healing is negative. */
  points: v.optional(amount),
  /** Hit points drop to this, unless they are lower already. */
  atMost: v.optional(amount),
  /** It follows from a hit, and stands only while that hit deals more than `above`. */
  cause: v.optional(v.object({ hit: text, above: count })),
  /** It is the game system's own damage for this hit, and stands only while the hit itself deals none. */
  replacedBy: v.optional(text),
  /** It is a change of shape, and nothing else. */
  reshape: v.optional(reshapeSchema),
});
export type Report = v.InferOutput<typeof reportSchema>;
