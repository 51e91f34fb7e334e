// The margin chart's worked examples, and the rest of roll-under play, through the Attack dialog.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import { adjust, cards } from "./support/cards.js";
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

const healthOf = async (page, name) => (await figureOf(page, name)).health;
const ledgerOf = async (page, name) => (await recordOf(page, name, "ledger")).ledger;
const talliesOf = async (page, name) => (await ledgerOf(page, name)).tallies;
const places = (page) => lastCard(page).locator(".hd-place").allInnerTexts();

eachProfile(describe, GENERATIONS)("the worked examples on v%i", (generation) => {
  test("Jim's four shots and Beefcake's one", async () => {
    const table = await openTable({ world: "dark-conspiracy", generation });
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");

    // A quick shot at short range, from the sheet's header: 12 − 7 = 5 below skill, 9 to the chest.
    await alice.evaluate(async () => {
      practice.target("Cultist");
      await practice.openSheet("Jim");
    });
    await alice.locator(".window-header .house-damage-attack").click();
    await expect.poll(() => outlooks(alice)).toEqual(["Needs 12 or less: 60%"]);
    await rollDialog(table, alice, { d20: [7] });
    await alice.evaluate(async () => void (await practice.actor("Jim").sheet.close()));
    expect(await places(alice)).toEqual(["Chest"]);
    expect(await talliesOf(gm, "Cultist")).toEqual([{ zone: "chest", points: 9 }]);
    expect(await figureOf(gm, "Cultist")).toMatchObject({ health: 0, statuses: expect.arrayContaining(["dead"]) });

    // Two at medium range: a 3 deals 6 to the right leg, and a 6 is exactly the number needed.
    const dialog = await openDialog(alice, "Jim", "Runner");
    await dialog.getByRole("button", { name: "Another shot" }).click();
    await expect.poll(() => outlooks(alice)).toEqual(["Needs 6 or less: 30%", "Needs 6 or less: 30%"]);
    await rollDialog(table, alice, { d20: [3, 6, 8] });
    expect(await places(alice)).toEqual(["Right leg", "Abdomen"]);
    expect(await healthOf(gm, "Runner")).toBe(40 - 6 - 3);

    // Luck 10 and a roll of 8. The GM drops the target with a hit to the head.
    await pressOnCard(table, alice, /^Roll/);
    expect((await ledgerOf(gm, "Jim")).luckSpent).toBe(1);
    expect(await healthOf(gm, "Runner")).toBe(40 - 6 - 15);
    await pressOnCard(table, gm, /drop/i);
    const lucky = lastCard(gm).locator(".hd-hit").last();
    await lucky.getByRole("button", { name: "Adjust" }).click();
    await lucky.getByRole("button", { name: "Pick location" }).click();
    await gm.locator("dialog.application select").selectOption("head");
    await gm.locator("dialog.application [data-action=ok]").click();
    await expect.poll(() => places(alice)).toEqual(["Right leg", "Head"]);
    await table.settled();
    expect((await figureOf(gm, "Runner")).statuses).toContain("unconscious");

    // AV 1 on the left leg leaves 2 dice: 10 points.
    await openDialog(alice, "Jim", "Enforcer");
    await rollDialog(table, alice, { d20: [2] });
    expect(await talliesOf(gm, "Enforcer")).toEqual([{ zone: "leftLeg", points: 10 }]);

    // 65 dice × 6 × 83%, rounded up.
    await openDialog(bob, "Beefcake", "Horror");
    expect(await outlooks(bob)).toEqual(["Needs 26 or less, and 17 up always misses: 80%"]);
    await rollDialog(table, bob, { d20: [16] });
    expect(await places(bob)).toEqual(["Abdomen"]);
    expect(await healthOf(gm, "Horror")).toBe(400 - 324);
  });
});

test("a later card's wound level follows the undo of an earlier hit on its zone", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const levels = () => cards(gm).evaluateAll((all) => all.map((card) => card.innerText.match(/\w+ wound/i)?.[0]));
  for (let count = 0; count < 2; count++) {
    await openDialog(alice, "Jim", "Enforcer");
    await rollDialog(table, alice, { d20: [2] });
  }
  const [alone, added] = await levels();
  await adjust(table, cards(gm).first(), "Undo hit");
  expect(added).not.toBe(alone);
  expect((await levels())[1]).toBe(alone);
});

test("the wound levels of two shots on one card follow a lucky shot, a new location and a miss that hits", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm] = await table.joinAll("gm");
  const hit = (index) => lastCard(gm).locator(".hd-hit").nth(index);
  const levels = async () => (await lastCard(gm).innerText()).match(/\w+: (scratch|\w+ wound)/g);
  const twoShots = async (target, d20) => {
    await (await openDialog(gm, "Jim", target)).getByRole("button", { name: "Another shot" }).click();
    await rollDialog(table, gm, { d20 });
  };
  await twoShots("Runner", [6, 3, 8]);
  await pressOnCard(table, gm, /^Roll/);
  await adjust(table, hit(1), "Pick location…", { fields: { id: "abdomen" } });
  expect(await levels()).toEqual(["Abdomen: slight wound", "Abdomen: serious wound"]);

  // The first shot misses by one, and then hits after all: it still counts before the second.
  await twoShots("Enforcer", [13, 3]);
  await adjust(table, hit(0), "Change needed…", { fields: { value: "23" } });
  expect(await levels()).toEqual(["leg: slight wound", "leg: serious wound"]);
});

test("each lucky shot costs a point of Luck, until the GM restores it", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const needed = [];
  const tryLuck = async () => {
    await openDialog(alice, "Jim", "Horror");
    await rollDialog(table, alice, { d20: [6, 10] });
    needed.push((await lastCard(alice).innerText()).match(/Luck, (\d+) or under/)?.[1]);
    await pressOnCard(table, alice, /^Roll/);
    return (await lastCard(alice).innerText()).includes("A lucky shot.");
  };
  expect([await tryLuck(), await tryLuck()]).toEqual([true, false]);
  expect(await healthOf(gm, "Horror")).toBe(400 - 15 - 3);
  expect((await ledgerOf(gm, "Jim")).luckSpent).toBe(2);

  await gm.evaluate(() => practice.openHud("Jim"));
  await gm.locator("#token-hud .house-damage-wounds").click();
  await gm
    .locator(".application.house-damage")
    .getByRole("button", { name: /Restore/ })
    .click();
  await table.settled();
  expect(await tryLuck()).toBe(true);
  expect(needed).toEqual(["10", "9", "10"]);
});

test("bands, aim, modifier and extra dice change the shot, and are remembered", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.getByLabel("Range band").selectOption("extreme");
  await expect.poll(() => outlooks(alice)).toEqual([expect.stringContaining("A quick shot cannot be made")]);
  await dialog.getByLabel("Aimed shot").check();
  await expect.poll(() => outlooks(alice)).toEqual(["Needs 3 or less: 15%"]);
  await dialog.getByLabel("Range band").selectOption("");

  await dialog.getByLabel("Modifier").fill("two");
  await dialog.locator("[type=submit]").click();
  await expect.poll(() => table.notifications.at(-1)?.text).toContain("Modifier must be a whole number");
  expect(await gm.evaluate(() => game.messages.filter(({ rolls }) => rolls.length).length)).toBe(0);

  await dialog.getByLabel("Modifier").fill("-2");
  await dialog.getByLabel("Extra dice").fill("1");
  await expect.poll(() => outlooks(alice)).toEqual(["Needs 10 or less: 50%"]);
  await rollDialog(table, alice, { d20: [5] });
  expect(await healthOf(gm, "Horror")).toBe(400 - 12);

  await table.reload(alice);
  await openDialog(alice, "Jim", "Horror");
  expect(await outlooks(alice)).toEqual(["Needs 10 or less: 50%"]);
  await alice.evaluate(() => practice.target("Cultist", "Runner"));
  await expect.poll(() => outlooks(alice)).toEqual([expect.stringContaining("Needs 22"), "Needs 10 or less: 50%"]);
});

test("a 1 is a head shot, and any armour stops a penetration of nil", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, bob] = await table.joinAll("gm", "bob");
  const dialog = await openDialog(bob, "Beefcake", "Enforcer", "Hound");
  await dialog.locator("[name=weapon]").selectOption({ label: "Shotgun" });
  await rollDialog(table, bob, { d20: [7, 1] });
  expect(await places(bob)).toEqual(["Chest", "Head"]);
  expect([await healthOf(gm, "Enforcer"), await healthOf(gm, "Hound")]).toEqual([40, 0]);
});

test("missing values are asked for and kept, and a wrong path is named", async () => {
  const table = await openTable({ world: "dark-conspiracy" });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.locator("[name=weapon]").selectOption({ label: "Old rifle" });
  await dialog.getByLabel("Quick shot").check();
  await dialog.getByLabel("Skill's name").fill("Rifle");
  await dialog.getByLabel("Damage dice").fill("4");
  await dialog.getByLabel("Range (m)").fill("50");
  await dialog.getByLabel("Skill level").fill("attributes.rifel");
  await expect.poll(() => outlooks(alice)).toEqual([expect.stringContaining("attributes.rifel")]);
  await dialog.getByLabel("Skill level").fill("attributes.melee");
  await expect.poll(() => outlooks(alice)).toEqual(["Needs 8 or less: 40%"]);
  await rollDialog(table, alice, { d20: [3] });

  expect(await healthOf(gm, "Horror")).toBe(400 - 12);
  expect((await recordOf(gm, "Jim", "profile")).skills).toContainEqual({ name: "Rifle", value: "attributes.melee" });
  const kept = { skill: "Rifle", missile: true, values: { dice: 4, range: 50 } };
  expect(await recordOf(gm, "Jim", "profile", "Old rifle")).toMatchObject(kept);

  // A value typed over a known one counts once.
  await openDialog(alice, "Jim", "Horror");
  await dialogOn(alice).getByLabel("Damage dice").fill("10");
  await rollDialog(table, alice, { d20: [3] });
  expect(await healthOf(gm, "Horror")).toBe(400 - 12 - 30);
  expect(await recordOf(gm, "Jim", "profile", "Old rifle")).toMatchObject(kept);
});
