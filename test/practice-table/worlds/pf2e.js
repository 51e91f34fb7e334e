import { armor, attack, character, feat, npc, weapon } from "../systems/pf2e/builders.js";
import { combat, item, scene, token, wall } from "../world-builder.js";

function heroes() {
  const runes = { potency: 1, striking: 1 };
  const hesper = character({
    name: "Hesper",
    img: "icons/svg/gun.svg",
    owners: ["alice"],
    level: 5,
    mods: [1, 4, 1, 0, 2, 1],
    perLevel: 8,
    skills: { medicine: 2 },
    items: [
      weapon("Pistol", {
        die: "d6",
        type: "piercing",
        group: "firearm",
        traits: ["concussive", "fatal-d10"],
        range: 60,
        hands: 1,
      }),
      weapon("Rapier", { die: "d6", type: "piercing", group: "sword", traits: ["deadly-d8", "finesse"], runes }),
      weapon("Shortbow", {
        die: "d6",
        type: "piercing",
        group: "bow",
        traits: ["deadly-d10"],
        range: 60,
        usage: "held-in-one-plus-hands",
      }),
      armor("Leather armour", "light", 1, 4),
      feat("Sneak Attack", {
        ...{ key: "DamageDice", selector: "strike-damage", category: "precision", diceNumber: 2, dieSize: "d6" },
        predicate: ["target:condition:off-guard"],
      }),
      item({ name: "Stabilize", type: "spell", system: { slug: "stabilize" } }),
    ],
  });
  const oskar = character({
    name: "Oskar",
    img: "icons/svg/shield-halved.svg",
    owners: ["bob"],
    level: 5,
    mods: [4, 1, 3, 0, 1, 0],
    perLevel: 10,
    skills: { athletics: 2, medicine: 1 },
    items: [
      weapon("Longsword", { die: "d8", type: "slashing", group: "sword", runes, hands: 1 }),
      weapon("Flaming warhammer", {
        die: "d8",
        type: "bludgeoning",
        group: "hammer",
        runes: { ...runes, property: ["flaming"] },
      }),
      weapon("Sap", { die: "d6", type: "bludgeoning", group: "club", traits: ["agile", "nonlethal"] }),
      armor("Breastplate", "medium", 4, 1),
    ],
  });
  return [hesper, oskar];
}

function foes() {
  const axe = weapon("Battle axe", { die: "d8", type: "slashing", group: "axe", hands: 1 });
  const reaver = npc({
    name: "Reaver",
    img: "icons/svg/user-ninja.svg",
    ...{
      level: 4,
      mods: [4, 2, 2, 0, 1, 0],
      hp: 70,
      ac: 20,
      saves: [12, 10, 8],
      speed: 30,
      traits: ["human", "humanoid"],
    },
    items: [axe, attack("Axe", 14, [["2d8+5", "slashing"]], { linked: axe }), armor("Hide armour", "medium", 3, 2)],
  });
  const warden = npc({
    name: "Bone Warden",
    img: "icons/svg/skull.svg",
    ...{ level: 5, mods: [4, 3, 1, -2, 1, 0], hp: 80, ac: 21, saves: [10, 13, 10], traits: ["skeleton", "undead"] },
    iwr: {
      immunities: ["bleed", "paralyzed", "poison", "unconscious"].map((type) => ({ type })),
      weaknesses: [{ type: "bludgeoning", value: 3 }],
      resistances: ["fire", "piercing", "slashing"].map((type) => ({ type, value: 5 })),
    },
    items: [attack("Claw", 14, [["2d6+5", "slashing"]], { traits: ["agile", "unarmed"] })],
  });
  const hound = npc({
    name: "Marsh Hound",
    img: "icons/svg/dog.svg",
    ...{ level: 1, mods: [2, 3, 1, -4, 2, -1], hp: 24, ac: 15, saves: [6, 9, 5], speed: 35, traits: ["animal"] },
    items: [
      attack(
        "Jaws",
        9,
        [
          ["1d6+2", "piercing"],
          ["1d4", "bleed"],
        ],
        { traits: ["unarmed"] },
      ),
    ],
  });
  const jelly = npc({
    name: "Bog Jelly",
    img: "icons/svg/acid.svg",
    ...{
      level: 3,
      mods: [3, -5, 4, -5, 0, -5],
      hp: 90,
      ac: 11,
      saves: [13, 2, 5],
      speed: 15,
      traits: ["ooze"],
      size: "lg",
    },
    iwr: { immunities: ["acid", "bleed", "critical-hits", "precision", "unconscious"].map((type) => ({ type })) },
    items: [
      attack(
        "Pseudopod",
        11,
        [
          ["1d8+3", "bludgeoning"],
          ["1d6", "acid"],
        ],
        { traits: ["unarmed"] },
      ),
    ],
  });
  return [reaver, warden, hound, jelly];
}

export default function world() {
  const [[hesper, oskar], [reaver, warden, hound, jelly]] = [heroes(), foes()];
  const places = [
    [hesper, 2, 3],
    [oskar, 5, 5],
    [reaver, 6, 5],
    [warden, 4, 6],
    [hound, 3, 2],
    [jelly, 8, 2],
  ];
  const ford = scene({
    name: "Barrow ford",
    tokens: places.map((place) => token(...place)),
    walls: [wall(10, 4, 10, 9)],
  });
  const initiatives = { Hesper: 24, Oskar: 20, Reaver: 17, "Marsh Hound": 14, "Bone Warden": 11, "Bog Jelly": 4 };
  return {
    title: "Pathfinder 2e",
    hint: "As Bob, target the Reaver and Strike with Oskar's longsword. Right-click the roll to spend a Hero Point.",
    system: "pf2e",
    actors: [hesper, oskar, reaver, warden, hound, jelly],
    scenes: [ford],
    combats: [combat(ford, initiatives, { round: 1 })],
    presets: [
      {
        label: "A critical without a chart",
        hint: "Then Oskar's longsword at the Reaver, and Critical.",
        dice: { d20: [18] },
      },
      {
        label: "A miss, rerolled to a 20",
        hint: "Then Oskar's longsword, and a Hero Point.",
        dice: { d20: [3, 20, 7], d100: [52] },
      },
      {
        label: "A resisted critical",
        hint: "Then Oskar's longsword, at the Bone Warden.",
        dice: { d20: [20, 7], d100: [52] },
      },
    ],
  };
}
