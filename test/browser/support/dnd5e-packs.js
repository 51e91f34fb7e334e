// Actors of our own writing, in the shape of the source files of dnd5e's compendium packs.
import { idFor } from "../../practice-table/world-builder.js";

const STATS = { coreVersion: "13.344", systemId: "dnd5e", systemVersion: "5.3.0", compendiumSource: null };

function stored(collection, data) {
  const _id = idFor(`${collection} ${data.name}`);
  return { _id, sort: 0, flags: {}, _stats: STATS, _key: `!${collection}!${_id}`, ...data };
}

/** `changes` are `[key, mode, value]`, as before Foundry 14. */
const effect = (name, changes, more) =>
  stored("actors.items.effects", {
    name,
    type: "base",
    system: {},
    transfer: true,
    origin: "Compendium.dnd5e.items.0123456789abcdef",
    duration: { startTime: null, seconds: null, combat: null, rounds: null, turns: null },
    changes: changes.map(([key, mode, value]) => ({ key, mode, value, priority: null })),
    ...more,
  });

const enchantment = (name, changes) =>
  effect(name, changes, { type: "enchantment", transfer: false, origin: "Item.0123456789abcdef" });

const item = (name, type, system, more) =>
  stored("actors.items", { name, type, img: "icons/sundries/thing.webp", system, effects: [], folder: null, ...more });

const dice = (number, denomination, types, bonus = "") => ({ number, denomination, bonus, types });
const custom = (formula, types) => ({ custom: { enabled: true, formula }, types });

const attacks = (...list) =>
  Object.fromEntries(
    list.map(({ parts = [], includeBase = true, ...more }, index) => {
      const _id = `dnd5eactivity${index}00`;
      return [_id, { _id, type: "attack", damage: { includeBase, parts }, ...more }];
    }),
  );

/** The name is in German, to show that only the identifier counts. */
function weapon(name, identifier, base, { kind = "natural", baseItem = "", img, effects = [], ...system } = {}) {
  const data = {
    identifier,
    type: { value: kind, baseItem },
    damage: { base },
    range: { value: null, reach: null, units: "ft" },
    weight: { value: 0, units: "lb" },
    quantity: 1,
    equipped: true,
    properties: [],
    activities: attacks({}),
    ...system,
  };
  return item(name, "weapon", data, { effects, ...(img && { img }) });
}

const feature = (name, identifier, activity) =>
  item(name, "feat", { identifier, type: { value: "monster" }, activities: attacks(activity) });

function actor(name, type, scores, system, items, token) {
  const abilities = Object.fromEntries(Object.entries(scores).map(([id, value]) => [id, { value, proficient: 0 }]));
  const prototypeToken = {
    name,
    displayName: 20,
    displayBars: 20,
    actorLink: type === "character",
    disposition: type === "character" ? 1 : -1,
    texture: { src: null, scaleX: 1, scaleY: 1, tint: "#ffffff" },
    sight: { enabled: false, range: 0 },
    light: { dim: 0, bright: 0 },
    ring: { enabled: false },
    detectionModes: [],
    alpha: 1,
    randomImg: false,
    appendNumber: false,
    ...token,
  };
  return stored("actors", {
    name,
    type,
    img: null,
    system: { abilities, ...system },
    items,
    effects: [],
    prototypeToken,
  });
}

const SPECIES = item("Hill Folk", "race", { movement: { walk: 35, units: "ft" }, type: { value: "humanoid" } });

const WARDEN = item("Warden", "class", {
  identifier: "warden",
  levels: 5,
  hd: { denomination: "d10" },
  advancement: [
    { type: "HitPoints", value: { 1: "max", 2: "avg", 3: "avg", 4: 3, 5: "avg" } },
    {
      type: "ScaleValue",
      title: "Fist Die",
      configuration: { scale: { 1: { number: 1, faces: 4 }, 5: { number: 1, faces: 8 }, 9: { number: 1, faces: 10 } } },
    },
  ],
});

/** Level 5, with +3 for Strength and for proficiency, though not with martial weapons other than the longsword. */
export const HERO = actor(
  "Ysolde",
  "character",
  { str: 16, dex: 14, con: 14 },
  {
    attributes: { ac: { calc: "default" }, hp: { value: 46, max: null, bonuses: {} }, movement: { units: null } },
    details: { race: SPECIES._id },
    traits: { size: "med", weaponProf: { value: ["sim", "longsword"] } },
  },
  [
    SPECIES,
    WARDEN,
    item("Hardy", "feat", {}, { effects: [effect("Hardy", [["system.attributes.hp.bonuses.level", 2, "1"]])] }),
    item("Marksman", "feat", {}, { effects: [effect("Marksman", [["system.bonuses.rwak.attack", 2, "2"]])] }),
    item("Scale Coat", "equipment", { type: { value: "medium" }, armor: { value: 14, dex: 2 }, equipped: true }),
    item(
      "Spare Charm",
      "equipment",
      { type: { value: "trinket" }, equipped: false },
      { effects: [effect("Charm", [["system.attributes.ac.bonus", 2, "1"]])] },
    ),
    weapon("Langschwert", "longsword", dice(1, 8, ["slashing"]), {
      kind: "martialM",
      baseItem: "longsword",
      properties: ["ver"],
      effects: [
        enchantment("Keen", [
          ["system.magicalBonus", 4, "1"],
          ["system.properties", 2, "mgc"],
        ]),
      ],
    }),
    weapon("Langbogen", "longbow", dice(1, 8, ["piercing"]), { kind: "martialR", baseItem: "longbow" }),
    weapon("Keule", "club", dice(1, 4, ["bludgeoning"]), {
      kind: "simpleM",
      baseItem: "club",
      effects: [enchantment("Dawning", [["system.damage.parts", 2, '[["(floor(@details.level / 6))d6", "radiant"]]']])],
    }),
    feature("Eisenfaust", "iron-knuckles", {
      attack: { type: { value: "melee", classification: "unarmed" } },
      parts: [custom("@scale.warden.fist-die + @mod", ["bludgeoning", "force"])],
    }),
  ],
);

const npc = (name, hp, details, items, token) =>
  actor(
    name,
    "npc",
    { str: 18, dex: 10, con: 14 },
    {
      attributes: { ac: { calc: "flat", flat: 12 }, hp: { value: hp, max: hp }, movement: { walk: 40, units: null } },
      details: { cr: 5, type: { value: "giant", swarm: "" }, ...details },
      traits: { size: "lg", important: false, languages: { value: ["giant"] } },
    },
    items,
    { width: 2, height: 2, ...token },
  );

/** +7 to hit and +4 damage. */
export const MONSTER = npc("Moor Giant", 200, {}, [
  weapon("Glutklinge", "ember-blade", dice(2, 6, ["slashing"]), {
    activities: attacks({ parts: [dice(1, 6, ["fire"])] }),
  }),
  weapon("Frostspeer", "rime-spear", dice(2, 8, ["piercing"]), { range: { value: 30, reach: 5, units: "ft" } }),
  weapon("Zermalmer", "crusher", dice(3, 8, ["bludgeoning"]), { img: "icons/weapons/clubs/stone.webp" }),
  weapon("Wurfeisen", "whirler", dice(1, 10, ["slashing"]), { properties: ["thr", "ret"] }),
  weapon("Streitkolben", "grave-mace", dice(1, 6, [])),
  weapon("Biss", "bite", dice(1, 10, ["piercing"]), {
    kind: "simpleM",
    activities: attacks({}, { name: "Weakened", includeBase: false, parts: [dice(1, 4, ["piercing"], "@mod")] }),
  }),
  weapon("Horn", "horn", dice(1, 8, ["piercing"]), { baseItem: "horn" }),
  weapon("Kratzer", "graze", custom("1", ["slashing"])),
  weapon("Ranke", "tendril", dice(null, 0, [])),
  feature("Zerreissen", "maul-and-rend", {
    range: { value: "10", units: "ft" },
    parts: [dice(1, 6, ["slashing"], "@mod")],
  }),
]);

export const SWARM = npc("Midges", 200, { type: { value: "beast", swarm: "tiny" } }, [], {
  randomImg: true,
  texture: { src: "modules/bestiary/midges-*.webp" },
});

/** A summoned thing, without hit points or a challenge rating. */
export const WISP = npc("Floating Lamp", 0, { cr: null }, []);
