// Duels for the odds' tests, and their odds as plain numbers.
import { expect } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { parseFormula } from "../../../src/rules/dice.js";
import { NO_REP, plainAttacker, plainTarget } from "../../../src/rules/odds/duel.js";
import { FATES, hasFate } from "../../../src/rules/odds/fate.js";
import { chanceOf } from "../../../src/rules/odds/measure.js";
import { noOdds, workOutOdds } from "../../../src/rules/odds/odds.js";
import { DEFAULT_OPTIONS } from "../../../src/rules/options.js";

export function duel({ chart = "slashing", damage = "2d6+3", hp = 1000, charts = BUILT_IN, ...given } = {}) {
  const weapon = { name: "", item: null, chart, missile: chart === "bullet", canSever: true, tooShort: false };
  const vitals = { hp: { value: hp, temp: 0, max: hp }, deadAt: null, con: 10, speed: 30, npc: false };
  return {
    attack: {
      kind: "rollHigh",
      bonus: 5,
      ac: 15,
      damage: parseFormula(damage),
      threat: 20,
      critical: "dice",
      ...given.attack,
    },
    weapon: { ...weapon, natural: false, penetration: 1 },
    attacker: plainAttacker({ ...NO_REP, ...given.attackerRep }),
    target: plainTarget({ body: BUILT_IN.bodies[0], ...given.target }),
    vitals: { ...vitals, playerOwned: false, bloodless: false, immune: [], ...given.vitals },
    saves: { fort: 2, reflex: 2, naturals: false, ...given.saves },
    resistance: { percent: 100, reduction: 0, ...given.resistance },
    options: { ...DEFAULT_OPTIONS, ...given.options },
    charts,
  };
}

/** The odds, each part worked out only when it is read. */
export function oddsOf(given) {
  const odds = noOdds();
  const work = workOutOdds(duel(given), odds);
  return new Proxy(odds, {
    get(_, part) {
      while (!odds[part] && !work.next().done);
      return odds[part];
    },
  });
}

export const near = (chances, scale = 1) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance * scale, 10)]));

export function exact(spread) {
  expect(spread.samples).toBeNull();
  return spread;
}
export const chances = (spread) => Object.fromEntries(exact(spread).chances);
export const results = (spread) => ({
  miss: 0,
  hit: 0,
  critical: 0,
  ...named(chances(spread), ["miss", "hit", "critical"]),
});
const named = (byIndex, names) =>
  Object.fromEntries(Object.entries(byIndex).map(([index, chance]) => [names[index], chance]));
export const fateChances = (spread) =>
  Object.fromEntries(FATES.map((fate) => [fate, chanceOf(spread, (bits) => hasFate(bits, fate))]));
export const fates = (given) => fateChances(exact(oddsOf(given).fate));
