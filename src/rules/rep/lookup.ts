// The Rep damage roll for macros and scripts. Its declarations stand alone, for the public rules entry.
import { impossible, wholeNumber } from "../arguments.js";
import { REP_CHARTS } from "./charts.js";
import { type RepMode, type RepResult, rollDamage } from "./damage.js";
import { type RepSide, traitsIn } from "./traits.js";

export interface RepDamageQuery {
  /** `gunpowder`, `swordplay`, `dungeonCrawl` or `legends`. */
  game: string;
  mode: RepMode;
  /** d6 faces, used in order as needed. */
  rolls: readonly number[];
  /** The shooter, or the winner of the round. */
  attacker?: { traits?: readonly string[]; size?: number };
  /** Who was hit, or lost the round. `cornered` means that a push would meet something impassable. */
  target: { rep: number; repLost?: number; traits?: readonly string[]; size?: number; cornered?: boolean };
}

export interface RepDamage {
  result: RepResult;
  /** The faces that were used, and the one that counts. */
  rolls: number[];
  roll: number;
  /** The Rep that the roll was compared with. */
  against: number;
  /** The ids of the modifiers that applied. */
  modifiers: string[];
  /** The Rep that this round costs, on top of `repLost`. */
  loss: number;
  pushed: boolean;
}

const TRAITS = REP_CHARTS.flatMap(traitsIn);

const isList = (value: unknown): boolean => Array.isArray(value);

function requireObject(name: string, value: unknown): void {
  if (typeof value !== "object" || !value || isList(value)) impossible(name, "an object", value);
}

function sideFrom(name: string, side: NonNullable<RepDamageQuery["attacker"]>): RepSide {
  requireObject(name, side);
  const { traits = [], size } = side;
  if (!isList(traits)) impossible(`${name}.traits`, "a list of trait ids", traits);
  for (const trait of traits) if (!TRAITS.includes(trait)) impossible(`${name}.traits`, "ids of the Rep tables", trait);
  if (size !== undefined && !Number.isSafeInteger(size)) impossible(`${name}.size`, "a whole number", size);
  return { traits, size: size ?? null };
}

/** The result of a damage roll on the Rep tables. A trait that only another game knows does nothing. */
export function repDamage(query: RepDamageQuery): RepDamage {
  requireObject("The argument of repDamage", query);
  const { game, mode, rolls, attacker = {}, target } = query;
  const games = REP_CHARTS.map(({ id }) => id);
  const chart = REP_CHARTS[games.indexOf(game)] ?? impossible("game", `one of ${games.join(", ")}`, game);
  if (!["shooting", "melee"].includes(mode)) impossible("mode", "shooting or melee", mode);
  if (!isList(rolls)) impossible("rolls", "a list of d6 faces", rolls);
  for (const [index, face] of rolls.entries()) wholeNumber(`rolls[${index}]`, face, 1, 6);

  const side = sideFrom("target", target);
  const { rep, repLost = 0, cornered = false } = target;
  if (typeof cornered !== "boolean") impossible("target.cornered", "true or false", cornered);
  const numbers = { rep: wholeNumber("target.rep", rep, 1), lost: wholeNumber("target.repLost", repLost, 0) };
  const d6 = (index: number): number =>
    rolls[index] ?? impossible("The number of rolls", `at least ${index + 1} here`, rolls.length);
  const thrown = rollDamage(chart, mode, sideFrom("attacker", attacker), { ...side, ...numbers, cornered }, d6);
  return { ...thrown, modifiers: thrown.modifiers.map(({ id }) => id) };
}
