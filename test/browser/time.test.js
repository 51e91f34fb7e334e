// Wounds through rounds, world time, rewinds and reloads.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable, SWITCHES } from "../practice-table/harness.js";
import { adjust, cards, lastCard, notices, press, textOf } from "./support/cards.js";
import { attack, clickOnSheet, effectsOf, hpOf, speedOf, stateOf } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import { act, advance, BLEED_2, callApi, combat, flipped, inflict, woundsOf } from "./support/wounds.js";

const isDead = async (page, name) => (await stateOf(page, name)).statuses.includes("dead");
const squareOf = (page, name) =>
  page.evaluate(
    (who) => [practice.token(who).x, practice.token(who).y].map((at) => at / game.scenes.active.grid.size),
    name,
  );

/** A failed save at the neck gives 3 rounds to live. The wound bleeds 2. */
const THREE_ROUNDS = [
  { ...BLEED_2, location: "neck" },
  { d20: [2], d10: [3] },
];

// One profile plays with what is unconfirmed about Foundry as we expect it, and the other with all of it the other way.
eachProfile(describe, GENERATIONS)("on v%i", (generation) => {
  async function open(...users) {
    const table = await openTable({ generation, switches: generation === 14 ? flipped(SWITCHES) : {} });
    return [table, ...(await table.joinAll("gm", ...users))];
  }

  test("a round that is played again costs once", async () => {
    const [table, gm] = await open();
    await inflict(table, gm, "Mara", BLEED_2);
    const seen = [];
    for (const step of ["nextRound", "previousRound", "nextRound", "nextTurn", "previousTurn", "nextRound"]) {
      await combat(table, gm, step);
      seen.push(await hpOf(gm, "Mara"));
    }
    expect(seen).toEqual([36, 36, 36, 36, 36, 34]);
  });

  test("a clock runs out by world time after the combat has ended", async () => {
    const [table, gm] = await open();
    await inflict(table, gm, "Thug 1", ...THREE_ROUNDS);
    await combat(table, gm, "nextRound");
    await combat(table, gm, "delete");
    expect(await hpOf(gm, "Thug 1")).toBe(36);
    await advance(table, gm, 6);
    expect([await isDead(gm, "Thug 1"), await hpOf(gm, "Thug 1")]).toEqual([false, 34]);
    await advance(table, gm, 6);
    expect([await isDead(gm, "Thug 1"), await hpOf(gm, "Thug 1")]).toEqual([true, 32]);
    expect(await textOf(notices(gm).last())).toContain("dies of the wound");
  });

  test("lost fingers outlast treatment, the combat, a long rest and a reload", async () => {
    const [table, gm, alice] = await open("alice");
    await inflict(table, gm, "Mara", { ...BLEED_2, location: "leftForearm" }, { d6: [1] });
    await press(table, lastCard(alice), "Roll", { d20: [2] });
    await press(table, lastCard(alice), "Roll", { d20: [2], d6: [2] });
    await combat(table, gm, "nextRound");
    await table.dice({ d20: [19] });
    await callApi(table, alice, "treat", "Mara");
    await combat(table, gm, "delete");
    await clickOnSheet(alice, "Mara", null, "rest");
    await table.settled();
    await Promise.all([table.reload(gm), table.reload(alice)]);
    await advance(table, gm, 60);
    expect(await hpOf(alice, "Mara")).toBe(38);
    expect(await woundsOf(alice, "Mara")).toEqual([
      expect.objectContaining({ kind: "fingers", name: expect.stringMatching(/^Left hand lacks: [\w ]+, [\w ]+$/) }),
    ]);
  });

  test("one unlinked token of three is wounded alone", async () => {
    const [table, gm] = await open();
    await inflict(table, gm, "Thug 2", { ...BLEED_2, location: "leftThigh" }, { d20: [2, 10] });
    await combat(table, gm, "nextRound");
    await act(table, gm, () => {
      const { actorId } = practice.token("Thug 1");
      return game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Thug 4", actorId, x: 100, y: 100 }]);
    });
    await combat(table, gm, "nextRound");
    expect(await stateOf(gm, "Thug 2")).toMatchObject({ hp: 36, walk: 20 });
    for (const name of ["Thug", "Thug 1", "Thug 3", "Thug 4"]) {
      expect(await stateOf(gm, name), name).toMatchObject({ hp: 40, walk: 30, effects: [] });
    }
  });

  test("wounds are whole after the module was switched off and on", async () => {
    const [table, gm] = await open();
    await inflict(table, gm, "Thug 2", { ...BLEED_2, location: "leftThigh" }, { d20: [2, 10] });
    const before = await woundsOf(gm, "Thug 2");
    await table.setModuleActive(false);
    expect(await effectsOf(gm, "Thug 2")).toEqual(["Left thigh: bleeding 2", "Wound penalties"]);
    expect(await textOf(gm.locator("#chat .chat-message").last())).toContain("Thug 2: Left thigh");
    await table.setModuleActive(true);
    expect(await woundsOf(gm, "Thug 2")).toEqual(before);
    await combat(table, gm, "nextRound");
    await expect.poll(() => stateOf(gm, "Thug 2")).toMatchObject({ hp: 38, walk: 20 });
    expect(await cards(gm).count()).toBe(1);
  });

  test("a knockback stops at a wall while the GM views no scene, and undo takes it back", async () => {
    const [table, gm, bob] = await open("bob");
    await act(table, gm, () => practice.viewScene(null));
    await attack(table, bob, {
      by: "Brand",
      weapon: "Club",
      at: "Thug 1",
      dice: { d20: [20, 2, 18], d100: [63], d6: [6, 6, 6] },
    });
    expect(await squareOf(bob, "Thug 1")).toEqual([7, 3]);
    expect(await textOf(lastCard(bob))).toMatch(/Pushed back 18 ft.*wall/);
    await adjust(table, lastCard(gm), "Undo hit");
    expect(await squareOf(bob, "Thug 1")).toEqual([6, 3]);
  });
});

describe("movement, turns and suspended wounds", () => {
  async function open(...users) {
    const table = await openTable();
    return [table, ...(await table.joinAll("gm", ...users))];
  }

  test("an attacker follows a thrust, and a stuck spear is flagged on the next attack", async () => {
    const [table, gm, bob] = await open("bob");
    const dice = { d20: [20, 7, 19, 19], d100: [53], d6: [5] };
    await attack(table, bob, { by: "Brand", weapon: "Spear", at: "Thug 1", dice });
    await press(table, lastCard(bob), "Follow");
    expect([await squareOf(gm, "Thug 1"), await squareOf(gm, "Brand")]).toEqual([
      [7, 3],
      [6, 3],
    ]);
    expect(await gm.evaluate(() => game.scenes.active.flags["house-damage"].suspicion)).toBe(2);
    await attack(table, bob, { by: "Brand", weapon: "Spear", at: "Dog", dice: { d20: [13] } });
    expect(await textOf(lastCard(bob))).toMatch(/stuck/i);
  });

  test("the winded act last for their rounds, and nobody loses a turn", async () => {
    const [table, gm] = await open();
    const order = () => gm.evaluate(() => game.combat.turns.map(({ name }) => name));
    const before = await order();
    await inflict(table, gm, "Mara", { chart: "crushing", location: "lowerTorso", row: "vital" });
    await press(table, lastCard(gm), "Roll", { d20: [2] });
    await press(table, lastCard(gm), "Roll", { d20: [2], d4: [1] });
    expect(await order()).toEqual(before);
    await combat(table, gm, "nextRound");
    expect(await order()).toEqual([...before.slice(1), "Mara"]);
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Brand");
    await combat(table, gm, "nextRound");
    expect(await order()).toEqual(before);
    expect(await gm.evaluate(() => [game.combat.combatant.name, game.combat.combatant.initiative])).toEqual([
      "Mara",
      19,
    ]);
  });

  test("internal bleeding costs once a round for moving, and players see only that the victim is unwell", async () => {
    const [table, gm, alice] = await open("alice");
    await inflict(table, gm, "Mara", { chart: "crushing", location: "upperTorso", row: "vital" });
    await press(table, lastCard(alice), "Roll", { d20: [2] });
    await table.dice({ d4: [3] });
    const seen = [];
    for (let step = 0; step < 3; step++) {
      await act(table, alice, () => practice.moveBy("Mara", 0, -1));
      seen.push(await hpOf(alice, "Mara"));
    }
    expect(seen).toEqual([38, 35, 35]);
    expect(await textOf(alice.locator("#chat"))).not.toMatch(/internal/i);
    expect(await textOf(notices(gm).last())).toContain("Internal bleeding: 3");
  });

  test("combatants and bystanders share one notice, and a combatant without an actor stops nothing", async () => {
    const [table, gm] = await open();
    await act(table, gm, () => game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lair", initiative: 20 }]));
    await act(table, gm, () => game.combat.combatants.find(({ name }) => name === "Dog").delete());
    for (const name of ["Thug 1", "Thug 1", "Dog"]) await inflict(table, gm, name, BLEED_2, { d20: [19] });
    await combat(table, gm, "nextRound");
    expect([await hpOf(gm, "Thug 1"), await hpOf(gm, "Dog"), await notices(gm).count()]).toEqual([36, 20, 1]);
  });

  test("rounds bleed everyone where the system leaves the world clock alone", async () => {
    const [table, gm] = await open();
    await act(table, gm, () => (CONFIG.time.roundTime = 0));
    await act(table, gm, () => game.combat.combatants.find(({ name }) => name === "Dog").delete());
    for (const name of ["Mara", "Dog"]) await inflict(table, gm, name, BLEED_2, { d20: [19] });
    await combat(table, gm, "nextRound");
    await combat(table, gm, "nextRound");
    expect([await hpOf(gm, "Mara"), await hpOf(gm, "Dog"), await gm.evaluate(() => game.time.worldTime)]).toEqual([
      34, 18, 0,
    ]);
  });

  test("disabling a wound's effect suspends it, and deleting it heals it", async () => {
    const [table, gm] = await open();
    const change = (disabled) =>
      act(table, gm, (to) => practice.actor("Thug 1").effects.contents[0].update({ disabled: to }), disabled);
    await inflict(table, gm, "Thug 1", { ...BLEED_2, location: "leftThigh" }, { d20: [2, 10] });
    await change(true);
    await combat(table, gm, "nextRound");
    expect(await stateOf(gm, "Thug 1")).toMatchObject({ hp: 40, walk: 30 });
    await change(false);
    await combat(table, gm, "nextRound");
    expect([await hpOf(gm, "Thug 1"), await speedOf(gm, "Thug 1")]).toEqual([38, 20]);
    await act(table, gm, () => practice.actor("Thug 1").effects.contents[0].delete());
    expect(await stateOf(gm, "Thug 1")).toMatchObject({ walk: 30, effects: [] });
  });
});
