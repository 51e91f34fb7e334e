// The main job on pf2e, from the Strike to a reload.
import { expect, test } from "vitest";
import { GENERATIONS, SWITCHES } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, nextRound, press as pressOn, textOf, unfold } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { press, valueOf } from "../support/sheets.js";
import { act, callApi, flipped, woundsOf } from "../support/wounds.js";
import { click, damageRolls, hpOf, itemsOn, lastStrike, openFord, spendHeroPoint, strike } from "./support.js";

const LONGSWORD = { by: "Oskar", item: "Longsword" };

/** The right thigh, and double damage. The first two d8 are those that the adapter throws away. */
const THIGH = { d20: [20, 7, 19, 19, 19, 19], d100: [52], d8: [1, 1, 5, 5, 6, 6] };

eachProfile(test, GENERATIONS)(
  "a Hero Point replaces a Strike, and a resistance counts, on v%i",
  async (generation) => {
    const [table, gm, bob] = await openFord({ generation }, "bob");
    await strike(table, bob, { ...LONGSWORD, at: "Bone Warden", dice: { d20: [3] } });
    expect(await textOf(lastCard(bob))).toContain("misses");

    await spendHeroPoint(table, bob, THIGH);
    // 2d8 + 4 twice is 30, less its resistance of 5.
    expect([await cards(gm).count(), await hpOf(gm, "Bone Warden")]).toEqual([1, 55]);
    expect(await valueOf(gm, "Oskar", "system.resources.heroPoints.value")).toBe(0);
    expect(await textOf(lastCard(gm))).toMatch(/Right thigh.*30/);
    // It has no blood.
    expect(await woundsOf(gm, "Bone Warden")).toMatchObject([{ zone: "rightLeg", bleed: 0 }]);

    expect(await lastStrike(bob).getByRole("button").count()).toBe(0);
    await press(table, bob, { ...LONGSWORD, at: "Bone Warden", button: "Critical" });
    expect(await damageRolls(gm).count()).toBe(0);
    expect(await gm.getByText("takes 25 damage").count()).toBe(0);

    await table.reload(gm);
    await adjust(table, lastCard(gm), "Undo hit");
    expect([await hpOf(gm, "Bone Warden"), await itemsOn(gm, "Bone Warden", "effect")]).toEqual([80, []]);
    expect(await lastStrike(bob).getByRole("button").count()).toBe(2);
  },
);

test("a reroll takes back all that the first roll did", async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, { ...LONGSWORD, at: "Reaver", dice: THIGH });
  expect([await hpOf(gm, "Reaver"), (await itemsOn(gm, "Reaver", "effect")).length]).toEqual([40, 1]);
  await table.clearDice();
  await spendHeroPoint(table, bob, { d20: [2] });
  expect([await hpOf(gm, "Reaver"), await itemsOn(gm, "Reaver", "effect")]).toEqual([70, []]);
  expect([await cards(gm).count(), await textOf(lastCard(gm))]).toEqual([1, expect.stringContaining("misses")]);
});

test("a reroll while no GM is there leaves one result, however the table's open points fall", async () => {
  // pf2e's own reroll has a player delete their message, which shows that an author may.
  const switches = { ...flipped(SWITCHES), authorOwnsMessage: true };
  const [table, gm, bob] = await openFord({ switches, latency: [2, 10] }, "bob");
  await strike(table, bob, { ...LONGSWORD, at: "Reaver", dice: THIGH });
  await table.clearDice();
  await table.leave(gm);
  await spendHeroPoint(table, bob, { d20: [10] });
  const back = await table.join("gm");
  await expect.poll(() => hpOf(back, "Reaver"), { timeout: 10_000 }).toBe(70);
  await expect.poll(() => textOf(cards(bob).first())).toContain("The game system deals the damage");
  expect([await cards(bob).count(), await itemsOn(bob, "Reaver", "effect")]).toEqual([1, []]);
});

test("an NPC's axe takes two fingers, which bleed, hinder and outlast a reload", async () => {
  const [table, gm, bob, alice] = await openFord({}, "bob", "alice");
  // The right forearm, on a 1 the hand, and a tenth of his 73 hit points.
  await strike(table, gm, {
    by: "Reaver",
    item: "Axe",
    at: "Oskar",
    dice: { d20: [20, 15], d100: [10], d6: [1], d4: [2, 1] },
  });
  // The Reaver is of level 4, whose DC is 19 where level 1 has 15.
  expect(await textOf(lastCard(bob))).toMatch(/Right hand.*DC 16.*Fortitude.*DC 19/);
  await unfold(lastCard(gm), "Dice");
  expect(await textOf(lastCard(gm))).toContain("DCs are +4 for the attacker’s level");
  await pressOn(table, lastCard(bob), "Roll", { d20: [2] });
  await pressOn(table, lastCard(bob), "Roll", { d20: [2], d6: [2], d5: [2], d4: [2] });
  expect(await textOf(lastCard(bob))).toMatch(/index finger.*middle finger/);
  expect(await gm.evaluate(() => practice.item("Oskar", "Longsword").system.equipped.carryType)).toBe("dropped");
  expect([await hpOf(gm, "Oskar"), await valueOf(gm, "Oskar", "effects.size")]).toEqual([66, 0]);

  await nextRound(table, gm);
  await nextRound(table, gm);
  const bled = await hpOf(gm, "Oskar");
  expect(bled).toBeLessThan(66);
  for (const page of [gm, bob]) await table.reload(page);
  expect((await woundsOf(bob, "Oskar")).map(({ kind }) => kind).sort()).toEqual(["fingers", "wound"]);

  // His +14 is +13 in pf2e's own roll, and our card says why.
  await press(table, bob, { ...LONGSWORD, button: "Draw" });
  await strike(table, bob, { ...LONGSWORD, at: "Reaver", dice: { d20: [7] } });
  expect(await textOf(lastStrike(bob))).toMatch(/success 1d20 \+ 13/);
  expect(await textOf(lastCard(bob))).toMatch(/right hand.*−1|−1.*right hand/i);

  // Hesper's Medicine is +11.
  await table.dice({ d20: [5] });
  await act(table, alice, () =>
    game.modules.get("house-damage").api.treat(practice.actor("Oskar"), { healer: practice.actor("Hesper") }),
  );
  await nextRound(table, gm);
  expect(await hpOf(gm, "Oskar")).toBe(bled);
  await callApi(table, gm, "heal", "Oskar");
  expect(await itemsOn(gm, "Oskar", "effect")).toEqual([]);
});

test("any other hit is pf2e's to deal, and a critical success keeps its doubling", async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, { ...LONGSWORD, at: "Reaver", dice: { d20: [18] } });
  expect(await textOf(lastCard(bob))).toContain("Critical hit: double damage.");
  await click(table, lastStrike(bob), "Critical", { d8: [2, 3] });
  await act(table, gm, () => practice.control("Reaver"));
  await click(table, damageRolls(gm), "Apply");
  expect([await hpOf(gm, "Reaver"), await woundsOf(gm, "Reaver")]).toEqual([52, []]);
});
