// Which chart a dnd5e item takes, and what each hand holds.
import { tidyLength } from "../../foundry/units.js";
import { formatFormula, sum } from "../../rules/dice.js";
import type { Grip } from "../../rules/hands/hindrance.js";
import type { DamagePart } from "../../rules/hits/attack.js";
import type { UsualAttack, WeaponDefaults } from "../types.js";
import { readDamage } from "./formula.js";
import { recentAttacks } from "./messages.js";
import { type Activity, feetPer, item5e, message5e } from "./shapes.js";
import { isNatural, usualDamageType, wordsOf } from "./weapon-kind.js";

const CHARTS: Partial<Record<string, string>> = {
  slashing: "slashing",
  piercing: "thrusting",
  bludgeoning: "crushing",
};

const has = (item: Item.Implementation, property: string): boolean =>
  item5e(item).system.properties?.has(property) ?? false;

export const isSpell = (activity: Activity): boolean =>
  item5e(activity.item).type === "spell" || activity.getActionType().endsWith("sak");

/**
 * An attack's weapon, given the type of its first damage: empty where that has none, and null without damage. `types`
 * are all that this damage can have: a club that deals force by choice is still a club.
 */
export function describeWeapon(
  activity: Activity,
  firstType: string | null,
  types: string[] = [],
  attackMode?: string,
): WeaponDefaults {
  const { item } = activity;
  const { system } = item5e(item);
  const isA = (...kinds: string[]): boolean => wordsOf(item).some((word) => kinds.includes(word));
  const damageType = firstType === "" ? usualDamageType(item) : (firstType ?? "");
  // The SRD's pistol and musket lack the firearm property.
  const firearm = has(item, "fir") || system.ammunition?.type === "firearmBullet" || isA("pistol", "musket");
  const physical = [damageType, ...types].find((type) => CHARTS[type]) ?? "";
  const chart = isSpell(activity) ? undefined : CHARTS[physical];
  const natural = isNatural(item, activity);
  return {
    chart: chart ? (firearm ? "bullet" : chart) : null,
    damageType,
    missile: activity.getActionType(attackMode).startsWith("r"),
    canSever: physical === "slashing" && !has(item, "lgt") && !natural,
    tooShort: isA("dagger", "dart"),
    natural,
    penetration: 1,
  };
}

/** In feet. A weapon has a reach, while a feature's melee attack has only a range. */
export function reachOf(activity: Activity): number {
  const { type, system } = item5e(activity.item);
  const byRange = type !== "weapon" && activity.getActionType().startsWith("m");
  const [length, units] = byRange
    ? [Number(activity.range?.value), activity.range?.units]
    : [system.range?.reach, system.range?.units];
  return length ? tidyLength(length * feetPer(units)) : 5;
}

const attackOf = (item: Item.Implementation): Activity | undefined =>
  item5e(item).system.activities?.getByType("attack")[0];

export function weapon(item: Item.Implementation): WeaponDefaults | null {
  const activity = attackOf(item);
  if (!activity) return null;
  const [first] = activity.getDamageConfig({}).rolls;
  return describeWeapon(activity, first ? (first.options?.type ?? "") : null, first?.options?.types);
}

/** Dice in the attack bonus, such as Bless's, and extra damage are left out. */
export function usualAttack(item: Item.Implementation): UsualAttack | null {
  const activity = attackOf(item);
  if (!activity?.actor) return null;
  const flatOf = (parts: DamagePart[]): number => sum(parts.map(({ flat }) => flat));
  const { parts } = readDamage(activity.getDamageConfig({}).rolls);
  return {
    bonus: flatOf(readDamage([activity.getAttackData()]).parts),
    damage: formatFormula({ dice: parts.flatMap(({ dice }) => dice), flat: flatOf(parts) }),
    threat: activity.criticalThreshold,
    critical: "dice",
  };
}

const isShield = (item: Item.Implementation): boolean => item5e(item).system.type?.value === "shield";

/** Known by their identifiers, since a stat block's weapon may lack its properties. */
const TWO_HANDED = [
  ...["bow", "longbow", "shortbow", "lightcrossbow", "heavycrossbow", "musket"],
  ...["glaive", "greataxe", "greatclub", "greatsword", "halberd"],
];

/** The hands that an attack takes in one of dnd5e's attack modes. */
export function gripOf(item: Item.Implementation, activity = attackOf(item), attackMode = ""): Grip {
  if (isShield(item)) return "off";
  if (isNatural(item, activity) || (item5e(item).type !== "weapon" && activity && isSpell(activity))) return "none";
  const takesTwo = has(item, "two") || wordsOf(item).some((word) => TWO_HANDED.includes(word));
  if (attackMode === "twoHanded" || takesTwo) return "both";
  return attackMode.endsWith("offhand") ? "off" : "lead";
}

export const grip = (item: Item.Implementation): Grip | "shield" => (isShield(item) ? "shield" : gripOf(item));

/**
 * dnd5e does not track hands. The leading one holds the equipped weapon that attacked last, or else the first. The other
 * holds a shield, that same weapon if it takes two hands, or a second light weapon.
 */
export function held(actor: Actor.Implementation, side: "left" | "right"): Item.Implementation | null {
  const equipped = actor.items.filter((item) => item5e(item).system.equipped === true);
  const weapons = equipped.filter((item) => item5e(item).type === "weapon" && !isNatural(item, attackOf(item)));
  const used = recentAttacks().map((message) => message5e(message).getAssociatedActivity()?.item.uuid);
  const main = used.flatMap((uuid) => weapons.filter((item) => item.uuid === uuid)).at(-1) ?? weapons[0];
  if (side === "right") return main ?? null;
  const shield = equipped.find(isShield);
  if (shield || !main) return shield ?? null;
  if (gripOf(main) === "both") return main;
  return weapons.find((item) => item !== main && has(item, "lgt") && has(main, "lgt")) ?? null;
}
