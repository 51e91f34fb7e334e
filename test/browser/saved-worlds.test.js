// Every later version must open the saved worlds of all released formats whole.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, answer, buttonOn, cards, notices, press, preview, prompts, textOf, unfold } from "./support/cards.js";
import { attack, hpOf, speedOf, stateOf } from "./support/dnd5e.js";
import { click, openWounds } from "./support/windows.js";
import { act, combat, woundsOf } from "./support/wounds.js";

async function open() {
  const worldData = JSON.parse(readFileSync(new URL("../saved-worlds/format-1.json", import.meta.url), "utf8"));
  const table = await openTable({ worldData });
  const [gm, alice] = await table.joinAll("gm", "alice");
  // The attack that waited for a GM deals its 9 points.
  await expect.poll(() => hpOf(gm, "Thug 3")).toBe(28);
  await table.settled();
  return { table, gm, alice };
}

const harmsOf = async (page, name) =>
  (await woundsOf(page, name))
    .map(({ kind, zone, state, bleed }) => (zone ? `${zone} ${state} ${bleed}` : kind))
    .sort();

test("format 1: every harm, card and profile reads as it was saved", async () => {
  const { table, gm, alice } = await open();
  const harms = {
    Mara: ["rightLeg open 7"],
    "Thug 1": ["fingers", "flaw", "leftLeg open 4", "limb", "rightArm open 2"],
    "Thug 2": ["abdomen open 2", "bloodInEyes", "chest open 2", "disfigured", "eyes", "head open 1", "winded"],
    "Thug 3": [],
    Guard: ["coma", "head open 4"],
    Dog: ["repLost", "repStatus"],
    "Hooded Stranger": ["leftArm stopGap 0", "paralysis"],
  };
  for (const [name, expected] of Object.entries(harms)) expect(await harmsOf(gm, name), name).toEqual(expected);
  expect(await stateOf(gm, "Thug 1")).toMatchObject({ hp: 34, walk: 15 });
  expect(await stateOf(gm, "Thug 2")).toMatchObject({ hp: 35, charisma: 9 });
  expect([await cards(gm).count(), await notices(gm).count(), await prompts(alice).count()]).toEqual([14, 2, 1]);
  expect(await textOf(cards(gm).first())).toMatch(/Right hand.*index finger/);

  expect(await textOf(await openWounds(table, gm, "Thug 2"))).toMatch(/Dies in 3 days/);
  expect(await textOf(await openWounds(table, gm, "Thug 3"))).toMatch(/suspended/i);
  const mara = await openWounds(table, gm, "Mara");
  expect(await textOf(mara)).toMatch(/Luck.*9 of 10/);
  await click(table, mara, "Profile");
  expect(await mara.getByRole("textbox", { name: "Right arm: armour value" }).inputValue()).toBe("2");
  expect(table.notifications).toEqual([]);
});

test("format 1: play goes on where it stopped", async () => {
  const { table, gm, alice } = await open();
  await press(table, prompts(alice).last(), "Roll", { d20: [2, 10] });
  expect(await speedOf(alice, "Mara")).toBe(20);

  // Undoing an old hit gives back its round of bleeding, the finger and the dropped club.
  await adjust(table, cards(gm).first(), "Undo hit");
  expect(await stateOf(gm, "Thug 1")).toMatchObject({ hp: 36, equipped: expect.arrayContaining(["Club"]) });
  expect(await harmsOf(gm, "Thug 1")).toEqual(["flaw", "leftLeg open 4", "limb"]);

  await combat(table, gm, "nextRound");
  expect([await hpOf(gm, "Mara"), await hpOf(gm, "Thug 1"), await hpOf(gm, "Thug 3")]).toEqual([17, 32, 28]);

  // The edited cell, and the GM's own chart on the club.
  for (const [by, weapon, bleed] of [
    ["Mara", "Pistol", 7],
    ["Brand", "Club", 9],
  ]) {
    await attack(table, gm, { by, weapon, at: "Hooded Stranger", dice: { d20: [20, 7], d100: [53] } });
    expect(
      await textOf(
        cards(gm)
          .filter({ hasText: `${by} ` })
          .filter({ hasText: "Double damage" })
          .last(),
      ),
    ).toContain(`Bleeds ${bleed}`);
  }
  await act(table, gm, () => game.modules.get("house-damage").api.heal(practice.actor("Guard")));
  expect((await stateOf(gm, "Guard")).statuses).not.toContain("unconscious");
});

test("format 1: the GM is shown what a correction will change, and it changes just that", async () => {
  const { table, gm } = await open();
  const offer = async (name) => {
    await unfold(cards(gm).first(), "Adjust");
    await buttonOn(cards(gm).first(), name).click();
    return textOf(preview(gm));
  };
  expect(await offer("Undo hit")).toMatch(/Thug 1 Hit points go from 34 to 36\..*index finger” is removed.*An item is/);
  await gm.keyboard.press("Escape");
  await preview(gm).waitFor({ state: "detached" });
  expect(await hpOf(gm, "Thug 1")).toBe(34);

  await table.dice({ d100: [53] });
  const [, shown] = /from 34 to (\d+)/.exec(await offer("Reroll d100"));
  await answer(table, gm, {});
  expect([await hpOf(gm, "Thug 1"), await textOf(cards(gm).first())]).toEqual([
    +shown,
    expect.stringContaining("Double damage"),
  ]);
});
