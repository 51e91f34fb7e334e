// Damage reduction, resistance, immunity and vulnerability, as the d20 systems count them.
import { sum } from "../../rules/dice.js";
import type { Damage } from "../../rules/hits/attack.js";
import { isPhysical } from "./weapons.js";

export interface Reduction {
  amount: number;
  /** What overcomes it: any of these, or all of them. Nothing does when there are none. */
  bypass: string[];
  needsAll: boolean;
}

export interface Defenses {
  immune: string[];
  vulnerable: string[];
  resistances: { type: string; amount: number }[];
  reductions: Reduction[];
}

/** Whether damage reduction applies to a damage type: physical, untyped and precision damage. */
const isReducible = (type: string): boolean => isPhysical(type) || ["", "untyped", "precision"].includes(type);

type Typed = Pick<Damage, "type" | "properties">;

/** A bullet both pierces and crushes; its further types are among its properties. */
const typesOf = ({ type, properties }: Typed): string[] => [type, ...properties.filter(isPhysical)];

export const isImmune = ({ immune }: Defenses, damage: Typed): boolean =>
  typesOf(damage).every((type) => immune.includes(type));

/** The points of one hit that get through. Each resistance and the best damage reduction count once. */
export function afterDefenses(damage: Damage[], defenses: Defenses): number {
  const { vulnerable, resistances, reductions } = defenses;
  const byType = new Map<string, number>();
  const qualities = new Set<string>();
  for (const part of damage) {
    const { points, type, properties } = part;
    if (part.direct || isImmune(defenses, part)) continue;
    const taken = typesOf(part).some((one) => vulnerable.includes(one)) ? Math.floor(points * 1.5) : points;
    byType.set(type, (byType.get(type) ?? 0) + taken);
    if (isReducible(type)) for (const quality of [type, ...properties]) qualities.add(quality);
  }
  const best = (list: { amount: number }[]): number => Math.max(0, ...list.map(({ amount }) => amount));
  const left = (reducible: boolean): number[] =>
    [...byType]
      .filter(([type]) => isReducible(type) === reducible)
      .map(([type, points]) => Math.max(0, points - best(resistances.filter((one) => one.type === type))));
  const has = (quality: string): boolean => qualities.has(quality);
  const holding = reductions.filter(({ bypass, needsAll }) => !bypass.some(has) || (needsAll && !bypass.every(has)));
  const direct = damage.filter((part) => part.direct).map(({ points }) => points);
  return sum(direct) + sum(left(false)) + Math.max(0, sum(left(true)) - best(holding));
}
