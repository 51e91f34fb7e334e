// What the GM adds or edits by hand, and how triage tells it.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { lastCard, LEG_CRITICAL, shoot, textOf } from "../support/cards.js";
import { hpOf } from "../support/dnd5e.js";
import {
  addHarm,
  click,
  endCombat,
  fill,
  harmEditor,
  harms,
  openTriage,
  openWounds,
  vital,
} from "../support/windows.js";
import { advance } from "../support/wounds.js";

async function open(options) {
  const table = await openTable(options);
  return [table, await table.join("gm")];
}

test("a stuck weapon has damage, and spoiled fingers can be given their time again", async () => {
  const [table, gm] = await open();
  await endCombat(table, gm);
  const sheet = await openWounds(table, gm, "Thug 1");
  await addHarm(table, sheet, { "Bleed a round": 0, "Stuck weapon": "Spear" });
  await click(table, sheet, /^Pull out/, { d20: [20] });
  expect(await hpOf(gm, "Thug 1")).toBe(36);
  await table.dice({ d8: [5] });
  await addHarm(table, sheet, { "Bleed a round": 0, "Stuck weapon": "Spear", "Damage when pulled out": "1d8+2" });
  await click(table, sheet, /^Pull out/, { d20: [20] });
  expect(await hpOf(gm, "Thug 1")).toBe(29);

  await addHarm(table, sheet, { Kind: "Severed fingers", "Hours left to reattach": 3 });
  await advance(table, gm, 3 * 3600);
  const fingers = harms(sheet, "fingers");
  expect(await textOf(fingers)).toContain("Past reattaching");
  await click(table, fingers, /^Edit/);
  await fill(table, harmEditor(gm), { Little: "Severed, can be reattached" });
  await click(table, harmEditor(gm), "Save");
  await advance(table, gm, 3600);
  expect(await textOf(fingers)).toContain("Can be reattached for 11 hours more");
  expect(await textOf(await openTriage(table, gm))).toContain("Right hand: 11 hours left to reattach (little finger)");
});

test("a death clock reads the same on the card, the sheet, in its editor and in triage", async () => {
  const [table, gm] = await open();
  await shoot(table, gm, { ...LEG_CRITICAL, dice: { d20: [20, 7], d100: [100] } });
  expect(await textOf(lastCard(gm))).toContain("Dies in 1 round.");
  const sheet = await openWounds(table, gm, "Mara");
  expect([await textOf(harms(sheet)), await vital(sheet, "death")]).toEqual([
    expect.stringContaining("Dies in 1 round."),
    "in 1 round",
  ]);
  await click(table, sheet, /^Edit/);
  expect(await harmEditor(gm).getByLabel("Death in").inputValue()).toBe("1");
  expect(await textOf(await openTriage(table, gm))).toMatch(/in 1 round Treat.*death in 1 round\./);
});

test.each([
  ["dnd5e", []],
  ["pf1", ["defense"]],
  ["modern20", ["defense", "speed"]],
])("of Defense and Speed, a profile on %s offers %j", async (world, offered) => {
  const [table, gm] = await open({ world });
  const name = await gm.evaluate(() => game.scenes.active.tokens.contents[0].name);
  const sheet = await openWounds(table, gm, name);
  await click(table, sheet, "Profile");
  const fields = await sheet.locator("[name^='values.']").evaluateAll((all) => all.map((field) => field.name.slice(7)));
  expect(fields.filter((key) => ["con", "defense", "speed"].includes(key))).toEqual(["con", ...offered]);
});
