// Core's dice.
import type { Dice } from "../rules/dice.js";

/** Rolls for the rules with core's random generator. It is synchronous, and never asks the user for a result. */
export const rollDice: Dice = (count, faces) => {
  const die = new foundry.dice.terms.Die({ faces });
  return Array.from({ length: count }, () => die.randomFace());
};

/** The kept face of a roll's first d20; null if it has none. */
export function naturalOf(roll: Roll): number | null {
  const die = roll.dice.find(({ faces }) => faces === 20);
  return die?.results.find(({ active, discarded }) => active !== false && !discarded)?.result ?? null;
}
