import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { hpOf, stateOf } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import { chooser, click, endCombat, fill, openTriage, wound, woundSheet } from "../support/windows.js";

async function open(options) {
  const table = await openTable(options);
  return [table, await table.join("gm")];
}

const patients = (triage) =>
  triage.locator("[data-patient]").evaluateAll((all) => all.map(({ dataset }) => dataset.patient));
const row = (triage, name) => triage.locator(`[data-patient="${name}"]`);
const figures = async (triage, name) => (await row(triage, name).locator("td").allInnerTexts()).slice(0, 4);

eachProfile(test, GENERATIONS)("the most urgent come first, and a round passes, on v%i", async (generation) => {
  const [table, gm] = await open({ generation });
  await wound(table, gm, "Thug 2", { "Bleed a round": 1 });
  await wound(table, gm, "Mara", { "Bleed a round": 4 });
  await wound(table, gm, "Brand", { "Bleed a round": 0, clock: { "Death in": 2 } });
  await wound(table, gm, "Guard", { Kind: "Blinded eyes" });
  const triage = await openTriage(table, gm);
  expect(await patients(triage)).toEqual(["Brand", "Mara", "Thug 2"]);
  // Mara passes out above 12 points, and dies 10 points after her 38 are gone.
  expect(await figures(triage, "Mara")).toEqual(["38 of 38", "4", "in 4 rounds", "in 12 rounds"]);

  await click(table, triage, "A round");
  expect(await gm.evaluate(() => game.combat.round)).toBe(2);
  expect(await figures(triage, "Mara")).toEqual(["34 of 38", "4", "in 3 rounds", "in 11 rounds"]);
  expect(await figures(triage, "Brand")).toEqual(["48 of 48", "–", "–", "in 1 round"]);

  // With no token selected, no healer is obvious.
  await gm.evaluate(() => void practice.control());
  await click(table, triage, "Treat: Thug 2");
  await click(table, chooser(gm), /^Medicine/, { d20: [20] });
  expect(await patients(triage)).toEqual(["Brand", "Mara"]);
  await click(table, triage, "Wounds: Mara");
  expect(await woundSheet(gm).locator(".window-title").innerText()).toBe("Wounds: Mara");
});

test("a clock runs out after the combat has ended, and the GM confirms or spares", async () => {
  const [table, gm] = await open();
  for (const name of ["Mara", "Brand"]) await wound(table, gm, name, { "Bleed a round": 0, clock: { "Death in": 3 } });
  await endCombat(table, gm);
  const triage = await openTriage(table, gm);
  await click(table, triage, "A round");
  expect(await triage.locator(".hd-decision").count()).toBe(0);
  await click(table, triage, "A round");
  expect((await stateOf(gm, "Mara")).statuses).not.toContain("dead");

  await click(table, row(triage, "Mara"), "Confirm death");
  await click(table, row(triage, "Brand"), "Spare");
  expect((await stateOf(gm, "Mara")).statuses).toContain("dead");
  expect((await stateOf(gm, "Brand")).statuses).not.toContain("dead");
  expect(await triage.innerText()).toContain("Nobody is bleeding or on a clock.");
});

test("a jump that would fell someone waits for the GM, for one or for all", async () => {
  const [table, gm] = await open();
  await endCombat(table, gm);
  for (const name of ["Thug 1", "Thug 2", "Thug 3"]) await wound(table, gm, name, { "Bleed a round": 1 });
  await wound(table, gm, "Guard", { "Bleed a round": 0, clock: { "Death in": 2, "Counted in": "Days" } });
  const triage = await openTriage(table, gm);
  await click(table, triage, "A minute");
  expect(await hpOf(gm, "Thug 1")).toBe(30);

  await click(table, triage, "An hour");
  expect(await hpOf(gm, "Thug 1")).toBe(30);
  await click(table, row(triage, "Thug 1"), "Let it run");
  await click(table, triage, "Count all as treated");
  expect(await Promise.all([1, 2, 3].map((number) => hpOf(gm, `Thug ${number}`)))).toEqual([0, 30, 30]);

  await click(table, triage, "A day");
  expect(await patients(triage)).toEqual(["Guard"]);
  expect((await figures(triage, "Guard"))[3]).toBe("in 23 hours");
});

test("it names another scene, edits Suspicion, and is not for players", async () => {
  const [table, gm] = await open({ world: "bare" });
  const alice = await table.join("alice");
  await wound(table, gm, "Thug 1", { "Bleed a round": 1 });
  const triage = await openTriage(table, gm);
  await fill(table, triage, { "Suspicion in Yard": 4 });
  expect(await alice.evaluate(() => game.scenes.active.flags["house-damage"].suspicion)).toBe(4);

  await gm.evaluate(() => practice.viewScene("Cellar"));
  await expect.poll(() => row(triage, "Thug 1").locator("th").innerText()).toContain("Yard");
  expect(await triage.getByLabel("Suspicion in Cellar").inputValue()).toBe("0");

  expect(await alice.locator("[data-tool=house-damage-triage]").count()).toBe(0);
  await alice.evaluate(() => game.modules.get("house-damage").api.open("triage"));
  await table.settled();
  expect(table.notifications.at(-1).text).toContain("Only a GM");
  expect(await alice.locator(".hd-triage").count()).toBe(0);
});
