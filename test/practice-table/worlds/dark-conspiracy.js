// Dark Conspiracy on Simple Worldbuilding, set up as the margin chart's worked examples. A square is 2 metres.
import { attributes, packed, profiled } from "../records.js";
import { actor, combat, item, scene, token, wall } from "../world-builder.js";

/** Its dice and range are on its sheet, where the world's paths find them. */
const weapon = (name, values, profile) =>
  item({ name, type: "item", system: { attributes: attributes({ ...values, roll: "1d20" }) }, ...profiled(profile) });

const PISTOL = weapon("Pistol", { dice: 3, range: 12 }, { skill: "SAP", missile: true, chart: "bullet" });
const PLASMA = weapon("Plasma rifle", { dice: 65, range: 60 }, { skill: "SAR", missile: true, chart: "bullet" });
const SHOTGUN = weapon("Shotgun", { dice: 4, range: 8 }, { skill: "SAR", missile: true, penetration: "nil" });
const KNIFE = weapon("Knife", { dice: 1 }, { skill: "Melee", missile: false, chart: "thrusting" });
const BITE = weapon("Bite", { dice: 2 }, { skill: "Melee", missile: false, natural: true });
/** Nothing is known of it, so that the Attack dialog asks. */
const OLD_RIFLE = item({ name: "Old rifle", type: "item", system: {} });

function figure({ icon, health, values, profile, ...data }) {
  const known = ["SAP", "SAR", "Melee"].filter((name) => name.toLowerCase() in values);
  const skills = known.map((name) => ({ name, value: `attributes.${name.toLowerCase()}` }));
  return actor({
    type: "character",
    img: `icons/svg/${icon}.svg`,
    system: { health: { value: health, max: health }, attributes: attributes(values) },
    ...profiled({ skills, ...profile }),
    ...data,
  });
}

const PRESETS = [
  { label: "Jim: 9 to the chest", hint: "As Alice, target the Cultist and fire the pistol.", dice: { d20: [7] } },
  {
    label: "Jim: a lucky shot",
    hint: "Take two quick shots at the Runner, and then roll Luck on the card.",
    dice: { d20: [3, 6, 8] },
  },
  { label: "Jim: through armour", hint: "Fire the pistol at the Enforcer.", dice: { d20: [2] } },
  { label: "Beefcake: 324 points", hint: "As Bob, fire the plasma rifle at the Horror.", dice: { d20: [16] } },
];

export default function world() {
  const jim = figure({
    name: "Jim",
    owners: ["alice"],
    icon: "gun",
    health: 40,
    values: { sap: 12, melee: 8, luck: 10, str: 5, con: 6 },
    items: [PISTOL, KNIFE, OLD_RIFLE],
  });
  const beefcake = figure({
    name: "Beefcake",
    owners: ["bob"],
    icon: "bolt",
    health: 60,
    values: { sar: 26, melee: 14, luck: 4, str: 10, con: 9 },
    items: [PLASMA, SHOTGUN, KNIFE],
  });
  const human = { sap: 8, melee: 6, str: 4, con: 4 };
  const cultist = figure({ name: "Cultist", icon: "user-ninja", health: 9, values: human, items: [PISTOL, KNIFE] });
  const runner = figure({ name: "Runner", icon: "person-running", health: 40, values: human, items: [PISTOL] });
  const enforcer = figure({
    name: "Enforcer",
    icon: "helmet-safety",
    health: 40,
    values: { sar: 10, str: 6, con: 6 },
    items: [SHOTGUN],
    profile: { armor: { head: 1, chest: 2, abdomen: 2, leftLeg: 1, rightLeg: 1 } },
  });
  const hound = figure({
    name: "Hound",
    icon: "dog",
    health: 20,
    values: { melee: 10, str: 4, con: 5 },
    items: [BITE],
    profile: { body: "quadruped" },
  });
  const horror = figure({ name: "Horror", icon: "spider", health: 400, values: { melee: 12 }, items: [BITE] });

  const docks = scene({
    name: "The docks",
    grid: { distance: 2, units: "m" },
    tokens: [
      token(jim, 2, 3),
      token(beefcake, 2, 6),
      token(cultist, 5, 3),
      token(runner, 12, 3),
      token(enforcer, 7, 1),
      token(hound, 6, 5),
      token(horror, 11, 6),
    ],
    walls: [wall(8, 8, 13, 8)],
  });
  const initiatives = { Jim: 6, Beefcake: 5, Hound: 4, Cultist: 3, Enforcer: 3, Runner: 2, Horror: 1 };
  const paths = Object.fromEntries(["luck", "str", "con", "dice", "range"].map((key) => [key, `attributes.${key}`]));
  return {
    title: "Dark Conspiracy",
    hint: "Target a token, right-click yours and click Attack, the crosshairs. Shift-click several first for a volley.",
    system: "worldbuilding",
    actors: [jim, beefcake, cultist, runner, enforcer, hound, horror],
    scenes: [docks],
    combats: [combat(docks, initiatives, { round: 1 })],
    settings: { "house-damage.attackKind": "rollUnder", "house-damage.paths": packed({ paths, metres: true }) },
    presets: PRESETS,
  };
}
