// A pf2e weapon, or an NPC's attack, and the hands that hold it.
import type { Grip } from "../../rules/hands/hindrance.js";
import { inHand, weaponDefaults } from "../d20/weapons.js";
import { at, numberAt, textAt, textsAt } from "../data.js";
import type { WeaponDefaults } from "../types.js";
import { isItem, itemsOf, pf2eActor } from "./api.js";

type Item = Item.Implementation;

/** The groups of Pathfinder's guns, and of Starfinder's that fire a slug. */
const GUNS = ["firearm", "projectile", "sniper"];

/** The item in the hand. An NPC's attack is an item of its own, which may be linked to a weapon. */
export function carriedFor(item: Item): Item {
  const linked = at(item, "linkedWeapon");
  return isItem(linked) ? linked : item;
}

/** A weapon as one Strike uses it. pf2e gives a thrown or a combination weapon a copy for its other use. */
export function weaponFor(item: Item, damageType: string): WeaponDefaults {
  const carried = carriedFor(item);
  const traits = textsAt(item, "system.traits.value");
  const missile = !!at(item, "isRanged");
  const group = textAt(carried, "group") || textAt(item, "group");
  const made = textAt(carried, "type") === "weapon";
  return weaponDefaults({
    damageType,
    firearm: missile && GUNS.includes(group),
    missile,
    light: traits.includes("agile") || group === "knife",
    natural: traits.includes("unarmed") || (made ? textAt(carried, "system.category") === "unarmed" : !missile),
    kind: [group, textAt(carried, "system.baseItem")].join(),
  });
}

export const weapon = (item: Item): WeaponDefaults | null =>
  ["weapon", "melee"].includes(item.type) ? weaponFor(item, textAt(item, "baseDamage.damageType")) : null;

const usageOf = (item: Item): string => textAt(item, "system.usage.value");
const isHeld = (item: Item): boolean => textAt(item, "system.equipped.carryType") === "held";

/** A bow is held in one hand and drawn with the other. */
const takesBoth = (item: Item): boolean =>
  numberAt(item, "system.equipped.handsHeld") === 2 || /two-hands|one-plus-hands/.test(usageOf(item));

export function held(actor: Actor.Implementation, side: "left" | "right"): Item | null {
  const [weapons, shields] = [itemsOf(actor, "weapon").filter(isHeld), itemsOf(actor, "shield").filter(isHeld)];
  return inHand(side, weapons, shields[0], takesBoth);
}

export function grip(item: Item): Grip | "shield" {
  const carried = carriedFor(item);
  if (textAt(carried, "type") === "shield") return "shield";
  if (textAt(carried, "type") !== "weapon" || !usageOf(carried).startsWith("held")) return "none";
  if (textAt(carried, "system.category") === "unarmed") return "none";
  if (takesBoth(carried)) return "both";
  return carried.actor && held(carried.actor, "left")?.id === carried.id ? "off" : "lead";
}

export async function setHeld(item: Item, inHands: boolean): Promise<void> {
  if (!item.actor || isHeld(item) === inHands) return;
  const handsHeld = inHands ? (usageOf(item).includes("two-hands") ? 2 : 1) : 0;
  await pf2eActor(item.actor).changeCarryType(item, { carryType: inHands ? "held" : "dropped", handsHeld });
}
