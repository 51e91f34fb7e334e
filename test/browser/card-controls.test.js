// Every button on a card.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import {
  adjust,
  answer,
  buttonOn,
  buttonsOn,
  cards,
  lastCard,
  LEG_CRITICAL,
  PLAIN_SHOT,
  press,
  shoot,
  textOf,
  unfold,
} from "./support/cards.js";
import { effectsOf, hpOf, speedOf, stateOf, updateActor } from "./support/dnd5e.js";

const warnings = (table) =>
  table.notifications
    .filter(({ type }) => type.startsWith("warn"))
    .map(({ text }) => text)
    .join("\n");

test("either side's owner reacts, and the card says who", async () => {
  const table = await openTable();
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  // 16 against AC 14: 30% of 10, plus 1.
  await shoot(table, gm, { by: "Thug 2", weapon: "Pistol", at: "Mara", dice: { d20: [13] } });
  const card = lastCard(alice);
  expect(await hpOf(gm, "Mara")).toBe(34);
  expect(await buttonsOn(lastCard(bob))).toEqual(["Dice"]);
  await unfold(card, "Adjust");
  expect(await buttonsOn(card)).toEqual(["Dice", "Adjust", "Change AC…", "Change total…", "Halve damage"]);

  await adjust(table, card, "Halve damage");
  expect(await hpOf(gm, "Mara")).toBe(36);
  expect(await textOf(lastCard(bob))).toContain("Alice halved the damage");
  await adjust(table, card, "Full damage");
  expect(await hpOf(gm, "Mara")).toBe(34);

  await adjust(table, card, "Change AC…", { fields: { value: "+5" } });
  expect(await textOf(card)).toMatch(/Thug 2 misses Mara.*Alice set the AC to 19/);
  expect(await hpOf(gm, "Mara")).toBe(38);

  await adjust(table, lastCard(gm), "Change total…", { fields: { value: "lots" } });
  expect(warnings(table)).toContain("“lots” is not a whole number");
  await adjust(table, lastCard(gm), "Change total…", { fields: { value: "3" } });
  expect(await textOf(card)).toMatch(/HIT Mara Right leg 2 damage.*Gamemaster set the total to 19/);
  expect(await hpOf(gm, "Mara")).toBe(36);
});

test("the attacker adds extra damage, and takes it off again", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  const card = await shoot(table, alice, PLAIN_SHOT);
  await press(table, card, "+ Damage");
  await answer(table, alice, { formula: "2x6" });
  expect(warnings(table)).toContain("2x6");

  await press(table, card, "+ Damage", { d6: [4, 3] });
  await answer(table, alice, { formula: "2d6", type: "fire" });
  expect(await textOf(card)).toMatch(/16 damage.*Alice added 2d6/);
  expect(await hpOf(gm, "Thug 1")).toBe(24);
  await adjust(table, card, "No extra damage");
  expect(await hpOf(gm, "Thug 1")).toBe(31);
});

test("the GM rerolls and picks the location and the d100 row, and rolls the open saves", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const card = await shoot(table, gm, LEG_CRITICAL);

  await adjust(table, card, "Reroll location", { dice: { d20: [13] } });
  expect(await textOf(card)).toContain("Left shin Double damage");
  await adjust(table, card, "Pick location…", { fields: { id: "rightFoot" } });
  await adjust(table, card, "Reroll d100", { dice: { d100: [63] } });
  expect(await textOf(card)).toMatch(/Right foot Quadruple damage 32 damage/);
  expect((await stateOf(gm, "Mara")).statuses).toContain("prone");

  await adjust(table, card, "Pick d100 row…", { fields: { id: "vital" } });
  await adjust(table, card, "Roll all saves", { dice: { d20: [2], d6: [4] } });
  const mara = await stateOf(gm, "Mara");
  expect(mara).toMatchObject({ hp: 30, walk: 22 });
  expect(mara.statuses).not.toContain("prone");
  expect(mara.effects.filter((name) => name.includes("bleeding"))).toEqual(["Right foot: bleeding 3"]);
});

test("the GM changes a body plan, and the target keeps it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const card = await shoot(table, gm, { ...PLAIN_SHOT, at: "Dog" });
  expect(await textOf(card)).toContain("Hindquarter");
  expect(await card.locator(".hd-figure-quadruped .hd-struck").count()).toBe(2);
  await adjust(table, card, "Body plan…", { fields: { id: "biped" } });
  expect(await textOf(card)).toContain("Right leg");
  await adjust(table, card, "Pick location…", { fields: { id: "head" } });
  expect(await textOf(card)).toContain("Dog Head");
  expect(await textOf(await shoot(table, gm, { ...PLAIN_SHOT, at: "Dog" }))).toContain("Right leg");
});

test("the GM puts a defeated NPC back on its feet", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await updateActor(table, gm, "Thug 1", { "system.attributes.hp.value": 4 });
  const card = await shoot(table, gm, PLAIN_SHOT);
  expect(await textOf(card)).toContain("Thug 1 DOWN");
  await adjust(table, card, "Back up at 1 HP");
  expect(await stateOf(gm, "Thug 1")).toMatchObject({ hp: 1, statuses: expect.not.arrayContaining(["dead"]) });
});

test("a bullet that carries on offers the tokens in line, once, and nothing where there are none", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await shoot(table, alice, { ...PLAIN_SHOT, at: "Thug 2", dice: { d20: [20, 7, 19], d100: [70] } });
  const card = cards(alice).first();
  await press(table, card, "Second attack…", { d20: [13] });
  expect(await alice.locator("dialog option").allTextContents()).toEqual(["Thug 3"]);
  await answer(table, alice, {});
  expect(await hpOf(gm, "Thug 3")).toBe(31);
  expect(await buttonsOn(card)).not.toContain("Second attack…");

  const last = await shoot(table, alice, { ...PLAIN_SHOT, at: "Thug 3", dice: { d20: [20, 7, 19], d100: [70] } });
  expect(await textOf(last)).toContain("The blow carries on through.");
  expect(await textOf(last)).not.toMatch(/in line|Second attack/);
});

test("a held result applies when the victim's owner accepts it", async () => {
  const table = await openTable({ settings: { "house-damage.holdResults": "players" } });
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  await shoot(table, gm, LEG_CRITICAL);
  expect(await textOf(lastCard(bob))).toMatch(/HELD.*Mara decides/);
  expect(await stateOf(gm, "Mara")).toMatchObject({ hp: 38, effects: [] });
  await press(table, lastCard(alice), "Accept");
  expect(await hpOf(gm, "Mara")).toBe(22);
  expect(await buttonsOn(lastCard(alice))).toContain("Roll");
  await press(table, lastCard(alice), "Wounds");
  expect(await alice.locator(".application.house-damage").innerText()).toContain("Right thigh");
});

test("several targets share a card, and a miss takes one line", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const card = await shoot(table, gm, { ...PLAIN_SHOT, at: ["Thug 1", "Guard"], dice: { d20: [8] } });
  expect(await cards(gm).count()).toBe(1);
  expect(await textOf(card)).toMatch(/HIT Thug 1 Left arm 6 damage.*Miss: Guard/);
  expect((await card.locator(".hd-miss").boundingBox()).height).toBeLessThan(32);
});

test("the card says when damage was resisted, and when the system deals it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await updateActor(table, gm, "Thug 1", { "system.traits.dr.value": ["piercing"] });
  expect(await textOf(await shoot(table, gm, PLAIN_SHOT))).toContain("4 damage Reduced from 9");
  await table.setSetting("house-damage.marginChart", false);
  const card = await shoot(table, gm, PLAIN_SHOT);
  expect(await textOf(card)).toContain("Right leg The game system deals the damage");
  expect(await hpOf(gm, "Thug 1")).toBe(36);
});

test("a card works by keyboard, and keeps its folds and its focus when it is drawn again", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await shoot(table, gm, LEG_CRITICAL);
  const card = lastCard(alice);
  const focused = () =>
    alice.evaluate(() => document.activeElement.closest(".hd-card") && document.activeElement.textContent.trim());

  await buttonOn(card, "Roll").focus();
  await alice.keyboard.press("Tab");
  await alice.keyboard.press("Space");
  expect(await textOf(card)).toContain("total 23 against");
  await adjust(table, lastCard(gm), "Halve damage");
  expect(await textOf(card)).toMatch(/8 damage.*total 23 against/);
  expect(await focused()).toBe("Dice");

  await table.dice({ d20: [3, 10] });
  await alice.keyboard.press("Shift+Tab");
  await alice.keyboard.press("Enter");
  await table.settled();
  expect(await speedOf(gm, "Mara")).toBe(20);
  expect(await focused()).toContain("Failed");

  await buttonOn(card, "Adjust").press("Enter");
  await buttonOn(card, "Change AC…").press("Enter");
  await alice.locator("dialog input:focus").waitFor();
  await alice.keyboard.type("2");
  await alice.keyboard.press("Enter");
  await expect.poll(() => textOf(card)).toContain("Alice set the AC to 16");
  await table.settled();
  expect(await focused()).toBe("Change AC…");
});

test("a button that a user was never offered is refused when pressed", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  const card = await shoot(table, alice, PLAIN_SHOT);
  await buttonOn(card, "+ Damage").evaluate((button) => (button.dataset.hd = "undo"));
  await press(table, card, "+ Damage");
  expect(warnings(table)).toContain("not yours to do");
  expect(await hpOf(gm, "Thug 1")).toBe(31);
});

test("a card that cannot be read says so, and the others are still drawn", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await shoot(table, gm, LEG_CRITICAL);
  await shoot(table, gm, PLAIN_SHOT);
  await gm.evaluate(async () => {
    const first = game.messages.find(({ flags }) => flags["house-damage"]?.card);
    await first.update({ "flags.house-damage.card.data": "{" });
  });
  await table.reload(gm);
  await table.settled();
  expect(await textOf(gm.locator("#chat"))).toContain("cannot read this card");
  expect(await textOf(lastCard(gm))).toContain("Right leg 9 damage");
  expect(await effectsOf(gm, "Mara")).toContain("Right thigh: bleeding 2");
});
