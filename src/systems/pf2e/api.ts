// The members of pf2e's classes that we use. Starfinder 2e is built from the same code, and has the same.
import { at } from "../data.js";
import type { Fields } from "../types.js";

/** An immunity, a weakness or a resistance. It is tested against statements such as `damage:type:fire`. */
export interface Iwr {
  type: string;
  value: number;
  test(statements: Set<string>): boolean;
  getDoubledValue(statements: Set<string>): number;
}

interface Statistic {
  mod: number;
  rank: number | null;
  roll(options: Fields): Promise<Roll | null>;
}

export interface DamageRoll extends Roll {
  instances: { persistent: boolean; formalDescription: Set<string> }[];
}

export interface Strike {
  item: Item.Implementation;
  totalModifier: number;
  variants: { roll(options: Fields): Promise<unknown> }[];
  damage?(options: Fields): Promise<unknown>;
  critical?(options: Fields): Promise<unknown>;
}

interface Pf2eActor {
  type: string;
  level: number;
  size: string;
  hardness: number;
  isDead: boolean;
  combatant: Combatant.Implementation | null;
  attributes: { immunities: Iwr[]; weaknesses: Iwr[]; resistances: Iwr[] };
  getStatistic(slug: string): Statistic | null;
  getReach(options: { action: "attack"; weapon: Item.Implementation }): number;
  getContextualClone(rollOptions: string[]): Pf2eActor;
  getSelfRollOptions(): string[];
  isAffectedBy(damageType: string): boolean;
  isImmuneTo(condition: string): boolean;
  hasCondition(slug: string): boolean;
  increaseCondition(slug: string): Promise<unknown>;
  applyDamage(options: Fields): Promise<unknown>;
  changeCarryType(item: Item.Implementation, options: { carryType: string; handsHeld: number }): Promise<void>;
  update(fields: Fields, options: Fields): Promise<unknown>;
}

// This adapter runs only where every actor is pf2e's.
export const pf2eActor = (actor: Actor.Implementation): Pf2eActor => actor as unknown as Pf2eActor;

interface Pf2eGame {
  settings: { iwr: boolean };
  Modifier: new (data: Fields) => object;
  ConditionManager: {
    conditions: Map<string, Item.Implementation>;
    getCondition(slug: string): Item.Implementation;
  };
}

// The typings know no system's globals.
export const pf2eGame = (): Pf2eGame => at(game, "pf2e") as Pf2eGame;

/** An unrolled damage roll of pf2e's, from a formula such as `{(1d8 + 4)[slashing],1d6[fire]}`. */
export function damageRoll(formula: string, options: Fields = {}): DamageRoll {
  const found: unknown = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll");
  if (!found) throw new Error("CONFIG.Dice.rolls has no DamageRoll.");
  // The typings know only core's rolls.
  return new (found as new (formula: string, data: object, options: Fields) => DamageRoll)(formula, {}, options);
}

/** One of the system's own flags. They are kept under its id, which differs between the two games. */
export const systemFlag = (document: unknown, path: string): unknown => at(document, `flags.${game.system.id}.${path}`);

/** The Strike that a message rolls. Its getter was renamed during version 7. */
export function strikeOf(message: ChatMessage.Implementation): Strike | null {
  if (systemFlag(message, "context.type") !== "attack-roll") return null;
  const strike = at(message, "_attack" in message ? "_attack" : "_strike");
  // A spell's attack roll has none.
  return at(strike, "type") === "strike" ? (strike as Strike) : null;
}

interface Pf2eHooks {
  on(hook: "pf2e.restForTheNight", listener: (actor: Actor.Implementation) => void): void;
}

// The typings know only core's hooks.
export const pf2eHooks = (): Pf2eHooks => Hooks as unknown as Pf2eHooks;

export const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

export const itemsOf = (actor: Actor.Implementation, ...types: string[]): Item.Implementation[] =>
  actor.items.filter((item) => types.includes(item.type));

/** The rule element for a penalty, if it is one. Of two modifiers to one roll with the same slug, pf2e counts only one. */
export const takeOff = (slug: string, selector: string, points: number, more: Fields = {}): Fields[] =>
  points > 0 ? [{ key: "FlatModifier", slug, selector, type: "untyped", value: -points, ...more }] : [];
