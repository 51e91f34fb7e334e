// What an attacker's hands, eyes and weapon do to one attack, as it is stored with the attack and on its card.
import * as v from "valibot";
import { between, side, text } from "../fields.js";

/** Which hands an item takes: the leading one, the other, both, or none, as a bite or a spell does. */
export const GRIPS = ["lead", "off", "both", "none"] as const;
export type Grip = (typeof GRIPS)[number];

const points = between(1, 20);

/** Why a weapon is not at hand. `victim` is the name that everyone may see; empty when there is none. */
const unreadySchema = v.variant("why", [
  v.object({ why: v.literal("dropped") }),
  v.object({ why: v.literal("stuck"), victim: text }),
  v.object({ why: v.literal("noHand"), side }),
]);
export type Unready = v.InferOutput<typeof unreadySchema>;

/** Its penalties are in the attack's total, or its number needed, already. The card only names them. */
export const hindranceSchema = v.object({
  hand: v.optional(v.object({ side, points })),
  eye: v.optional(points),
  /** A hit then waits for the GM. */
  unready: v.optional(unreadySchema),
});
export type Hindrance = v.InferOutput<typeof hindranceSchema>;

/** The points that come off the attack roll. */
export const penaltyIn = (hindrance: Hindrance | undefined): number =>
  (hindrance?.hand?.points ?? 0) + (hindrance?.eye ?? 0);
