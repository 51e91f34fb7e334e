// Clocks, fingers and places in words: the same on the card, the wound sheet and in triage.
import { expect, test } from "vitest";
import { clockTime } from "../../../src/rules/wounds/describe.js";
import { harmLines } from "../../../src/rules/wounds/kinds/index.js";
import { prognosis } from "../../../src/rules/wounds/prognosis.js";
import { words } from "../../../tools/source.js";
import { Blow, critical, Victim, wound } from "../support.js";

const isClock = ({ key }) => key.includes(".clock.");

/** The time left, as the wound's own line and the prognosis give it. */
function told(victim) {
  const { age, combat } = victim.ledger;
  const line = harmLines(victim.wound, age, 6, combat !== null).find(isClock);
  return [line.data.time, prognosis(victim, victim.options).clocks[0].time].map(words);
}

test.each([
  ["deathNext", 1, "1 round"],
  ["deathSoon", 4, "4 rounds"],
  ["mortal", 1, "1 hour"],
  ["mortal", 2, "2 hours"],
  ["nearFatal", 1, "1 day"],
  ["nearFatal", 2, "2 days"],
])("the clock of %s on a %i reads %s everywhere, in combat and out", (row, face, time) => {
  for (const round of [1, undefined]) {
    const { outcome, victim } = critical("bullet", "leftShin", row, { victim: new Victim({ round }), dice: { face } });
    expect([words(outcome.lines.find(isClock).data.time), ...told(victim)]).toEqual([time, time, time]);
  }
});

test("a clock counts down with each round, and kills at the end of its last", () => {
  const { victim } = critical("bullet", "leftShin", "deathSoon", {
    victim: new Victim({ round: 1 }),
    dice: { face: 2 },
  });
  expect([1, 2, 3].map((round) => told(victim.round(round))[0])).toEqual(["2 rounds", "1 round", "less than a round"]);
  expect([victim.conditions.includes("dead"), victim.round(4).conditions.includes("dead")]).toEqual([false, true]);
});

test.each([
  ["rounds", 180, "30 rounds"],
  ["hours", 72 * 3600, "72 hours"],
  ["hours", 5400, "90 minutes"],
  ["hours", 12, "2 rounds"],
  ["days", 86_394, "1 day"],
  ["days", 23 * 3600, "23 hours"],
  ["days", 600, "10 minutes"],
])("a clock of %s with %i seconds left reads %s", (unit, at, time) => {
  expect(words(clockTime(wound(), { unit, at }, { age: 0, roundSeconds: 6, inCombat: true }))).toBe(time);
});

test("the prognosis has the fingers that can still be saved, until they spoil", () => {
  const fingers = [true, null, false].map((fit, at) => ({ finger: ["thumb", "index", "ring"][at], fit }));
  const harm = { kind: "fingers", id: "f", hit: null, side: "left", fingers, at: 0, iced: false, dc: 20 };
  const left = (victim) => prognosis(victim, victim.options).fingers;
  const victim = new Victim({ harms: [structuredClone(harm)] });
  expect(left(victim.wait(3600))).toMatchObject([{ savable: ["thumb", "index"], seconds: 11 * 3600 }]);
  expect(left(victim.wait(11 * 3600))).toEqual([]);

  const limb = { kind: "limb", id: "l", hit: null, limb: { role: "arm", side: "left", part: "hand" }, state: "lost" };
  expect(left(new Victim({ harms: [harm, limb] }))).toEqual([]);
});

test.each([
  [{ id: "chest" }, "Chest"],
  [{ id: "abdomen" }, "Abdomen"],
  [{ id: "leftShin" }, "Left shin"],
  [{ id: "tail", name: "Tail" }, "Tail"],
])("a stop-gap's card names the place %j", (location, name) => {
  const { open } = new Blow({ shot: { kind: "strain", wounds: [{ id: "wound", location }] } });
  expect(words(open[0].stake)).toBe(`to keep the wound shut (${name})`);
});
