// Fifth edition's rules at 0 hit points, and their corrections.
import { describe, expect, test } from "vitest";
import { deathWaits } from "../../../src/rules/wounds/draft.js";
import { Blow, critical, part, Victim, wound } from "../support.js";

const OUT = ["unconscious", "prone"];

let hits = 0;
const hero = (fields) => new Victim({ hp: 10, max: 30, atZero: "deathSaves", playerOwned: true, ...fields });
const goblin = () => new Victim({ hp: 7, max: 7, npc: true, atZero: "defeated" });
const dealing = (victim, points) => ({ id: `hit${hits++}`, victim, shot: { parts: [part(0, 0, points)] } });

/** Resolves a blow again with its receipt, as the card does once it is applied. */
function told(blow) {
  blow.hit.receipts = [blow.receipt];
  return blow.settle();
}
const hit = (victim, points, fields) => told(new Blow({ ...dealing(victim, points), ...fields }));
const criticalHit = (victim) => told(critical("bullet", "leftShoulder", "followThrough", dealing(victim, 1)));
const linesOf = ({ outcome }) => outcome.lines.map(({ key }) => key);
const offersKnockOut = ({ outcome }) => outcome.choices.some(({ key }) => key === "knockOut");

/** A death save that the player rolls on the sheet. */
function roll(victim, counts) {
  Object.assign(victim.vitals.hp, counts);
  return victim.record();
}

describe("at 0 hit points", () => {
  test.each([
    ["a character falls unconscious", {}, OUT],
    ["an important NPC does too", { npc: true, playerOwned: false }, OUT],
    ["any other NPC is defeated", { npc: true, atZero: "defeated" }, ["dead"]],
    ["another system's character is left to its rules", { atZero: null }, []],
  ])("%s, until the hit is undone", (_, fields, conditions) => {
    const blow = hit(hero(fields), 10);
    expect(blow.victim.conditions).toEqual(conditions);
    expect(blow.undo().victim).toMatchObject({ hp: 10, conditions: [] });
  });

  test("bleeding fells a character too, costs no death save, and any healing wakes it", () => {
    const victim = hero({ hp: 2, harms: [wound({ bleed: 2 })] })
      .wait(6)
      .wait(6);
    expect([victim.conditions, victim.vitals.hp.failed]).toEqual([OUT, undefined]);
    expect(victim.gain(1).conditions).toEqual(["prone"]);
  });

  test("a hit is one failed death save and a critical two, and the third is put to the GM", () => {
    const { victim } = hit(hero(), 10);
    const first = hit(victim, 1);
    expect([victim.vitals.hp.failed, linesOf(first), deathWaits(victim)]).toEqual([1, ["fall.oneFailure"], false]);
    criticalHit(victim);
    expect([victim.vitals.hp.failed, deathWaits(victim), victim.conditions]).toEqual([3, true, OUT]);
    expect([first.undo().victim.vitals.hp.failed, deathWaits(victim)]).toEqual([2, false]);
  });

  test("the saves that the player rolls add to ours, and outlast an undo and a redo of the fall", () => {
    const fall = hit(hero(), 10);
    const { victim } = fall;
    const second = hit(victim, 1);
    roll(victim, { failed: 2, made: 1 });
    expect(second.undo().victim.vitals.hp).toMatchObject({ failed: 1, made: 1 });
    expect(fall.undo().victim.vitals.hp).toEqual({ value: 10, temp: 0, max: 30 });
    expect(fall.undo(false).victim.vitals.hp).toMatchObject({ value: 0, failed: 1, made: 1 });
    expect(deathWaits(roll(victim, { failed: 3 }))).toBe(true);
  });

  test("one who cannot be unconscious still dies of the third failure", () => {
    const victim = hero({ immune: ["unconscious"] });
    for (const points of [10, 1, 1, 1]) hit(victim, points);
    expect([victim.conditions, deathWaits(victim)]).toEqual([[], true]);
  });

  test("a hit ends being stable, and sparing brings it back", () => {
    const { victim } = hit(hero(), 10);
    roll(victim, { stable: true });
    expect(criticalHit(victim).victim.vitals.hp).toEqual({ value: 0, temp: 0, max: 30, failed: 2 });
    hit(victim, 1).victim.record({ kind: "decide", decision: "spare" });
    expect([victim.vitals.hp, deathWaits(victim)]).toEqual([{ value: 0, temp: 0, max: 30, stable: true }, false]);
  });

  test.each([
    [{}, 39, "unconscious"],
    [{}, 40, "outright"],
    [{ temp: 5 }, 44, "unconscious"],
    [{ hp: 0 }, 29, "oneFailure"],
    [{ hp: 0 }, 30, "finished"],
  ])("with %o of 30, %i points come to %s", (fields, points, fall) => {
    const blow = hit(hero(fields), points);
    expect([linesOf(blow), deathWaits(blow.victim)]).toEqual([
      [`fall.${fall}`],
      ["outright", "finished"].includes(fall),
    ]);
  });

  test("a death outright goes by the setting, and by a halving", () => {
    const blow = hit(hero({ options: { confirmDeath: "never" } }), 40);
    expect(blow.victim.conditions).toContain("dead");
    expect(blow.amend({ kind: "halve", halved: true }).victim.conditions).toEqual(OUT);
  });

  test("a hit that is older than the history takes its failed save and its death with it", () => {
    const { victim } = hit(hero(), 10);
    hit(victim, 1);
    const last = criticalHit(victim);
    victim.change(() => {});
    expect([last.undo().victim.vitals.hp.failed, deathWaits(victim)]).toEqual([1, false]);
  });
});

test("an important creature's death by a clock waits for the GM", () => {
  const harms = [wound({ clocks: [{ unit: "rounds", certain: true, at: 6 }] })];
  const waits = (important) => deathWaits(new Victim({ npc: true, important, harms }).wait(6));
  expect([waits(true), waits(false)]).toEqual([true, false]);
});

describe("Knock out instead", () => {
  test("is offered for a melee hit that drops, and for no other", () => {
    const blows = [hit(goblin(), 7), hit(goblin(), 6), hit(goblin(), 7, { chart: "bullet" }), hit(hero({ hp: 0 }), 7)];
    expect(blows.map(offersKnockOut)).toEqual([true, false, false, false]);
  });

  test("leaves 1 hit point and no wound for an hour, and can be taken back", () => {
    const blow = told(critical("slashing", "neck", "followThrough", dealing(goblin(), 9)));
    const { victim } = told(blow.choose("knockOut", "knockOut"));
    expect([victim.hp, victim.conditions, victim.harms, blow.open]).toEqual([1, OUT, [], []]);
    expect(linesOf(blow)).toEqual(["fall.knockedOut"]);
    expect(victim.wait(3600).conditions).toEqual(["prone"]);
    expect(blow.choose("knockOut", "lethal").victim).toMatchObject({ hp: 0, conditions: ["dead"] });
  });

  test("knocks nobody out whom the corrected hit would not have dropped", () => {
    const blow = hit(goblin(), 8).choose("knockOut", "knockOut");
    expect(told(blow.amend({ kind: "halve", halved: true })).victim).toMatchObject({ hp: 3, conditions: [] });
    expect(linesOf(blow)).toEqual(["fall.pulled"]);
  });

  test("works on a hit that is older than the history", () => {
    const blow = hit(goblin(), 9);
    blow.victim.change(() => {});
    expect(blow.choose("knockOut", "knockOut").victim).toMatchObject({ hp: 1, conditions: OUT });
    expect(blow.undo().victim).toMatchObject({ hp: 7, conditions: [] });
  });
});
