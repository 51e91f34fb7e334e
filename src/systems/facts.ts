// The plain data that passes between House Damage and an adapter.
import type { Grip } from "../rules/hands/hindrance.js";
import type { Attack, Weapon } from "../rules/hits/attack.js";
import type { AtZero, Condition, HitPoints } from "../rules/wounds/patient.js";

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
  /** Its size category: Medium is 0, Small -1 and Large 1. */
  size?: number;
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
  /** Where DCs rise with level: what its level adds to those of the wounds that it causes. */
  dcShift?: number;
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
  /** It is exempt only for being a spell attack, so a chart that the GM has given its damage type reaches it. */
  spellAttack?: boolean;
  /** Where its first damage can be of several types: the weapon as it is with each. */
  weaponByType?: WeaponDefaults[];
}

/** One attack with a weapon, a claw or a spell, before it is rolled. */
export interface WeaponUse {
  actor: Actor.Implementation;
  item: Item.Implementation | null;
  /** Shot or thrown. */
  missile: boolean;
  /** Where this attack has its own, as with the off hand. Left out, it is the item's usual one. */
  grip?: Grip;
  /** The weapon's name, where it has no item. */
  name?: string;
  /** The item that is in the hand, where the system has another for the attack. */
  carried?: Item.Implementation;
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
  critical?: boolean;
  /** Whether it took any hit points, as it cannot from one who is at 0 already. */
  drewBlood?: boolean;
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
