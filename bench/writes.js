// The module's write requests. A player attacks and the GM's tab is left alone, so all that this tab writes is ours.
/* global bench */
import assert from "node:assert/strict";
import { range, targetNames, WEAPONS, WEAPONS_AT_HAND } from "./support/range.js";
import { seat } from "./support/seats.js";

const CRITICALS = 60;
const TURNS = 12;

/** A push, a condition or a change to the scene: each may take one more write. */
function isAllowedExtra({ action, type, data }) {
  if (type === "Token" || type === "Scene") return true;
  return type === "ActiveEffect" && action === "create" && data.every(({ flags }) => !flags?.["house-damage"]);
}

async function writesOfAttack({ table, gm, alice }, face, weapon, target) {
  const hp = () => gm.evaluate((name) => bench.hp(name), target);
  const before = await hp();
  table.clearWrites();
  await alice.evaluate(([d20, ...args]) => (bench.fixD20(d20), bench.attack(...args)), [face, weapon, target]);
  await table.settled();
  assert.ok((await hp()) < before, `The ${weapon} did not hurt ${target}.`);
  return table.writes.filter(({ user, byModule }) => user === "gm" || byModule);
}

async function writesOfTurns({ table, gm }) {
  table.clearWrites();
  for (let turn = 0; turn < TURNS; turn++) await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await table.settled();
  assert.ok((await gm.evaluate(() => game.combat.round)) > 1, "The combat did not move on.");
  return table.writes.filter(({ type, byModule }) => byModule || type !== "Combat").length;
}

export default async function measure() {
  const world = range({ targets: CRITICALS + WEAPONS.length, fighting: 4, hp: 200 });
  const seats = await seat(
    { world, settings: { ...WEAPONS_AT_HAND, "house-damage.autoNpcSaves": false } },
    "gm",
    "alice",
  );
  const fresh = targetNames(CRITICALS + WEAPONS.length);

  const hits = [];
  for (const weapon of WEAPONS) hits.push((await writesOfAttack(seats, 13, weapon, fresh.shift())).length);
  // The combatants have now been hit, but have no wound.
  const turns = await writesOfTurns(seats);

  const criticals = [];
  for (const [index, target] of fresh.entries()) {
    const writes = await writesOfAttack(seats, 20, WEAPONS[index % WEAPONS.length], target);
    criticals.push({ all: writes.length, plain: writes.filter((write) => !isAllowedExtra(write)).length });
  }
  const wounded = await seats.gm.evaluate((names) => names.filter((name) => bench.wounds(name).length).length, fresh);
  assert.ok(wounded > CRITICALS / 2, `Only ${wounded} of ${CRITICALS} criticals left a wound.`);
  await seats.table.close();

  const most = (key) => Math.max(...criticals.map((counts) => counts[key]));
  const detail = `the most in ${CRITICALS}`;
  return [
    { label: "Writes for an ordinary hit", figure: Math.max(...hits), goal: 3, detail: `the most in ${hits.length}` },
    { label: "Writes for a critical before saves", figure: most("plain"), goal: 5, detail },
    { label: "… with its pushes, conditions and scene changes", figure: most("all"), detail },
    { label: "Writes for a turn with nobody wounded", figure: turns, goal: 0, detail: `all in ${TURNS} turns` },
  ];
}
