// Corrections that must leave nothing behind.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, buttonsOn, cards, lastCard, LEG_CRITICAL, nextRound, notices } from "./support/cards.js";
import { PLAIN_SHOT, press, shoot, textOf, unfold } from "./support/cards.js";
import { attack, clickDamage, damageRolls, hpOf, stateOf, updateActor } from "./support/dnd5e.js";
import { act, advance, BLEED_2, callApi, combat, inflict, woundsOf } from "./support/wounds.js";

async function open(options) {
  const table = await openTable(options);
  return [table, await table.join("gm")];
}

const statesOf = async (page, name) => (await woundsOf(page, name)).map(({ state }) => state);
const retarget = (table, card, label) => adjust(table, card, "Change target…", { fields: { id: { label } } });

async function treat(table, page, name, d20, options) {
  await table.dice({ d20: [d20] });
  await callApi(table, page, "treat", name, options);
}

test("undoing a treatment puts the wound back and returns the healer's attempt, in any order", async () => {
  const [table, gm] = await open();
  const alice = await table.join("alice");
  await inflict(table, gm, "Thug 1", { ...BLEED_2, damage: 5 }, { d20: [19] });
  await treat(table, gm, "Thug 1", 13);
  await nextRound(table, gm);
  await treat(table, gm, "Thug 1", 19);
  expect([await statesOf(gm, "Thug 1"), await buttonsOn(notices(alice))]).toEqual([["closed"], []]);

  await press(table, notices(gm).first(), "Undo");
  // Without its stop-gap the wound bled for a round, and was then closed.
  expect([await statesOf(gm, "Thug 1"), await hpOf(gm, "Thug 1")]).toEqual([["closed"], 33]);
  await press(table, notices(gm).last(), "Undo");
  expect(await statesOf(gm, "Thug 1")).toEqual(["open"]);
  await treat(table, gm, "Thug 1", 19);
  expect(await statesOf(gm, "Thug 1")).toEqual(["closed"]);
});

test("undoing a treatment brings back a wound that it healed, unless its hit is undone", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await treat(table, gm, "Thug 1", 19);
  expect(await statesOf(gm, "Thug 1")).toEqual([]);
  await press(table, notices(gm).last(), "Undo");
  expect(await statesOf(gm, "Thug 1")).toEqual(["open"]);
  await treat(table, gm, "Thug 1", 19);
  await adjust(table, lastCard(gm), "Undo hit");
  expect([await buttonsOn(notices(gm).last()), await statesOf(gm, "Thug 1")]).toEqual([[], []]);
});

test("undoing a waking knocks the patient out again", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Thug 1", { ...BLEED_2, location: "head" }, { d20: [2, 19] });
  await expect(callApi(table, gm, "treat", "Thug 1", { treatment: "wake" })).rejects.toThrow("treat nobody");
  const healer = await gm.evaluate(() => practice.actor("Thug 2").uuid);
  await treat(table, gm, "Thug 1", 19, { treatment: "wake", healer });
  expect((await stateOf(gm, "Thug 1")).statuses).not.toContain("unconscious");
  await press(table, notices(gm).last(), "Undo");
  expect((await stateOf(gm, "Thug 1")).statuses).toContain("unconscious");
});

test("a stop-gap is torn again when a hit returns to its first target", async () => {
  const [table, gm] = await open();
  await inflict(table, gm, "Thug 1", BLEED_2, { d20: [19] });
  await treat(table, gm, "Thug 1", 13);
  await shoot(table, gm, { ...PLAIN_SHOT, dice: { d20: [13, 2] } });
  expect(await statesOf(gm, "Thug 1")).toEqual(["open"]);
  await retarget(table, cards(gm).nth(1), "Thug 2");
  expect(await statesOf(gm, "Thug 1")).toEqual(["stopGap"]);
  await retarget(table, cards(gm).nth(1), "Thug 1");
  expect(await statesOf(gm, "Thug 1")).toEqual(["open"]);
});

test("a late save and an undo reach a wound whose effect is disabled", async () => {
  const [table, gm] = await open();
  const disable = (disabled) =>
    act(table, gm, (to) => practice.actor("Mara").effects.contents[0].update({ disabled: to }), disabled);
  await shoot(table, gm, LEG_CRITICAL);
  await disable(true);
  await press(table, lastCard(gm), "Roll", { d20: [2, 10] });
  expect([await statesOf(gm, "Mara"), (await stateOf(gm, "Mara")).walk]).toEqual([[], 30]);
  await disable(false);
  await expect.poll(async () => (await stateOf(gm, "Mara")).walk).toBe(20);
  await disable(true);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await stateOf(gm, "Mara")).toMatchObject({ hp: 38, walk: 30, effects: [] });
});

test("a death that still waits keeps its buttons when the round's bleeding is undone", async () => {
  const [table, gm] = await open();
  await shoot(table, gm, { ...LEG_CRITICAL, dice: { d20: [20, 7], d100: [100] } });
  await combat(table, gm, "delete");
  await advance(table, gm, 6);
  await press(table, notices(gm).last(), "Undo");
  expect(await buttonsOn(notices(gm).last())).toEqual(["Confirm death", "Spare"]);
});

test("a rally reopens the saves of the latest defeat only, and is offered only to the defeated", async () => {
  const [table, gm] = await open();
  const setHp = (value) => updateActor(table, gm, "Thug 1", { "system.attributes.hp.value": value });
  await inflict(table, gm, "Thug 1", { ...BLEED_2, location: "head", damage: 40 });
  await setHp(4);
  await unfold(lastCard(gm), "Adjust");
  expect(await buttonsOn(lastCard(gm))).not.toContain("Back up at 1 HP");
  await shoot(table, gm, PLAIN_SHOT);
  await table.dice({ d20: [2, 2] });
  await adjust(table, lastCard(gm), "Back up at 1 HP");
  expect([await hpOf(gm, "Thug 1"), table.diceLeft().d20]).toEqual([1, [2, 2]]);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Thug 1")).toBe(4);
});

test("a hit that cannot land shows as undone, and the card's other hits land", async () => {
  const [table, gm] = await open();
  const setLedger = (record) =>
    act(table, gm, (ledger) => practice.actor("Thug 1").update({ "flags.house-damage.ledger": ledger }), record);
  await setLedger({ format: 1, data: "{" });
  await shoot(table, gm, { ...PLAIN_SHOT, at: ["Thug 1", "Thug 2"] });
  expect([await hpOf(gm, "Thug 1"), await hpOf(gm, "Thug 2")]).toEqual([40, 31]);
  expect(await textOf(lastCard(gm))).toContain("UNDONE");
  expect(table.notifications.at(-1).text).toMatch(/cannot be read.*redo it/);
  await setLedger(null);
  await press(table, lastCard(gm), "Redo");
  expect(await hpOf(gm, "Thug 1")).toBe(31);
});

test("a hit whose update another module refuses shows as undone, and leaves no wound", async () => {
  const [table, gm] = await open();
  await act(table, gm, () => Hooks.on("preUpdateActor", () => false));
  await shoot(table, gm, LEG_CRITICAL);
  expect(await stateOf(gm, "Mara")).toMatchObject({ hp: 38, effects: [] });
  expect(await textOf(lastCard(gm))).toContain("UNDONE");
  expect(table.notifications.at(-1).text).toMatch(/Another module refused/);
});

test("deleting a card frees the system's damage", async () => {
  const [table, gm] = await open();
  const { usage } = await attack(table, gm, PLAIN_SHOT);
  await act(table, gm, () => practice.lastMessage().delete());
  await clickDamage(table, gm, usage);
  expect(await damageRolls(gm)).toHaveLength(1);
});

test("lost Rep stays lost when the blow that ended its melee goes to another target", async () => {
  const [table, gm] = await open({ world: "rep" });
  await act(table, gm, () => {
    window.seen = [];
    Hooks.on("house-damage.applyHit", ({ target }) => window.seen.push(target.token?.name ?? target.name));
  });
  for (const die of [1, 6]) {
    await table.dice({ d6: [die] });
    await act(table, gm, () => {
      const sides = { attacker: practice.token("Aldric"), targets: [practice.token("Orc")] };
      return game.modules
        .get("house-damage")
        .api.attack({ ...sides, kind: "rep", missile: false, damageOnly: true, dialog: false });
    });
  }
  const kinds = async () => (await woundsOf(gm, "Orc")).map(({ kind }) => kind);
  expect(await kinds()).toEqual(["repStatus"]);
  await retarget(table, lastCard(gm), "Goblin 1");
  expect(await kinds()).toEqual(["repLost"]);
  expect(await gm.evaluate(() => window.seen)).toEqual(["Orc", "Orc", "Goblin 1"]);
});
