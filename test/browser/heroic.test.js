import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { lastCard, LEG_CRITICAL, shoot, textOf } from "./support/cards.js";
import { hpOf } from "./support/dnd5e.js";

test("in heroic, a share has its floor, and a player saves against certain death", async () => {
  const table = await openTable({ settings: { "house-damage.lethality": "heroic" } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  // 10% of Mara's 38 hit points is 3, and the ordinary hit deals 8.
  await shoot(table, gm, { ...LEG_CRITICAL, dice: { d20: [20, 7], d100: [10], d6: [1] } });
  expect(await hpOf(gm, "Mara")).toBe(30);

  await shoot(table, gm, { ...LEG_CRITICAL, dice: { d20: [20, 7], d100: [100] } });
  const card = lastCard(alice);
  expect(await textOf(card)).toMatch(/Constitution.*against death in 1 round/);
  await table.dice({ d20: [2] });
  await card.getByRole("button", { name: /^Roll/ }).first().click();
  await table.settled();
  expect(await textOf(card)).toContain("Dies in 1 round unless the wound is closed.");
});
