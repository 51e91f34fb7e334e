// A dnd5e world for measuring: Mara with a weapon for each critical chart, and targets that take long to die.
import { ammunition, creature, GEAR } from "../../test/practice-table/systems/dnd5e/builders.js";
import { combat, scene, token } from "../../test/practice-table/world-builder.js";

export const WEAPONS = ["Pistol", "Longsword", "Spear", "Club"];

/** For a long run of attacks. Otherwise, once a weapon has stuck in one target, its later hits wait for the GM. */
export const WEAPONS_AT_HAND = { "house-damage.handsAndEyes": false };

const VERSION = "5.3.3";
const ROW = 50;

export const targetNames = (count) => Array.from({ length: count }, (_, index) => `Target ${index + 1}`);

/**
 * `targets` stand on the active scene with Mara, and the first `fighting` of them are in a running combat.
 * `elsewhere` gives the number of tokens on each further scene. Only Mara is linked.
 */
export function range({ targets = 1, fighting = 0, elsewhere = [], hp = 5000 } = {}) {
  const items = [GEAR.pistol, GEAR.longsword, GEAR.spear, GEAR.club, ammunition("Bullets", "firearmBullet", 10_000)];
  const mara = creature(VERSION, { name: "Mara", owners: ["alice"], hp: 40, scores: { str: 16, dex: 16 }, items });
  const thug = creature(VERSION, { name: "Thug", hp, scores: { con: 14 }, items: [GEAR.club, GEAR.leather] });
  const size = { columns: ROW + 10, rows: 50 };
  const crowd = (count) =>
    targetNames(count).map((name, at) => token(thug, 1 + (at % ROW), 1 + Math.floor(at / ROW), { name }));
  const here = scene({ name: "Range", ...size, tokens: [token(mara, 0, 0), ...crowd(targets)] });
  const others = elsewhere.map((count, index) => scene({ name: `Scene ${index + 1}`, ...size, tokens: crowd(count) }));
  const order = Object.fromEntries(targetNames(fighting).map((name, index) => [name, 100 - index]));
  return {
    system: "dnd5e",
    systemVersion: VERSION,
    actors: [mara, thug],
    scenes: [here, ...others],
    combats: fighting ? [combat(here, order, { round: 1 })] : [],
  };
}
