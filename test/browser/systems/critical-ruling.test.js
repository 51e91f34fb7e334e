// The GM's Make critical and Make ordinary hit on the systems other than dnd5e, which has a test of its own.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, lastCard } from "../support/cards.js";
import { press, valueOf } from "../support/sheets.js";

test.each([
  ["pf1", "system.attributes.hp.value", { by: "Tor", item: "Longsword", at: "Bandit", dice: { d20: [14] } }],
  // Its ordinary hits are the system's to deal.
  ["modern20", "system.hp.value", { by: "Enforcer", button: "Colt M1911", at: "Nina", dice: { d20: [13] } }],
])("on %s a hit becomes a critical, and then what it was", async (world, path, attack) => {
  const table = await openTable({ world });
  const gm = await table.join("gm");
  await press(table, gm, attack);
  const card = lastCard(gm);
  const state = async () => [await card.locator(".hd-critical").count(), await valueOf(gm, attack.at, path)];
  const [, hp] = await state();
  await adjust(table, card, "Make critical", { dice: { d100: [53], d20: [19, 19, 19] } });
  const [criticals, after] = await state();
  expect([criticals, after < hp]).toEqual([1, true]);
  await adjust(table, card, "Make ordinary hit");
  expect(await state()).toEqual([0, hp]);
});
