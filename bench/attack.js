// From a player's click on Attack until that player's client has the target's new hit points.
/* global bench */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { interleave, ratio } from "./support/figures.js";
import { range } from "./support/range.js";
import { reload, seat } from "./support/seats.js";

/** Milliseconds each way. */
const LATENCY = 50;
const TARGET = "Target 1";

/** In the player's page. With `byHand`, Damage is clicked the moment that the attack roll is back from the server. */
async function clickAttack({ target, byHand }) {
  const before = bench.hp(target);
  const landed = bench.next("updateActor", () => bench.hp(target) < before);
  const rolled = bench.next("createChatMessage", (message) => message.isRoll);
  const start = performance.now();
  practice.target(target);
  document.querySelector('.application [data-name="Longsword"] [data-action=attack]').click();
  await rolled;
  const damage = byHand && [...document.querySelectorAll("#chat [data-action=rollDamage]")].at(-1);
  if (damage) damage.dispatchEvent(new MouseEvent("click", { shiftKey: true }));
  await landed;
  return { time: performance.now() - start };
}

/** In the GM's page: clicks Apply the moment that it is drawn. */
function applyAtOnce() {
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    queueMicrotask(() => element.querySelector(".damage-tray button")?.click());
  });
}

async function takeAim({ table, alice }, target) {
  await alice.evaluate(async (name) => {
    bench.fixD20(13);
    await practice.openSheet("Mara");
    if (name) practice.target(name);
  }, target);
  await table.settled();
}

async function strike({ table, gm, alice }, byHand = false) {
  const sample = await alice.evaluate(clickAttack, { target: TARGET, byHand });
  await table.settled();
  const hasCard = await gm.evaluate(() => !!bench.flagsOf(practice.lastMessage()).card);
  assert.equal(hasCard, !byHand, "A card must follow our attack, and none the system's.");
  return sample;
}

/** The first attack after the GM's page has loaded with an empty log. Each of our files takes a round trip. */
async function firstStrike(seats, aimed) {
  const { table, gm, alice } = seats;
  await alice.evaluate(() => practice.target());
  await gm.evaluate(() => bench.clearLog());
  await reload(table, gm);
  await gm.route("**/modules/house-damage/**", (route) => pause(2 * LATENCY).then(() => route.continue()));
  await takeAim(seats, aimed && TARGET);
  const sample = await strike(seats);
  await gm.unrouteAll({ behavior: "wait" });
  return sample;
}

export default async function measure() {
  const ours = await seat({ world: range(), latency: LATENCY }, "gm", "alice");
  const system = await seat({ world: range(), latency: LATENCY, moduleDir: null }, "gm", "alice");
  await system.gm.evaluate(applyAtOnce);
  for (const seats of [ours, system]) await takeAim(seats, TARGET);

  const base = () => strike(system, true);
  const warm = await interleave({ ours: () => strike(ours), base }, { samples: 9, warmUps: 1 });
  const cold = { aimed: () => firstStrike(ours, true), sudden: () => firstStrike(ours, false), base };
  const first = await interleave(cold, { samples: 3 });
  for (const { table } of [ours, system]) await table.close();
  return [
    ratio("Attack click to damage, against the system's own", warm.ours.time, warm.base.time, { goal: 1.05 }),
    ratio("… the first since the page loaded", first.aimed.time, first.base.time),
    ratio("… the first, targeting and clicking in one instant", first.sudden.time, first.base.time),
  ];
}
