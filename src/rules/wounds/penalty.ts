// The one penalty that all of a patient's harms come to.
import { sum } from "../dice.js";
import { unusableLimbs } from "./body.js";
import type { Harm } from "./harm.js";
import { rulesOf } from "./kinds/index.js";
import type { Penalty } from "./patient.js";

const CRAWL_FEET = 5;

/** Lost feet and Charisma add up. Of the attack penalties and the speed caps only the worst counts. */
export function penaltyOf(harms: readonly Harm[]): Penalty {
  const parts = harms.flatMap((harm) => rulesOf(harm).penalty?.(harm) ?? []);
  const legs = new Set(unusableLimbs(harms).flatMap(({ role, side }) => (role === "arm" ? [] : [role + side]))).size;
  const caps = [...parts.flatMap(({ speedCap }) => speedCap ?? []), ...(legs > 1 ? [CRAWL_FEET] : [])];
  return {
    halfSpeed: legs > 0,
    speedCap: caps.length ? Math.min(...caps) : null,
    feet: sum(parts.map(({ feet = 0 }) => feet)),
    attack: Math.max(0, ...parts.map(({ attack = 0 }) => attack)),
    charisma: sum(parts.map(({ charisma = 0 }) => charisma)),
  };
}

export const isPenalty = ({ halfSpeed, speedCap, feet, attack, charisma }: Penalty): boolean =>
  halfSpeed || speedCap !== null || feet + attack + charisma > 0;
