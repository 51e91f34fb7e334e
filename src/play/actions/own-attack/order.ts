// An attack made with our own button or the API, as it is declared before the dice.
import { tokenOf } from "../../../foundry/documents.js";
import { MOST_SHOTS, type RepShot, type Weapon } from "../../../rules/hits/attack.js";
import type { Band } from "../../../rules/margin/roll-under.js";
import { Refusal } from "../../../rules/refusal.js";
import { actorProfile, itemProfile } from "../../../systems/profile.js";
import { activeSystem } from "../../../systems/registry.js";
import { isArmed, isGiven } from "./armed.js";
import type { MadeRoll } from "./made-rolls.js";
import { type AttackKind, worldKind } from "./settings.js";

/** The numbers that can be typed into the dialog. `level` is the skill's. */
export type ValueKey = "level" | "dice" | "range" | "bonus" | "damage" | "chart" | "rep";

/** One shot or blow. Its numbers are as typed, and are checked when it is planned. */
export interface ShotOrder {
  target: TokenDocument.Implementation | null;
  /** Null to measure it. */
  band: Band | null;
  modifier: string;
  /** More of the weapon's own dice. */
  extraDice: string;
  circumstances: RepShot["circumstances"];
}

export interface Order {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
  item: Item.Implementation | null;
  kind: AttackKind;
  missile: boolean;
  aimed: boolean;
  /** The name of the roll-under skill. */
  skill: string;
  /** Values that stand in for the profiles', as typed. */
  typed: Partial<Record<ValueKey, string>>;
  /** Roll-high damage outside the charts, as a formula. */
  extraDamage: string;
  /** Rep: straight to the damage roll. */
  damageOnly: boolean;
  shots: ShotOrder[];
  /** The d20s, one for each shot, where they were rolled elsewhere. */
  made: MadeRoll[] | null;
  /** The message that holds them, or else their rolls, which are still to be posted. */
  message: ChatMessage.Implementation | null;
  rolls: Roll[];
  /** Values from a macro, which override the item's and the target's. */
  fixed: Partial<Pick<Weapon, "name" | "penetration">> & { needed?: number; defense?: number };
}

export const newShot = (target: ShotOrder["target"]): ShotOrder => ({
  target,
  band: null,
  modifier: "",
  extraDice: "",
  circumstances: [],
});

/** What an actor can attack with, the items that are ready for it first. */
export function weaponsOf(actor: Actor.Implementation): Item.Implementation[] {
  const items = actor.items.filter((item) => activeSystem().weapon(item) !== null && !itemProfile(item).armor);
  return [...items.filter(isArmed), ...items.filter((item) => !isArmed(item))];
}

/** The kind of attack that an actor has whatever its weapon: a Rep figure's, or the world's. */
export const givenKind = (actor: Actor.Implementation): AttackKind | null =>
  actorProfile(actor).repFigure ? "rep" : worldKind();

/** That kind of attack, or else the one that the actor and the weapon are set up for. */
function likelyKind(actor: Actor.Implementation, item: Order["item"]): AttackKind {
  const { skills, values } = actorProfile(actor);
  const given = givenKind(actor);
  if (given) return given;
  if (item && isGiven(item, "dice")) return "rollUnder";
  if (item && isGiven(item, "damage")) return "rollHigh";
  return "rep" in values ? "rep" : skills.length ? "rollUnder" : "rollHigh";
}

/** The defaults that come with a weapon. */
export function weaponChoices(
  actor: Actor.Implementation,
  item: Order["item"],
): Pick<Order, "item" | "kind" | "missile" | "aimed" | "skill" | "typed"> {
  const profile = item && itemProfile(item);
  const missile = item && (activeSystem().weapon(item)?.missile || isGiven(item, "range"));
  return {
    item,
    kind: likelyKind(actor, item),
    missile: profile?.missile ?? missile ?? false,
    aimed: false,
    skill: profile?.skill ?? "",
    typed: {},
  };
}

/** The tokens that this user targets. */
export const targeted = (user: User.Implementation = game.user): TokenDocument.Implementation[] =>
  [...user.targets].map(({ document }) => document);

export function requireFewShots(count: number): void {
  if (count > MOST_SHOTS) throw new Refusal("attack.tooManyShots", { most: MOST_SHOTS });
}

/** An attack on whoever this user targets, one shot each. */
export function newOrder(actor: Actor.Implementation, item: Order["item"], token = tokenOf(actor)): Order {
  const targets = targeted();
  return {
    actor,
    token,
    ...weaponChoices(actor, item),
    extraDamage: "",
    damageOnly: false,
    shots: targets.length ? targets.map(newShot) : [newShot(null)],
    made: null,
    message: null,
    rolls: [],
    fixed: {},
  };
}

/** Whether the order is a round of Rep melee, which is fought against one opponent. */
export const isRound = ({ kind, missile, damageOnly }: Order): boolean => kind === "rep" && !missile && !damageOnly;
