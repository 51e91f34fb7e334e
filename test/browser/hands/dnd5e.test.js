// Maimed hands and lost weapons, played on dnd5e.
import { expect, test } from "vitest";
import { newWound } from "../../../src/rules/wounds/harm.js";
import { openTable } from "../../practice-table/harness.js";
import { adjust, buttonOn, buttonsOn, cards, lastCard, press, shoot, textOf, unfold } from "../support/cards.js";
import { attack, DND5E_PROFILES, hpOf, stateOf, updateActor } from "../support/dnd5e.js";
import { chooser, click, close, endCombat, fill, openWounds, pickInHeader } from "../support/windows.js";
import { act, advance, callApi } from "../support/wounds.js";
import { BLIND_EYE, hindrances, lostHand, maim, severed, shownTotal, warnings } from "./maim.js";

const BOW = { by: "Mara", weapon: "Shortbow", at: "Thug 1", dice: { d20: [13] } };
const SWORD = { by: "Brand", weapon: "Longsword", at: "Thug 1", dice: { d20: [13] } };
const SPEAR_STICKS = { ...SWORD, weapon: "Spear", dice: { d20: [20, 4, 18], d100: [10], d4: [1, 1] } };

const handUse = (sheet, side) => sheet.locator(`[data-side=${side}] .hd-hand-use`).allInnerTexts();

async function working(card) {
  await unfold(card, "Dice");
  return textOf(card.locator(".hd-working"));
}

test.each(DND5E_PROFILES)(
  "on dnd5e $systemVersion a bowman loses two fingers, shoots at −1 on both cards, and has them reattached",
  async (profile) => {
    const table = await openTable(profile);
    const [gm, alice] = await table.joinAll("gm", "alice");
    await shoot(table, alice, BOW);
    expect(await shownTotal(alice)).toBe(18);

    // The right hand. She fails both saves, drops the bow, and loses two fingers that stay fit.
    const dice = { d20: [20, 16], d100: [10], d6: [1, 1, 2], d5: [2], d4: [2] };
    await attack(table, gm, { by: "Thug 2", weapon: "Pistol", at: "Mara", dice });
    for (const d20 of [2, 2, 19, 19]) {
      await table.dice({ d20: [d20] });
      await buttonOn(lastCard(alice), "Roll").first().click();
      await table.settled();
    }
    expect(await textOf(lastCard(alice))).toContain("Drops: Shortbow");
    await press(table, lastCard(alice), "Pick up Shortbow");
    expect((await stateOf(gm, "Mara")).equipped).toContain("Shortbow");
    expect(await buttonsOn(lastCard(gm))).not.toContain("Pick up Shortbow");

    await shoot(table, alice, BOW);
    expect(await shownTotal(alice)).toBe(17);
    expect(await hindrances(alice)).toEqual(["Attacker's maimed right hand: −1 to hit.*"]);
    expect(await working(lastCard(gm))).toMatch(/17 .*11.*margin 6/i);

    // In the left hand the pistol is steady, but the bow still takes both.
    const sheet = await openWounds(table, alice, "Mara");
    expect(await handUse(sheet, "right")).toEqual(["−1 to hit with what it holds*", "Leads"]);
    await click(table, sheet, "Change hands");
    expect(await handUse(sheet, "left")).toEqual(["Full use", "Leads"]);
    await close(sheet);
    await shoot(table, alice, { ...BOW, weapon: "Pistol", at: "Thug 2" });
    expect([await shownTotal(alice), await hindrances(alice)]).toEqual([18, []]);
    await shoot(table, alice, { ...BOW, at: "Thug 2" });
    expect(await shownTotal(alice)).toBe(17);

    await table.dice({ d20: [19] });
    await act(table, gm, () =>
      game.modules.get("house-damage").api.treat(practice.actor("Mara"), { healer: practice.actor("Brand") }),
    );
    await endCombat(table, gm);
    await table.dice({ d20: [19] });
    await act(table, gm, () =>
      game.modules
        .get("house-damage")
        .api.treat(practice.actor("Mara"), { healer: practice.actor("Brand"), treatment: "reattach" }),
    );
    await advance(table, gm, 4 * 3600);
    await shoot(table, alice, { ...BOW, at: "Thug 3" });
    expect([await shownTotal(alice), await hindrances(alice)]).toEqual([18, []]);
    // The old card still says what it did.
    expect(await cards(alice).locator(".hd-hindered").count()).toBe(2);
  },
);

test("the attack mode picks the hand, an eye counts at range, and the setting ends it all", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await maim(table, gm, "Brand", severed("left", "thumb", "ring"), BLIND_EYE);
  const total = async (order) => {
    await attack(table, gm, { ...SWORD, dice: { d20: [3] }, ...order });
    return shownTotal(gm);
  };
  expect(await total({})).toBe(8);
  expect(await total({ button: "twoHanded" })).toBe(6);
  expect(await hindrances(gm)).toEqual(["Attacker's maimed left hand: −2 to hit.*"]);
  expect(await total({ weapon: "Spear", button: "thrown" })).toBe(6);
  expect(await hindrances(gm)).toEqual(["Attacker's blind eye: −2 to hit.*"]);
  // A spell takes no hand, but is aimed with the eyes.
  const hindered = await total({ weapon: "Fire Bolt" });
  await table.setSetting("house-damage.handsAndEyes", false);
  expect(await total({ weapon: "Fire Bolt" })).toBe(hindered + 2);
  expect(await total({ button: "twoHanded" })).toBe(8);
});

test("a hand that holds nothing takes neither a shield nor a sword", async () => {
  const table = await openTable();
  const [gm, bob] = await table.joinAll("gm", "bob");
  const ac = async () => (await stateOf(gm, "Brand")).ac;
  const whole = await ac();
  await maim(table, gm, "Brand", lostHand("left"));
  expect(await ac()).toBe(whole - 2);
  await act(table, bob, () => practice.item("Brand", "Shield").update({ "system.equipped": true }));
  expect([await ac(), warnings(table, "bob").at(-1)]).toEqual([
    whole - 2,
    expect.stringContaining("cannot hold Shield"),
  ]);

  const sheet = await openWounds(table, bob, "Brand");
  expect(await handUse(sheet, "left")).toEqual(["Holds nothing*"]);
  await click(table, sheet, "Change hands");
  await close(sheet);
  expect(await ac()).toBe(whole);

  await shoot(table, bob, SWORD);
  expect(warnings(table, "bob").slice(1)).toEqual([
    "The left hand cannot hold Longsword. A hit with it waits for the GM.",
  ]);
  expect(await textOf(lastCard(bob))).toMatch(/could not hold Longsword.*Held.*Waiting for the GM/i);
  await press(table, lastCard(gm), "It does not");
  expect(await hpOf(gm, "Thug 1")).toBe(40);
  await press(table, lastCard(gm), "Redo");
  await press(table, lastCard(gm), "It counts");
  expect(await hpOf(gm, "Thug 1")).toBeLessThan(40);

  const profile = await openWounds(table, gm, "Brand");
  await click(table, profile, "Profile");
  await fill(table, profile, { "Leading hand": "Right" });
  expect(await ac()).toBe(whole - 2);
  await act(table, gm, () => practice.actor("Brand").effects.getName("limb").delete());
  expect(await ac()).toBe(whole);
});

test("a dropped weapon is at hand again after an undo, or once it is equipped on the system's sheet", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const club = { by: "Thug 1", weapon: "Club", at: "Brand", dice: { d20: [17] } };
  await table.dice({ d20: [2] });
  await callApi(table, gm, "inflictCritical", "Thug 1", {
    chart: "bullet",
    location: "rightShoulder",
    row: "followThrough",
  });
  const critical = cards(gm).first();
  await shoot(table, gm, club);
  expect(await hindrances(gm)).toEqual(["Club had been dropped.*"]);
  expect([await hpOf(gm, "Brand"), await buttonsOn(lastCard(gm))]).toEqual([
    48,
    expect.arrayContaining(["Pick up Club"]),
  ]);

  await adjust(table, critical, "Undo hit");
  expect(await buttonsOn(lastCard(gm))).not.toContain("Pick up Club");
  await press(table, critical, "Redo");
  expect(await buttonsOn(lastCard(gm))).toContain("Pick up Club");
  await act(table, gm, () => practice.item("Thug 1", "Club").update({ "system.equipped": true }));
  // Putting it away is not dropping it.
  await act(table, gm, () => practice.item("Thug 1", "Club").update({ "system.equipped": false }));
  await shoot(table, gm, club);
  expect(await hindrances(gm)).toEqual([]);
  expect(await hpOf(gm, "Brand")).toBeLessThan(48);
});

test("a stuck spear says in whom, and comes out of a corpse", async () => {
  const table = await openTable();
  const [gm, bob] = await table.joinAll("gm", "bob");
  await shoot(table, bob, SPEAR_STICKS);
  await updateActor(table, gm, "Thug 1", { "system.attributes.hp.value": 0 });
  await act(table, gm, () => practice.actor("Thug 1").toggleStatusEffect("dead", { active: true }));

  await shoot(table, bob, { ...SWORD, weapon: "Spear", at: "Dog" });
  expect(warnings(table, "bob")).toEqual(["Spear is still stuck in Thug 1. A hit with it waits for the GM."]);
  expect(await hindrances(bob)).toEqual(["Spear was still stuck in Thug 1.*"]);
  expect(await hpOf(gm, "Dog")).toBe(22);
  expect(await buttonsOn(lastCard(bob))).toContain("Pull out Spear");

  const sheet = await openWounds(table, bob, "Brand");
  expect(await textOf(sheet.locator(".hd-lost-weapons"))).toBe("Spear is still stuck in Thug 1. Pull out");
  await click(table, sheet, "Pull out Spear", { d20: [15] });
  expect(await sheet.locator(".hd-lost-weapons").count()).toBe(0);
  expect(await buttonsOn(lastCard(bob))).not.toContain("Pull out Spear");
});

test("another may pull a spear out once its wielder is down", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await shoot(table, gm, SPEAR_STICKS);
  await endCombat(table, gm);
  const card = cards(alice).first();
  expect(await buttonsOn(card)).not.toContain("Pull out Spear");
  await act(table, gm, () => practice.actor("Brand").toggleStatusEffect("unconscious", { active: true }));
  await press(table, card, "Pull out Spear");
  await click(table, chooser(alice), /^Pull out/, { d20: [15] });
  expect((await stateOf(gm, "Thug 1")).effects.join()).not.toContain("stuck");
  expect(await buttonsOn(card)).not.toContain("Pull out Spear");
});

test("a weapon that was let go or thrown is stuck, a bow never is, and a profile can change the grip", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const stick = async (owner, weapon, fields) => {
    const item = await gm.evaluate((names) => practice.item(...names).uuid, [owner, weapon]);
    const stuck = { weapon, item, wielder: null, from: 0, damage: [], ...fields };
    await maim(table, gm, "Thug 3", newWound({ id: "", zone: "chest", location: { id: "upperTorso" }, stuck }));
  };
  const lines = async (order) => {
    await attack(table, gm, { ...order, dice: { d20: [2] } });
    return hindrances(gm);
  };
  await stick("Brand", "Longsword", { letGo: true });
  expect(await lines(SWORD)).toEqual(["Longsword was still stuck in Thug 3.*"]);
  await stick("Mara", "Shortbow");
  expect(await lines(BOW)).toEqual([]);
  await stick("Mara", "Dagger");
  const dagger = { ...BOW, weapon: "Dagger" };
  expect(await lines(dagger)).toEqual([]);
  await act(table, gm, () => practice.item("Mara", "Dagger").update({ "system.quantity": 0 }));
  expect(await lines(dagger)).toEqual(["Dagger was still stuck in Thug 3.*"]);

  await maim(table, gm, "Mara", severed("left", "thumb"));
  await pickInHeader(table, gm, "profile", "Mara", "Pistol");
  const profile = gm.locator(".hd-window").last();
  await fill(table, profile, { "Held in": "Both hands" });
  await close(profile);
  expect(await lines({ ...BOW, weapon: "Pistol" })).toEqual(["Attacker's maimed left hand: −1 to hit.*"]);
});
