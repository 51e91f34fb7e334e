// What modifiers such as `min3`, `r<=2`, `x` and `kh` add to the average of some dice. The margin chart rolls no
// damage dice, so that is how they count on it.
import { sum } from "../dice.js";

/** The chance of each value of one die, by that value. */
type Spread = Map<number, number>;

/** A name, then for a reroll or an explosion an optional limit and comparison, then a number. */
const MODIFIER = /(min|max|rr|r|xo|x|kh|kl|k|dh|dl|d)(?:(\d*)(<=|>=|<|>|=))?(\d*)/g;

/** Larger pools are no weapon's dice, and would be slow to work out. */
const MOST = { count: 100, faces: 1000 };

const chanceOf = (spread: Spread, test: (value: number) => boolean): number =>
  sum([...spread].map(([value, chance]) => (test(value) ? chance : 0)));

const meanOf = (spread: Spread): number => sum([...spread].map(([value, chance]) => value * chance));

function gathered(entries: [number, number][]): Spread {
  const spread: Spread = new Map();
  for (const [value, chance] of entries) if (chance > 0) spread.set(value, (spread.get(value) ?? 0) + chance);
  return spread;
}

/** How many of some dice show a result of this chance, on average, counting no more than `limit` of them. */
function expectedCount(dice: number, chance: number, limit: number): number {
  let counts = [1];
  for (let die = 0; die < dice; die++) {
    const before = counts;
    counts = [...before, 0].map((share, count) => share * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return sum(counts.map((share, count) => share * Math.min(count, limit)));
}

/** The average total of the highest `kept` of some dice. Each step up in value counts for the dice that reach it. */
function highestMean(spread: Spread, dice: number, kept: number): number {
  const values = [...spread.keys()].sort((a, b) => a - b);
  const reaching = (least: number): number => chanceOf(spread, (value) => value >= least);
  return sum(values.map((value, at) => (value - (values[at - 1] ?? 0)) * expectedCount(dice, reaching(value), kept)));
}

const compare = (comparison: string, number: number) => (value: number) =>
  (comparison.includes("=") && value === number) ||
  (comparison.includes("<") && value < number) ||
  (comparison.includes(">") && value > number);

/** The die after a reroll. `once` leaves the second result standing, and `share` is the part of matches rerolled. */
function rerolled(
  spread: Spread,
  plain: Spread,
  matches: (value: number) => boolean,
  once: boolean,
  share = 1,
): Spread {
  const fresh = [...plain].filter(([value]) => once || !matches(value));
  const weight = sum(fresh.map(([, chance]) => chance));
  const moved = chanceOf(spread, matches) * share;
  if (!weight) return spread;
  return gathered([
    ...[...spread].map(([value, chance]): [number, number] => [value, matches(value) ? chance * (1 - share) : chance]),
    ...fresh.map(([value, chance]): [number, number] => [value, (moved * chance) / weight]),
  ]);
}

/**
 * What its modifiers add to a roll's average, unrounded. That is measured against plain dice with the same maximum,
 * since the chart reads those: one d8 for `2d8kh`, and a d4 for `1d6max4`. It is 0 with a modifier that is not known.
 */
export function modifierBonus(dice: number, faces: number, modifiers: string): number {
  const text = modifiers.toLowerCase();
  if (!text || text.replace(MODIFIER, "") || dice < 1 || dice > MOST.count || faces > MOST.faces) return 0;
  const plain = gathered(Array.from({ length: faces }, (_, face) => [face + 1, 1 / faces]));
  let [spread, kept, highest, exploded] = [plain, dice, true, 0];

  for (const [, name = "", limit, comparison = "=", digits] of text.matchAll(MODIFIER)) {
    const number = Number(digits || (name.startsWith("x") ? faces : 1));
    const matches = compare(comparison, number);
    const chance = chanceOf(spread, matches);
    const matching = expectedCount(dice, chance, Number(limit || dice));
    if (name === "min" || name === "max") {
      const bound = name === "min" ? Math.max : Math.min;
      spread = gathered([...spread].map(([value, share]) => [bound(value, number), share]));
    } else if (name.startsWith("r")) {
      if (chance) spread = rerolled(spread, plain, matches, name === "r", matching / (dice * chance));
    } else if (name.startsWith("x")) {
      const again = name === "x" && !limit ? chanceOf(plain, matches) : 0;
      // Dice that always explode have no average.
      if (again < 0.999) exploded += (matching * meanOf(plain)) / (1 - again);
    } else {
      kept = name.startsWith("k") ? Math.min(dice, number) : Math.max(0, dice - number);
      highest = name !== "kl" && name !== "dh";
    }
  }
  const mean = highest
    ? highestMean(spread, dice, kept)
    : dice * meanOf(spread) - highestMean(spread, dice, dice - kept);
  return mean + exploded - (kept * (Math.max(...spread.keys()) + 1)) / 2;
}
