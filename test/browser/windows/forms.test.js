// Each window is a form, and its lists hold users' text.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { openTriage, wound, woundSheet } from "../support/windows.js";

const MARKUP = `</option><option>Al <b>&amp; "Co"`;

test("Enter in a window's only text field saves it, and neither closes the window nor leaves the page", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  const [triage, address] = [await openTriage(table, gm), gm.url()];
  await triage.getByLabel("Suspicion in Yard").fill("4");
  await gm.keyboard.press("Enter");
  await table.settled();
  expect(await gm.evaluate(() => game.scenes.active.flags["house-damage"].suspicion)).toBe(4);
  expect([await triage.count(), gm.url()]).toEqual([1, address]);
});

test("a question that is dismissed changes nothing, and gives the focus back to its button", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  await wound(table, gm, "Thug 1", { "Bleed a round": 1 });
  await gm.evaluate(() => game.modules.get("house-damage").api.open("wounds", practice.actor("Thug 1")));
  const button = woundSheet(gm).locator("[data-action=healAll]");
  await button.press("Enter");
  await gm.locator("dialog.house-damage [data-action=close]").click();
  await expect.poll(() => button.evaluate((element) => element.matches(":focus"))).toBe(true);
  expect(await woundSheet(gm).locator(".hd-harm").count()).toBeGreaterThan(0);
});

test("a name with markup stays text in the lists of healers and of targets", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  await wound(table, gm, "Thug 1", { "Bleed a round": 1 });
  await gm.evaluate(async (name) => {
    await practice.token("Thug 2").update({ name });
    const { api } = game.modules.get("house-damage");
    await api.open("wounds", practice.actor("Thug 1"));
    await api.open("inflict");
  }, MARKUP);
  await table.settled();
  for (const list of [woundSheet(gm).locator("[name=healer]"), gm.locator(".hd-inflict [name=target]")])
    expect(await list.locator("option").allTextContents()).toContain(MARKUP);
});
