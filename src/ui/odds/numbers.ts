// The odds as numbers to read, for the window and for the chat log.
import { t } from "../../foundry/text.js";
import { FATES, hasFate, killsOrMaims } from "../../rules/odds/fate.js";
import { chanceOf, meanOf, type Spread } from "../../rules/odds/measure.js";
import { RESULTS } from "../../rules/odds/play-attack.js";

/** One chance: `width` is its percentage, for a bar. */
export interface ChanceView {
  text: string;
  width: number;
}

/** A chance below this is floating-point error. */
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

export function chanceView(spread: Spread | null, test: (result: number) => boolean): ChanceView | null {
  if (!spread) return null;
  const chance = chanceOf(spread, test);
  return { text: about(spread, percentText(chance)), width: Math.round(chance * 1000) / 10 };
}

/** A chance as a count in 100, rounded as its percentage is. */
export const inHundred = (spread: Spread, test: (result: number) => boolean): string =>
  about(spread, percentText(chanceOf(spread, test)).slice(0, -1));

export const meanText = (spread: Spread): string => about(spread, decimal(meanOf(spread), 1));

/** Says that a spread is exact, or gives its 95% margin of error. */
export function methodText({ samples }: Spread): string {
  if (!samples) return t("odds.exact");
  return t("odds.sampled", { samples: decimal(samples, 0), error: decimal(98 / Math.sqrt(samples), 1) });
}

export interface Row {
  id: string;
  label: string;
  ours: ChanceView | null;
  system: ChanceView | null;
}

export const resultRows = (ours: Spread | null, system: Spread | null): Row[] =>
  RESULTS.map((id, index) => ({
    id,
    label: t(`odds.result.${id}`),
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
    hint: t(`odds.fate.${id}.hint`),
    ours: chanceView(fate, (fates) => (id === "lost" ? killsOrMaims(fates) : hasFate(fates, id))),
    system: id === "dropped" ? chanceView(systemDamage, (points) => points >= toDrop) : null,
  }));
