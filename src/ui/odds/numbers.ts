// The odds as numbers to read, for the window and for the chat log.
import { t, words } from "../../foundry/text.js";
import type { Phrase, Word } from "../../rules/lines.js";
import { FATES, hasFate, killsOrMaims } from "../../rules/odds/fate.js";
import { chanceOf, meanOf, type Spread } from "../../rules/odds/measure.js";
import { RESULTS } from "../../rules/odds/play-attack.js";

/** One chance: `width` is its percentage, for a bar. */
export interface ChanceView {
  text: string;
  word: Word;
  width: number;
}

/** A chance below this is floating-point error. */
const ROUNDING = 1e-9;

const rounded = (number: number, digits: number): number => Math.round(number * 10 ** digits) / 10 ** digits;

/** A chance as a count in 100. What can happen never reads 0, and what can fail never 100. */
function perHundred(chance: number): Word {
  const percent = chance * 100;
  if (chance > ROUNDING && percent < 0.005) return { key: "odds.number.under", data: { number: 0.01 } };
  if (chance < 1 - ROUNDING && percent >= 99.95) return { key: "odds.number.over", data: { number: 99.9 } };
  return rounded(percent, percent < 1 ? 2 : 1);
}

const percentOf = (chance: number): Phrase => ({ key: "odds.number.percent", data: { number: perHundred(chance) } });

export const percentText = (chance: number): string => words(percentOf(chance));

const about = ({ samples }: Spread, number: Word): Word =>
  samples ? { key: "odds.number.about", data: { number } } : number;

export function chanceView(spread: Spread | null, test: (result: number) => boolean): ChanceView | null {
  if (!spread) return null;
  const chance = chanceOf(spread, test);
  const word = about(spread, percentOf(chance));
  return { text: words(word), word, width: Math.round(chance * 1000) / 10 };
}

/** A chance as a count in 100, rounded as its percentage is. */
export const inHundred = (spread: Spread, test: (result: number) => boolean): Word =>
  about(spread, perHundred(chanceOf(spread, test)));

export const meanWord = (spread: Spread): Word =>
  about(spread, { key: "odds.number.mean", data: { number: rounded(meanOf(spread), 1) } });

export const meanText = (spread: Spread): string => words(meanWord(spread));

/** Says that a spread is exact, or gives its 95% margin of error. */
export const methodWord = (samples: Spread["samples"]): Phrase =>
  samples
    ? { key: "odds.sampled", data: { samples, error: rounded(98 / Math.sqrt(samples), 1) } }
    : { key: "odds.exact" };

export const methodText = ({ samples }: Spread): string => words(methodWord(samples));

export interface Row {
  id: string;
  label: string;
  name: Phrase;
  ours: ChanceView | null;
  system: ChanceView | null;
}

export const resultRows = (ours: Spread | null, system: Spread | null): Row[] =>
  RESULTS.map((id, index) => ({
    id,
    label: t(`odds.result.${id}`),
    name: { key: `odds.result.${id}` },
    ours: chanceView(ours, (result) => result === index),
    system: chanceView(system, (result) => result === index),
  }));

/** Without House Damage the only fate is being dropped, by `toDrop` or more damage. */
export const fateRows = (
  fate: Spread | null,
  systemDamage: Spread | null,
  toDrop: number,
): (Row & { hint: string })[] =>
  [...FATES, "lost" as const].map((id) => ({
    id,
    label: t(`odds.fate.${id}.label`),
    name: { key: `odds.fate.${id}.label` },
    hint: t(`odds.fate.${id}.hint`),
    ours: chanceView(fate, (fates) => (id === "lost" ? killsOrMaims(fates) : hasFate(fates, id))),
    system: id === "dropped" ? chanceView(systemDamage, (points) => points >= toDrop) : null,
  }));
