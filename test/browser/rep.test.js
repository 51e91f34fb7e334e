import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { adjust, cards } from "./support/cards.js";
import { attack, hpOf, stateOf } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import {
  dialogOn,
  figureOf,
  lastCard,
  openDialog,
  outlooks,
  pressOnCard,
  recordOf,
  rollDialog,
} from "./support/own-attack.js";
import { press, statusesOf, valueOf } from "./support/sheets.js";
import { seriousFaults } from "./support/windows.js";

/** The d6s of one round: each side's dice, all succeeding or all failing, and then the damage roll. */
const round = (attacker, target, damage, attackerWins = true) => ({
  d6: [...Array(attacker).fill(attackerWins ? 1 : 5), ...Array(target).fill(attackerWins ? 5 : 1), damage],
});
const refights = (page) => page.locator("#chat").getByRole("button", { name: "Refight" }).count();

eachProfile(test, GENERATIONS)("a melee of three rounds ends at a wall on v%i", async (generation) => {
  const table = await openTable({ world: "rep", generation });
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  const dialog = await openDialog(alice, "Aldric", "Orc");
  expect(await dialog.innerText()).toContain("7d6 against 5d6");
  await rollDialog(table, alice, round(7, 5, 3));
  expect(await figureOf(gm, "Orc")).toMatchObject({ square: [6, 3], effects: [expect.stringContaining("1")] });
  expect([await refights(gm), await refights(alice), await refights(bob)]).toEqual([1, 1, 0]);

  await table.dice(round(7, 4, 2));
  await lastCard(alice).getByRole("button", { name: "Refight" }).dblclick();
  await table.settled();
  expect(await lastCard(bob).innerText()).toContain("Orc loses 1 Rep, down to 2");
  expect((await figureOf(gm, "Orc")).square).toEqual([7, 3]);
  expect([await refights(gm), await refights(alice)]).toEqual([1, 1]);

  await table.dice(round(7, 3, 1));
  await pressOnCard(table, alice, "Refight");
  expect(await lastCard(bob).innerText()).toMatch(/Out of the Fight[^]*impassable[^]*loses 2 Rep, down to 0/);
  expect(await figureOf(gm, "Orc")).toMatchObject({ square: [7, 3], health: 10, effects: ["Out of the Fight"] });
  expect([await refights(gm), await refights(alice)]).toEqual([0, 0]);
  expect(table.diceLeft().d6 ?? []).toEqual([]);
});

test("an attacker can lose, the other side can refight, and ending the melee returns the Rep", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await openDialog(gm, "Orc", "Aldric");
  await rollDialog(table, gm, round(5, 7, 1, false));
  expect((await figureOf(gm, "Orc")).square).toEqual([6, 3]);

  await table.dice(round(7, 4, 1, false));
  await pressOnCard(table, alice, "Refight");
  expect(await lastCard(alice).innerText()).toContain("Aldric loses 1 Rep, down to 4");
  expect((await figureOf(gm, "Aldric")).square).toEqual([3, 3]);

  await pressOnCard(table, alice, "End melee");
  expect([(await figureOf(gm, "Aldric")).effects, (await figureOf(gm, "Orc")).effects]).toEqual([[], []]);
  expect([await refights(gm), await refights(alice)]).toEqual([0, 0]);
});

test("undoing a round gives the round before its buttons back, and a redo takes them again", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await openDialog(alice, "Aldric", "Orc");
  await rollDialog(table, alice, round(7, 5, 3));
  await table.dice(round(7, 4, 2));
  await pressOnCard(table, alice, "Refight");
  const offers = (page) => cards(page).first().locator(".hd-offers button").allTextContents();
  const both = ["Refight", "End melee"];
  expect([await offers(gm), await offers(alice)]).toEqual([[], []]);

  await adjust(table, lastCard(gm), "Undo hit");
  expect([await offers(gm), await offers(alice)]).toEqual([both, both]);
  await pressOnCard(table, gm, "Redo");
  expect([await offers(gm), await offers(alice)]).toEqual([[], []]);
});

test("shots list their modifiers, and a Duck Back ends at the figure's turn", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  const dialog = await openDialog(bob, "Wren", "Troll", "Goblin 1", "Goblin 2");
  await dialog.getByLabel("In cover").first().check();
  const needs = (face, chance) => `Needs ${face} or more on the d6: ${chance}%`;
  await expect.poll(() => outlooks(bob)).toEqual([needs(6, 17), needs(5, 33), needs(6, 17)]);
  await rollDialog(table, bob, { d6: [6, 2, 5, 5, 1, 6, 5] });

  const [troll, first, second] = await lastCard(bob).locator(".hd-hit").allInnerTexts();
  expect(troll).toMatch(/Duck Back[^]*against Rep 6[^]*Massive target: \+2 Rep[^]*Marksman/);
  expect(first).toMatch(/Obviously Dead[^]*AC 2: −1 Rep[^]*two Sizes smaller: −1 Rep/);
  expect(second).toContain("Miss");
  expect((await figureOf(gm, "Goblin 1")).statuses).toContain("dead");
  expect((await figureOf(gm, "Goblin 2")).effects).toEqual([]);

  const afterTurn = async () => {
    await gm.evaluate(async () => void (await game.combat.nextTurn()));
    await table.settled();
    return (await figureOf(gm, "Troll")).effects;
  };
  expect([await afterTurn(), await afterTurn(), await afterTurn()]).toEqual([["Duck Back"], ["Duck Back"], []]);
});

test("only the GM can go straight to the damage roll", async () => {
  const table = await openTable({ world: "rep" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await openDialog(bob, "Wren", "Orc");
  expect(await dialogOn(bob).getByLabel("Straight to the damage roll").count()).toBe(0);
  await openDialog(gm, "Goblin 1", "Orc");
  await dialogOn(gm).getByLabel("Straight to the damage roll").check();
  await rollDialog(table, gm, { d6: [4] });
  expect((await figureOf(gm, "Orc")).effects).toEqual(["Out of the Fight"]);
});

test("a missing Rep is asked of the shooter in the dialog, and of the GM on the card", async () => {
  const table = await openTable({ world: "dark-conspiracy", settings: { "house-damage.attackKind": "rep" } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const dialog = await openDialog(alice, "Jim", "Runner");
  await dialog.locator("[name=rep]").fill("5");
  await rollDialog(table, alice, { d6: [3, 2] });
  await pressOnCard(table, gm, "Enter");
  await gm.locator("dialog.application input").fill("3");
  await gm.locator("dialog.application [data-action=ok]").click();
  await expect.poll(async () => (await figureOf(gm, "Runner")).effects).toEqual(["Duck Back"]);
  await table.settled();
  const repOf = async (name) => (await recordOf(gm, name, "profile")).values.rep;
  expect([await repOf("Jim"), await repOf("Runner")]).toEqual([5, 3]);
});

test("on dnd5e, selected tokens become one-roll minions", async () => {
  const table = await openTable({ world: "dnd5e" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const submit = async (label) => {
    await dialogOn(gm).getByRole("button", { name: label, exact: true }).click();
    await table.settled();
  };
  await gm.evaluate(() => practice.control("Thug 1", "Thug 2"));
  await gm.locator("#scene-controls [data-tool=house-damage-rep-figures]").click();
  await submit("Mark");
  expect(table.notifications.at(-1).text).toContain("Thug 1 has no Rep yet");
  expect(await seriousFaults(dialogOn(gm))).toEqual([]);
  await dialogOn(gm).locator("[name=rep]").fill("3");
  await submit("Mark");

  const shoot = (at, d6) => attack(table, alice, { by: "Mara", weapon: "Pistol", at, dice: { d20: [13], d6 } });
  await shoot("Thug 1", [3]);
  expect(await stateOf(gm, "Thug 1")).toMatchObject({ hp: 40, effects: ["Out of the Fight"] });
  // One who is Out of the Fight can still press dnd5e's button, but its hit waits for the GM.
  const before = await hpOf(gm, "Mara");
  await attack(table, gm, { by: "Thug 1", weapon: "Pistol", at: "Mara", dice: { d20: [17] } });
  expect(await hpOf(gm, "Mara")).toBe(before);
  await pressOnCard(table, gm, "It counts");
  expect(await hpOf(gm, "Mara")).toBeLessThan(before);
  await shoot("Thug 3", []);
  expect(await hpOf(gm, "Thug 3")).toBeLessThan(40);

  // A blow from someone who is no Rep figure costs Rep, and offers no refight.
  await attack(table, alice, { by: "Mara", weapon: "Dagger", at: "Thug 2", dice: { d20: [13], d6: [2] } });
  expect(await lastCard(gm).innerText()).toContain("loses 1 Rep, down to 2");
  expect(await refights(gm)).toBe(0);
  await pressOnCard(table, gm, "End melee");
  expect((await stateOf(gm, "Thug 2")).effects).toEqual([]);

  await gm.locator("#scene-controls [data-tool=house-damage-rep-figures]").click();
  await submit("Unmark");
  await shoot("Thug 2", []);
  expect(await hpOf(gm, "Thug 2")).toBeLessThan(40);
});

test("on pf1, a minion falls to one roll and keeps its hit points", async () => {
  const table = await openTable({ world: "pf1" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  const hp = () => valueOf(gm, "Bandit", "system.attributes.hp.value");
  const before = await hp();
  await gm.evaluate(() => practice.control("Bandit", "Skeleton"));
  await gm.locator("#scene-controls [data-tool=house-damage-rep-figures]").click();
  await dialogOn(gm).locator("[name=rep]").fill("3");
  await rollDialog(table, gm);

  await press(table, bob, { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [15], d6: [4] } });
  await expect.poll(() => statusesOf(gm, "Bandit")).toContain("house-damage-out-of-the-fight");
  expect(await hp()).toBe(before);
  expect(await bob.locator("#chat [data-action=applyDamage]:visible").count()).toBe(0);
});
