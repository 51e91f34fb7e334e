// Finds the rows of a critical chart that could make a wound bleed more than can be stored.
import { sum } from "../dice.js";
import type { Problem } from "./problems.js";
import type { CriticalChart, Effect } from "./types.js";
import { MAX_BLEED } from "./vocabulary.js";

/** The bleed that some effects add if every save fails and each `when` takes its worse branch. */
const mostBleed = (effects: Effect[]): number =>
  sum(
    effects.map((effect) => {
      if (effect.kind === "when") return Math.max(mostBleed(effect.effects), mostBleed(effect.otherwise));
      return effect.kind === "bleed" ? effect.points : "effects" in effect ? mostBleed(effect.effects) : 0;
    }),
  );

interface Share {
  path: Problem["path"];
  bleed: number;
}

const heaviest = (shares: Share[]): Share[] => shares.toSorted((a, b) => b.bleed - a.bleed).slice(0, 1);

/** A hit adds up the chart's own effects, one row and one location. The problem is put on the largest of the three. */
export function bleedProblems({ effects, rows, locations }: CriticalChart): Problem[] {
  const worst = [
    { path: ["effects"], bleed: mostBleed(effects) },
    ...heaviest(rows.map((row, at) => ({ path: ["rows", at, "effects"], bleed: row.bleed + mostBleed(row.effects) }))),
    ...heaviest(locations.map((row, at) => ({ path: ["locations", at, "effects"], bleed: mostBleed(row.effects) }))),
  ];
  const value = sum(worst.map(({ bleed }) => bleed));
  if (value <= MAX_BLEED) return [];
  return heaviest(worst).map(({ path }) => ({ path, key: "tooMuchBleed", data: { value } }));
}
