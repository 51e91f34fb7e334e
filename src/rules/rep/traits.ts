// What a Rep figure is and carries, as the modifiers see it.
import type { RepChart, RepModifier } from "../charts/types.js";

/** One side of a Rep roll. */
export interface RepSide {
  traits: readonly string[];
  /** Null when unknown; no Size modifier applies then. */
  size: number | null;
}

/** How a figure is armed in melee. */
export const ARMS = ["unarmed", "oneHanded", "twoHanded"] as const;
export type Arms = (typeof ARMS)[number];

/** The arms that some traits name or imply; one-handed by default. */
export function armsOf(traits: readonly string[]): Arms {
  const named = ARMS.find((arms) => traits.includes(arms));
  return named ?? (traits.includes("twoHandedAxe") || traits.includes("twoHandedSword") ? "twoHanded" : "oneHanded");
}

/** Every trait that a chart's modifiers look at. */
export const traitsIn = (chart: RepChart): string[] => [
  ...new Set(chart.modifiers.flatMap(({ attacker, target }) => [attacker, target]).filter((trait) => trait !== null)),
];

/** The traits that a profile offers for a game. AC is a number there, and prone is a condition. */
export const profileTraits = (chart: RepChart): string[] =>
  traitsIn(chart).filter((trait) => !/^(ac[268]|prone)$/.test(trait));

/** Whether a modifier's conditions hold between two sides. */
export const holds = (modifier: RepModifier, attacker: RepSide, target: RepSide): boolean =>
  (modifier.attacker === null || attacker.traits.includes(modifier.attacker)) &&
  (modifier.target === null || target.traits.includes(modifier.target)) &&
  (!modifier.smaller || (attacker.size !== null && target.size !== null && attacker.size - target.size >= 2));

/** The modifiers of one kind that apply between two sides. */
export const modifiersFor = (
  chart: RepChart,
  applies: RepModifier["applies"],
  attacker: RepSide,
  target: RepSide,
): RepModifier[] => chart.modifiers.filter((each) => each.applies === applies && holds(each, attacker, target));

/** What some modifiers add up to, in Rep or in dice. */
export const pointsOf = (modifiers: readonly RepModifier[]): number =>
  modifiers.reduce((total, { effect }) => total + (typeof effect === "number" ? effect : 0), 0);
