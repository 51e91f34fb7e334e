// The soak's world: mortals with a weapon for each critical chart, and the medics who look after them.
import { creature, weapon } from "../practice-table/systems/dnd5e/builders.js";
import { combat, scene, token } from "../practice-table/world-builder.js";

export const SPEED = 30;
export const CONSTITUTION = 12;
export const FIRST_ROUND = 5;
export const ROUND_SECONDS = 6;
export const PLAYERS = ["alice", "bob", "carol", "dave"];

/** All stand in one row, this many squares apart, so that a push goes straight and nothing stops it. */
const APART = 100;

/** About half of all attacks are criticals. */
const activity = { attack: { critical: { threshold: 11 } } };
const WEAPONS = {
  bullet: weapon("Weapon", "2d6 piercing", { kind: "martialR", baseItem: "pistol", activity }),
  slashing: weapon("Weapon", "1d8 slashing", { baseItem: "longsword", activity }),
  thrusting: weapon("Weapon", "1d6 piercing", { kind: "simpleM", baseItem: "spear", activity }),
  crushing: weapon("Weapon", "1d4 bludgeoning", { kind: "simpleM", baseItem: "club", activity }),
};
export const CHARTS = Object.keys(WEAPONS);

const each = (title, fields) =>
  PLAYERS.map((owner, index) => ({ name: `${title} of ${owner}`, owner, chart: CHARTS[index], ...fields }));
const thugs = (title, fields) =>
  [1, 2, 3].map((number) => ({ name: `${title} ${number}`, base: "Thug", chart: "crushing", hp: 70, ...fields }));

/**
 * Those who `fight` are in the combat; the rest go by the world clock. Extras come and go. Nobody
 * attacks a medic, who can therefore always treat. `home` is the column in which each begins.
 */
export const CAST = [
  ...each("Hero", { hp: 90, fights: true }),
  ...thugs("Thug", { fights: true }),
  { name: "Boss", chart: "thrusting", hp: 200, fights: true },
  ...each("Squire", { hp: 60 }),
  { name: "Clerk", chart: "slashing", hp: 40 },
  ...thugs("Extra", { extra: true }),
  ...each("Medic", { hp: 10, medic: true }),
].map((figure, index) => ({ ...figure, home: (index + 1) * APART }));

export const SETTINGS = { "house-damage.welcomed": true, "house-damage.criticalLocation": "chart" };

export default function world({ systemVersion = "5.3.3" }) {
  const actors = new Map();
  const tokens = CAST.map(({ name, base, owner, chart, hp, home }) => {
    const actor = creature(systemVersion, {
      name: base ?? name,
      ...(owner && { owners: [owner] }),
      linked: !base,
      hp,
      walk: SPEED,
      scores: { str: 16, dex: 16, con: CONSTITUTION, wis: 14 },
      items: [WEAPONS[chart]],
    });
    actors.set(actor.name, actor);
    return token(actor, home, 0, { name });
  });
  const field = scene({ name: "Field", columns: (CAST.length + 1) * APART, rows: 1, tokens });
  // Nobody has rolled initiative, so the winded keep their places and the turn order never changes.
  const order = Object.fromEntries(CAST.filter(({ fights }) => fights).map(({ name }) => [name, null]));
  const combats = [combat(field, order, { round: FIRST_ROUND })];
  return { title: "The soak", system: "dnd5e", actors: [...actors.values()], scenes: [field], combats };
}
