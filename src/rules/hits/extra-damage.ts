// Adding and clearing a hit's extra damage, in such a way that a player cannot roll it twice.
import { formatFormula, parseFormula, readFormula } from "../dice.js";
import { Refusal } from "../refusal.js";
import type { Answers, Hit } from "./card.js";

type Extra = NonNullable<Answers["extra"]>[number];

const MOST_EXTRAS = 20;

export function requireRoomForExtra({ answers }: Hit): void {
  if ((answers.extra?.length ?? 0) >= MOST_EXTRAS)
    throw new Refusal("card.refused.tooManyExtras", { most: MOST_EXTRAS });
}

/** The keys of the stored rolls for the extra damage at this place: its own, and a critical's second one. */
export const extraKeys = (index: number): { first: string; again: string } => ({
  first: `extra.${index}`,
  again: `extra.${index}.again`,
});

/** A formula's dice without its numbers, such as "2d6" for `2D6 + 1`. Empty if it has none or is no formula. */
function diceOf(formula: string): string {
  const read = readFormula(formula);
  return typeof read === "string" || !read.dice.length ? "" : formatFormula({ dice: read.dice, flat: 0 });
}

/**
 * Whether adding this formula would roll new dice in place of some that a player has seen and cleared. Cleared dice
 * come back only in their order, since picking the best of several rolls is a reroll too.
 */
export function wouldReroll({ draws: { cleared } }: Hit, formula: string): boolean {
  const dice = diceOf(formula);
  return !!dice && !!cleared?.length && cleared[0]?.dice !== dice;
}

/** Adds extra damage. Dice that a player has cleared come back as they fell. */
export function addExtra(hit: Hit, extra: Extra): void {
  const { answers, draws } = hit;
  const { formula } = extra;
  const read = readFormula(formula);
  if (typeof read === "string") throw new Refusal(`refused.${read}`, { formula });
  requireRoomForExtra(hit);
  const before = answers.extra ?? [];
  answers.extra = [...before, extra];

  const kept = draws.cleared?.find(({ dice }) => dice === diceOf(formula));
  if (!kept) return;
  const keys = extraKeys(before.length);
  draws.numbers[keys.first] = kept.rolled + read.flat;
  if (kept.again !== undefined) draws.numbers[keys.again] = kept.again;
  draws.cleared = draws.cleared?.filter((other) => other !== kept);
}

/** Takes all extra damage off a hit. With `keepDice`, what it rolled is kept for when it is added again. */
export function clearExtra({ answers, draws }: Hit, { keepDice }: { keepDice: boolean }): void {
  const rolls = (answers.extra ?? []).flatMap(({ formula }, index) => {
    const keys = extraKeys(index);
    const [total, again] = [draws.numbers[keys.first], draws.numbers[keys.again]];
    return total === undefined ? [] : { dice: diceOf(formula), rolled: total - parseFormula(formula).flat, again };
  });
  draws.cleared = keepDice ? [...rolls, ...(draws.cleared ?? [])].slice(0, MOST_EXTRAS) : undefined;
  draws.numbers = Object.fromEntries(Object.entries(draws.numbers).filter(([key]) => !key.startsWith("extra.")));
  answers.extra = undefined;
}
