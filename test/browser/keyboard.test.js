// Core's key bindings and our controls.
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { buttonOn, lastCard, LEG_CRITICAL, notices, shoot, unfold } from "./support/cards.js";
import { click, close, openWounds } from "./support/windows.js";
import { act, combat } from "./support/wounds.js";

let table, gm;
beforeAll(async () => {
  table = await openTable({ settings: { "house-damage.welcomed": false } });
  gm = await table.join("gm");
  await shoot(table, gm, LEG_CRITICAL);
  for (let round = 0; round < 2; round++) await combat(table, gm, "nextRound");
});
beforeEach(() => act(table, gm, () => practice.control("Dog")));
afterAll(() => table.close());

/** All that core's bindings would change. */
async function canvasState() {
  await table.settled();
  return gm.evaluate(() => ({
    paused: game.paused,
    selected: canvas.tokens.controlled.map(({ name }) => name),
    tokens: canvas.scene.tokens.map(({ x, y }) => [x, y]),
  }));
}

/** Presses the keys that core binds on a control, Tab first and Space last. */
async function expectKeysKept(control) {
  const before = await canvasState();
  await control.press("Tab");
  expect(await control.evaluate((element) => element.matches(":focus")), "Tab moves on").toBe(false);
  for (const key of ["ArrowDown", "Shift+ArrowLeft", "Backspace", "Delete", "Space"]) await control.press(key);
  expect(await canvasState()).toEqual(before);
}

test("on a card", async () => {
  const toggle = buttonOn(lastCard(gm), "Dice");
  await expectKeysKept(toggle);
  expect(await toggle.getAttribute("aria-expanded")).toBe("true");
  await toggle.press("Enter");
  expect(await toggle.getAttribute("aria-expanded")).toBe("false");
});

test("on a notice", async () => {
  const undo = buttonOn(notices(gm), "Undo");
  const offered = await undo.count();
  await expectKeysKept(undo.last());
  expect(await undo.count()).toBe(offered - 1);
});

test("on the welcome card, and on a window's buttons", async () => {
  await expectKeysKept(gm.locator("#chat .hd-welcome button"));
  const preset = gm.locator(".hd-setup [data-preset=darkConspiracy]");
  await expectKeysKept(preset);
  expect(await preset.getAttribute("aria-pressed")).toBe("true");
  await close(gm.locator(".hd-setup"));
});

test("on a window's fold", async () => {
  const sheet = await openWounds(table, gm, "Dog");
  await click(table, sheet, "Profile");
  await expectKeysKept(sheet.locator("[data-fold=skills] > summary"));
  expect(await sheet.locator("[data-fold=skills]").evaluate(({ open }) => open)).toBe(true);
  await close(sheet);
});

test("on the HUD, where a click of the mouse leaves the keys to the canvas", async () => {
  await act(table, gm, () => practice.openHud("Dog"));
  const button = gm.locator("#token-hud .house-damage-wounds");
  await expectKeysKept(button);
  await close(gm.locator(".hd-wound-sheet"));
  await button.click();
  expect(await gm.evaluate(() => game.keyboard.hasFocus)).toBe(false);
  await close(gm.locator(".hd-wound-sheet"));
});

test("after a click of the mouse on a card, the keys are the canvas's and press no button", async () => {
  const before = await canvasState();
  await unfold(lastCard(gm), "Dice");
  await gm.keyboard.press("Space");
  await lastCard(gm).locator(".hd-place").click();
  await gm.keyboard.press("ArrowDown");
  const after = await canvasState();
  expect(after.paused).toBe(true);
  expect(after.tokens).not.toEqual(before.tokens);
  expect(await buttonOn(lastCard(gm), "Dice").getAttribute("aria-expanded")).toBe("true");
});
