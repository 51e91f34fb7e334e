// Pathfinder 1e with the built module, from its sheet to a wound's end.
import { describe, expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, nextRound, textOf, unfold } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { lastHitId, reportsOf, typeInBar } from "../support/reports.js";
import { press, statusesOf, valueOf } from "../support/sheets.js";

const hp = (page, name) => valueOf(page, name, "system.attributes.hp.value");
const speed = (page, name) => valueOf(page, name, "system.attributes.speed.land.total");
const applyButtons = (page) => page.locator("#chat [data-action=applyDamage]:visible").count();
const bleeding = async (page, name) => (await statusesOf(page, name)).includes("house-damage-bleeding");

eachProfile(describe, [
  { generation: 13, systemVersion: "10" },
  { generation: 14, systemVersion: "11" },
])("pf1 $systemVersion on v$generation", (profile) => {
  const open = (options) => openTable({ world: "pf1", ...profile, ...options });

  test("a full attack is one card, and its damage lands once, through damage reduction", async () => {
    const table = await open();
    const [gm, bob] = await table.joinAll("gm", "bob");
    // Against AC 14, 1d8 + 3: a margin of 10 reads 6 for the die, and a margin of 0 reads 1.
    await press(table, bob, {
      by: "Tor",
      item: "Longsword",
      button: "Full attack",
      at: "Skeleton",
      dice: { d20: [15, 10] },
    });
    await expect.poll(() => hp(gm, "Skeleton")).toBe(40 - (9 - 5));
    expect(await cards(bob).count()).toBe(1);
    expect(await textOf(lastCard(gm))).toMatch(/Abdomen 4 damage.*Head/);
    expect([await applyButtons(gm), await applyButtons(bob)]).toEqual([0, 0]);
    await table.reload(gm);
    await expect.poll(() => cards(gm).count()).toBe(1);
    await expect.poll(() => applyButtons(gm)).toBe(0);

    await press(table, bob, { by: "Tor", item: "Heavy mace", at: "Skeleton", dice: { d20: [15] } });
    await expect.poll(() => hp(gm, "Skeleton")).toBe(36 - 9);
  });

  test("the card shows a confirmation roll and a misfire, in pf1's words", async () => {
    const table = await open();
    const [gm, alice] = await table.joinAll("gm", "alice");
    const sword = { by: "Tor", item: "Longsword", at: "Bandit" };
    await press(table, gm, { ...sword, dice: { d20: [19, 3] } });
    await expect.poll(() => textOf(lastCard(alice))).toContain("Threat not confirmed: 12 (d20 3).");
    await press(table, gm, { ...sword, dice: { d20: [20, 15, 7, 2], d100: [52] } });
    expect(await textOf(lastCard(alice))).toContain("Threat confirmed: 24 (d20 15).");
    await unfold(lastCard(gm), "Dice");
    expect(await textOf(lastCard(gm))).toContain("Heal DC");
    // A 3 would hit the hound's touch AC.
    await gm.evaluate(async () => void (await practice.item("Mira", "Pistol").update({ "system.ammo.misfire": 3 })));
    await press(table, alice, { by: "Mira", item: "Pistol", at: "Hound", dice: { d20: [3] } });
    expect(await textOf(lastCard(alice))).toContain("The weapon misfires (d20 3).");
    expect([await hp(gm, "Hound"), await applyButtons(gm)]).toEqual([22, 0]);
  });

  test("Apply follows an undo and a redo, and pf1's buttons and bars report whole amounts", async () => {
    const table = await open();
    const [gm] = await table.joinAll("gm");
    await press(table, gm, { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [15], d8: [2] } });
    const once = await hp(gm, "Bandit");
    await adjust(table, lastCard(gm), "Undo hit");
    await adjust(table, lastCard(gm), "Redo");
    expect(await applyButtons(gm)).toBe(0);
    await adjust(table, lastCard(gm), "Undo hit");
    const hit = await lastHitId(gm);
    async function apply() {
      await gm.locator("#chat [data-action=applyDamage]").last().click();
      await table.settled();
    }
    await gm.evaluate(() => void practice.actor("Bandit").getActiveTokens()[0].control());
    await apply();
    await adjust(table, lastCard(gm), "Redo");
    expect(await hp(gm, "Bandit")).toBe(once);
    await adjust(table, lastCard(gm), "Undo hit");
    await gm.evaluate(async () => {
      await ChatMessage.create({ content: '<button data-action="applyDamage" data-value="-12">Apply</button>' });
    });
    await table.settled();
    await apply();
    await apply();
    await typeInBar(table, gm, "Bandit", -2);
    await typeInBar(table, gm, "Bandit", 20);
    await typeInBar(table, gm, "Bandit", 3, { isDelta: false });
    expect(await reportsOf(gm, "Bandit")).toEqual([
      { points: 5, replacedBy: hit },
      ...[-12, -12, 2, -20].map((points) => ({ points })),
    ]);
  });

  test("a threat is a critical only when it is confirmed", async () => {
    const table = await open();
    const [gm, bob] = await table.joinAll("gm", "bob");
    await press(table, bob, { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [19, 6] } });
    await expect.poll(() => textOf(lastCard(gm))).toMatch(/HIT Bandit Right arm/i);
    await press(table, bob, { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [19, 7, 7], d100: [70] } });
    await expect.poll(() => textOf(lastCard(gm))).toMatch(/CRITICAL Bandit Right thigh/i);
  });

  test("a bullet finds touch AC, and its wound slows, bleeds and is cured through pf1's own rolls", async () => {
    const table = await open();
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    // 13 misses Tor's AC of 17, and hits his touch AC of 11.
    await press(table, alice, { by: "Mira", item: "Pistol", at: "Tor", dice: { d20: [3] } });
    await expect.poll(() => hp(gm, "Tor")).toBeLessThan(48);

    await press(table, gm, { by: "Bandit", item: "Longsword", at: "Mira", dice: { d20: [20, 20, 7], d100: [70] } });
    await table.dice({ d20: [5, 10] });
    await lastCard(alice)
      .getByRole("button", { name: "Roll" })
      .click({ modifiers: ["Shift"] });
    await alice.locator("dialog.application [data-action=ok]").click();
    await expect.poll(() => textOf(lastCard(alice))).toContain("Failed (14)");
    await expect.poll(() => speed(alice, "Mira")).toBe(20);
    expect(await gm.evaluate(() => practice.actor("Mira").items.filter(({ type }) => type === "buff").length)).toBe(1);

    const before = await hp(gm, "Mira");
    await nextRound(table, gm);
    await expect.poll(() => hp(gm, "Mira")).toBe(before - 1);
    await press(table, alice, { by: "Mira", button: "Cure 5" });
    await expect.poll(() => bleeding(bob, "Mira")).toBe(false);
    await gm.evaluate(() => practice.actor("Mira").applyDamage(-40));
    await expect.poll(() => speed(alice, "Mira")).toBe(30);
    expect(await gm.evaluate(() => practice.actor("Mira").items.some(({ type }) => type === "buff"))).toBe(false);
  });

  test("a touch attack meets a target that the GM picks later at its touch AC", async () => {
    const table = await open();
    const [gm, alice] = await table.joinAll("gm", "alice");
    await press(table, alice, { by: "Mira", item: "Pistol", dice: { d20: [3] } });
    await adjust(table, lastCard(gm), "Change target…", { fields: { id: { label: "Tor" } } });
    await unfold(lastCard(gm), "Dice");
    expect(await textOf(lastCard(gm))).toMatch(/13 against .*11/);
    expect(await hp(gm, "Tor")).toBeLessThan(48);
  });

  test("hit points go below 0, and bleeding kills at minus Constitution", async () => {
    const table = await open();
    const [gm] = await table.joinAll("gm");
    await gm.evaluate(() => practice.actor("Bandit").applyDamage(39));
    const blow = { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [14] } };
    await press(table, gm, blow);
    await expect.poll(() => hp(gm, "Bandit")).toBe(-7);
    expect(await statusesOf(gm, "Bandit")).toEqual([]);
    await adjust(table, lastCard(gm), "Undo hit");
    await expect.poll(() => hp(gm, "Bandit")).toBe(1);

    // 11 damage, and 1 a round.
    await press(table, gm, { ...blow, dice: { d20: [20, 20, 7, 19], d100: [70] } });
    await expect.poll(() => hp(gm, "Bandit")).toBe(-10);
    for (let round = 0; round < 4; round++) await nextRound(table, gm);
    await expect.poll(() => statusesOf(gm, "Bandit")).toContain("dead");
    expect(await hp(gm, "Bandit")).toBe(-12);
  });

  test("a nonlethal blow stays with pf1", async () => {
    const table = await open();
    const [gm] = await table.joinAll("gm");
    await press(table, gm, { by: "Mira", item: "Sap", at: "Bandit", dice: { d20: [15] } });
    expect([await cards(gm).count(), await applyButtons(gm), await hp(gm, "Bandit")]).toEqual([0, 1, 40]);
  });
});
