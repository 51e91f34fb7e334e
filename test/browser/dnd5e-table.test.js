// What a dnd5e table does in the damage dialog, done on the card. A die of 13 hits the Tyrant by a margin of 7, or 63%.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { creature } from "../practice-table/systems/dnd5e/builders.js";
import { adjust, answer, buttonOn, buttonsOn, lastCard, press, shoot, textOf, unfold } from "./support/cards.js";
import { DND5E_PROFILES, effectsOf, hpOf, updateActor } from "./support/dnd5e.js";
import { legendaryMonster, openLair, resistancesOf, slotsOf } from "./support/dnd5e-party.js";
import { eachProfile, MATRIX } from "./support/matrix.js";

const others = (version) => [
  creature(version, { name: "Wall", hp: 100, hide: 30 }),
  creature(version, { name: "Sleeper", hp: 100, effects: [{ name: "Held", statuses: ["paralyzed"] }] }),
  creature(version, { name: "Midges", hp: 100, system: { details: { type: { value: "beast", swarm: "tiny" } } } }),
  legendaryMonster(version, { name: "Twin" }),
];

/** On the slashing chart: 10% of the hit points, with a save against lost speed in a leg. */
const TENTH = { d100: [10], d4: [1, 1] };

test("dnd5e 5.0, which stores the uses that are left, spends Legendary Resistance too", MATRIX, async () => {
  const { table, gm, alice } = await openLair({ generation: 13, systemVersion: "5.0" });
  await shoot(table, alice, { by: "Paladin", weapon: "Longsword", at: "Tyrant", dice: { ...TENTH, d20: [20, 7, 2] } });
  await press(table, lastCard(gm), "Legendary Resistance (2 left)");
  expect(await gm.evaluate(() => practice.actor("Tyrant")._source.system.resources.legres)).toEqual({
    max: 2,
    value: 1,
  });
});

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  let table, gm, alice, bob;
  beforeAll(async () => void ({ table, gm, alice, bob } = await openLair({ ...profile, others })));
  afterAll(() => table.close());
  beforeEach(async () => {
    await table.clearDice();
    await updateActor(table, gm, "Tyrant", { "system.attributes.hp.value": 200 });
  });

  const lost = async () => 200 - (await hpOf(gm, "Tyrant"));
  const swing = (page, by, weapon, dice = { d20: [13] }, more = {}) =>
    shoot(table, page, { by, weapon, at: "Tyrant", dice, ...more });
  const isCritical = async (card) => (await card.locator(".hd-critical").count()) === 1;
  const dialogOf = (page) => page.locator("dialog.house-damage");
  const filledIn = (page) =>
    dialogOf(page).evaluate((dialog) => ({
      offered: [...dialog.querySelector("[name=feature]").options].map(({ text }) => text),
      formula: dialog.querySelector("[name=formula]").value,
      type: dialog.querySelector("[name=type]").value,
    }));

  test("the GM makes a hit a critical and an ordinary hit again, and a player can do neither", async () => {
    const card = await swing(alice, "Paladin", "Longsword");
    await unfold(card, "Adjust");
    expect(await buttonsOn(card)).not.toContain("Make critical");
    await adjust(table, lastCard(gm), "Make critical", { dice: { ...TENTH, d20: [19] } });
    expect([await isCritical(card), await lost()]).toEqual([true, 20]);
    expect(await textOf(card)).toMatch(/Right (thigh|shin|foot).*against.*Made \(21\)/);
    await adjust(table, lastCard(gm), "Make ordinary hit");
    expect([await isCritical(card), await lost(), await effectsOf(gm, "Tyrant")]).toEqual([false, 8, []]);
  });

  test("a paralysed target takes a critical from 5 ft, and not from further off", async () => {
    await gm.evaluate(async () => void (await practice.actor("Tyrant").toggleStatusEffect("paralyzed")));
    const card = await swing(alice, "Paladin", "Longsword", { ...TENTH, d20: [13, 19] });
    expect([await isCritical(card), await lost()]).toEqual([true, 20]);
    await adjust(table, lastCard(gm), "Undo hit");
    await gm.evaluate(async () => void (await practice.actor("Tyrant").toggleStatusEffect("paralyzed")));
    expect(
      await isCritical(await swing(bob, "Rogue", "Dagger", { d20: [13] }, { at: "Sleeper", button: "thrown" })),
    ).toBe(false);
  });

  test("adamantine takes no critical, and a swarm takes the dice twice", async () => {
    const card = await swing(gm, "Tyrant", "Greatsword", { d20: [20] }, { at: "Fighter" });
    expect(await textOf(card)).toContain("Its armour turns the critical into an ordinary hit.");
    expect(await effectsOf(gm, "Fighter")).toEqual([]);
    await swing(alice, "Paladin", "Longsword", { d20: [20], d8: [5] }, { at: "Midges" });
    expect(await textOf(lastCard(gm))).toContain("no vital spot");
    await unfold(lastCard(gm), "Dice");
    expect(await textOf(lastCard(gm))).toContain("The critical adds 1d8 = 5");
    expect(await effectsOf(gm, "Midges")).toEqual([]);
  });

  test("a critical from a lowered threshold hits whatever the AC", async () => {
    await swing(alice, "Paladin", "Longsword", { d20: [19] }, { at: "Wall" });
    expect(await hpOf(gm, "Wall")).toBe(100);
    await swing(alice, "Fighter", "Greatsword", { d20: [19, 7] }, { at: "Wall" });
    expect(await hpOf(gm, "Wall")).toBeLessThan(100);
  });

  test("a Shillelagh's type is one click, meets the right resistance, and is remembered", async () => {
    await updateActor(table, gm, "Tyrant", { "system.traits.dr.value": ["bludgeoning"] });
    const card = await swing(bob, "Druid", "Shillelagh");
    expect(await lost()).toBe(4);
    expect(await buttonsOn(lastCard(alice))).not.toContain("Force");
    await press(table, card, "Force");
    expect(await lost()).toBe(8);
    await swing(bob, "Druid", "Shillelagh");
    expect([await lost(), await buttonOn(card, "Force").getAttribute("aria-pressed")]).toEqual([16, "true"]);
    await updateActor(table, gm, "Tyrant", { "system.traits.dr.value": [] });
  });

  test("Sneak Attack is filled in, and Two-Weapon Fighting adds the modifier by itself", async () => {
    const card = await swing(bob, "Rogue", "Scimitar", { d20: [13] }, { button: "offhand" });
    expect(await lost()).toBe(3 + 3);
    await press(table, card, "+ Damage", { d6: [1, 2, 3] });
    expect(await filledIn(bob)).toEqual({
      offered: ["Hinterhältiger Angriff (3d6)", "Something else"],
      formula: "3d6",
      type: "",
    });
    await answer(table, bob, {});
    expect(await lost()).toBe(6 + 6);
    expect(await textOf(card)).toContain("added Hinterhältiger Angriff (3d6)");
  });

  test("a smite is offered for each slot, spends it, and comes first the next time", async () => {
    const smite = "Göttliches Niederstrecken";
    await press(table, await swing(alice, "Paladin", "Longsword"), "+ Damage", { d8: [2, 2, 2, 1, 1] });
    expect((await filledIn(alice)).offered).toEqual([
      `${smite} (2d8, level 1 slot)`,
      `${smite} (3d8, level 2 slot)`,
      `${smite} (2d8)`,
      `${smite}: Unheilig (3d8, level 1 slot)`,
      `${smite}: Unheilig (4d8, level 2 slot)`,
      `${smite}: Unheilig (3d8)`,
      "Something else",
    ]);
    await answer(table, alice, { feature: { label: `${smite}: Unheilig (3d8, level 1 slot)` } });
    expect([await lost(), await slotsOf(gm, "Paladin")]).toEqual([8 + 6, [1, 1, 0]]);

    await press(table, await swing(alice, "Paladin", "Longsword"), "+ Damage");
    expect(await filledIn(alice)).toMatchObject({ formula: "3d8", type: "radiant" });
    // A formula of one's own is no smite, and costs nothing.
    await answer(table, alice, { formula: "2d8" });
    expect([await lost(), await slotsOf(gm, "Paladin")]).toEqual([14 + 8 + 2, [1, 1, 0]]);
  });

  test("Graze is one click on a miss, and Cleave one on its hit", async () => {
    expect(await buttonsOn(await swing(alice, "Paladin", "Longsword", { d20: [2] }))).toEqual(["Dice", "Adjust"]);
    const card = await swing(alice, "Fighter", "Greatsword", { d20: [2] });
    await press(table, card, "Graze for 3");
    expect(await lost()).toBe(3);
    await adjust(table, card, "No Graze");
    expect(await lost()).toBe(0);
    await press(table, await swing(alice, "Fighter", "Greataxe"), "As Cleave (−3)");
    expect(await lost()).toBe(7);
  });

  test("Legendary Resistance turns a failed save, and its use follows the hit", async () => {
    await swing(alice, "Paladin", "Longsword", { ...TENTH, d20: [20, 7, 2] });
    const card = lastCard(gm);
    const state = async () => [
      await resistancesOf(gm, "Tyrant"),
      /speed −/i.test(await textOf(card.locator(".hd-lines"))),
    ];
    expect((await buttonsOn(lastCard(alice))).join()).not.toContain("Legendary");
    expect(await state()).toEqual([2, true]);
    await press(table, card, "Legendary Resistance (2 left)");
    expect(await state()).toEqual([1, false]);
    await adjust(table, card, "Halve damage");
    expect(await resistancesOf(gm, "Tyrant")).toBe(1);
    await adjust(table, card, "Undo hit");
    expect(await resistancesOf(gm, "Tyrant")).toBe(2);
    await press(table, card, "Redo");
    expect(await state()).toEqual([1, false]);
    await adjust(table, card, "Give the use back");
    expect(await state()).toEqual([2, true]);

    await press(table, card, "Legendary Resistance (2 left)");
    await adjust(table, card, "Change target…", { fields: { id: { label: "Twin" } }, dice: { d20: [2] } });
    expect([await resistancesOf(gm, "Tyrant"), await resistancesOf(gm, "Twin")]).toEqual([2, 2]);
    await updateActor(table, gm, "Twin", { "system.resources.legres.spent": 2 });
    await press(table, card, "Legendary Resistance (2 left)");
    expect(table.notifications.at(-1).text).toContain("It has no Legendary Resistance left.");
    expect((await buttonsOn(card)).join()).not.toContain("Legendary");
  });

  test("a damage roll that another module posts itself is never stopped", async () => {
    await swing(alice, "Paladin", "Longsword");
    const rolled = await alice.evaluate(async () => {
      const [activity] = practice.item("Paladin", "Longsword").system.activities.getByType("attack");
      const damage = async (create) => (await activity.rollDamage({}, { configure: false }, { create }))?.length ?? 0;
      const before = [await damage(false), await damage(true)];
      await activity.rollAttack({}, { configure: false }, { create: false });
      return [...before, await damage(true)];
    });
    expect(rolled).toEqual([1, 0, 1]);
  });

  test.runIf(profile.systemVersion === "6")(
    "a bonus for criticals only counts on one, however it came to be",
    async () => {
      const system = {
        conditions: JSON.stringify({ k: "roll.isCritical", v: true }),
        changes: [{ key: "damage", type: "dnd5e.bonus", value: "1d10 + 1" }],
      };
      await gm.evaluate(
        async (data) => void (await practice.actor("Paladin").createEmbeddedDocuments("ActiveEffect", [data])),
        { name: "Cruel", system },
      );
      await table.settled();
      await swing(alice, "Paladin", "Longsword");
      expect(await lost()).toBe(8);
      await adjust(table, lastCard(gm), "Make critical", { dice: { ...TENTH, d20: [19], d10: [3, 4] } });
      expect(await lost()).toBe(20 + 3 + 4 + 1);
    },
  );
});
