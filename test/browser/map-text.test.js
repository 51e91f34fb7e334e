// The struck part floats up from the token, for those who may see both the card and the token.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, lastCard, PLAIN_SHOT, shoot } from "./support/cards.js";

const texts = (...pages) =>
  Promise.all(pages.map((page) => page.evaluate(() => practice.floated.splice(0).map(({ text }) => text))));

test("a hit floats its part once, and again only when a correction moves it", async () => {
  const table = await openTable();
  const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
  await shoot(table, alice, PLAIN_SHOT);
  await expect.poll(() => bob.evaluate(() => practice.floated.length)).toBe(1);
  expect(await texts(gm, alice, bob)).toEqual(Array(3).fill(["Right leg"]));

  await table.reload(bob);
  await adjust(table, lastCard(gm), "Halve damage");
  await shoot(table, alice, { ...PLAIN_SHOT, dice: { d20: [1] } });
  expect(await texts(gm, alice, bob)).toEqual([[], [], []]);

  await alice.evaluate(() => practice.setRollMode("gm"));
  await shoot(table, alice, { ...PLAIN_SHOT, at: "Thug 2" });
  expect(await texts(gm, alice, bob)).toEqual([["Right leg"], ["Right leg"], []]);

  await gm.evaluate(async () => void (await practice.token("Thug 2").update({ hidden: true })));
  await adjust(table, lastCard(gm), "Pick location…", { fields: { id: "head" } });
  expect(await texts(gm, alice, bob)).toEqual([["Head"], [], []]);
});
