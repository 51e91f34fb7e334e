// The odds window's input, and its conversion to the rules' `Duel`.
import { worldKind } from "../../play/actions/own-attack/settings.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import type { BodyPlan, ChartSet, CriticalChart } from "../../rules/charts/types.js";
import { type DiceSum, parseFormula } from "../../rules/dice.js";
import {
  type Duel,
  NO_REP,
  plainAttacker,
  plainTarget,
  type RepFacts,
  type RollHighAttack,
} from "../../rules/odds/duel.js";
import type { Lethality } from "../../rules/options.js";
import { Refusal } from "../../rules/refusal.js";
import type { AtZero, Condition } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";

/** The token that one side's numbers came from. */
export interface Source {
  /** Its actor's UUID. */
  actor: string;
  /** The name that everyone may see. */
  publicName: string;
  /** The name that this user may see. */
  name: string;
  /** Whether no player owns it, so that its numbers are the GM's secret. */
  secret: boolean;
  /** The fields for which it had no value. */
  unknown: string[];
}

export interface OddsInput {
  /** Null follows the world's setting. */
  lethality: Lethality | null;
  kind: Duel["attack"]["kind"];
  bonus: number;
  damage: DiceSum;
  threat: number;
  critical: RollHighAttack["critical"];
  needed: number;
  dice: number;
  luck: number;
  weapon: Duel["weapon"];
  /** A roll-high attack that takes no chart, such as a spell's, so that the game system deals its damage. */
  leftToSystem: boolean;
  /** The weapon's damage type, if it came from an item. It decides what a token resists. */
  damageType: string;
  attackerRep: RepFacts;
  /** Size categories come only from tokens. */
  attackerSize?: number;
  /** From a token whose level moves the DCs. */
  dcShift?: number;
  attacker: Source | null;

  ac: number;
  hp: number;
  maxHp: number;
  tempHp: number;
  fort: number;
  reflex: number;
  body: string;
  armor: Record<string, number>;
  npc: boolean;
  deadAt: number | null;
  /** From a token to which something other than `usualAtZero` happens, such as an important NPC. */
  atZero: AtZero | null;
  bloodless: boolean;
  immuneToCriticals: boolean;
  /** From a token that is immune: what becomes of the system's own critical. */
  onCritical: Duel["target"]["onCritical"];
  immuneToConditions: Condition[];
  percent: number;
  reduction: number;
  targetRep: RepFacts;
  targetSize?: number;
  target: Source | null;
}

/** A pistol against an ordinary person. */
export function defaultInput(): OddsInput {
  const { id } = activeSystem();
  const weapon = { name: "", item: null, chart: "bullet", missile: true, canSever: false, tooShort: false };
  return {
    lethality: null,
    kind: worldKind() ?? "rollHigh",
    bonus: 5,
    damage: parseFormula("2d6"),
    threat: 20,
    critical: id === "dnd5e" ? "dice" : 2,
    needed: 10,
    dice: 2,
    luck: 0,
    weapon: { ...weapon, natural: false, penetration: 1 },
    leftToSystem: false,
    damageType: "",
    attackerRep: { ...NO_REP, rep: 4 },
    attacker: null,
    ac: 14,
    hp: 30,
    maxHp: 30,
    tempHp: 0,
    fort: 2,
    reflex: 2,
    body: "biped",
    armor: {},
    npc: false,
    deadAt: null,
    atZero: null,
    bloodless: false,
    immuneToCriticals: false,
    onCritical: undefined,
    immuneToConditions: [],
    percent: 100,
    reduction: 0,
    targetRep: { ...NO_REP, rep: 4 },
    target: null,
  };
}

function byId<Chart extends { id: string }>(charts: Chart[], id: string): Chart {
  // The GM may delete a chart while the window is open.
  const chart = charts.find((one) => one.id === id) ?? charts[0];
  if (!chart) throw new Refusal("odds.noChart");
  return chart;
}

export const chartIn = (charts: ChartSet, { weapon }: OddsInput): CriticalChart => byId(charts.critical, weapon.chart);
export const bodyIn = (charts: ChartSet, { body }: OddsInput): BodyPlan => byId(charts.bodies, body);

/** Whether the hit takes the Rep tables, where nothing counts but Rep. */
export const takesRep = ({ kind, targetRep }: OddsInput): boolean => kind === "rep" || targetRep.figure;

export const isLeft = (input: OddsInput): boolean =>
  input.leftToSystem && input.kind === "rollHigh" && !takesRep(input);

/** Whether the input holds numbers of a token that no player owns. */
export const holdsSecrets = ({ attacker, target }: OddsInput): boolean => !!(attacker?.secret || target?.secret);

export const lethalityOf = ({ lethality }: OddsInput): Lethality => lethality ?? currentOptions().lethality;

/** What happens at 0 hit points where fifth edition's rules hold. */
export const usualAtZero = (npc: boolean): AtZero | null =>
  activeSystem().id !== "dnd5e" ? null : npc ? "defeated" : "deathSaves";

function attackOf({ kind, bonus, ac, damage, threat, critical, needed, dice, luck }: OddsInput): Duel["attack"] {
  if (kind === "rollHigh") return { kind, bonus, ac, damage, threat, critical, degrees: activeSystem().degrees };
  return kind === "rollUnder" ? { kind, needed, dice, luck } : { kind };
}

/** The input as a duel under the current settings and charts. */
export function duelOf(input: OddsInput): Duel {
  const { armor, bloodless, deadAt, npc, percent, reduction, fort, reflex, immuneToConditions } = input;
  const charts = currentCharts();
  const hp = { value: input.hp, max: Math.max(input.hp, input.maxHp), temp: input.tempHp };
  const immuneToCriticals = input.immuneToCriticals || percent === 0;
  const onCritical = input.immuneToCriticals ? input.onCritical : undefined;
  const body = bodyIn(charts, input);
  const falling = { deadAt, atZero: deadAt === null ? (input.atZero ?? usualAtZero(npc)) : null };
  return {
    attack: attackOf(input),
    weapon: { ...input.weapon, chart: chartIn(charts, input).id },
    attacker: { ...plainAttacker(input.attackerRep), sizeCategory: input.attackerSize, dcShift: input.dcShift },
    target: plainTarget({
      body,
      armor,
      bloodless,
      immuneToCriticals,
      onCritical,
      immuneToConditions,
      rep: input.targetRep,
      sizeCategory: input.targetSize,
    }),
    vitals: { ...falling, hp, npc, bloodless, immune: immuneToConditions, con: null, speed: null, playerOwned: false },
    saves: { fort, reflex, naturals: activeSystem().naturalSaves },
    resistance: { percent, reduction },
    options: {
      ...currentOptions(),
      lethality: lethalityOf(input),
      ...(isLeft(input) && { marginChart: false, criticalCharts: false }),
    },
    charts,
  };
}
