// Bodies that are no biped's, from the attack to the system's own speeds.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, buttonsOn, lastCard, shoot, textOf, unfold } from "../support/cards.js";
import { DND5E_PROFILES, updateActor } from "../support/dnd5e.js";
import { openYard } from "../support/dnd5e-yard.js";
import { eachProfile } from "../support/matrix.js";
import { harmNames, openWounds } from "../support/windows.js";
import { act, inflict } from "../support/wounds.js";

const speedsOf = (page, name) =>
  page.evaluate((who) => {
    const { movement } = practice.actor(who).system.attributes;
    const { walk, fly, climb, swim } = movement.speeds ?? movement;
    return { walk, fly, climb, swim };
  }, name);

/** Gives a token speeds, in the shape that this dnd5e stores. */
async function setSpeeds(table, gm, name, speeds) {
  const stored = await gm.evaluate((who) => practice.actor(who)._source.system.attributes.movement, name);
  const typed = typeof (stored.speeds ?? stored).walk === "string" ? String : Number;
  const path = `system.attributes.movement.${stored.speeds ? "speeds." : ""}`;
  const fields = Object.entries(speeds).map(([speed, feet]) => [path + speed, typed(feet)]);
  await updateActor(table, gm, name, Object.fromEntries(fields));
}

const profile = (body) => ({ "house-damage": { profile: { format: 1, data: JSON.stringify({ body }) } } });
const figureOf = (window) => window.locator(".hd-figure").getAttribute("aria-label");

eachProfile(test, DND5E_PROFILES)("a dragon loses a wing, and an undo gives it back", async (versions) => {
  const foes = { Dragon: { kind: "dragon", hp: 200, traits: { size: "lg" } } };
  const { table, gm, alice } = await openYard({ foes, ...versions });
  await setSpeeds(table, gm, "Dragon", { walk: 40, fly: 80, climb: 40 });
  // The chart's left shoulder, of which the wing has two thirds, and a devastating blow.
  const dice = { d20: [20, 16], d3: [3], d100: [94] };
  const card = await shoot(table, alice, { by: "Hero", weapon: "Longsword", at: "Dragon", dice });
  expect(await textOf(card)).toMatch(/Left wing .*Left wing lost\. Cannot fly\./);
  expect(await figureOf(card)).toBe("Winged: Left wing (struck)");
  expect(await speedsOf(alice, "Dragon")).toEqual({ walk: 40, fly: 0, climb: 40, swim: 0 });
  const sheet = await openWounds(table, gm, "Dragon");
  expect(await harmNames(sheet)).toEqual(expect.arrayContaining(["Left wing lost", "Left wing: bleeding 3"]));

  await adjust(table, lastCard(gm), "Pick location…", { fields: { id: { label: "Tail" } }, dice: { d20: [19] } });
  expect(await speedsOf(gm, "Dragon")).toEqual({ walk: 20, fly: 40, climb: 20, swim: 0 });
  await adjust(table, lastCard(gm), "Pick location…", { fields: { id: { label: "Right wing" } } });
  expect((await speedsOf(gm, "Dragon")).fly).toBe(0);

  await adjust(table, lastCard(gm), "Undo hit");
  expect(await speedsOf(alice, "Dragon")).toEqual({ walk: 40, fly: 80, climb: 40, swim: 0 });
  await expect.poll(() => harmNames(sheet)).toEqual([]);
});

test("a Huge target keeps its place, a spider slows by a sixth, and an ooze has no location to pick", async () => {
  const foes = {
    Giant: { traits: { size: "huge" }, flags: profile("biped") },
    Spider: { flags: profile("manyLegged") },
    Ooze: { flags: profile("formless") },
  };
  const { table, gm, alice } = await openYard({ foes });
  const dice = { d20: [20, 7, 19], d100: [53] };
  const card = await shoot(table, alice, { by: "Hero", weapon: "Pistol", at: "Giant", dice });
  expect(await textOf(card)).toContain("Too large to be pushed back.");

  await setSpeeds(table, gm, "Spider", { walk: 40, climb: 30 });
  await inflict(table, gm, "Spider", { chart: "slashing", location: "hindLegs", row: "devastating" }, { d20: [19] });
  expect(await speedsOf(gm, "Spider")).toEqual({ walk: 33, fly: 0, climb: 25, swim: 0 });

  await inflict(table, gm, "Ooze", { chart: "slashing", location: "rightForearm", row: "double" });
  await unfold(lastCard(gm), "Adjust");
  expect((await buttonsOn(lastCard(gm))).filter((label) => /location|Body/.test(label))).toEqual(["Body plan…"]);
});

test("a correction reaches one token or all of an actor's, and earlier wounds stay on the figure", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const figures = async (name) => (await figureOf(await openWounds(table, gm, name))).split(":")[0];
  const blow = { chart: "slashing", location: "leftShoulder", row: "vital" };
  await inflict(table, gm, "Thug 2", blow, { d20: [19] });
  await adjust(table, lastCard(gm), "Body plan…", { fields: { id: "avian" } });
  await inflict(table, gm, "Thug 1", blow, { d20: [19] });
  expect(await figureOf(lastCard(gm))).toBe("Biped: Left arm (struck)");

  await inflict(table, gm, "Thug 1", { ...blow, location: "leftFoot" }, { d20: [19] });
  await adjust(table, lastCard(gm), "Body plan…", {
    fields: { id: "serpentine", scope: { label: "Every token of Thug" } },
  });
  expect(await figureOf(await openWounds(table, gm, "Thug 1"))).toBe("Serpentine: Body (1 wound), Tail (1 wound)");
  expect([await figures("Thug 2"), await figures("Thug 3"), await figures("Guard")]).toEqual([
    "Serpentine",
    "Serpentine",
    "Biped",
  ]);
});

test("on pf1 a wing slows flying, and a second wound adds to it", async () => {
  const table = await openTable({ world: "pf1" });
  const gm = await table.join("gm");
  const fields = { "system.attributes.speed.fly.base": 60, flags: profile("winged") };
  await act(table, gm, (changes) => practice.actor("Hound").update(changes), fields);
  const speeds = () =>
    gm.evaluate(() => ["land", "fly", "swim"].map((id) => practice.actor("Hound").system.attributes.speed[id].total));
  const blow = { chart: "slashing", row: "vital" };
  await inflict(table, gm, "Hound", { ...blow, location: "leftWing:leftThigh" }, { d20: [2, 10] });
  expect(await speeds()).toEqual([40, 50, 0]);
  await inflict(table, gm, "Hound", { ...blow, location: "tail:leftThigh" }, { d20: [2, 5] });
  expect(await speeds()).toEqual([35, 45, 0]);
});

test("on Modern20 one of six legs takes its share of the printed speed", async () => {
  const table = await openTable({ world: "modern20" });
  const gm = await table.join("gm");
  await act(table, gm, (flags) => practice.actor("Guard dog").update({ flags }), profile("manyLegged"));
  await inflict(
    table,
    gm,
    "Guard dog",
    { chart: "slashing", location: "frontLegs", row: "devastating" },
    { d20: [19] },
  );
  expect(await gm.evaluate(() => practice.actor("Guard dog").system.speed.ft)).toBe(33);
});
