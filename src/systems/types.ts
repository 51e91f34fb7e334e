// The one interface between House Damage and a game system.
import type { Word } from "../rules/lines.js";
import type { Grip, Hindrance } from "../rules/hands/hindrance.js";
import type { Damage } from "../rules/hits/attack.js";
import type { DamageOwner } from "../rules/hits/outcome.js";
import type { Cure } from "../rules/wounds/care/records.js";
import type { Harm } from "../rules/wounds/harm.js";
import type { Condition, HitPoints, Penalty } from "../rules/wounds/patient.js";
import type {
  AttackReport,
  CheckRequest,
  Creature,
  DamageFeature,
  Fields,
  HitDamage,
  PenaltyCarrier,
  ResistanceUses,
  Stamp,
  Stat,
  UsualAttack,
  WeaponDefaults,
  WeaponUse,
} from "./facts.js";

export * from "./facts.js";

/** One use of an item. */
export interface ItemUse {
  /** Who uses it, where that is not the item's actor. This user must own them. */
  healer?: Actor.Implementation | null;
  /** Whom it is for. Left out, that is this user's targets, or without any the healer. */
  patients?: Actor.Implementation[];
  /** Whether it rolls healing, whose patients the adapter reports when that is applied. Then no target means nobody. */
  heals?: boolean;
}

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
  /**
   * What the attacker's hands, eyes and weapon do to an attack; undefined for nothing. Take its penalties off the roll,
   * and pass it on in the report. It warns the roller of a weapon that is not at hand, once for each `attempt`.
   */
  hinder(use: WeaponUse, attempt?: object): Hindrance | undefined;
  /** Applies what an item cures, if anything. Call it on the client that uses the item. */
  used(item: Item.Implementation, use?: ItemUse): void;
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
  /** Whether attacks have Pathfinder 2e's degrees of success, which then hold for our own too. */
  degrees?: boolean;
  /** Whether extra damage rolls its dice twice on a critical. */
  doublesDice?: boolean;
  /** Whether the system lets a module create ActiveEffects. */
  effects: boolean;
  /** Where it does not: the type and system data of the item that holds a harm instead. `description` is HTML. */
  harmItem?(look: { description: string; showIcon: boolean }): { type: string; system: Fields } | null;
  /** The numbers that a profile or a data path cannot change in play, and that are therefore not offered. */
  fixedStats?: readonly (Stat | "hp" | "maxHp")[];

  /** Registers the hooks that report the system's attacks and keep its own damage off ours. */
  listen(host: Host): void;
  /** What the GM must be told once, as finished sentences: a conflicting module, or what does not work. */
  warnings(): Word[];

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
  /** Whether the adapter tells `Host.used` of this item's uses. If not, its cure is a button on the wound sheet. */
  reportsUse?(item: Item.Implementation): boolean;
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
  /** `harms` is for a system that has no hook before a roll, and so needs what hinders each weapon as a penalty too. */
  penalty(actor: Actor.Implementation, penalty: Penalty, harms?: readonly Harm[]): PenaltyCarrier;
  /** Which hands an item takes as it is usually held. Left out, a weapon takes the leading hand. */
  grip?(item: Item.Implementation): Grip | "shield";
  /** What a hand holds, as far as the system can tell. "right" stands for the leading hand. */
  held(actor: Actor.Implementation, side: "left" | "right"): Item.Implementation | null;
  setHeld(item: Item.Implementation, held: boolean): Promise<void>;

  /** Rolls without posting. Null when cancelled; throws `MissingStat` when the actor lacks the bonus. */
  check(actor: Actor.Implementation, request: CheckRequest): Promise<Roll | null>;
}
