// A Rep skirmish on Simple Worldbuilding, by the tables of Warrior Heroes: Legends. A square is an inch.
import { attributes, packed, profiled } from "../records.js";
import { actor, combat, item, scene, token, wall } from "../world-builder.js";

const weapon = (name, missile) => item({ name, type: "item", system: {}, ...profiled({ missile }) });

const figure = ({ icon, rep, ac = 4, size = 3, traits = [], ...data }) =>
  actor({
    type: "character",
    img: `icons/svg/${icon}.svg`,
    system: { attributes: attributes({ rep, ac, size }) },
    ...profiled({ repFigure: true, traits }),
    ...data,
  });

/** Aldric's seven dice succeed, the Orc's fail, and the damage roll is a 1. */
const round = (orcDice) => [1, 2, 3, 1, 2, 3, 1, ...Array(orcDice).fill(5), 1];

const PRESETS = [
  {
    label: "Three rounds to the wall",
    hint: "As Alice, attack the Orc with the sword, and then click Refight twice.",
    dice: { d6: [...round(5), ...round(4), ...round(3)] },
  },
  { label: "Duck Back", hint: "As Bob, shoot the Troll with the bow.", dice: { d6: [5, 2, 3] } },
  { label: "Obviously Dead", hint: "As Bob, shoot a Goblin with the bow.", dice: { d6: [6, 1, 6] } },
];

export default function world() {
  const [sword, bow, club] = [weapon("Sword", false), weapon("Bow", true), weapon("Club", false)];
  const aldric = figure({ name: "Aldric", owners: ["alice"], icon: "shield-halved", rep: 5, ac: 6, items: [sword] });
  const wren = figure({
    name: "Wren",
    owners: ["bob"],
    icon: "bullseye",
    rep: 4,
    ac: 2,
    traits: ["marksman", "nimble"],
    items: [bow, sword],
  });
  const orc = figure({ name: "Orc", icon: "user-ninja", rep: 4, items: [sword] });
  const goblin = figure({
    name: "Goblin",
    icon: "frog",
    rep: 3,
    ac: 2,
    size: 1,
    traits: ["lightweight"],
    items: [bow],
  });
  const troll = figure({
    name: "Troll",
    icon: "hand-fist",
    rep: 4,
    size: 5,
    traits: ["massive", "twoHanded"],
    items: [club],
  });

  const crypt = scene({
    name: "The crypt",
    grid: { distance: 1, units: "in" },
    tokens: [
      token(aldric, 4, 3),
      token(wren, 2, 6),
      token(orc, 5, 3),
      token(goblin, 10, 6, { name: "Goblin 1" }),
      token(goblin, 11, 8, { name: "Goblin 2" }),
      token(troll, 7, 7),
    ],
    // Two squares behind the Orc.
    walls: [wall(8, 1, 8, 5)],
  });
  const paths = { rep: "attributes.rep", repArmor: "attributes.ac", size: "attributes.size" };
  return {
    title: "A Rep skirmish",
    hint: "Target a figure, right-click yours and click Attack, the crosshairs. Shift-click several first for a volley.",
    system: "worldbuilding",
    actors: [aldric, wren, orc, goblin, troll],
    scenes: [crypt],
    combats: [combat(crypt, { Aldric: 6, Wren: 5, Orc: 4, Troll: 3, "Goblin 1": 2, "Goblin 2": 1 }, { round: 1 })],
    settings: {
      "house-damage.attackKind": "rep",
      "house-damage.repGame": "legends",
      "house-damage.paths": packed({ paths, metres: false }),
    },
    presets: PRESETS,
  };
}
