// Charts without the dice that a question does not depend on. The answer is the same, with far fewer paths.
import type { ChartSet, Effect, Formula } from "../charts/types.js";
import { parseFormula, sum } from "../dice.js";
import type { Options } from "../options.js";
import { HOUR } from "../wounds/describe.js";
import { ROUNDS_UNTREATED } from "./fate.js";

/** What an effect without branches becomes; null drops it. */
export type Pruner = (effect: Effect, options: Options) => Effect | null;

/** Replaces a formula that always rolls 1 or more by "1", where the exact total does not matter. */
function some(formula: Formula): Formula {
  const { dice, flat } = parseFormula(formula);
  const lowest = flat + sum(dice.map(({ count, faces }) => (count > 0 ? count : count * faces)));
  return lowest >= 1 ? "1" : formula;
}

/** Whether an attack misses, hits or is critical is decided before any effect. */
export const forResult: Pruner = () => null;

export const forDamage: Pruner = (effect) => (effect.kind === "multiply" || effect.kind === "share" ? effect : null);

export const forFate: Pruner = (effect, { roundSeconds }) => {
  switch (effect.kind) {
    case "push":
    case "knockDown":
    case "drop":
    case "winded":
    case "bruise":
    case "followThrough":
    case "internalBleeding":
    case "note":
      return null;
    case "slow":
      return { ...effect, feet: some(effect.feet) };
    case "knockOut":
      return { ...effect, hours: some(effect.hours) };
    case "severFingers":
    case "breakFingers":
      return { ...effect, count: some(effect.count) };
    case "blind":
      return { ...effect, eyes: some(effect.eyes) };
    case "clock": {
      const late = effect.unit !== "rounds" && ROUNDS_UNTREATED * roundSeconds < HOUR;
      return late ? { ...effect, time: some(effect.time) } : effect;
    }
    case "multiply":
    case "share":
    case "bleed":
    case "kill":
    case "spray":
    case "disfigure":
    case "severLimb":
    case "disableLimb":
    case "breakLimb":
    case "permanent":
    case "flaw":
    case "coma":
    case "paralysis":
    case "vital":
    case "stick":
    case "save":
    case "chance":
    case "when":
      return effect;
  }
};

export function prune(charts: ChartSet, options: Options, pruner: Pruner): ChartSet {
  const keep = (effects: Effect[]): Effect[] =>
    effects.flatMap((effect): Effect | Effect[] => {
      if (!("effects" in effect)) return pruner(effect, options) ?? [];
      const kept = { ...effect, effects: keep(effect.effects) };
      if (kept.kind !== "when") return kept.effects.length ? kept : [];
      const otherwise = keep(kept.otherwise);
      return kept.effects.length || otherwise.length ? { ...kept, otherwise } : [];
    });

  const critical = charts.critical.map((chart) => {
    const effects = keep(chart.effects);
    const locations = chart.locations.map((row) => ({ ...row, effects: keep(row.effects) }));
    const rows = chart.rows.map((row) => ({ ...row, effects: keep(row.effects) }));
    // Nobody treats the wound, so its DC counts only as the DC of saves.
    const asksSaves =
      options.lethality === "heroic" || JSON.stringify([effects, locations, rows]).includes('"kind":"save"');
    const dcCounts = options.saveDcFromWound && asksSaves;
    return { ...chart, effects, locations, rows: dcCounts ? rows : rows.map((row) => ({ ...row, dc: null })) };
  });
  return { ...charts, critical };
}
