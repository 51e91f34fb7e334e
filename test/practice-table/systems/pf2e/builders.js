// Actors and items for worlds, in the shape of pf2e's packs. They run in Node.
import { actor, item } from "../../world-builder.js";

const attributesOf = (mods) =>
  Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((id, index) => [id, { mod: mods[index] }]));

/** `hands` is how many hold it now. */
export function weapon(
  name,
  { die, type, group, traits = [], hands = 0, usage = "held-in-one-hand", runes, ...system },
) {
  const equipped = { carryType: hands ? "held" : "worn", handsHeld: hands };
  return item({
    name,
    type: "weapon",
    system: {
      ...{
        category: "martial",
        group,
        range: null,
        quantity: 1,
        equipped,
        usage: { value: usage },
        traits: { value: traits },
      },
      damage: { dice: 1, die, damageType: type },
      runes: { potency: 0, striking: 0, property: [], ...runes },
      ...system,
    },
  });
}

export const armor = (name, category, acBonus, dexCap) =>
  item({ name, type: "armor", system: { category, acBonus, dexCap, equipped: { carryType: "worn", inSlot: true } } });

export const feat = (name, ...rules) => item({ name, type: "feat", system: { rules } });

/** An NPC's attack. `damage` lists a formula and a type for each part, and `linked` is the weapon in its hand. */
export function attack(name, bonus, damage, { traits = [], linked, range } = {}) {
  const damageRolls = Object.fromEntries(
    damage.map(([formula, damageType], index) => [index, { damage: formula, damageType }]),
  );
  const system = { slug: name.toLowerCase(), bonus: { value: bonus }, damageRolls, traits: { value: traits }, range };
  return {
    ...item({ name: `${name} attack`, type: "melee", system }),
    name,
    flags: linked && { pf2e: { linkedWeapon: linked._id } },
  };
}

/** `perLevel` is its class's hit points. It is an expert with weapons and in Fortitude and Reflex. */
export function character({ level, mods, perLevel, skills = {}, speed = 25, items, ...data }) {
  const ancestry = item({ name: "Human", type: "ancestry", system: { hp: 8, size: "med", speed } });
  const ranks = {
    savingThrows: { fortitude: 2, reflex: 2, will: 1 },
    attacks: { unarmed: 2, simple: 2, martial: 2 },
    defenses: { unarmored: 1, light: 1, medium: 1, heavy: 1 },
  };
  const system = {
    abilities: attributesOf(mods),
    attributes: { hp: { value: 8 + (perLevel + mods[2]) * level, temp: 0 } },
    details: { level: { value: level } },
    resources: { heroPoints: { value: 1, max: 3 } },
    skills: Object.fromEntries(Object.entries(skills).map(([slug, rank]) => [slug, { rank }])),
  };
  const calling = item({ name: "Adventurer", type: "class", system: { hp: perLevel, ...ranks } });
  return actor({ ...data, type: "character", system, items: [...items, ancestry, calling] });
}

export function npc({
  level,
  mods,
  hp,
  ac,
  saves,
  speed = 25,
  otherSpeeds = [],
  traits,
  size = "med",
  iwr,
  items,
  ...data
}) {
  const [fortitude, reflex, will] = saves.map((value) => ({ value }));
  const system = {
    abilities: attributesOf(mods),
    attributes: {
      ac: { value: ac },
      hp: { value: hp, max: hp, temp: 0 },
      speed: { value: speed, otherSpeeds },
      ...iwr,
    },
    details: { level: { value: level }, languages: { value: traits.includes("humanoid") ? ["common"] : [] } },
    saves: { fortitude, reflex, will },
    traits: { value: traits, size: { value: size } },
  };
  return actor({ ...data, type: "npc", system, items });
}
