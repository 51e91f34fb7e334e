// The request that ends a hit's wait for another module.
import * as v from "valibot";
import { deliverySchema } from "../../rules/hand-over.js";
import { text } from "../../rules/fields.js";

/** `source` is the attack's message. Without a delivery the module has gone on with its own damage, and the card goes. */
export const handOverRequest = v.object({
  kind: v.literal("handOver"),
  source: text,
  delivery: v.nullable(deliverySchema),
});
export type HandOverRequest = v.InferOutput<typeof handOverRequest>;
