// A reroll, where the first roll has already had its consequences.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, nextRound, PLAIN_SHOT, press, textOf } from "../support/cards.js";
import { attack, hpOf as hp5e } from "../support/dnd5e.js";
import { MATRIX } from "../support/matrix.js";
import { act } from "../support/wounds.js";
import { click, damageRolls, hpOf, itemsOn, lastStrike, openFord, spendHeroPoint, strike } from "./support.js";

test("a weapon that stuck on the first roll is at hand for the reroll", async () => {
  const [table, gm, alice] = await openFord({}, "alice");
  await act(table, gm, () => practice.actor("Hesper").update({ "system.resources.heroPoints.value": 1 }));
  const dice = { d20: [20, 4, 18], d100: [10], d4: [1, 1] };
  await strike(table, alice, { by: "Hesper", item: "Rapier", at: "Reaver", dice });
  expect(await textOf(lastCard(gm))).toContain("The weapon sticks");
  await table.clearDice();
  await spendHeroPoint(table, alice, { d20: [12] });
  expect(await textOf(lastCard(gm))).toMatch(/^Hesper Rapier HIT Reaver Left leg/);
  expect(table.notifications).toEqual([]);
});

test("damage that was rolled for the first roll cannot be added to the reroll's critical", MATRIX, async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, { by: "Oskar", item: "Longsword", at: "Reaver", dice: { d20: [10] } });
  await click(table, lastStrike(bob), "Damage");
  await spendHeroPoint(table, bob, { d20: [20, 7, 19, 19, 19, 19], d100: [52] });
  expect([await damageRolls(gm).count(), await damageRolls(gm).getByRole("button").count()]).toEqual([1, 0]);
});

test("a GM's reroll takes back failed saves, a correction and a round's bleeding", MATRIX, async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  const dice = { d20: [20, 15], d100: [10], d6: [1], d4: [2, 1] };
  await strike(table, gm, { by: "Reaver", item: "Axe", at: "Oskar", dice });
  await press(table, lastCard(bob), "Roll", { d20: [2] });
  await press(table, lastCard(bob), "Roll", { d20: [2], d6: [2], d5: [2], d4: [2] });
  await adjust(table, lastCard(gm), "Halve damage");
  await nextRound(table, gm);
  await table.clearDice();
  await table.dice({ d20: [2] });
  await act(table, gm, () => game.pf2e.Check.rerollFromMessage(game.messages.find(({ flags }) => flags.pf2e?.context)));
  expect([await hpOf(gm, "Oskar"), await itemsOn(gm, "Oskar", "effect")]).toEqual([73, []]);
  expect(await gm.evaluate(() => practice.item("Oskar", "Longsword").system.equipped.carryType)).toBe("held");
});

test("a player's reroll does not take back a hit that is rounds old", MATRIX, async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  const dice = { d20: [20, 7, 19, 19, 19, 19], d100: [52] };
  await strike(table, bob, { by: "Oskar", item: "Longsword", at: "Reaver", dice });
  for (let rounds = 0; rounds < 3; rounds++) await nextRound(table, gm);
  const left = await hpOf(gm, "Reaver");
  await table.clearDice();
  await spendHeroPoint(table, bob, { d20: [2] });
  expect([await hpOf(gm, "Reaver"), await cards(gm).count()]).toEqual([left, 1]);
  expect(table.notifications.at(-1)).toMatchObject({ user: "bob", text: expect.stringMatching(/too late/) });
});

test("on a system without rerolls, a player cannot undo a hit by claiming one", MATRIX, async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  const { attack: first } = await attack(table, alice, PLAIN_SHOT);
  await act(
    table,
    alice,
    async (id) => {
      await game.messages.get(id).delete();
      Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ "flags.house-damage.rerolls": id }));
    },
    first,
  );
  await attack(table, alice, { ...PLAIN_SHOT, dice: { d20: [2] } });
  expect([await hp5e(gm, "Thug 1"), await cards(gm).count()]).toEqual([31, 2]);
});
