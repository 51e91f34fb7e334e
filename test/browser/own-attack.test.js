// Roll-high on a system without attacks, and the ways into our own attack: hotbar, chat log and API.
import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../practice-table/harness.js";
import {
  callApi,
  dialogOn,
  figureOf,
  lastCard,
  openDialog,
  outlooks,
  recordOf,
  rollDialog,
} from "./support/own-attack.js";
import { seriousFaults } from "./support/windows.js";

const world = "dark-conspiracy";
const lost = async (page) => 400 - (await figureOf(page, "Horror")).health;

test("roll-high asks for the weapon's numbers, and the GM for a Defense that players never see", async () => {
  const table = await openTable({ world });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.locator("[name=weapon]").selectOption({ label: "Old rifle" });
  await dialog.getByLabel("Kind of attack").selectOption("rollHigh");
  expect(await dialog.getByLabel("Shooting").isChecked()).toBe(true);
  await dialog.getByLabel("Attack bonus").fill("4");
  await dialog.locator("[name=damage]").fill("2d6 + @attributes.str");
  await dialog.getByLabel("Critical chart").selectOption("bullet");
  await dialog.getByLabel("Extra damage").fill("1d4");
  await rollDialog(table, alice, { d20: [13], d4: [3] });
  const kept = { values: { bonus: 4 }, damage: "2d6 + @attributes.str", chart: "bullet", missile: true };
  expect(await recordOf(gm, "Jim", "profile", "Old rifle")).toMatchObject(kept);
  expect(await lost(gm)).toBe(0);

  await lastCard(gm).getByRole("button", { name: "Enter" }).click();
  await gm.locator("dialog.application input").fill("12");
  await gm.locator("dialog.application [data-action=ok]").click();
  // A total of 17 is 5 over: 6 from the chart, 5 for STR and 3 extra.
  await expect.poll(() => lost(gm)).toBe(14);
  await table.settled();

  await openDialog(gm, "Jim", "Horror");
  await dialogOn(gm).locator("[name=weapon]").selectOption({ label: "Old rifle" });
  await dialogOn(gm).getByLabel("Kind of attack").selectOption("rollHigh");
  await expect.poll(() => outlooks(gm)).toEqual(["Needs 8 or more on the d20: 65%"]);
  await openDialog(alice, "Jim", "Horror");
  expect(await outlooks(alice)).toEqual(["d20 +4 against the target's Defense, which you do not know"]);
  await rollDialog(table, alice, { d20: [17], d100: [51] });
  expect(await lastCard(alice).locator(".hd-hit.hd-critical").count()).toBe(1);
});

test("the dialog flags blood in the eyes and a stuck weapon", async () => {
  const table = await openTable({ world, settings: { "house-damage.autoNpcSaves": false } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await gm.evaluate(async () => void (await practice.token("Horror").update({ x: 300, y: 300 })));
  // A natural 20 to the chest, and a row that sprays.
  await table.dice({ d20: [20, 1], d100: [51], d6: [1] });
  const stab = { attacker: "Jim", weapon: "Knife", targets: ["Horror"], bonus: 0, damage: "1d4", defense: 10 };
  await callApi(table, alice, "attack", { ...stab, dialog: false });
  await table.dice({ d20: [1] });
  await lastCard(alice).getByRole("button", { name: /^Roll/ }).click();
  await alice.locator("dialog.application input").fill("0");
  await alice.locator("dialog.application [data-action=ok]").click();

  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.locator("[name=weapon]").selectOption({ label: "Knife" });
  await expect.poll(() => outlooks(alice)).toEqual(["Needs 6 or less: 30%"]);
  expect(await dialog.innerText()).toMatch(/Blood in the eyes: −2[^]*still stuck/);
});

test("the dialog shows names as typed, keeps hidden tokens hidden, and rolls on Enter", async () => {
  const table = await openTable({ world, settings: { "house-damage.namesByNameplate": true } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const [markup, syntax] = ["<img src=x onerror=alert(1)>", "[[1d6]] @UUID[x] {{y}}"];
  await gm.evaluate(
    async ([token, weapon]) => {
      await practice.token("Cultist").update({ name: token, displayName: 30 });
      await practice.token("Hound").update({ hidden: true });
      await practice.token("Enforcer").update({ displayName: 0 });
      await practice.token("Horror").update({ displayName: 30 });
      await practice.item("Jim", "Pistol").update({ name: weapon });
    },
    [markup, syntax],
  );
  await table.settled();
  const dialog = await openDialog(alice, "Jim", "Runner");
  const offered = (await dialog.locator("[name=target] option").allTextContents()).join();
  expect(offered).toContain(`${markup} (6 m)`);
  expect(offered).not.toMatch(/Hound|Enforcer/);
  expect(await seriousFaults(dialog)).toEqual([]);

  // A target that is deleted meanwhile leaves the list.
  await gm.evaluate(async () => void (await practice.token("Runner").delete()));
  await expect.poll(() => dialog.locator("[name=target]").inputValue()).toBe("");
  await dialog.locator("[name=target]").selectOption({ label: "Horror (18 m)" });
  await table.dice({ d20: [3] });
  await dialog.getByLabel("Modifier").pressSequentially("+2");
  await alice.keyboard.press("Enter");
  await expect.poll(() => lost(gm)).toBe(9);
  expect(await alice.locator("#chat").innerText()).toContain(`${syntax}: quick shot`);
});

test("a weapon goes on the hotbar by a button or a drop, and opens its attack", async () => {
  const table = await openTable({ world });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.getByRole("button", { name: "To the hotbar" }).click();
  await table.settled();
  await dialog.locator("[data-action=close]").click();
  await alice.locator("#hotbar [data-slot]").first().click();
  await rollDialog(table, alice, { d20: [3] });
  expect(await lost(gm)).toBe(6);

  await alice.evaluate(async () => void (await practice.openSheet("Jim")));
  await alice.locator("[data-item-id][data-name=Knife]").dragTo(alice.locator('#hotbar [data-slot="3"]'));
  const slots = () =>
    alice.evaluate(() => Object.entries(game.user.hotbar).map(([slot, id]) => [slot, game.macros.get(id).name]));
  await expect.poll(slots).toEqual([
    ["1", "Pistol"],
    ["3", "Knife"],
  ]);
});

test.each(GENERATIONS)("the GM resolves a sheet's d20 from the chat log on v%i", async (generation) => {
  const table = await openTable({ world, generation });
  const [gm, bob] = await table.joinAll("gm", "bob");
  await table.dice({ d20: [8] });
  await bob.evaluate(async () => {
    practice.target("Horror");
    await new Roll("1d6").toMessage();
    await practice.openSheet("Beefcake");
  });
  await bob.locator("[data-item-id][data-name=Shotgun] [data-action=roll]").click();
  await table.settled();
  const entry = async (page, fromEnd) => {
    await page.locator("#chat .chat-message").nth(fromEnd).click({ button: "right" });
    return page.locator("#context-menu .context-item", { hasText: "Resolve as an attack" });
  };
  expect(await (await entry(bob, -1)).count()).toBe(0);
  expect(await (await entry(gm, -2)).count()).toBe(0);
  await (await entry(gm, -1)).click();

  // 18 m is long range for the shotgun, but he had aimed: 13 needed, 5 below it, 4 dice.
  await dialogOn(gm).getByLabel("Aimed shot").check();
  expect(await dialogOn(gm).innerText()).toContain("The d20 shows 8");
  await rollDialog(table, gm);
  expect(await lost(gm)).toBe(12);
  expect(await lastCard(bob).locator(".hd-place").innerText()).toBe("Left arm");
});

test("api.attack rolls without the dialog, asks only when told to, and names what is wrong", async () => {
  const table = await openTable({ world });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const call = (options) =>
    callApi(table, alice, "attack", { attacker: "Jim", targets: ["Horror"], dialog: false, ...options });
  await table.dice({ d20: [7, 2, 4] });
  expect(await call({ weapon: "Pistol", aimed: true, targets: ["Horror", "Horror"] })).toBe("posted");
  expect(await lost(gm)).toBe(9 + 15);
  expect(await call({ name: "Brick", skill: 9, dice: 1 })).toBe("posted");
  expect(await lost(gm)).toBe(9 + 15 + 3);

  await table.dice({ d20: [3] });
  expect(await call({ skill: "attributes.melee", dice: 1 })).toBe("posted");
  expect(await lost(gm)).toBe(9 + 15 + 3 + 3);

  table.clearWrites();
  const wrong = [
    [{ weapon: "Bazooka" }, "Bazooka"],
    [{ weapon: "Pistol", skill: "Archery" }, "Archery"],
    [{ weapon: "Old rifle" }, "Damage dice is missing"],
    [{ weapon: "Pistol", modifer: 1 }, "modifer"],
    [{ weapon: "Pistol", modifier: 1.5 }, "modifier"],
    [{ weapon: "Pistol", range: 1 }, "out of range"],
    [{ weapon: "Pistol", dice: 1001 }, "Damage dice must be"],
    [{ damage: "2d6 + fire", bonus: 0 }, "2d6 + fire"],
    [{ weapon: "Pistol", chart: "laser" }, "laser"],
    [{ attacker: "Beefcake" }, "Only its owners"],
    [{ damageOnly: true }, "Only the GM"],
  ];
  for (const [options, cause] of wrong) expect(await call(options)).toContain(cause);
  expect(table.writes).toEqual([]);

  const asking = call({ weapon: "Old rifle", dialog: "ifMissing" });
  await dialogOn(alice).locator("[data-action=close]").click();
  expect(await asking).toBe(null);
});

test("api.resolve takes a face, a Roll or a message", async () => {
  const table = await openTable({ world });
  const [gm, alice] = await table.joinAll("gm", "alice");
  const call = (options) => callApi(table, alice, "resolve", { attacker: "Jim", targets: ["Horror"], ...options });
  expect(await call({ roll: 7, needed: 12, dice: 3 })).toBe("posted");
  expect(await lost(gm)).toBe(9);
  expect(await call({ roll: 21, needed: 12, dice: 3 })).toContain("The roll (21)");

  // The kept die is 13, and the total of 17 is 5 over.
  await table.dice({ d20: [20, 13, 3] });
  await alice.evaluate(async () => {
    const { api } = game.modules.get("house-damage");
    practice.target("Horror");
    await api.resolve({ roll: await new Roll("2d20kl + 4").evaluate(), damage: "2d6", defense: 12 });
    await api.resolve({ roll: await new Roll("1d20").toMessage(), weapon: "Pistol" });
  });
  await table.settled();
  expect(await lost(gm)).toBe(9 + 6 + 6);
});
