// A pf1 weapon, as one of its actions uses it.
import { isPhysical, weaponDefaults } from "../d20/weapons.js";
import { at, listAt, numberAt, textAt, textsAt } from "../data.js";
import type { UsualAttack, WeaponDefaults } from "../types.js";
import { summaryOf } from "./api.js";
import { idsAt, quality } from "./traits.js";

export const WEAPON_ATTACKS = ["mwak", "rwak", "twak"];

const ALIGNMENTS = ["lawful", "chaotic", "good", "evil"];

/** What an enhancement bonus overcomes, from +1 up. */
const ENHANCED = [["magic"], [], ["silver", "coldiron"], ["adamantine"], ALIGNMENTS, ["epic"]];

const isMissile = (action: unknown): boolean => /^[rt]/.test(textAt(action, "actionType"));

/** A firearm's melee action, such as a dagger pistol's blade, fires nothing. */
const firesBullet = (item: Item.Implementation, action: unknown): boolean =>
  isMissile(action) &&
  (idsAt(item, "system.weaponGroups").includes("firearms") || textAt(item, "system.ammo.type") === "gunBullet");

/** The one of several damage types that decides: for a bullet piercing, and otherwise the first that has a chart. */
export const mainType = (item: Item.Implementation, action: unknown, types: string[]): string =>
  firesBullet(item, action) && types.includes("piercing") ? "piercing" : (types.find(isPhysical) ?? types[0] ?? "");

/** A weapon's materials, alignments and enhancement, which may overcome damage reduction. */
export function qualitiesOf(item: Item.Implementation, action: object): string[] {
  const aligned = (id: string): unknown => at(action, `alignments.${id}`) ?? at(item, `system.alignments.${id}`);
  // An action's own list hides its item's even when it is empty; pf1's card then shows the item's.
  const addons = textsAt(action, "addonMaterial");
  const qualities = [
    textAt(action, "normalMaterial"),
    ...(addons.length ? addons : textsAt(item, "system.material.addon")),
    ...ALIGNMENTS.filter(aligned),
    ...ENHANCED.slice(0, Math.max(0, numberAt(action, "enhancementBonus") ?? 0)).flat(),
  ];
  return [...new Set(qualities.map(quality))].filter(Boolean);
}

export function weaponFor(item: Item.Implementation, action: unknown): WeaponDefaults {
  const [part] = listAt(action, "damage.parts");
  const groups = idsAt(item, "system.weaponGroups");
  return weaponDefaults({
    damageType: mainType(item, action, [...idsAt(part, "types"), ...idsAt(part, "type")]),
    firearm: firesBullet(item, action),
    missile: isMissile(action),
    // An attack item does not say how heavy its weapon is, but it keeps the weapon's groups.
    light: textAt(item, "system.weaponSubtype") === "light" || groups.includes("bladesLight"),
    natural: textAt(item, "system.subType") === "natural",
    kind: [...textsAt(item, "system.baseTypes"), item.name].join(),
  });
}

const firstAttack = (item: Item.Implementation): unknown =>
  listAt(item, "actions").find((action) => WEAPON_ATTACKS.includes(textAt(action, "actionType")));

export function weapon(item: Item.Implementation): WeaponDefaults | null {
  const action = firstAttack(item);
  return action ? weaponFor(item, action) : null;
}

/** The numbers that pf1's own sheet shows for an item's first attack. */
export function usualAttack(item: Item.Implementation): UsualAttack | null {
  const action = firstAttack(item);
  if (!action || !item.actor) return null;
  const { bonus, damage } = summaryOf(action);
  return {
    bonus,
    damage,
    threat: numberAt(action, "critRange") ?? 20,
    // Blank and 0 both mean that nothing is multiplied.
    critical: Math.max(1, numberAt(action, "ability.critMult") ?? 1),
  };
}
