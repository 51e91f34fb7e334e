// The main job under Midi-QOL with its automation on: we give the number, and Midi applies it, once.
import { describe, expect, test } from "vitest";
import { adjust, cards, lastCard, press, textOf } from "../support/cards.js";
import { DND5E_PROFILES, effectsOf, hpOf, updateActor } from "../support/dnd5e.js";
import { eachProfile, MATRIX } from "../support/matrix.js";
import { combat, woundsOf } from "../support/wounds.js";
import { hpWriters, openMidiYard, pressMidi, react, strike, workflowState } from "./midi-yard.js";

const midiTotals = (page) => page.locator("#chat .midi-totals").last().innerText();

eachProfile(describe, DND5E_PROFILES)("with dnd5e $systemVersion and its Midi-QOL", (profile) => {
  test("two targets, a Shield and a bonus macro each count, through a correction, a reload and an undo", async () => {
    const { table, gm, alice, bob } = await openMidiYard({ ...profile, users: ["gm", "alice", "bob"] });
    await updateActor(table, gm, "Hero", { "flags.dnd5e.DamageBonusMacro": "Smite" });
    table.clearWrites();
    // 18 beats Foe's AC by 7, for 5 + 3, and Mage's with Shield by 2, for 2 + 3. The macro adds 7.
    await strike(table, alice, { at: ["Foe", "Mage"], dice: { d20: [13], d8: [1], d4: [3, 4] } });
    await react(table, bob, "Shield");
    expect([await hpOf(gm, "Foe"), await hpOf(gm, "Mage")]).toEqual([85, 88]);
    expect(hpWriters(table)).toEqual(["midi", "midi"]);
    expect(await workflowState(alice)).toBe("Completed");
    expect(await midiTotals(alice)).toBe("18 to hit, 8 slashing, 7 radiant");
    const hit = (index) => lastCard(gm).locator(".hd-hit").nth(index);
    expect(await textOf(hit(0))).toMatch(/Right leg.*15/i);
    expect(await textOf(hit(0))).toContain("includes what Midi QOL added");
    expect(await textOf(hit(0))).not.toContain("Gamemaster added");
    expect(await textOf(hit(1))).toMatch(/Right leg.*12/i);

    await adjust(table, hit(0), "Halve damage");
    expect(await hpOf(gm, "Foe")).toBe(93);
    await table.reload(gm);
    await table.settled();
    await adjust(table, hit(0), "Undo hit");
    await adjust(table, hit(1), "Undo hit");
    expect([await hpOf(gm, "Foe"), await hpOf(gm, "Mage")]).toEqual([100, 100]);
    await press(table, hit(1), "Redo");
    expect(await hpOf(gm, "Mage")).toBe(88);
  });

  test("a critical gets its saves and wound after Uncanny Dodge, and Midi's own undo takes the wound along", async () => {
    const { table, gm, alice, bob } = await openMidiYard({ ...profile, users: ["gm", "alice", "bob"] });
    table.clearWrites();
    // The right thigh for double damage: twice 11 + 3, halved. It bleeds 2.
    const dice = { d20: [20, 7], d100: [53], d6: [1], d10: [1, 1] };
    await strike(table, alice, { weapon: "Pistol", at: "Rogue", dice });
    expect(await woundsOf(gm, "Rogue")).toEqual([]);
    await react(table, bob, "Uncanny Dodge");
    expect(await midiTotals(gm)).toBe("25 to hit, 28 piercing");
    expect(await hpOf(gm, "Rogue")).toBe(86);
    expect(hpWriters(table)).toEqual(["midi"]);
    expect(await woundsOf(gm, "Rogue")).toMatchObject([{ zone: "rightLeg", bleed: 2 }]);

    await press(table, lastCard(bob), "Roll", { d20: [1] });
    expect(await textOf(lastCard(bob))).toMatch(/fail/i);
    await combat(table, gm, "nextRound");
    expect(await hpOf(gm, "Rogue")).toBe(84);

    await pressMidi(table, gm, "Apply");
    expect(await hpOf(gm, "Rogue")).toBe(84);
    await pressMidi(table, gm, "Reverse");
    expect([await hpOf(gm, "Rogue"), await woundsOf(gm, "Rogue")]).toEqual([100, []]);
    await pressMidi(table, gm, "Apply");
    expect([await hpOf(gm, "Rogue"), (await woundsOf(gm, "Rogue")).length]).toEqual([84, 1]);
  });

  test("Shield and cover make a miss, on-hit effects land, resistance counts once, and a spell stays Midi's", async () => {
    const foes = { Foe: { traits: { dr: { value: ["slashing"] } } }, Lurker: {} };
    const { table, gm, alice, bob } = await openMidiYard({ ...profile, foes, users: ["gm", "alice", "bob"] });
    await gm.evaluate(async () => void (await practice.token("Lurker").update({ "flags.midi-qol.coverBonus": 5 })));
    await strike(table, alice, { at: ["Mage", "Lurker"], dice: { d20: [10] } });
    await react(table, bob, "Shield");
    expect((await textOf(lastCard(gm))).match(/miss/gi)).toHaveLength(2);
    await adjust(table, lastCard(gm).locator(".hd-hit").last(), "Change AC…", { fields: { value: "-5" } });
    expect([await hpOf(gm, "Mage"), await hpOf(gm, "Lurker")]).toEqual([100, 94]);

    await strike(table, alice, { weapon: "Venom Blade", dice: { d20: [13], d8: [1] } });
    expect([await hpOf(gm, "Foe"), await effectsOf(gm, "Foe")]).toEqual([96, ["Envenomed"]]);
    await strike(table, alice, { weapon: "Fire Bolt", dice: { d20: [13], d10: [6] } });
    expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([90, 2]);
  });

  test("with no GM there Midi goes on with its own damage, and the GM is told on returning", async () => {
    const { table, alice } = await openMidiYard({ ...profile, users: ["alice"] });
    await strike(table, alice, { dice: { d20: [13], d8: [1] } });
    expect(await midiTotals(alice)).toBe("18 to hit, 4 slashing");
    const gm = await table.join("gm");
    await table.settled();
    expect(await gm.locator("#chat").innerText()).toMatch(/Longsword was left to Midi QOL.*No GM was online/);
    expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([100, 0]);
    await gm.locator(".midi-tray button").click();
    await table.settled();
    expect(await hpOf(gm, "Foe")).toBe(96);
  });
});

test("a GM's tab that does not answer holds Midi up only for a while, and adds nothing when it wakes", async () => {
  const { table, gm, alice } = await openMidiYard({});
  await table.dice({ d20: [13], d8: [1] });
  await alice.evaluate(() => void practice.target("Foe"));
  await table.settled();
  const wake = table.hold(gm);
  await alice.evaluate(async () => void (await practice.item("Hero", "Longsword").use()));
  await expect.poll(() => workflowState(alice), { timeout: 20_000 }).toBe("AllRollsComplete");
  wake();
  await table.settled();
  expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([96, 0]);
  expect(await workflowState(alice)).toBe("Completed");
  expect(await gm.locator("#chat").innerText()).toMatch(/left to Midi QOL.*answered within 10 seconds/);
});

test("quick attacks that another GM's tab applies add up, and each can be undone", MATRIX, async () => {
  const { table, gm, gm2 } = await openMidiYard({ users: ["gm", "gm2"], latency: [1, 15] });
  const applier = (await gm.evaluate(() => game.settings.get("house-damage", "writer").startsWith(game.user.id)))
    ? gm2
    : gm;
  await table.dice({ d20: [13, 13, 13] });
  await applier.evaluate(async () => {
    practice.target("Foe");
    for (let attacks = 0; attacks < 3; attacks++) {
      const finished = new Promise((resolve) => Hooks.once("midi-qol.RollComplete", resolve));
      await practice.item("Hero", "Longsword").use();
      await finished;
    }
  });
  await table.settled();
  expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([76, 3]);
  for (const [index, left] of [
    [1, 84],
    [0, 92],
    [2, 100],
  ]) {
    await adjust(table, cards(gm).nth(index), "Undo hit");
    expect(await hpOf(gm, "Foe")).toBe(left);
  }
});
