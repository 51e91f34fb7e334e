// Stored dnd5e actors and items, for worlds and tests. It runs in Node.
import { actor, item } from "../../world-builder.js";

const ACTIVITY = "dnd5eactivity000";

/** Stored damage from text such as "2d6 slashing". */
export function damage(text) {
  const [, formula, type] = /^(.*) (\w+)$/.exec(text);
  const [, number, denomination, bonus] = /^(\d+)d(\d+)(?: \+ (.*))?$/.exec(formula) ?? [];
  if (!number) return { custom: { enabled: true, formula }, types: [type] };
  return { number: Number(number), denomination: Number(denomination), bonus: bonus ?? "", types: [type] };
}

/** An item with one activity. */
export const usable = (name, type, activity, system = {}) =>
  item({ name, type, system: { ...system, activities: { [ACTIVITY]: { _id: ACTIVITY, ...activity } } } });

/** A weapon. `kind` is dnd5e's weapon type, `activity` adds to its attack, and the rest goes into `system`. */
export function weapon(name, base, { kind = "martialM", baseItem = "", activity, ...system } = {}) {
  const data = {
    type: { value: kind, baseItem },
    damage: { base: damage(base) },
    equipped: true,
    quantity: 1,
    ...system,
  };
  return usable(name, "weapon", { type: "attack", ...activity }, data);
}

export const armor = (name, kind, value, dex = null) =>
  item({ name, type: "equipment", system: { type: { value: kind }, armor: { value, dex }, equipped: true } });

export const ammunition = (name, subtype, quantity, system = {}) =>
  item({ name, type: "consumable", system: { type: { value: "ammo", subtype }, quantity, ...system } });

const ranged = (baseItem, type, properties) => ({ kind: "martialR", baseItem, ammunition: { type }, properties });

/** As in the SRD, the pistol and the musket lack the firearm property. */
export const GEAR = {
  pistol: weapon("Pistol", "1d10 piercing", ranged("pistol", "firearmBullet", ["amm", "lod"])),
  musket: weapon("Musket", "1d12 piercing", ranged("musket", "firearmBullet", ["amm", "lod", "two"])),
  shortbow: weapon("Shortbow", "1d6 piercing", { ...ranged("shortbow", "arrow", ["amm", "two"]), kind: "simpleR" }),
  longsword: weapon("Longsword", "1d8 slashing", { baseItem: "longsword", properties: ["ver"] }),
  greatsword: weapon("Greatsword", "2d6 slashing", { baseItem: "greatsword", properties: ["hvy", "two"] }),
  scimitar: weapon("Scimitar", "1d6 slashing", { baseItem: "scimitar", properties: ["fin", "lgt"] }),
  dagger: weapon("Dagger", "1d4 piercing", { kind: "simpleM", baseItem: "dagger", properties: ["fin", "lgt", "thr"] }),
  spear: weapon("Spear", "1d6 piercing", { kind: "simpleM", baseItem: "spear", properties: ["thr", "ver"] }),
  club: weapon("Club", "1d4 bludgeoning", { kind: "simpleM", baseItem: "club", properties: ["lgt"] }),
  bite: weapon("Bite", "1d6 piercing", { kind: "natural" }),
  bullets: ammunition("Bullets", "firearmBullet", 20),
  arrows: ammunition("Arrows", "arrow", 20),
  leather: armor("Leather Armor", "light", 11),
  chainShirt: armor("Chain Shirt", "medium", 13, 2),
  chainMail: armor("Chain Mail", "heavy", 16),
  shield: armor("Shield", "shield", 2),
  potion: usable(
    "Potion of Healing",
    "consumable",
    { type: "heal", healing: damage("2d4 + 2 healing") },
    { quantity: 2 },
  ),
  sneakAttack: usable("Sneak Attack", "feat", { type: "damage", damage: { parts: [damage("2d6 piercing")] } }),
  fireBolt: usable("Fire Bolt", "spell", {
    type: "attack",
    attack: { type: { value: "ranged" } },
    damage: { parts: [damage("1d10 fire")] },
  }),
  bless: usable("Bless", "spell", { type: "utility", duration: { concentration: true } }),
};

/** A character's proficiency bonus comes from its class: +2 at this level. */
const FIGHTER = item({ name: "Fighter", type: "class", system: { identifier: "fighter", levels: 1 } });

/** As on the actors in dnd5e's packs, only a token's owner sees its name and bars, by pointing at it. */
const OWNER_HOVER = { displayName: 20, displayBars: 20 };

/**
 * An actor in the shape that `systemVersion` stores. One with `owners` is a character. `scores` are by ability, 10
 * where left out; `hide` is a natural AC; `traits` is as dnd5e stores it; `classes` are a character's class items;
 * `system` adds to its system data; any other field passes through.
 */
export function creature(
  systemVersion,
  { hp, temp = null, walk = 30, units = null, scores = {}, saves = [], ...more },
) {
  const { kind = "humanoid", hide, medicine = 0, traits = {}, items = [], prototypeToken, ...rest } = more;
  const { classes = [FIGHTER], system: further, ...data } = rest;
  const character = Boolean(data.owners);
  const v6 = String(systemVersion).startsWith("6");
  const speed = /^5\.[01]\b/.test(systemVersion) ? Number : String;
  const speeds = { walk: speed(walk), fly: speed(0) };
  const ability = (id) => [id, { value: scores[id] ?? 10, proficient: Number(saves.includes(id)) }];
  const calc = v6 ? { calcs: hide ? ["natural"] : ["unarmored", "armored"] } : { calc: hide ? "natural" : "default" };
  const system = {
    abilities: Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map(ability)),
    attributes: {
      ac: { ...calc, flat: hide ?? null },
      hp: { value: hp, max: hp, temp, tempmax: 0 },
      movement: { units, ...(v6 ? { speeds } : speeds) },
      spellcasting: "int",
    },
    details: { type: { value: kind } },
    skills: { med: { value: medicine } },
    traits: { ...(character && { weaponProf: { value: ["sim", "mar"] } }), ...traits },
    ...further,
  };
  return actor({
    type: character ? "character" : "npc",
    system,
    items: character ? [...items, ...classes] : items,
    prototypeToken: { ...OWNER_HOVER, ...prototypeToken },
    ...data,
  });
}
