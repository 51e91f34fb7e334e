// One click is one act. These use the raw mouse, since a locator's click waits until a button is ready.
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { buttonOn, buttonsOn, lastCard, PLAIN_SHOT, shoot } from "./support/cards.js";
import { hpOf, stateOf } from "./support/dnd5e.js";
import { click, endCombat, harms, openTriage, openWounds, wound } from "./support/windows.js";
import { advance } from "./support/wounds.js";

async function open() {
  const table = await openTable();
  const gm = await table.join("gm");
  await endCombat(table, gm);
  return [table, gm];
}

async function centreOf(button) {
  await button.hover();
  await expect.poll(() => button.isEnabled()).toBe(true);
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function clickTwice(table, button) {
  const { mouse } = button.page();
  const spot = await centreOf(button);
  await Promise.all([mouse.click(...spot), pause(200).then(() => mouse.click(...spot))]);
  await table.settled();
}

test("a double click or a second Enter on the wound sheet treats once and heals one harm", async () => {
  const [table, gm] = await open();
  await wound(table, gm, "Thug 1", ...Array(4).fill({ "Bleed a round": 1 }));
  const sheet = await openWounds(table, gm, "Thug 1");
  const treat = sheet.getByRole("button", { name: /^Medicine/ }).first();
  await table.dice({ d20: [1, 1, 1, 1, 1] });
  await clickTwice(table, treat);
  expect(table.diceLeft().d20).toHaveLength(4);

  await treat.focus();
  await Promise.all([gm.keyboard.press("Enter"), pause(200).then(() => gm.keyboard.press("Enter"))]);
  await pause(450);
  await table.settled();
  expect(table.diceLeft().d20).toHaveLength(3);
  // Pressing a key that is down repeats it.
  for (const wait of [450, 0]) await gm.keyboard.down("Enter").then(() => pause(wait));
  await gm.keyboard.up("Enter");
  await table.settled();
  expect(table.diceLeft().d20).toHaveLength(2);

  const heal = sheet.locator("[data-action=heal]").first();
  await clickTwice(table, heal);
  expect(await harms(sheet).count()).toBe(3);
  await heal.evaluate((button) => button.click());
  await table.settled();
  await click(table, harms(sheet).first(), /^Heal/);
  expect(await harms(sheet).count()).toBe(1);
});

test("a double click on Let it run runs one patient's hour, and confirms no death", async () => {
  const [table, gm] = await open();
  for (const name of ["Mara", "Brand", "Thug 1", "Thug 2"]) await wound(table, gm, name, { "Bleed a round": 1 });
  await advance(table, gm, 3600);
  const waiting = async () => (await buttonsOn(gm.locator("#chat"))).filter((label) => label === "Let it run").length;
  await clickTwice(table, buttonOn(gm.locator("#chat"), "Let it run").last());
  expect(await waiting()).toBe(3);

  const triage = await openTriage(table, gm);
  await clickTwice(table, buttonOn(triage.locator("[data-patient=Mara], [data-patient=Brand]"), "Let it run").first());
  expect(await waiting()).toBe(2);
  for (const name of ["Mara", "Brand"]) expect((await stateOf(gm, name)).statuses).not.toContain("dead");
  expect(await buttonOn(triage, "Confirm death").count()).toBeGreaterThan(0);
});

test("a button that the log brings under a resting pointer waits a moment, and looks no different", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const card = await shoot(table, gm, PLAIN_SHOT);
  await buttonOn(card, "Adjust").click();
  const undo = lastCard(gm).locator("[data-hd=undo]");
  const [x, y] = await centreOf(undo);
  await gm.mouse.move(x, y - 100);
  // In the page, so that the moment cannot pass between two questions.
  const arrived = undo.evaluate(async (button) => {
    const look = () => ["opacity", "borderStyle", "cursor", "color"].map((key) => getComputedStyle(button)[key]);
    const before = look();
    button.closest(".hd-card").style.translate = "0 -100px";
    while (!button.matches(":hover[aria-disabled]")) await new Promise(requestAnimationFrame);
    return [before, look()];
  });
  const [before, during] = await arrived;
  await gm.mouse.click(x, y - 100);
  await table.settled();
  expect([await hpOf(gm, "Thug 1"), during]).toEqual([31, before]);
  await undo.click();
  await table.settled();
  expect(await hpOf(gm, "Thug 1")).toBe(40);
});
