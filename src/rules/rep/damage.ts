// The damage roll: one d6 against the target's Rep.
import type { RepChart, RepModifier } from "../charts/types.js";
import { modifiersFor, pointsOf, type RepSide } from "./traits.js";

export type RepMode = "shooting" | "melee";
export type RepResult = "dead" | "outOfFight" | "duckBack" | "refight";

/** The figure that was shot, or that lost the round. */
export interface RepVictim extends RepSide {
  rep: number;
  lost: number;
  /** Whether a push would meet something impassable. */
  cornered: boolean;
}

export interface DamageRoll {
  result: RepResult;
  /** The faces thrown, and the one that counts. */
  rolls: number[];
  roll: number;
  /** The Rep that the roll was compared with, after lost Rep and modifiers. */
  against: number;
  modifiers: RepModifier[];
  /** The Rep that this round costs. */
  loss: number;
  pushed: boolean;
}

/** Rolls for damage. `d6` gives the first die, and the second if one is needed. */
export function rollDamage(
  chart: RepChart,
  mode: RepMode,
  attacker: RepSide,
  victim: RepVictim,
  d6: (index: number) => number,
): DamageRoll {
  const modifiers = modifiersFor(chart, mode, attacker, victim);
  const best = modifiers.some(({ effect }) => effect === "best");
  const worse = modifiers.some(({ effect }) => effect === "worse");
  const rolls = best === worse ? [d6(0)] : [d6(0), d6(1)];
  const roll = best ? Math.max(...rolls) : Math.min(...rolls);
  const against = victim.rep - victim.lost + pointsOf(modifiers);
  const thrown = { rolls, roll, against, modifiers, loss: 0, pushed: false };

  if (roll === 6) return { ...thrown, result: "dead" };
  if (roll >= against) return { ...thrown, result: "outOfFight" };
  if (mode === "shooting") return { ...thrown, result: "duckBack" };
  const loss = chart.push && victim.cornered ? 2 : 1;
  return { ...thrown, loss, pushed: chart.push, result: victim.lost + loss < victim.rep ? "refight" : "outOfFight" };
}
