// One GM tab writes, exactly once, whoever comes and goes.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable, SWITCHES } from "../practice-table/harness.js";
import { adjust, cards, lastCard, LEG_CRITICAL, notices, PLAIN_SHOT, press } from "./support/cards.js";
import { attack, effectsOf, hpOf, speedOf, stateOf, updateActor } from "./support/dnd5e.js";
import { eachProfile, MATRIX } from "./support/matrix.js";
import { act, BLEED_2, combat, flipped, inflict, woundsOf } from "./support/wounds.js";

/** Twice 10 points in the right thigh, a bleed of 2, a push of one square, and a failed save that costs 10 ft. */
const THUG_CRITICAL = {
  by: "Mara",
  weapon: "Pistol",
  at: "Thug 2",
  dice: { d20: [20, 7, 2, 10], d100: [53], d6: [5] },
};
const AFTER_CRITICAL = { hp: 40 - 2 * (10 + 3 + 1), walk: 20, effects: ["Right thigh: bleeding 2", "Wound penalties"] };

const columnOf = (page, name) => page.evaluate((who) => practice.token(who).x / canvas.scene.grid.size, name);

// One profile plays with what is unconfirmed about Foundry as we expect it, and the other with all of it the other way.
eachProfile(describe, GENERATIONS)("on v%i", (generation) => {
  const open = (options) => openTable({ generation, switches: generation === 13 ? flipped(SWITCHES) : {}, ...options });

  test("bleeding goes on, once a round, when the first GM leaves", async () => {
    const table = await open();
    const gm = await table.join("gm");
    const gm2 = await table.join("gm2");
    await updateActor(table, gm, "Mara", { "system.attributes.hp.value": 20 });
    await inflict(table, gm2, "Mara", BLEED_2);
    await combat(table, gm2, "nextRound");
    expect(await hpOf(gm2, "Mara")).toBe(18);
    await table.leave(gm);
    await combat(table, gm2, "nextRound");
    await expect.poll(() => notices(gm2).count()).toBe(2);
    expect(await hpOf(gm2, "Mara")).toBe(16);
  });

  test("two tabs of one GM apply a critical once", async () => {
    const table = await open({ latency: [5, 30] });
    const [first, second, alice] = await table.joinAll("gm", "gm", "alice");
    await table.settled();
    await attack(table, alice, THUG_CRITICAL);
    await expect.poll(() => stateOf(alice, "Thug 2")).toMatchObject(AFTER_CRITICAL);
    await table.settled();
    for (const page of [first, second, alice]) {
      expect(await cards(page).count()).toBe(1);
      expect(await stateOf(page, "Thug 2")).toMatchObject(AFTER_CRITICAL);
    }
  });

  test("a victim with two owners gets one card, and nobody is refused a write", async () => {
    const table = await open();
    const [gm, alice, bob, carol] = await table.joinAll("gm", "alice", "bob", "carol");
    await act(table, gm, () => practice.actor("Mara").update({ [`ownership.${game.users.getName("Carol").id}`]: 3 }));
    await attack(table, bob, { by: "Brand", weapon: "Longsword", at: "Mara", dice: { d20: [20, 7], d100: [70] } });
    for (const page of [gm, alice, bob, carol]) expect(await cards(page).count()).toBe(1);
    expect(await woundsOf(carol, "Mara")).toHaveLength(1);
    expect(table.writes.filter(({ error }) => error)).toEqual([]);
  });

  test("an attack and a save wait for a GM, and resolve once", async () => {
    const table = await open();
    const [gm, alice] = await table.joinAll("gm", "alice");
    await attack(table, gm, LEG_CRITICAL);
    await table.leave(gm);
    await attack(table, alice, PLAIN_SHOT);
    await press(table, lastCard(alice), "Roll", { d20: [3, 10] });
    expect(table.notifications.filter(({ text }) => text.includes("once a GM is there"))).toHaveLength(2);
    expect([await hpOf(alice, "Thug 1"), await speedOf(alice, "Mara"), await cards(alice).count()]).toEqual([
      40, 30, 1,
    ]);

    const back = await table.join("gm");
    await expect.poll(() => speedOf(alice, "Mara")).toBe(20);
    await table.reload(back);
    await table.settled();
    expect([await hpOf(alice, "Thug 1"), await speedOf(alice, "Mara"), await cards(alice).count()]).toEqual([
      31, 20, 2,
    ]);
  });

  test("the card waits for its attack's dice, but not for ever", async () => {
    const table = await open({ modules: ["dice-so-nice"] });
    const [gm, alice] = await table.joinAll("gm", "alice");
    await attack(table, alice, PLAIN_SHOT);
    expect([await cards(alice).count(), await hpOf(alice, "Thug 1")]).toEqual([0, 40]);
    await act(table, gm, () => practice.landDice());
    expect([await cards(alice).count(), await hpOf(alice, "Thug 1")]).toEqual([1, 31]);
    await attack(table, alice, PLAIN_SHOT);
    await expect.poll(() => hpOf(alice, "Thug 1")).toBe(22);
  });

  test("a critical lands once, whichever of its writes the writing tab closes after", MATRIX, async () => {
    const table = await open();
    const alice = await table.join("alice");
    let gm = await table.join("gm");
    // The rows are picked and the save is rolled by a player, so that no die depends on where the tab closed.
    const shot = { ...LEG_CRITICAL, by: "Mara", at: "Brand", dice: { ...LEG_CRITICAL.dice, d6: [5] } };
    const whole = { ...(await stateOf(alice, "Brand")), column: await columnOf(alice, "Brand") };
    const now = async () => ({ ...(await stateOf(alice, "Brand")), column: await columnOf(alice, "Brand") });
    const undo = async () => {
      await adjust(table, lastCard(gm), "Undo hit");
      // A tab that has only just joined may still be waiting for its silent predecessor.
      await expect.poll(now).toEqual(whole);
      await table.settled();
    };

    await table.settled();
    table.clearWrites();
    await attack(table, alice, shot);
    const hit = await now();
    const writes = table.writes.filter(({ user }) => user === "gm").length;
    expect(hit).toMatchObject({ hp: 48 - 2 * 11, column: whole.column + 1, effects: ["Right thigh: bleeding 2"] });
    expect(writes).toBe(6);
    await undo();

    for (let count = 1; count <= writes; count++) {
      const closed = table.closeAfterWrites(gm, count);
      await attack(table, alice, shot);
      await closed;
      gm = await table.join("gm");
      await expect
        .poll(() => alice.evaluate(() => practice.lastMessage().flags["house-damage"].summary.settled))
        .toBe(true);
      await table.settled();
      expect(await now(), `closed after write ${count}`).toEqual(hit);
      expect(await cards(alice).count()).toBe(count + 1);
      await undo();
    }
  });
});

test("a second tab takes over from one that falls silent, which then applies nothing twice", async () => {
  const table = await openTable();
  const first = await table.join("gm");
  const [second, alice] = await table.joinAll("gm", "alice");
  await table.settled();
  const release = table.hold(first);
  await table.dice(THUG_CRITICAL.dice);
  await alice.evaluate(() => {
    practice.target("Thug 2");
    void practice.item("Mara", "Pistol").system.activities.getByType("attack")[0].rollAttack({}, { configure: false });
  });
  await expect.poll(() => stateOf(alice, "Thug 2")).toMatchObject(AFTER_CRITICAL);
  release();
  await table.settled();
  for (const page of [first, second, alice]) {
    expect(await cards(page).count()).toBe(1);
    expect(await stateOf(page, "Thug 2")).toMatchObject(AFTER_CRITICAL);
  }
});

test("a deleted card's attack is not applied again", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await attack(table, alice, PLAIN_SHOT);
  await act(table, gm, () => practice.lastMessage().delete());
  await table.reload(gm);
  await table.settled();
  expect([await hpOf(gm, "Thug 1"), await cards(gm).count(), await effectsOf(gm, "Thug 1")]).toEqual([31, 0, []]);
});
