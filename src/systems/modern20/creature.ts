// What Modern20 says of a body. A character's numbers are worked out; a creature's are printed in its stat block.
import { bodyPlanFor } from "../anatomy.js";
import { at, listAt, numberAt, textAt } from "../data.js";
import type { Creature, Stat } from "../types.js";
import { anatomyOf, sizeOf } from "./anatomy.js";
import { printedNow } from "./conditions.js";

export const isCharacter = (actor: Actor.Implementation): boolean => textAt(actor, "type") === "character";

export const typeOf = (actor: Actor.Implementation): string =>
  textAt(actor.system, isCharacter(actor) ? "derived.creatureType" : "type.base").toLowerCase();

/** The types that Modern20 makes immune to criticals, and so to massive damage. */
export const isLifeless = (actor: Actor.Implementation): boolean =>
  ["construct", "elemental", "ooze", "plant", "undead"].includes(typeOf(actor));

export const equipped = (actor: Actor.Implementation, type: string): Item.Implementation[] =>
  actor.items.filter((item) => item.type === type && at(item, "system.equipped") === true);

export const isShield = (item: Item.Implementation): boolean => textAt(item, "system.weightClass") === "shield";

/** Each stat's path on a character, and on a creature. */
const STAT_PATHS: Partial<Record<Stat, [string, string]>> = {
  str: ["derived.scores.str", "abilities.str"],
  con: ["derived.scores.con", "abilities.con"],
  defense: ["derived.defense.value", "defense.value"],
  fort: ["derived.saves.fort", "saves.fort"],
  reflex: ["derived.saves.ref", "saves.ref"],
  wealth: ["wealth.value", "wealth.value"],
  speed: ["derived.speed.value", "speed.ft"],
};

export function stat(actor: Actor.Implementation, name: Stat): number | null {
  const { system } = actor;
  if (name === "treatInjury" || name === "surgeryRanks") {
    const row = listAt(system, "derived.skills").find((skill) => textAt(skill, "key") === "treatInjury");
    if (name === "surgeryRanks") return numberAt(row, "ranks");
    const printed = listAt(system, "skills").find((skill) => /^treat injury$/i.test(textAt(skill, "name")));
    return numberAt(row, "total") ?? numberAt(printed, "bonus") ?? numberAt(system, "modifiers.wis");
  }
  const path = STAT_PATHS[name]?.[isCharacter(actor) ? 0 : 1];
  if (!path) return null;
  const value = isCharacter(actor) ? numberAt(system, path) : printedNow(actor, path);
  return name === "speed" && value !== null ? Math.max(0, Math.floor(value)) : value;
}

export const touchDefense = (actor: Actor.Implementation): number | null =>
  numberAt(actor.system, "derived.defense.touch") ?? printedNow(actor, "defense.touch");

const ARMOR: Record<string, Creature["armor"]> = { light: "light", medium: "medium", heavy: "heavy", powered: "heavy" };

/** A stat block names its armour only in the breakdown of its Defense, by its bonus: "+1 Dex, +4 undercover vest". */
function printedArmor(breakdown: string): Creature["armor"] {
  const worn = /\+(\d+) [^,]*(?:equipment|armor|jacket|vest|shirt|mail|plate|unit)/i.exec(breakdown);
  const bonus = Number(worn?.[1] ?? 0);
  return bonus > 6 ? "heavy" : bonus > 3 ? "medium" : bonus > 0 ? "light" : "none";
}

export function creature(actor: Actor.Implementation): Creature {
  const armorItem = equipped(actor, "armor").find((item) => !isShield(item)) ?? null;
  const breakdown = textAt(actor.system, "defense.breakdown");
  const hide =
    /natural/i.test(breakdown) || [actor, ...actor.items].some((one) => numberAt(one, "system.naturalArmor"));
  return {
    body: isCharacter(actor) ? "biped" : bodyPlanFor(anatomyOf(actor)),
    size: sizeOf(actor),
    armor: hide ? "heavy" : (ARMOR[textAt(armorItem, "system.weightClass")] ?? printedArmor(breakdown)),
    armorItem,
    bloodless: isLifeless(actor),
    immuneToCriticals: isLifeless(actor),
    immuneToConditions: [],
    npc: !actor.hasPlayerOwner,
  };
}
