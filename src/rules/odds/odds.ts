// The odds of one attack under the rules in play, beside those of the game system alone.
import type { Options } from "../options.js";
import type { Duel } from "./duel.js";
import { measure, type Spread, type Work } from "./measure.js";
import { attackPlayer, type SimulatedAttack, RESULTS } from "./play-attack.js";
import { forDamage, forFate, forResult, prune, type Pruner } from "./prune.js";

/** Each part is null until it is worked out, and stays so where it means nothing. */
export interface Odds {
  /** By index in `RESULTS`. */
  result: Spread | null;
  systemResult: Spread | null;
  /** By hit points lost at once. A Rep figure loses none. */
  damage: Spread | null;
  systemDamage: Spread | null;
  /** By sets of fates, which `hasFate` reads. */
  fate: Spread | null;
}

export const noOdds = (): Odds => ({ result: null, systemResult: null, damage: null, systemDamage: null, fate: null });

function ask(
  duel: Duel,
  pruner: Pruner,
  read: (attack: SimulatedAttack) => number,
  changes: Partial<Options> = {},
): Work<Spread> {
  const options = { ...duel.options, ...changes };
  const simulate = attackPlayer({ ...duel, options, charts: prune(duel.charts, options, pruner) });
  return measure((pick) => read(simulate(pick)));
}

/** The target's fates alone. */
export function* workOutFate(duel: Duel): Work<Spread> {
  return yield* ask(duel, forFate, (attack) => attack.finish().fates);
}

/** Fills in `odds` part by part, the quickest first. */
export function* workOutOdds(duel: Duel, odds = noOdds()): Work<Odds> {
  const result = (attack: SimulatedAttack): number => RESULTS.indexOf(attack.result);
  // The margin chart rolls no dice, so it is the cheapest way past damage that the question does not need.
  const ours = { marginChart: true };
  const system = { marginChart: true, criticalCharts: false };

  odds.result = yield* ask(duel, forResult, result, ours);
  if (duel.attack.kind !== "rep" && !duel.target.rep.figure) {
    odds.systemResult = yield* ask(duel, forResult, result, system);
    odds.systemDamage = yield* ask(duel, forResult, (attack) => attack.systemPoints(), system);
    odds.damage = yield* ask(duel, forDamage, (attack) => attack.finish().points);
  }
  odds.fate = yield* workOutFate(duel);
  return odds;
}
