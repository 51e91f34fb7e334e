// Where a die's faces come from: the shared tray while it holds some of that size, and otherwise chance.
import { seededRandom } from "../../shared/random.js";
import { announce } from "../activity.js";
import { request } from "../connection.js";

/** The tray's queues as last heard from the server. */
export let trayQueues = {};

let random = Math.random;

export const randomUniform = () => random();

export function seedDice(seed) {
  if (seed !== null) random = seededRandom(seed);
}

export function showTray(queues) {
  trayQueues = queues;
  announce("tray");
}

const byChance = (size) => Math.floor(CONFIG.Dice.randomUniform() * size) + 1;

export async function rollFaces(size, count) {
  const die = `d${size}`;
  const faces = trayQueues[die]?.length && count > 0 ? await request({ kind: "draw", die, count }) : [];
  while (faces.length < count) faces.push(byChance(size));
  return faces;
}

/** While the server has yet to confirm faces that this tab took, the tab goes by its own copy of the tray. */
const ahead = { queues: {}, unconfirmed: 0 };

/** One face, without waiting for the server. */
export function rollFaceNow(size) {
  const die = `d${size}`;
  if (!ahead.unconfirmed) ahead.queues = structuredClone(trayQueues);
  const face = ahead.queues[die]?.shift();
  if (face === undefined) return byChance(size);
  ahead.unconfirmed += 1;
  void request({ kind: "draw", die, count: 1 }).then(() => (ahead.unconfirmed -= 1));
  return face;
}
