// A hit whose damage is handed over to another module, such as Midi-QOL. The hit waits until that module has applied
// the damage, and then takes that damage as its own, so that corrections work as for any hit.
import * as v from "valibot";
import { count, flag, text } from "./fields.js";
import { damageSchema, type handOverSchema } from "./hits/attack.js";
import type { Hit } from "./hits/card.js";
import type { Outcome } from "./hits/outcome.js";
import type { HitResolver } from "./hits/resolver.js";

export type HandOver = v.InferOutput<typeof handOverSchema>;

const partsSchema = v.pipe(v.array(damageSchema), v.maxLength(60));

/** What the module made of the damage that it was given. */
export const deliverySchema = v.object({
  hit: text,
  given: partsSchema,
  /** What it added before resistances, such as a macro's bonus damage. */
  added: partsSchema,
  halved: flag,
  /** Its total after resistances, before hit points stopped at 0. */
  points: count,
  /** False where it was kept from applying that, because the result is held. */
  applied: flag,
});
export type Delivery = v.InferOutput<typeof deliverySchema>;

/** The key of the GM's choice on a hit that waits. */
export const HAND_OVER = "handOver";

/** Null for a hit that was not handed over, or that has been given another target since. */
export function handOverOf({ shot, target }: Hit): HandOver | null {
  const handOver = shot.kind === "rollHigh" && !shot.own && shot.handOver;
  return handOver && handOver.actor === target?.actor ? handOver : null;
}

/** Whether a hit has damage for the other module, which that has yet to apply. */
function isUndelivered(hit: Hit, { damageOwner, result }: Outcome): boolean {
  const handOver = handOverOf(hit);
  return !!handOver && handOver.shift === undefined && damageOwner === "ours" && ["hit", "critical"].includes(result);
}

/** Whether a resolved hit waits for the other module, perhaps among other things. */
export const isWaitingForHandOver = ({ hit, outcome }: { hit: Hit; outcome: Outcome }): boolean =>
  outcome.withheld === "held" && isUndelivered(hit, outcome) && !hit.answers.choices[HAND_OVER];

/** Whether the damage holds something that the module added or took off, apart from resistances. */
function isAltered({ answers, adjustments = [] }: Hit, { to, shift }: HandOver): boolean {
  const halved = !!answers.halved && !adjustments.some(({ change }) => change.kind === "halve");
  return shift !== undefined && (shift !== 0 || halved || !!answers.extra?.some(({ name }) => name === to));
}

/** Whether a hit must wait for the other module. Meanwhile the GM can let it land without. */
export function awaitsHandOver(resolver: HitResolver): boolean {
  const { hit, outcome } = resolver;
  const handOver = handOverOf(hit);
  if (handOver && isAltered(hit, handOver))
    resolver.addLine({ key: "handOver.altered", data: { module: handOver.to } });
  if (!handOver || !isUndelivered(hit, outcome)) return false;
  const option = resolver.choose({
    key: HAND_OVER,
    who: "gm",
    prompt: { key: "handOver.prompt", data: { module: handOver.to } },
    options: [
      { id: "here", label: { key: "handOver.here", data: { module: handOver.to } } },
      { id: "noDamage", label: { key: "handOver.noDamage" } },
    ],
  });
  if (option === "noDamage") Object.assign(outcome, { damage: [], share: 0, shareFloor: undefined });
  return option === null;
}
