// Wounds as pf2e's items, with its conditions, its healing and its rest.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, buttonsOn, cards, lastCard, nextRound, textOf } from "../support/cards.js";
import { MATRIX } from "../support/matrix.js";
import { press, statusesOf, valueOf } from "../support/sheets.js";
import { act, BLEED_2, inflict, woundsOf } from "../support/wounds.js";
import { hpOf, itemsOn, openFord } from "./support.js";

const SAVED = { d20: [20, 20, 20] };
const blow = (damage) => ({ chart: "crushing", location: "rightFoot", row: "double", damage });
const states = async (page, name) => (await woundsOf(page, name)).map(({ state }) => state);

test("a card offers Treat only for a wound that can be treated", async () => {
  const [table, gm] = await openFord();
  await inflict(table, gm, "Reaver", BLEED_2, SAVED);
  expect(await buttonsOn(lastCard(gm))).toEqual(expect.arrayContaining(["Wounds", "Treat"]));
  await inflict(table, gm, "Bone Warden", { ...BLEED_2, location: "rightThigh" }, { d20: [2, 10] });
  const buttons = await buttonsOn(lastCard(gm));
  expect([buttons.includes("Wounds"), buttons.includes("Treat")]).toEqual([true, false]);
});

test("a lamed leg slows by a rule element, and removing the wound's item heals it", async () => {
  const [table, gm] = await openFord();
  await inflict(table, gm, "Reaver", { ...BLEED_2, location: "rightThigh" }, { d20: [2, 10] });
  const speed = () => valueOf(gm, "Reaver", "system.movement.speeds.land.value");
  expect(await speed()).toBe(20);
  const [wound] = await gm.evaluate(() => practice.actor("Reaver").appliedEffects.map(({ name }) => name));
  await press(table, gm, { by: "Reaver", item: wound, button: "Remove" });
  await nextRound(table, gm);
  expect([await speed(), await hpOf(gm, "Reaver"), await itemsOn(gm, "Reaver", "effect")]).toEqual([30, 70, []]);
});

test("Stabilize, a night's rest and healing all close wounds", async () => {
  const [table, gm, alice, bob] = await openFord({}, "alice", "bob");
  await inflict(table, gm, "Oskar", { ...BLEED_2, damage: "30" }, SAVED);
  await press(table, alice, { by: "Hesper", item: "Stabilize", button: "Cast", at: "Oskar" });
  expect(await states(gm, "Oskar")).toEqual(["stopGap"]);
  await press(table, bob, { by: "Oskar", button: "Rest" });
  expect(await states(gm, "Oskar")).toEqual(["closed"]);
  await inflict(table, gm, "Reaver", { ...BLEED_2, damage: "30" }, SAVED);
  await press(table, gm, { by: "Reaver", button: "Heal 15" });
  expect(await states(gm, "Reaver")).toEqual(["closed"]);
});

test("a character whom we fell is Dying, which further hits raise and corrections take back", async () => {
  const [table, gm, alice] = await openFord({}, "alice");
  const conditions = () => itemsOn(gm, "Hesper", "condition");
  await inflict(table, gm, "Hesper", blow("40"));
  expect(await conditions()).toEqual(["Blinded", "Dying 2", "Prone", "Unconscious"]);
  await inflict(table, gm, "Hesper", blow("1"));
  expect(await conditions()).toContain("Dying 4");
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await conditions()).toContain("Dying 2");
  await adjust(table, cards(gm).first(), "Undo hit");
  expect([await hpOf(gm, "Hesper"), await conditions()]).toEqual([53, []]);

  await inflict(table, gm, "Hesper", blow("40"));
  await press(table, alice, { by: "Hesper", button: "Heal 15" });
  expect(await conditions()).toEqual(["Prone", "Wounded 1"]);
  await inflict(table, gm, "Hesper", blow("40"));
  expect(await conditions()).toContain("Dying 3");
});

test("the mark of death is taken off once, by an undo or by healing, and a chart's stays through a correction", async () => {
  const [table, gm] = await openFord({ latency: 5 });
  const state = async () => [await statusesOf(gm, "Reaver"), await valueOf(gm, "Reaver", "combatant.defeated")];
  await inflict(table, gm, "Reaver", blow("40"));
  expect(await state()).toEqual([["dead"], true]);
  await adjust(table, lastCard(gm), "Undo hit");
  await expect.poll(state).toEqual([[], false]);
  await inflict(table, gm, "Reaver", blow("40"));
  await press(table, gm, { by: "Reaver", button: "Heal 15" });
  await expect.poll(state).toEqual([[], false]);

  await inflict(table, gm, "Reaver", { chart: "slashing", location: "head", row: "devastating", damage: "4" }, SAVED);
  await adjust(table, lastCard(gm), "Halve damage");
  await expect.poll(() => hpOf(gm, "Reaver")).toBe(13);
  await expect.poll(() => statusesOf(gm, "Reaver")).toEqual(["dead"]);
});

test("a stalled tab's late wound does not outlive the undoing of its hit", MATRIX, async () => {
  const [table, first] = await openFord({ settings: { "house-damage.autoNpcSaves": false } });
  const second = await table.join("gm");
  await first.evaluate((critical) => {
    Hooks.once("preCreateItem", () => {
      const [{ send }, held] = [WebSocket.prototype, []];
      WebSocket.prototype.send = function (text) {
        held.push(() => send.call(this, text));
      };
      window.release = () => {
        WebSocket.prototype.send = send;
        for (const deliver of held) deliver();
      };
    });
    void game.modules.get("house-damage").api.inflictCritical(practice.token("Reaver"), critical);
  }, BLEED_2);
  await expect.poll(() => states(second, "Reaver"), { timeout: 10_000 }).toEqual(["open"]);
  await lastCard(second).getByRole("button", { name: "Adjust" }).click();
  await lastCard(second).locator("[data-hd=undo]").click();
  await lastCard(second).locator("[data-hd=redo]").waitFor();
  await expect.poll(() => states(second, "Reaver")).toEqual([]);

  table.clearWrites();
  await act(table, first, () => window.release());
  expect(table.writes).toContainEqual(expect.objectContaining({ tab: "gm-1", action: "create", type: "Item" }));
  await expect.poll(() => itemsOn(second, "Reaver", "effect")).toEqual([]);
});

test("a world of the release that kept no wounds opens, and its cards can be undone", async () => {
  const worldData = JSON.parse(readFileSync(new URL("../../saved-worlds/pf2e-format-1.json", import.meta.url), "utf8"));
  const table = await openTable({ worldData });
  const gm = await table.join("gm");
  await act(table, gm, () => game.time.advance(60));
  const state = async () => [await hpOf(gm, "Orc"), await hpOf(gm, "Ezra"), await itemsOn(gm, "Orc", "condition")];
  expect(await state()).toEqual([24, 26, ["prone"]]);
  expect(await textOf(cards(gm).first())).toContain("Right thigh");
  for (const card of await cards(gm).all()) await adjust(table, card, "Undo hit");
  // The tab that wrote last is waited for first.
  await expect.poll(state, { timeout: 10_000 }).toEqual([30, 30, []]);
  expect([await woundsOf(gm, "Ezra"), table.notifications]).toEqual([[], []]);
});
