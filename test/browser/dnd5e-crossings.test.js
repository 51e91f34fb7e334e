// Where dnd5e's rules meet each other and the GM's corrections: 0 hit points, forms and Legendary Resistance.
import { expect, test } from "vitest";
import { adjust, buttonsOn, cards, lastCard, notices, press, shoot, textOf } from "./support/cards.js";
import { stateOf, updateActor } from "./support/dnd5e.js";
import { legendaryMonster, openLair, resistancesOf } from "./support/dnd5e-party.js";
import { bear, revert, transform } from "./support/druid.js";
import { act, woundsOf } from "./support/wounds.js";

/** A critical in the leg for a tenth of the hit points, whose save an NPC fails. */
const TENTH = { d20: [20, 7, 2], d100: [10], d4: [1, 1] };

async function open(settings) {
  const others = (version) => [
    bear(version),
    bear(version, { name: "Rat", hp: 1 }),
    legendaryMonster(version, { name: "Twin", linked: true }),
  ];
  const { table, gm } = await openLair({ others, settings });
  const swing = async (by, at, dice) => {
    await table.clearDice();
    await shoot(table, gm, { by, weapon: "Greatsword", at, dice });
    return cards(gm).nth((await cards(gm).count()) - 1);
  };
  return {
    table,
    gm,
    swing,
    /** For 15 points. */
    maul: (at, dice = { d20: [17] }) => swing("Tyrant", at, dice),
    setHp: (name, value) => updateActor(table, gm, name, { "system.attributes.hp.value": value }),
    addDamage: (card, formula) => adjust(table, card, "Extra damage…", { fields: { formula } }),
    statuses: async (name) => (await stateOf(gm, name)).statuses,
  };
}

test("a hit is a critical on the helpless only while its target lay so when it was made", async () => {
  const { table, gm, maul, setHp } = await open();
  const early = await maul("Paladin");
  await setHp("Rogue", 12);
  const fall = await maul("Rogue");
  const later = await maul("Rogue", { d20: [13, 7], d100: [10] });
  const state = async () => [/CRITICAL/.test(await textOf(later)), (await woundsOf(gm, "Rogue")).length];
  expect(await state()).toEqual([true, 1]);
  await adjust(table, fall, "Undo hit");
  expect(await state()).toEqual([false, 0]);
  await press(table, fall, "Redo");
  expect(await state()).toEqual([true, 1]);
  await adjust(table, early, "Change target…", { fields: { id: { label: "Rogue" } } });
  expect(await textOf(early)).not.toMatch(/CRITICAL/);
});

test("being stable ends with healing", async () => {
  const { table, gm, maul, setHp, addDamage, statuses } = await open();
  await setHp("Paladin", 1);
  await addDamage(await maul("Paladin"), "60");
  await press(table, notices(gm).last(), "Spare");
  expect(await statuses("Paladin")).toContain("stable");
  await act(table, gm, () => practice.actor("Paladin").applyDamage([{ value: 5, type: "healing" }]));
  expect(await statuses("Paladin")).toEqual(["prone"]);
});

test("a form's temporary hit points end with it, and failed death saves outlast it", async () => {
  const { table, gm, maul, setHp, addDamage } = await open();
  const beast = await transform(table, gm, "Paladin", { preset: "polymorph" });
  const card = await maul(beast);
  await addDamage(card, "25");
  await revert(table, gm, beast);
  await adjust(table, card, "Undo hit");
  expect(await stateOf(gm, "Paladin")).toMatchObject({ hp: 44, temp: 0 });

  await setHp("Druid", 2);
  const form = await transform(table, gm, "Druid");
  await maul(form);
  await maul(form, { d20: [13, 7], d100: [10] });
  await revert(table, gm, form);
  const failures = () => gm.evaluate(() => practice.actor("Druid").system.attributes.death.failure);
  expect(await failures()).toBe(2);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await failures()).toBe(0);
});

test("by the 2014 rules a form only ends at 0, and the own body falls if a correction has emptied it", async () => {
  const { table, gm, swing, maul, addDamage, statuses } = await open({ "dnd5e.rulesVersion": "legacy" });
  const rat = await transform(table, gm, "Druid", { into: "Rat" });
  await maul(rat);
  expect([await statuses(rat), await notices(gm).count()]).toEqual([[], 0]);

  const card = await maul("Rogue");
  const beast = await transform(table, gm, "Rogue", { preset: "polymorph" });
  await addDamage(card, "40");
  await revert(table, gm, beast);
  expect(await stateOf(gm, "Rogue")).toMatchObject({ hp: 0, statuses: expect.arrayContaining(["unconscious"]) });

  const vermin = await transform(table, gm, "Tyrant", { into: "Rat", preset: "polymorph" });
  await swing("Fighter", vermin, { d20: [17] });
  expect(await statuses(vermin)).toEqual([]);
});

test("one use of Legendary Resistance turns one save, and comes back in any shape", async () => {
  const { table, gm, swing } = await open();
  await updateActor(table, gm, "Twin", { "system.resources.legres.spent": 1 });
  const first = await swing("Fighter", "Twin", TENTH);
  await press(table, first, "Legendary Resistance (1 left)");
  await adjust(table, first, "Undo hit");
  const second = await swing("Fighter", "Twin", TENTH);
  await press(table, second, "Legendary Resistance (1 left)");
  await table.dice({ d20: [2] });
  await press(table, first, "Redo");
  expect(await textOf(first)).toContain("Failed");
  expect((await buttonsOn(first)).join()).not.toContain("Legendary");

  const beast = await transform(table, gm, "Twin", { preset: "polymorph" });
  await adjust(table, second, "Undo hit");
  await revert(table, gm, beast);
  expect(await resistancesOf(gm, "Twin")).toBe(1);
});
