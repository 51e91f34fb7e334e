// A party of level 5 and a legendary monster. Their features have the shapes of those in dnd5e's own packs, and German
// names, to show that no name is read. Each builder takes the system's version, and any of `creature`'s fields.
import { openTable } from "../../practice-table/harness.js";
import { armor, creature, damage, GEAR, usable, weapon } from "../../practice-table/systems/dnd5e/builders.js";
import { combat, idFor, item, scene, token } from "../../practice-table/world-builder.js";

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

const classOf = (name, advancement = []) =>
  item({ name, type: "class", system: { identifier: name.toLowerCase(), levels: 5, advancement } });

const feat = (name, identifier) => item({ name, type: "feat", system: { identifier } });

const smiting = (_id, name, sort, dice) => ({
  _id,
  type: "damage",
  name,
  sort,
  damage: { critical: { allow: true }, parts: [{ ...damage(`${dice} radiant`), scaling: { mode: "whole" } }] },
});

const twoHanded = (baseItem, mastery) => ({ baseItem, mastery, properties: ["hvy", "two"] });

export const PARTY_GEAR = {
  greatsword: weapon("Greatsword", "2d6 slashing", twoHanded("greatsword", "graze")),
  greataxe: weapon("Greataxe", "1d12 slashing", twoHanded("greataxe", "cleave")),
  adamantinePlate: item({
    name: "Adamantrüstung",
    type: "equipment",
    system: { type: { value: "heavy" }, armor: { value: 18, dex: 0 }, equipped: true, properties: ["ada", "mgc"] },
  }),
  twoWeaponFighting: feat("Kampf mit zwei Waffen", "two-weapon-fighting"),
  /** A club under the spell's enchantment, which adds force after its own type. */
  shillelagh: {
    ...weapon("Shillelagh", "1d4 bludgeoning", { kind: "simpleM", baseItem: "club" }),
    effects: [
      {
        _id: idFor("Shillelagh enchantment"),
        name: "Shillelagh",
        type: "enchantment",
        transfer: false,
        _stats: { coreVersion: "13.344", systemId: "dnd5e", systemVersion: "5.3.0" },
        origin: "Item.0123456789abcdef",
        changes: [
          { key: "system.damage.base.denomination", mode: 5, value: "8" },
          { key: "system.damage.base.types", mode: 2, value: "force" },
        ],
      },
    ],
  },
  sneakAttack: usable(
    "Hinterhältiger Angriff",
    "feat",
    {
      type: "damage",
      activation: { type: "" },
      damage: { parts: [{ custom: { enabled: true, formula: "@scale.rogue.sneak-attack" }, types: PHYSICAL }] },
    },
    { identifier: "sneak-attack" },
  ),
  divineSmite: item({
    name: "Göttliches Niederstrecken",
    type: "spell",
    system: {
      identifier: "divine-smite",
      level: 1,
      activation: { type: "bonus" },
      activities: {
        dnd5eactivity100: smiting("dnd5eactivity100", "Unheilig", 200, "3d8"),
        dnd5eactivity000: smiting("dnd5eactivity000", "Wirken", 100, "2d8"),
      },
    },
  }),
  /** A damage activity that adds to no hit. */
  magicMissile: usable("Magisches Geschoss", "spell", { type: "damage", damage: { parts: [damage("1d4 + 1 force")] } }),
};

/** Every hero has +6 to hit and +3 damage, and 44 hit points. */
const hero = (version, { items, ...own }, { items: more = [], ...fields } = {}) =>
  creature(version, { hp: 44, scores: { str: 16, dex: 16, con: 14 }, ...own, items: [...items, ...more], ...fields });

/** Alice's. AC 18 in adamantine, a critical from 19, Graze with the Greatsword and Cleave with the Greataxe. */
export function fighter(version, fields) {
  const { greatsword, greataxe, adamantinePlate } = PARTY_GEAR;
  const own = {
    name: "Fighter",
    owners: ["alice"],
    classes: [classOf("Fighter")],
    flags: { dnd5e: { weaponCriticalThreshold: 19 } },
    traits: { weaponProf: { value: ["sim", "mar"], mastery: { value: ["greatsword", "greataxe"] } } },
    items: [greatsword, greataxe, adamantinePlate],
  };
  return hero(version, own, fields);
}

/** Bob's. AC 14, a Scimitar and a Dagger with Two-Weapon Fighting, and 3d6 of Sneak Attack. */
export function rogue(version, fields) {
  const scale = { 1: { number: 1, faces: 6 }, 3: { number: 2, faces: 6 }, 5: { number: 3, faces: 6 } };
  const own = {
    name: "Rogue",
    owners: ["bob"],
    classes: [classOf("Rogue", [{ type: "ScaleValue", configuration: { identifier: "sneak-attack", scale } }])],
    items: [GEAR.scimitar, GEAR.dagger, GEAR.leather, PARTY_GEAR.sneakAttack, PARTY_GEAR.twoWeaponFighting],
  };
  return hero(version, own, fields);
}

/** Alice's. AC 16, a Longsword, and Divine Smite with two slots of level 1 and one of level 2. */
export function paladin(version, fields) {
  const own = {
    name: "Paladin",
    owners: ["alice"],
    classes: [classOf("Paladin")],
    system: { spells: { spell1: { value: 2 }, spell2: { value: 1 }, spell3: { value: 0 } } },
    items: [GEAR.longsword, armor("Chain Mail", "heavy", 16), PARTY_GEAR.magicMissile, PARTY_GEAR.divineSmite],
  };
  return hero(version, own, fields);
}

/** Bob's. AC 13, and a Shillelagh of 1d8 bludgeoning or force. */
export const druid = (version, fields) =>
  hero(
    version,
    { name: "Druid", owners: ["bob"], classes: [classOf("Druid")], items: [PARTY_GEAR.shillelagh] },
    fields,
  );

/** AC 12 without armour, 200 hit points, +0 on every save but Dexterity's +2, and two uses of Legendary Resistance. */
export function legendaryMonster(version, fields) {
  const uses = (max) => (/^5\.0\b/.test(version) ? { max, value: max } : { max, spent: 0 });
  return creature(version, {
    name: "Tyrant",
    hp: 200,
    scores: { str: 18, dex: 14 },
    system: { resources: { legact: uses(3), legres: uses(2) } },
    items: [GEAR.greatsword, GEAR.bite],
    ...fields,
  });
}

/**
 * The four heroes stand around the Tyrant, each within 5 ft of it. `others` gives further actors for the system's
 * version, who stand in a row well apart. The other options are `openTable`'s.
 */
export async function openLair({ others = () => [], ...options } = {}) {
  const world = ({ systemVersion: version }) => {
    const near = [fighter, rogue, paladin, druid, legendaryMonster].map((build) => build(version));
    const far = others(version);
    const places = [[2, 2], [3, 1], [2, 1], [2, 3], [3, 2]]; // prettier-ignore
    const tokens = [
      ...near.map((actor, index) => token(actor, ...places[index])),
      ...far.map((actor, index) => token(actor, 6 + index, 8)),
    ];
    const lair = scene({ name: "Lair", columns: 14, rows: 10, tokens });
    const actors = [...near, ...far];
    const order = Object.fromEntries(actors.map(({ name }, index) => [name, 30 - index]));
    return { title: "A lair", system: "dnd5e", actors, scenes: [lair], combats: [combat(lair, order, { round: 1 })] };
  };
  const table = await openTable({ world, ...options });
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  return { table, gm, alice, bob };
}

/** The uses of Legendary Resistance that a creature has left. */
export const resistancesOf = (page, name) =>
  page.evaluate((who) => practice.actor(who).system.resources.legres.value, name);

/** The spell slots that a creature has left, from level 1 up. */
export const slotsOf = (page, name) =>
  page.evaluate((who) => Object.values(practice.actor(who).system.spells).map(({ value }) => value), name);
