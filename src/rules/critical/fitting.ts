// What a target's body and size change about an effect. All of it is ours, and marked as supplied.
import { hasRole, isMass } from "../bodies/anatomy.js";
import type { Effect } from "../charts/types.js";
import type { Strike } from "./strike.js";

/** A target that is this many size categories larger than its attacker is too large to move or to dismember. */
const OUTSIZED_FROM = 2;

const NEED_HEAD: readonly Effect["kind"][] = ["blind", "disfigure"];
const NEED_PARTS: readonly Effect["kind"][] = [
  ...NEED_HEAD,
  ...(["spray", "internalBleeding", "winded", "bruise", "slow", "permanent", "flaw", "vital"] as const),
];

function isOutsized({ resolver, target }: Strike): boolean {
  const [own, other] = [target.sizeCategory, resolver.card.attacker.sizeCategory];
  return own !== undefined && other !== undefined && own - other >= OUTSIZED_FROM;
}

export const hasEyes = ({ fitted, target }: Strike): boolean => !fitted || hasRole(target.body, "head");

/** Why an effect does nothing to this target, as the key of a text under `body.spared`; null if it does something. */
export function whySpared(
  strike: Strike,
  kind: Effect["kind"],
): "tooLargeToPush" | "tooLargeToFell" | "cannotFall" | "noParts" | null {
  const { fitted, target, wound } = strike;
  if (kind === "push") return isOutsized(strike) ? "tooLargeToPush" : null;
  if (kind === "knockDown") {
    if (isOutsized(strike)) return "tooLargeToFell";
    return fitted && !hasRole(target.body, "leg", "foreleg", "wing") ? "cannotFall" : null;
  }
  const inMass = isMass(target.body, wound.zone);
  return (inMass && NEED_PARTS.includes(kind)) || (!hasEyes(strike) && NEED_HEAD.includes(kind)) ? "noParts" : null;
}

/** The effect as this target takes it. */
export const asTaken = (strike: Strike, effect: Effect): Effect =>
  effect.kind === "severLimb" && isOutsized(strike) ? { kind: "disableLimb", provenance: "supplied" } : effect;

/** Says once on the card why the chart's effect was not played as it is written. */
export function explain(
  { resolver }: Strike,
  why: NonNullable<ReturnType<typeof whySpared>> | "tooLargeToSever",
): void {
  const key = `body.spared.${why}`;
  if (!resolver.outcome.lines.some((line) => line.key === key)) resolver.addLine({ key, provenance: "supplied" });
}
