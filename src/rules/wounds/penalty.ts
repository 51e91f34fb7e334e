// The one penalty that all of a patient's harms come to.
import { isLeg } from "../bodies/anatomy.js";
import { limbKey } from "../bodies/places.js";
import { type Speed, speedsOf } from "../bodies/speeds.js";
import { sum } from "../dice.js";
import { unusableLimbs } from "./body.js";
import type { Harm } from "./harm.js";
import { rulesOf } from "./kinds/index.js";
import { OTHER_SPEEDS, type Penalty, type Slowing } from "./patient.js";

const CRAWL_FEET = 5;

/** A wound's lost feet come off the speeds that its place serves. A cap, such as being pinned, holds for them all. */
function slowingOf(harms: readonly Harm[], speed: Speed): Slowing {
  const parts = harms.map((harm) => {
    const { feet = 0, speedCap } = rulesOf(harm).penalty?.(harm) ?? {};
    return { feet: speedsOf(harm.kind === "wound" ? harm : { limb: null }).includes(speed) ? feet : 0, speedCap };
  });
  const unusable = unusableLimbs(harms).filter((limb) => speedsOf({ limb }).includes(speed));
  const limbs = [...new Map(unusable.map((limb) => [limbKey(limb), limb])).values()];
  const fewLegs = limbs.filter((limb) => isLeg(limb) && !limb.legs).length;
  const shareLost = sum(limbs.map(({ legs }) => (legs ? 1 / legs : 0)));
  const caps = [
    ...parts.flatMap(({ speedCap }) => speedCap ?? []),
    ...(fewLegs > 1 ? [CRAWL_FEET] : []),
    ...(limbs.some(({ role }) => role === "wing") ? [0] : []),
  ];
  return {
    ...(shareLost > 0 && { legsLeft: Math.max(0, 1 - shareLost) }),
    halfSpeed: fewLegs > 0 || limbs.some(({ role }) => role === "tail"),
    speedCap: caps.length ? Math.min(...caps) : null,
    feet: sum(parts.map(({ feet }) => feet)),
  };
}

export const isSlowing = ({ legsLeft, halfSpeed, speedCap, feet }: Slowing): boolean =>
  legsLeft !== undefined || halfSpeed || speedCap !== null || feet > 0;

/** Lost feet and Charisma add up. Of the attack penalties and the speed caps only the worst counts. */
export function penaltyOf(harms: readonly Harm[]): Penalty {
  const parts = harms.flatMap((harm) => rulesOf(harm).penalty?.(harm) ?? []);
  const others = OTHER_SPEEDS.map((speed) => [speed, slowingOf(harms, speed)] as const);
  const slowed = others.filter(([, slowing]) => isSlowing(slowing));
  return {
    ...slowingOf(harms, "walk"),
    ...(slowed.length > 0 && { speeds: Object.fromEntries(slowed) }),
    attack: Math.max(0, ...parts.map(({ attack = 0 }) => attack)),
    charisma: sum(parts.map(({ charisma = 0 }) => charisma)),
  };
}

export const isPenalty = (penalty: Penalty): boolean =>
  isSlowing(penalty) || !!penalty.speeds || penalty.attack + penalty.charisma > 0;
