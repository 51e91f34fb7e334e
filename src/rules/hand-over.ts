// A hit whose damage is handed over to another module, such as Midi-QOL. The hit waits until that module has applied
// the damage, and then takes that damage as its own, so that corrections work as for any hit.
import * as v from "valibot";
import { text, whole } from "./fields.js";
import type { Hit } from "./hits/card.js";
import type { HitResolver } from "./hits/resolver.js";

export const handOverSchema = v.object({
  /** The module's title. */
  to: text,
  /** The UUID of the actor to whom it will apply the damage. */
  actor: text,
  /** Set once it has: the points by which its total differed from ours. They stay through every correction. */
  shift: v.optional(whole),
});
export type HandOver = v.InferOutput<typeof handOverSchema>;

/** The key of the GM's choice on a hit that waits. */
export const HAND_OVER = "handOver";

/** Null for a hit that was not handed over, or that has been given another target since. */
export function handOverOf({ shot, target }: Hit): HandOver | null {
  const handOver = "handOver" in shot && v.is(handOverSchema, shot.handOver) ? shot.handOver : null;
  return handOver && handOver.actor === target?.actor && !("own" in shot && shot.own) ? handOver : null;
}

/** Whether a hit must wait for the other module. Meanwhile the GM can let it land without. */
export function awaitsHandOver(resolver: HitResolver): boolean {
  const { hit, outcome } = resolver;
  const handOver = handOverOf(hit);
  const harmful = outcome.damageOwner === "ours" && ["hit", "critical"].includes(outcome.result);
  if (!handOver || handOver.shift !== undefined || !harmful) return false;
  const option = resolver.choose({
    key: HAND_OVER,
    who: "gm",
    prompt: { key: "handOver.prompt", data: { module: handOver.to } },
    options: [
      { id: "here", label: { key: "handOver.here" } },
      { id: "noDamage", label: { key: "handOver.noDamage" } },
    ],
  });
  if (option === "noDamage") Object.assign(outcome, { damage: [], share: 0, shareFloor: undefined });
  return option === null;
}
