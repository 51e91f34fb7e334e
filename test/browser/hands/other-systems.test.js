// The penalty for hands and eyes on pf1, on Modern20 and with our own Attack button.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { lastCard, press as pressOnCard, textOf, unfold } from "../support/cards.js";
import { callApi, openDialog, outlooks, rollDialog } from "../support/own-attack.js";
import { press } from "../support/sheets.js";
import { inflict } from "../support/wounds.js";
import { BLIND_EYE, hindrances, lostHand, maim, severed, shownTotal, warnings } from "./maim.js";

const THUMB = severed("right", "thumb");
const HAND = "Attacker's maimed right hand: −1 to hit.*";
const EYE = "Attacker's blind eye: −2 to hit.*";

async function working(page) {
  await unfold(lastCard(page), "Dice");
  return textOf(lastCard(page).locator(".hd-working"));
}

// Tor has +9.
test.each([
  { generation: 14, systemVersion: "11" },
  { generation: 13, systemVersion: "10" },
])("on pf1 $systemVersion the penalty counts once", async (profile) => {
  const table = await openTable({ world: "pf1", ...profile });
  const gm = await table.join("gm");
  await maim(table, gm, "Tor", THUMB);
  await press(table, gm, { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [12] } });
  expect(await textOf(gm.locator("#chat .chat-attack"))).toContain("Attack 20 ");
  expect(await hindrances(gm)).toEqual([HAND]);
  expect(await working(gm)).toMatch(/20 .*16.*margin 4/i);

  await maim(table, gm, "Tor", lostHand("right"));
  await press(table, gm, { by: "Tor", item: "Longsword", button: "Full attack", at: "Hound", dice: { d20: [12, 14] } });
  expect(warnings(table, "gm")).toEqual(["The right hand cannot hold Longsword. A hit with it waits for the GM."]);
  expect(await lastCard(gm).locator(".hd-held").count()).toBe(2);
});

test("on pf1 the dialog's off hand replaces the leading hand's penalty", async () => {
  const table = await openTable({ world: "pf1", systemVersion: "11" });
  const gm = await table.join("gm");
  await maim(table, gm, "Tor", THUMB, severed("left", "thumb", "ring"));
  await press(table, gm, { by: "Tor", item: "Longsword", button: "Off hand", at: "Bandit", dice: { d20: [12] } });
  expect(await textOf(gm.locator("#chat .chat-attack"))).toContain("Attack 19 ");
  expect(await hindrances(gm)).toEqual(["Attacker's maimed left hand: −2 to hit.*"]);
});

// Nina has +7, and the Enforcer's Defense is 13.
test("on Modern20 the penalty is in its roll, its verdict and its confirmation", async () => {
  const table = await openTable({ world: "modern20" });
  const gm = await table.join("gm");
  await maim(table, gm, "Nina", THUMB, BLIND_EYE);
  await press(table, gm, { by: "Nina", item: "Beretta 92F", at: "Enforcer", dice: { d20: [8] } });
  expect(await shownTotal(gm)).toBe(12);
  expect(await textOf(gm.locator("#chat .m20-card-buttons").last())).toContain("Misses Enforcer");
  expect(await hindrances(gm)).toEqual([HAND, EYE]);
  expect(await textOf(lastCard(gm))).toContain("Nina misses Enforcer");

  // Sal has +6, so his confirmation's 7 would just reach 13.
  await maim(table, gm, "Sal", THUMB);
  await press(table, gm, { by: "Sal", item: "Machete", at: "Enforcer", dice: { d20: [19] } });
  await pressOnCard(table, gm.locator("#chat"), "Confirm critical", { d20: [7] });
  expect(await shownTotal(gm)).toBe(12);
  expect(await hindrances(gm)).toEqual([HAND]);
  expect(await lastCard(gm).locator(".hd-badge").textContent()).toBe("Hit");
  expect(await working(gm)).toMatch(/24 .*13/);
});

test("our own Attack button takes the penalty, and its weapon can be dropped and picked up", async () => {
  const table = await openTable({ world: "dark-conspiracy", settings: { "house-damage.autoNpcSaves": false } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await maim(table, gm, "Jim", THUMB, BLIND_EYE);
  const dialog = await openDialog(alice, "Jim", "Horror");
  await dialog.locator("[name$=band]").selectOption("short");
  await expect.poll(() => outlooks(alice)).toEqual(["Needs 9 or less: 45%"]);
  expect(await dialog.innerText()).toMatch(/right hand: −1[^]*blind eye: −2/);
  await rollDialog(table, alice, { d20: [10] });
  expect(await hindrances(alice)).toEqual([HAND, EYE]);
  expect(await textOf(lastCard(alice))).toContain("Jim misses");

  await inflict(table, gm, "Jim", { chart: "bullet", location: "rightShoulder", row: "followThrough" });
  await unfold(lastCard(gm), "Adjust");
  await lastCard(gm).getByRole("button", { name: /fail/i }).first().click();
  await table.settled();
  expect(await textOf(lastCard(alice))).toContain("Drops: Pistol");

  await table.dice({ d20: [15] });
  const shot = { attacker: "Jim", weapon: "Pistol", targets: ["Horror"], bonus: 5, damage: "1d4", defense: 10 };
  await callApi(table, alice, "attack", { ...shot, dialog: false });
  expect(await shownTotal(alice)).toBe(17);
  expect(warnings(table, "alice")).toEqual(["Pistol lies on the ground. A hit with it waits for the GM."]);
  await pressOnCard(table, lastCard(alice), "Pick up Pistol");
  await table.dice({ d20: [15] });
  await callApi(table, alice, "attack", { ...shot, dialog: false });
  expect(await hindrances(alice)).toEqual([HAND, EYE]);
});
