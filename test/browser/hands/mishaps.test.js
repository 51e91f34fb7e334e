// A dropped or stuck weapon, where one mishap meets another.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, buttonsOn, cards, lastCard, press, shoot } from "../support/cards.js";
import { attack, stateOf } from "../support/dnd5e.js";
import { endCombat } from "../support/windows.js";
import { act, inflict } from "../support/wounds.js";
import { hindrances, maim, severed } from "./maim.js";

const dropClub = (table, gm) =>
  inflict(table, gm, "Thug 1", { chart: "bullet", location: "rightShoulder", row: "followThrough" }, { d20: [2] });

test("a club that is dropped twice stays down when the first hit is undone, and is at hand for its looter", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const holds = async () => (await stateOf(gm, "Thug 1")).equipped.includes("Club");
  await dropClub(table, gm);
  await press(table, lastCard(gm), "Pick up Club");
  await dropClub(table, gm);
  await adjust(table, cards(gm).first(), "Undo hit");
  expect(await holds()).toBe(false);

  await act(table, gm, () =>
    practice.actor("Mara").createEmbeddedDocuments("Item", [practice.item("Thug 1", "Club").toObject()]),
  );
  await shoot(table, gm, { by: "Mara", weapon: "Club", at: "Thug 2", dice: { d20: [17] } });
  expect(await hindrances(gm)).toEqual([]);

  await adjust(table, cards(gm).nth(1), "Undo hit");
  expect(await holds()).toBe(true);
});

test("a card offers to pull a spear out of its own wound only", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const dice = { d20: [20, 4, 18], d100: [10], d4: [1, 1] };
  await endCombat(table, gm);
  await shoot(table, gm, { by: "Brand", weapon: "Spear", at: "Thug 1", dice });
  await press(table, lastCard(gm), "Pull out Spear", { d20: [19] });
  await shoot(table, gm, { by: "Brand", weapon: "Spear", at: "Thug 2", dice });
  expect(await buttonsOn(lastCard(gm))).toContain("Pull out Spear");
  expect(await buttonsOn(cards(gm).first())).not.toContain("Pull out Spear");
});

test("a stat block's greatsword takes both hands, though it lacks the property", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await act(table, gm, () =>
    practice.item("Guard", "Greatsword").update({ "system.properties": [], "system.identifier": "greatsword" }),
  );
  await maim(table, gm, "Guard", severed("left", "thumb"));
  await attack(table, gm, { by: "Guard", weapon: "Greatsword", at: "Brand", dice: { d20: [2] } });
  expect(await hindrances(gm)).toEqual(["Attacker's maimed left hand: −1 to hit.*"]);
});

test("a hit that waits for the GM's word lands with that word, after any healing meanwhile", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await dropClub(table, gm);
  await shoot(table, gm, { by: "Mara", weapon: "Pistol", at: "Guard", dice: { d20: [13] } });
  await shoot(table, gm, { by: "Thug 1", weapon: "Club", at: "Guard", dice: { d20: [19] } });
  await act(table, gm, () => practice.actor("Guard").applyDamage([{ value: 100, type: "healing" }]));
  const full = (await stateOf(gm, "Guard")).hp;
  await press(table, lastCard(gm), "It counts");
  expect((await stateOf(gm, "Guard")).hp).toBeLessThan(full);
});
