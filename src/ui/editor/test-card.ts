// A made-up hit on one chart, worked out by the real rules. It touches no document.
import type { Chart, ChartSet } from "../../rules/charts/types.js";
import { type Dice, parseFormula } from "../../rules/dice.js";
import type { Shot } from "../../rules/hits/attack.js";
import type { CombatantSnapshot, Target } from "../../rules/combatant.js";
import { type Card, newHit } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import type { Options } from "../../rules/options.js";

/** What the GM can set for a test roll. A row, location or d20 that is left empty is rolled. */
export interface TestRollInput {
  row: string;
  location: string;
  body: string;
  saves: "failed" | "made" | "open";
  damage: string;
  dice: number;
  margin: number;
  natural: number | null;
  mode: "shooting" | "melee";
  rep: number;
  /** The target's Size, against an attacker of Size 0. */
  size: number;
  attackerTraits: string[];
  targetTraits: string[];
}

export interface TestRollContext {
  charts: ChartSet;
  options: Options;
  dice: Dice;
  names: Record<"attacker" | "target" | "weapon", string>;
  /** The id of the user who is recorded as ruling the saves. */
  user: string;
}

const combatant = (name: string, rep: number, traits: string[], size = 0): CombatantSnapshot => ({
  actor: null,
  token: null,
  name,
  playerOwned: false,
  eyeProtection: false,
  rep: { figure: false, rep, lost: 0, size, traits, prone: false },
  cornered: false,
});

function shotFor({ kind }: Chart, input: TestRollInput, dice: Dice): Shot {
  const plain = { type: "", properties: [] };
  if (kind === "critical") {
    return {
      kind: "inflicted",
      target: null,
      parts: [{ ...parseFormula(input.damage), ...plain }],
      location: null,
      row: null,
    };
  }
  if (kind === "rep")
    return { kind, target: null, mode: input.mode, damageOnly: true, circumstances: [], order: 1, modifier: 0 };
  const natural = input.natural ?? dice(1, 20)[0] ?? 1;
  return { kind: "rollUnder", target: null, natural, needed: natural + input.margin, dice: input.dice, ...plain };
}

export function testCard(
  chart: Chart,
  input: TestRollInput,
  { charts, options, dice, names, user }: TestRollContext,
): Card {
  const body = chart.kind === "body" ? chart : (charts.bodies.find(({ id }) => id === input.body) ?? charts.bodies[0]);
  if (!body) throw new Error("There is no body plan.");
  const target: Target = {
    ...combatant(names.target, input.rep, input.targetTraits, input.size),
    body,
    armor: {},
    immuneToCriticals: false,
    bloodless: false,
    withinReach: true,
    cornersAttacker: false,
    lostFingers: { left: [], right: [] },
    lostEyes: [],
    capacity: null,
  };
  const hit = newHit("test", shotFor(chart, input, dice), target);
  if (input.row) hit.answers.row = input.row;
  if (input.location) hit.answers.location = input.location;
  const missile = chart.kind !== "critical" || chart.firearm;
  const card: Card = {
    source: null,
    attacker: { ...combatant(names.attacker, input.rep, input.attackerTraits), weaponStuck: false },
    weapon: {
      name: names.weapon,
      item: null,
      chart: chart.id,
      missile,
      canSever: true,
      tooShort: false,
      natural: false,
      penetration: 1,
    },
    // Switch off every option that could keep the roll from reaching the chart under test.
    options: {
      ...options,
      ...{
        marginChart: true,
        criticalCharts: true,
        criticalMargin: 0,
        luckyShot: false,
        oneIsHeadShot: false,
        shotsMissFrom: 21,
      },
      ...{ repGame: chart.id, holdResults: "never", confirmDeath: "never" },
    },
    hits: [hit],
    seen: [],
  };
  const supply = { dice, charts: { ...charts, ...(chart.kind === "margin" && { margin: chart }) } };
  if (chart.kind === "critical") supply.charts.critical = [chart];
  if (chart.kind === "rep") supply.charts.rep = [chart];
  // A failed save can call for another.
  for (;;) {
    const open = resolveHit(card, hit, supply).checks.filter(({ answer }) => !answer);
    if (input.saves === "open" || !open.length) break;
    for (const { key } of open)
      hit.answers.checks[key] = { total: null, success: input.saves === "made", overruled: true, by: user };
  }
  hit.settled = hit.revision;
  return card;
}
