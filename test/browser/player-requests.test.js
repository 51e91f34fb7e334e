// A player's late adjustment, from the click to the GM's answer.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import {
  adjust,
  answer,
  buttonsOn,
  lastCard,
  nextRound,
  PLAIN_SHOT,
  press,
  prompts,
  shoot,
  textOf,
} from "./support/cards.js";
import { hpOf } from "./support/dnd5e.js";
import { callApi } from "./support/own-attack.js";
import { seriousFaults } from "./support/windows.js";
import { act, advance, combat } from "./support/wounds.js";

/** 16 against AC 14 takes 4 of Mara's 38 hit points. */
const AT_MARA = { by: "Thug 2", weapon: "Pistol", at: "Mara", dice: { d20: [13] } };

/** Posts an amendment to the latest card as a script could, past the card's buttons. Gives the writer's answer. */
async function forge(table, page, amendment, rounds) {
  const card = await lastCard(page).getAttribute("data-card");
  const hit = await lastCard(page).locator(".hd-hit").getAttribute("data-hit");
  const data = JSON.stringify({ kind: "amend", card, hit, amendment, rounds });
  const id = await page.evaluate(
    async (request) => (await ChatMessage.create({ flags: { "house-damage": { request } } })).id,
    { format: 1, data },
  );
  await table.settled();
  return page.evaluate((message) => game.messages.get(message).flags["house-damage"].done, id);
}

test("a late adjustment waits for the GM, who is told, and the answer binds the player", async () => {
  const table = await openTable();
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  await shoot(table, gm, AT_MARA);
  await nextRound(table, gm);
  const card = lastCard(alice);
  await adjust(table, card, "Halve damage");
  await adjust(table, card, "Change AC…", { fields: { value: "+5" } });
  expect(await hpOf(gm, "Mara")).toBe(34);
  expect(await textOf(card)).toMatch(/Alice asks to halve the damage.*Waiting for the GM.*need the GM's consent/);
  expect(await textOf(lastCard(bob))).toContain("Alice asks to change the AC");
  expect(await textOf(prompts(gm).last())).toMatch(
    /Mara Right leg, 4 damage Alice asks to set the AC to 19 It is now 14/,
  );
  expect([await prompts(gm).count(), await prompts(alice).count(), await prompts(bob).count()]).toEqual([2, 0, 0]);
  expect(await seriousFaults(prompts(gm).last())).toEqual([]);
  const request = await prompts(gm).last().locator("[data-hd=grant]").getAttribute("data-key");
  expect(await forge(table, alice, { kind: "verdict", request, granted: true })).toMatch(/not yours/);

  await press(table, prompts(gm).last(), "Refuse");
  await press(table, lastCard(gm), "Grant");
  expect(await hpOf(gm, "Mara")).toBe(36);
  expect(await prompts(alice).locator(".hd-status").allInnerTexts()).toEqual(["✗ Refused", "✓ Granted"]);
  expect(await textOf(lastCard(bob))).toContain(
    "Gamemaster refused Alice's request to change the AC Alice halved the damage, granted by Gamemaster",
  );
  expect(await buttonsOn(card)).toEqual(["Dice", "Adjust", "Change total…", "Full damage"]);
  expect(await forge(table, alice, { kind: "value", key: "ac", value: 30 })).toMatch(/GM has ruled/);
  expect(await forge(table, gm, { kind: "verdict", request, granted: true })).toMatch(/no longer asked/);
  expect(await hpOf(gm, "Mara")).toBe(36);
});

test("an adjustment that waited for a GM counts from when it was made", async () => {
  const table = await openTable();
  const [first, alice] = await table.joinAll("gm", "alice");
  await shoot(table, first, AT_MARA);
  await table.leave(first);
  await adjust(table, lastCard(alice), "Halve damage");
  await combat(table, alice, "nextRound");
  const gm = await table.join("gm");
  await expect.poll(() => hpOf(gm, "Mara")).toBe(36);

  const rounds = await alice.evaluate(() => ({ [game.combat.id]: game.combat.round - 1 }));
  await forge(table, alice, { kind: "halve", halved: false }, rounds);
  expect(await hpOf(gm, "Mara")).toBe(36);
  expect(await textOf(lastCard(gm))).toContain("Alice asks to restore full damage");
});

test("outside combat, cleared dice are not rerolled, and a minute of world time makes a hit old", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await combat(table, gm, "delete");
  const card = await shoot(table, alice, PLAIN_SHOT);
  await table.dice({ d6: [1, 1, 6, 6] });
  const add = async (formula) => {
    await press(table, card, "+ Damage");
    await answer(table, alice, { formula });
  };
  await add("2d6");
  await adjust(table, card, "No extra damage");
  await add("2d6");
  await adjust(table, lastCard(gm), "Change AC…", { fields: { value: "0" } });
  expect([await hpOf(gm, "Thug 1"), table.diceLeft().d6]).toEqual([29, [6, 6]]);

  await advance(table, gm, 60);
  await add("1d6");
  await press(table, prompts(gm).last(), "Grant");
  expect(await hpOf(gm, "Thug 1")).toBe(23);
  expect(await textOf(card)).toMatch(/2 earlier changes Alice added 2d6 extra damage Gamemaster changed the AC Alice/);
  await press(table, card, "2 earlier changes");
  expect(await textOf(card)).toContain("Alice cleared the extra damage");
});

test("a death that the GM confirmed on a notice is not the player's to take back", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await combat(table, gm, "delete");
  await table.dice({ d20: [2], d10: [1] });
  await act(table, gm, () => {
    const critical = { chart: "bullet", location: "neck", row: "followThrough", damage: "4" };
    return game.modules.get("house-damage").api.inflictCritical(practice.token("Mara"), critical);
  });
  await adjust(table, lastCard(gm), "Roll all saves");
  await advance(table, gm, 6);
  await press(table, gm.locator("#chat .hd-notice").last(), "Confirm death");
  await adjust(table, lastCard(alice), "Halve damage");
  expect(await textOf(prompts(gm).last())).toContain("The GM has confirmed the target's death");
});

test("a d20 that a script gave as a number is marked for everyone", async () => {
  const table = await openTable();
  const [, alice, bob] = await table.joinAll("gm", "alice", "bob");
  const shot = { attacker: "Mara", targets: ["Thug 1"], bonus: 2, damage: "1d6", dialog: false };
  await callApi(table, alice, "resolve", { ...shot, roll: 17 });
  expect(await textOf(lastCard(bob))).toContain("The d20 (17) was given, not rolled");
  await table.dice({ d20: [17] });
  await callApi(table, alice, "attack", shot);
  expect(await textOf(lastCard(bob))).not.toContain("not rolled");
});
