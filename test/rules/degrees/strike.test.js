// Attacks with degrees of success, and DCs that move with level.
import { expect, test } from "vitest";
import { isCritical } from "../../../src/rules/hits/outcome.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { Blow, critical, part, Victim } from "../support.js";

/** A fatal pick against AC 20. Every die shows 3. */
const strike = (natural, total, { shot, options, ...rest } = {}) =>
  new Blow({
    options: { marginChart: false, ...options },
    answers: { location: undefined, row: "double" },
    shot: {
      ...{ natural, total, ac: 20, degreeShift: 0, critical: natural === 20 && total >= 20 },
      ...{ parts: [part(1, 6, 4)], doubledParts: [part(1, 10, 4)], criticalParts: [part(1, 10)] },
      ...shot,
    },
    ...rest,
  });

const gist = ({ outcome }) => (outcome.result === "hit" && isCritical(outcome) ? "doubled" : outcome.result);

test.each([
  [20, 20, "critical"],
  [20, 19, "hit"],
  [20, 11, "hit"],
  [20, 10, "miss"],
  [19, 30, "doubled"],
  [19, 29, "hit"],
  [10, 20, "hit"],
  [10, 19, "miss"],
  [1, 30, "hit"],
  [1, 29, "miss"],
])("a natural %i with a total of %i against AC 20 is: %s, for a gun as for a sword", (natural, total, result) => {
  expect(["slashing", "bullet"].map((chart) => gist(strike(natural, total, { chart })))).toEqual([result, result]);
});

test("a feat's step counts, and a changed AC changes the degree", () => {
  expect(gist(strike(19, 25, { shot: { degreeShift: 1 } }))).toBe("doubled");
  const blow = strike(20, 21);
  expect([22, 31, 20].map((value) => gist(blow.amend({ kind: "value", key: "ac", value })))).toEqual([
    "hit",
    "miss",
    "critical",
  ]);
});

test("the system deals a doubled hit, unless the margin chart is on", () => {
  expect(strike(15, 30).outcome).toMatchObject({ damageOwner: "system", damage: [] });
  // The chart gives the fatal d10 an 8 at a margin of 10.
  const options = { marginChart: true };
  expect(strike(15, 30, { options }).damage).toBe(2 * (8 + 4) + 3);
  expect(strike(20, 30, { options, target: { immuneToCriticals: true } }).damage).toBe(8 + 4 + 3);
});

test("a chart multiplies the fatal dice, and not the one that is added", () => {
  const blow = strike(20, 30, { dice: { d10: [9, 8, 2] } });
  expect(blow.damage).toBe(9 + 4 + (8 + 4) + 2);
});

test("without charts, or by the GM's word, a 20 is as pf2e has it or an ordinary hit", () => {
  expect(gist(strike(20, 30, { options: { criticalCharts: false } }))).toBe("doubled");
  expect(gist(strike(20, 30).amend({ kind: "critical", critical: false }))).toBe("hit");
  expect(gist(strike(15, 30).amend({ kind: "critical", critical: true }))).toBe("critical");
});

test("saves and treatment move with the attacker's level, or without one with the victim's", () => {
  const dcs = (fields) => {
    const blow = critical("slashing", "rightThigh", "nearFatal", fields);
    return [blow.open[0].dc, ...treatmentsFor(blow.victim).map(({ dc }) => dc)];
  };
  expect(dcs({})).toEqual([15, 17, 20]);
  expect(dcs({ attacker: { dcShift: 12 }, target: { dcShift: 3 } })).toEqual([27, 29, 32]);
  expect(dcs({ target: { dcShift: -2 } })).toEqual([13, 15, 18]);
});

test("a stop-gap takes the attacker's level too", () => {
  const { victim } = critical("slashing", "rightThigh", "nearFatal", { attacker: { dcShift: 5 } });
  expect([victim.treat("treat", 16).wound.state, victim.treat("treat", 17).wound.state]).toEqual(["open", "stopGap"]);
});

test("one who is dying by the system's own rules falls unconscious, and fails no death saves", () => {
  const victim = new Victim({ hp: 5, max: 5, atZero: "dying" });
  const blows = ["first", "second"].map((id) => critical("slashing", "rightFoot", "quadruple", { id, victim }));
  expect([victim.vitals.hp, victim.conditions.toSorted()]).toEqual([
    { value: 0, temp: 0, max: 5 },
    ["prone", "unconscious"],
  ]);
  for (const blow of blows) blow.undo();
  expect([victim.hp, victim.conditions]).toEqual([5, []]);
});
