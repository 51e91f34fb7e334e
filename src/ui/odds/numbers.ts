// The odds as numbers to read, for the window and for the chat log.
import { t } from "../../foundry/text.js";
import { FATES, hasFate } from "../../rules/odds/fate.js";
import { chanceOf, meanOf, type Spread } from "../../rules/odds/measure.js";
import { RESULTS } from "../../rules/odds/play-attack.js";

/** One chance: `width` is its percentage, for a bar. */
export interface Figure {
  text: string;
  width: number;
}

/** Less than this is what adding up fractions leaves over. */
const ROUNDING = 1e-9;

const decimal = (number: number, digits: number): string =>
  number.toLocaleString(game.i18n.lang, { maximumFractionDigits: digits });

/** A chance as a percentage. What can happen never reads 0%, and what can fail never 100%. */
export function percentText(chance: number): string {
  const percent = chance * 100;
  if (chance > ROUNDING && percent < 0.005) return `<${decimal(0.01, 2)}%`;
  if (chance < 1 - ROUNDING && percent >= 99.95) return `>${decimal(99.9, 1)}%`;
  return `${decimal(percent, percent < 1 ? 2 : 1)}%`;
}

const about = ({ samples }: Spread, text: string): string => (samples ? `≈ ${text}` : text);

export function figureOf(spread: Spread | null, test: (result: number) => boolean): Figure | null {
  if (!spread) return null;
  const chance = chanceOf(spread, test);
  return { text: about(spread, percentText(chance)), width: Math.round(chance * 1000) / 10 };
}

export const meanText = (spread: Spread): string => about(spread, decimal(meanOf(spread), 1));

/** Whether a spread is exact, or else how far off a chance may be, 19 times in 20. */
export function methodText({ samples }: Spread): string {
  if (!samples) return t("odds.exact");
  return t("odds.sampled", { samples: decimal(samples, 0), error: decimal(98 / Math.sqrt(samples), 1) });
}

export interface Row {
  id: string;
  label: string;
  ours: Figure | null;
  system: Figure | null;
}

export const resultRows = (ours: Spread | null, system: Spread | null): Row[] =>
  RESULTS.map((id, index) => ({
    id,
    label: t(`odds.result.${id}`),
    ours: figureOf(ours, (result) => result === index),
    system: figureOf(system, (result) => result === index),
  }));

/** The system alone can only drop a target, by dealing `toDrop` or more. */
export const fateRows = (
  fate: Spread | null,
  systemDamage: Spread | null,
  toDrop: number,
): (Row & { hint: string })[] =>
  FATES.map((id) => ({
    id,
    label: t(`odds.fate.${id}.label`),
    hint: t(`odds.fate.${id}.hint`),
    ours: figureOf(fate, (fates) => hasFate(fates, id)),
    system: id === "dropped" ? figureOf(systemDamage, (points) => points >= toDrop) : null,
  }));
