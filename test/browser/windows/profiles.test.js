import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { lastCard, PLAIN_SHOT, shoot, textOf } from "../support/cards.js";
import { hpOf, updateActor } from "../support/dnd5e.js";
import { eachProfile } from "../support/matrix.js";
import { click, close, fill, openWounds, pickInHeader, vital } from "../support/windows.js";

async function open(options) {
  const table = await openTable(options);
  return [table, ...(await table.joinAll("gm", "alice"))];
}

async function openProfile(table, page, name) {
  const sheet = await openWounds(table, page, name);
  await click(table, sheet, "Profile");
  return sheet;
}

async function openItem(table, page, name, item) {
  await pickInHeader(table, page, "profile", name, item);
  return page.locator(".hd-item-profile").last();
}

const box = (window, name) => window.getByRole("textbox", { name, exact: true });
const picked = (window, name) => window.getByRole("combobox", { name }).locator(":checked").innerText();
const ticked = (window) => window.locator("[name^='armor.']:checked").evaluateAll((all) => all.map(({ name }) => name));
const stored = (page, name) =>
  page.evaluate((who) => JSON.parse(practice.actor(who).flags["house-damage"].profile.data), name);

test("each field shows its default, and an owner can only read", async () => {
  const [table, gm, alice] = await open();
  expect(await picked(await openProfile(table, gm, "Dog"), "Body plan")).toBe("Default: Quadruped");

  const sheet = await openProfile(table, alice, "Mara");
  expect(await ticked(sheet)).toEqual(["armor.chest", "armor.abdomen"]);
  expect(await box(sheet, "Constitution").getAttribute("placeholder")).toBe("Default: 12");
  const dagger = await openItem(table, alice, "Mara", "Dagger");
  expect(await picked(dagger, "Critical chart")).toBe("Default: Thrusting");
  expect(await picked(dagger, "Too short")).toBe("Default: Yes");
  expect(await alice.locator(".hd-form :is(input, select):enabled:not([readonly])").count()).toBe(0);
});

eachProfile(test, GENERATIONS)("armour, penetration and body plan change the next hit on v%i", async (generation) => {
  const [table, gm, alice] = await open({ generation });
  const sheet = await openProfile(table, gm, "Thug 1");
  // One point of armour leaves 4 of the pistol's 10: 63% of that, plus 3.
  await fill(table, sheet, { "Right leg: armour value": 1 });
  await shoot(table, alice, PLAIN_SHOT);
  expect(await hpOf(gm, "Thug 1")).toBe(35);

  const pistol = await openItem(table, gm, "Mara", "Pistol");
  await fill(table, pistol, { Penetration: "Nil" });
  await close(pistol);
  await shoot(table, alice, PLAIN_SHOT);
  expect(await hpOf(gm, "Thug 1")).toBe(35);

  await click(table, sheet, "Back to the default");
  await fill(table, sheet, { "Body plan": "Quadruped" });
  expect(await textOf(await shoot(table, alice, PLAIN_SHOT))).toContain("Hindquarter");
  expect(await hpOf(gm, "Thug 1")).toBe(26);
  expect(await picked(await openProfile(table, gm, "Thug 2"), "Body plan")).toBe("Default: Biped");
});

test("immunity makes a critical an ordinary hit, and a weapon takes the chart that it is given", async () => {
  const [table, gm, alice] = await open();
  await fill(table, await openProfile(table, gm, "Thug 1"), { "Immune to criticals": "Yes" });
  await shoot(table, alice, { ...PLAIN_SHOT, dice: { d20: [20] } });
  expect(await lastCard(gm).locator(".hd-badge").textContent()).toBe("Hit");

  await fill(table, await openItem(table, gm, "Mara", "Pistol"), { "Critical chart": "Crushing" });
  await shoot(table, alice, { ...PLAIN_SHOT, at: "Thug 2", dice: { d20: [20, 1, 20], d100: [70] } });
  expect(await gm.evaluate(() => practice.actor("Thug 2").statuses.has("prone"))).toBe(true);
});

test("worn armour's own zones reach its wearer", async () => {
  const [table, gm] = await open();
  const leather = await openItem(table, gm, "Mara", "Leather Armor");
  await fill(table, leather, { Head: true, Abdomen: false });
  expect(await ticked(await openProfile(table, gm, "Mara"))).toEqual(["armor.head", "armor.chest"]);
});

test("a data path shows what it leads to; a wrong one is named, and not saved", async () => {
  const [table, gm] = await open({ world: "bare" });
  const sheet = await openProfile(table, gm, "Ada");
  const field = sheet.locator(".hd-field", { hasText: "Constitution" });
  await fill(table, sheet, { Constitution: "attributes.str" });
  expect(await field.innerText()).toContain("Now 2");

  await fill(table, sheet, { Constitution: "attributes.cno" });
  expect(await field.innerText()).toContain("Not saved. The data path “attributes.cno” leads to nothing on Ada");
  expect(await box(sheet, "Constitution").inputValue()).toBe("attributes.cno");
  expect((await stored(gm, "Ada")).values).toEqual({ con: "attributes.str" });

  await fill(table, sheet, { Constitution: "", "Hit points": "attributes.str" });
  await updateActor(table, gm, "Ada", { "system.attributes.str.value": "strong" });
  await click(table, sheet, "Wounds");
  expect(await sheet.getByRole("alert").innerText()).toContain("“attributes.str” does not lead to a number");
  await click(table, sheet, "Profile");
  await fill(table, sheet, { "Hit points": "" });
  await click(table, sheet, "Wounds");
  expect(await vital(sheet, "hp")).toBe("20 of 20");
});

test("what is being typed survives a redraw, and is saved only when it is finished", async () => {
  const [table, gm, alice] = await open({ world: "bare" });
  const sheet = await openProfile(table, gm, "Ada");
  await box(sheet, "Luck").pressSequentially("14");
  await gm.keyboard.press("ArrowLeft");
  await updateActor(table, alice, "Ada", { "system.health.value": 7 });
  expect(await box(sheet, "Hit points").getAttribute("placeholder")).toBe("Default: 7");
  await gm.keyboard.type("0");
  await updateActor(table, alice, "Ada", { "system.health.value": 6 });
  expect(await gm.evaluate(() => practice.actor("Ada").flags["house-damage"]?.profile ?? null)).toBeNull();
  await gm.keyboard.press("Tab");
  await table.settled();
  expect((await stored(gm, "Ada")).values).toEqual({ luck: 104 });
});

test("quick entries on a slow link are all kept", async () => {
  const [table, gm] = await open({ world: "bare" });
  const sheet = await openProfile(table, gm, "Ada");
  table.setLatency(150);
  await box(sheet, "Strength").focus();
  for (const value of ["11", "12", "13"]) {
    await gm.keyboard.type(value);
    await gm.keyboard.press("Tab");
  }
  await sheet.getByLabel("Eye protection").check();
  const saved = { values: { str: 11, con: 12, defense: 13 }, eyeProtection: true };
  await expect.poll(() => stored(gm, "Ada").catch(() => null), { timeout: 20_000 }).toMatchObject(saved);
  await table.settled();
  expect(await box(sheet, "Defense").inputValue()).toBe("13");
});

test("skills are added, refused twice and removed; Rep figures get their game's traits", async () => {
  const [table, gm] = await open({ world: "bare", settings: { "house-damage.repGame": "legends" } });
  const sheet = await openProfile(table, gm, "Ada");
  for (const title of ["Skills", "Rep tables", "Rep attributes and gear"])
    await sheet.getByText(title, { exact: true }).click();
  await fill(table, sheet, { "New skill": "Pistol", Pistol: 12 });
  await fill(table, sheet, { "New skill": "Rifle", Rifle: "attributes.str" });
  await fill(table, sheet, { "New skill": "rifle" });
  expect(await sheet.getByRole("alert").innerText()).toContain("already a skill");
  await fill(table, sheet, { "New skill": "", "Skill 1": "" });
  await fill(table, sheet, { "Rep figure: every hit takes the Rep tables": true, Rep: 4, Nimble: true });
  expect(await stored(gm, "Ada")).toMatchObject({
    skills: [{ name: "Rifle", value: "attributes.str" }],
    repFigure: true,
    values: { rep: 4 },
    traits: ["nimble"],
  });
  expect(await box(sheet, "Skill 1").inputValue()).toBe("Rifle");
});

test("a weapon's damage is a formula, with the wielder's numbers", async () => {
  const [table, gm] = await open({ world: "bare" });
  await gm.evaluate(async () => void (await practice.openSheet("Ada", "Knife")));
  await gm.locator(".header-button.house-damage-profile").click();
  const knife = gm.locator(".hd-item-profile");
  await fill(table, knife, { "Damage (roll-high)": "1d4 + @attributes.str" });
  expect(await knife.innerText()).toContain("Now 1d4+2");
  await fill(table, knife, { "Damage (roll-high)": "lots" });
  expect(await knife.getByRole("alert").innerText()).toMatch(/Not saved.*lots/);
});
