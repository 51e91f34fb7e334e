// The one interface between House Damage and a game system.
import type { Attack, Damage, Weapon } from "../rules/hits/attack.js";
import type { DamageOwner } from "../rules/hits/outcome.js";
import type { Cure } from "../rules/wounds/care/records.js";
import type { AtZero, Condition, HitPoints, Penalty } from "../rules/wounds/patient.js";

/** Fields for a document update, by dotted path. */
export type Fields = Record<string, unknown>;

/** Given hit points as they will stand, returns fields to write in that same update. It runs at most once. */
export type Stamp = (after: HitPoints) => Fields;

/** The numbers that the rules ask of an actor. `speed` is in feet; the saves and skills are bonuses. */
export const STATS = [
  "str",
  "con",
  "defense",
  "fort",
  "reflex",
  "treatInjury",
  "surgeryRanks",
  "wealth",
  "speed",
  "luck",
  "rep",
  "repArmor",
  "size",
] as const;
export type Stat = (typeof STATS)[number];

/** What a system says about a body. The actor's profile can override each. */
export interface Creature {
  /** A body plan's id. */
  body: string;
  /** Natural armour counts as heavy. */
  armor: "none" | "light" | "medium" | "heavy";
  /** The worn armour, whose own profile may name its zones. */
  armorItem: Item.Implementation | null;
  bloodless: boolean;
  immuneToCriticals: boolean;
  /** With `immuneToCriticals`: the system's own critical becomes an ordinary hit too, or it still doubles the dice. */
  onCritical?: "ordinary" | "doubleDice";
  /** While it cannot defend itself: the distance in feet within which every hit on it is a critical. */
  criticalWithin?: number;
  immuneToConditions: Condition[];
  npc: boolean;
  /** Where fifth edition's rules hold at 0 hit points: what happens to it there. */
  atZero?: AtZero;
  /** An NPC that matters as much as a player character: a legendary one, or one that its sheet marks so. */
  important?: boolean;
}

/** A weapon as its system describes it. */
export interface WeaponDefaults extends Omit<Weapon, "name" | "item"> {
  /** The system's damage type, by which the GM can assign a chart. */
  damageType: string;
}

/** An attack as its system describes it, before the weapon's profile and the GM's chart assignments are applied. */
export interface AttackReport extends Omit<Attack, "weapon"> {
  item: Item.Implementation | null;
  weapon: WeaponDefaults & { name: string };
  /** Where its first damage can be of several types: the weapon as it is with each. */
  weaponByType?: WeaponDefaults[];
}

/** Something of the attacker's that adds damage to a hit, such as Sneak Attack. */
export interface DamageFeature {
  /** Tells it from the actor's other features, and stays the same from one hit to the next. */
  id: string;
  name: string;
  /** Dice and whole numbers. */
  formula: string;
  /** Empty for the weapon's. */
  type: string;
  /** What it uses up, in words, and the function that pays that. It gives false if the system refuses. */
  cost?: { label: string; pay(): Promise<boolean> };
}

/** A creature's uses of Legendary Resistance. */
export interface ResistanceUses {
  left: number;
  max: number;
  /** The fields of an actor update that leaves it this many. */
  leaving(left: number): Fields;
}

/** An ordinary attack with a weapon as its sheet shows it, before any roll. */
export interface UsualAttack {
  bonus: number;
  /** Dice and whole numbers, modifiers included, such as `1d8 + 3`. */
  damage: string;
  /** The lowest natural roll that threatens a critical. */
  threat: number;
  /** The system's own critical: doubled dice, or a multiplier that must be confirmed. */
  critical: "dice" | number;
}

/** What one hit deals to an actor after resistances, now and before its latest change. An undone hit deals 0. */
export interface HitDamage {
  hit: string;
  points: number;
  before: number;
}

export interface CheckRequest {
  kind: "fort" | "reflex" | "treatInjury" | "strength" | "wealth";
  dc: number;
  bonus: number;
  /** Whether the system may open its roll dialog. */
  interactive: boolean;
}

/** One ActiveEffect change, in a shape that is converted to v13's or v14's when written. */
export interface Change {
  key: string;
  type: "add" | "multiply" | "override" | "upgrade" | "downgrade";
  value: string | number;
  priority?: number;
}

/** How a penalty reaches the system's totals: an effect's changes, or an item's type and system data. */
export type PenaltyCarrier = { changes: Change[] } | { item: { type: string; system: Fields } };

/** What House Damage offers to an adapter. */
export interface Host {
  /** Puts an attack on its message, from `preCreateChatMessage` on the roller's client. */
  tag(message: ChatMessage.Implementation, report: AttackReport): void;
  /** Puts an attack on a message of this user's that already exists. */
  attach(message: ChatMessage.Implementation, report: AttackReport): Promise<void>;
  /** The damage owner of each of a message's shots; none if it was not tagged. `rulings` is its public name. */
  rulings(message: ChatMessage.Implementation): DamageOwner[];
  /** Fields that record a healing or a long rest. Add them to the system's update, or write them just after. */
  care(actor: Actor.Implementation, kind: "healed" | "rested"): Fields;
  /** Runs a hook's body. If it throws, the GM is told, the result is undefined and the system goes on. */
  guard<T>(work: () => T): T | undefined;
}

export interface GameSystem {
  /** The system's id in Foundry. */
  id: string;
  /** Whether the margin chart is on out of the box. */
  marginChart: boolean;
  /** Whether a save's natural 20 always succeeds and its natural 1 always fails. */
  naturalSaves: boolean;
  /** Whether extra damage rolls its dice twice on a critical. */
  doublesDice?: boolean;
  /** Whether the system lets a module create ActiveEffects. */
  effects: boolean;
  /** The numbers that a profile or a data path cannot change in play, and that are therefore not offered. */
  fixedStats?: readonly (Stat | "hp" | "maxHp")[];

  /** Registers the hooks that report the system's attacks and keep its own damage off ours. */
  listen(host: Host): void;
  /** What the GM must be told once, as finished sentences: a conflicting module, or what does not work. */
  warnings(): string[];

  /** Null for an actor without hit points. */
  hitPoints(actor: Actor.Implementation): HitPoints | null;
  /** The hit points at which the actor is dead; null where hit points stop at 0. */
  deadAt(actor: Actor.Implementation): number | null;
  /** A number as it stands, penalties included; null where the system has none. */
  stat(actor: Actor.Implementation, stat: Stat): number | null;
  /** The AC or Defense against a touch attack. Null, or left out, where the system has none. */
  touchDefense?(actor: Actor.Implementation): number | null;
  creature(actor: Actor.Implementation): Creature;
  /** `properties` are the damage's own: a magic sword passes an immunity to mundane ones. */
  immuneTo(actor: Actor.Implementation, damageType: string, properties?: string[]): boolean;
  /** Null for an item that the system knows to be no weapon. */
  weapon(item: Item.Implementation): WeaponDefaults | null;
  /** For the odds. Null, or left out, where the system cannot tell. Rolls and writes nothing. */
  usualAttack?(item: Item.Implementation): UsualAttack | null;
  /** What an item cures, unless its profile says otherwise. */
  cures?(item: Item.Implementation): Cure | null;
  /** The damage types to offer, with their names. */
  damageTypes(): Record<string, string>;
  /** Keeps the type that was picked on a card for the item's next attack. `choice` is the id in the damage part. */
  rememberDamageType?(item: Item.Implementation, choice: string, type: string): Promise<void>;
  /** What an attacker can add to a hit with this item. Rolls and writes nothing. */
  damageFeatures?(actor: Actor.Implementation, item: Item.Implementation | null): DamageFeature[];
  /** Null for a creature that has none. */
  legendaryResistance?(actor: Actor.Implementation): ResistanceUses | null;

  /** The points that the actor would take after resistances. Writes nothing. */
  preview(actor: Actor.Implementation, damage: Damage[]): number;
  /** Deals damage by the system's own method, in one update that also holds the fields from `stamp`. */
  deal(actor: Actor.Implementation, damage: Damage[], stamp: Stamp): Promise<void>;
  /**
   * Sets hit points in one update with `fields`. It counts as no healing, and asks for no concentration or
   * massive-damage save. `restoring` takes back a write that should never have arrived: the actor's conditions already
   * fit `hp`, and must stay as they are.
   */
  setHitPoints(actor: Actor.Implementation, hp: HitPoints, fields: Fields, restoring?: boolean): Promise<void>;

  /**
   * Asks for the saves that the system ties to damage, and withdraws those that no longer matter. It is called on the
   * writer once a hit's damage to an actor is first stored and whenever it changes, and may be called twice for one change.
   */
  afterDamage?(actor: Actor.Implementation, damage: HitDamage): Promise<void>;

  hasCondition(actor: Actor.Implementation, condition: Condition): boolean;
  /** Harmless to repeat. */
  setCondition(actor: Actor.Implementation, condition: Condition, active: boolean): Promise<void>;
  penalty(actor: Actor.Implementation, penalty: Penalty): PenaltyCarrier;
  /** What a hand holds, as far as the system can tell. */
  held(actor: Actor.Implementation, side: "left" | "right"): Item.Implementation | null;
  setHeld(item: Item.Implementation, held: boolean): Promise<void>;

  /** Rolls without posting. Null when cancelled; throws `MissingStat` when the actor lacks the bonus. */
  check(actor: Actor.Implementation, request: CheckRequest): Promise<Roll | null>;
}
