// What makes a hit a critical or keeps it from being one, and the choices about its damage.
import { describe, expect, test } from "vitest";
import { whyAsk } from "../../../src/rules/hits/rights.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { Blow, critical, part } from "../support.js";

const rule = (blow, value) => blow.amend({ kind: "critical", critical: value });
const TWENTY = { natural: 20, total: 17, critical: true };
const ARMOURED = { armor: { rightLeg: 0 } };

describe("the GM's ruling", () => {
  test.each([
    ["rollHigh", 9],
    ["rollUnder", 9],
  ])("makes a %s hit a critical where it struck, and takes all of that back", (kind, points) => {
    const blow = new Blow({ shot: { kind }, target: { ...ARMOURED, immuneToCriticals: true } });
    const { zone } = blow.outcome;
    expect(rule(blow, true).outcome).toMatchObject({ result: "critical", zone });
    const row = blow.hit.draws.row;
    expect(rule(blow, false).outcome).toMatchObject({ result: "hit", zone });
    expect([blow.victim.hp, blow.victim.harms]).toEqual([100 - points, []]);
    expect(rule(blow, true).hit.draws.row).toBe(row);
  });

  test.each([
    ["a natural 20", TWENTY],
    ["an inflicted critical", { kind: "inflicted" }],
  ])("makes %s an ordinary hit where it struck", (_, shot) => {
    const blow = new Blow({ shot, dice: { d20: 7, d100: 53 } });
    const { zone } = blow.outcome;
    expect(rule(blow, false).outcome).toMatchObject({ result: "hit", zone, checks: [] });
    expect([blow.victim.hp, blow.victim.harms]).toEqual([91, []]);
  });

  test("is refused on a miss", () => {
    expect(() => rule(new Blow({ shot: { total: 5 } }), true)).toThrow();
  });

  test("without the charts, hands a critical to the game system and takes an ordinary hit from it", () => {
    const options = { criticalCharts: false };
    expect(rule(new Blow({ options }), true).outcome).toMatchObject({ damageOwner: "system", systemCritical: true });
    expect(rule(new Blow({ options, shot: TWENTY }), false).victim.hp).toBe(91);
    const neither = { criticalCharts: false, marginChart: false };
    expect(rule(new Blow({ options: neither, shot: TWENTY }), false).outcome.damageOwner).toBe("systemNoCritical");
    expect(rule(new Blow({ options, shot: { own: true } }), true).outcome.result).toBe("critical");
  });
});

test("a hit on a helpless target is a critical through armour, but a miss stays one", () => {
  const target = { ...ARMOURED, helpless: true };
  expect(new Blow({ target }).outcome).toMatchObject({ result: "critical", zone: { id: "rightLeg" } });
  expect(new Blow({ target, shot: { total: 5 } }).outcome.result).toBe("miss");
  const proof = { ...target, immuneToCriticals: true, onCritical: "ordinary" };
  expect(new Blow({ target: proof }).damage).toBe(9);
  expect(new Blow({ target: proof, shot: TWENTY, options: { criticalCharts: false } }).damage).toBe(9);
});

test("a swarm takes a critical's dice twice, those of extra damage too", () => {
  const blow = new Blow({ shot: TWENTY, target: { immuneToCriticals: true, onCritical: "doubleDice" } });
  expect(blow.amend({ kind: "extra", formula: "1d6+1", type: "" }).damage).toBe(9 + 6 + 7);
  expect(blow.victim.harms).toEqual([]);
  expect(rule(blow, false).damage).toBe(9 + 4);
});

test("a critical from a lowered threshold hits any AC, but not on a card that was made without that fact", () => {
  const shot = { natural: 19, total: 23, ac: 30, critical: true };
  expect(new Blow({ shot }).outcome.result).toBe("miss");
  expect(new Blow({ shot: { ...shot, criticalFrom: 19 } }).outcome.result).toBe("critical");
  expect(new Blow({ shot: { ...shot, natural: 18, critical: false, criticalFrom: 19 } }).outcome.result).toBe("miss");
});

test.each([
  ["rollHigh", (margin) => ({ total: 12 + margin })],
  ["rollUnder", (margin) => ({ needed: 7 + margin })],
])("heroic lethality reads row 12 for a greater %s margin, and marks that as supplied", (kind, by) => {
  const at = (margin, lethality) => new Blow({ shot: { kind, ...by(margin) }, options: { lethality } });
  const marked = ({ outcome }) => outcome.working.filter(({ provenance }) => provenance === "supplied").length;
  expect(at(18, "printed").damage).toBeGreaterThan(at(12, "printed").damage);
  expect(at(18, "heroic").damage).toBe(at(12, "printed").damage);
  expect([marked(at(13, "heroic")), marked(at(12, "heroic"))]).toEqual([1, 0]);
});

describe("a choice of damage types", () => {
  const choice = { id: "a.0", types: ["slashing", "piercing", "force"] };
  const charts = [
    { type: "slashing", chart: "slashing", canSever: true },
    { type: "piercing", chart: "thrusting", canSever: false },
    { type: "force", chart: "slashing", canSever: true },
  ];
  const parts = [{ ...part(2, 6, 3, "slashing"), choice }, part(1, 6, 0, "fire")];
  const to = (type) => ({ kind: "damageType", choice: "a.0", type });

  test("changes only the damage that follows it, and only to a type on offer", () => {
    const blow = new Blow({ shot: { parts, charts } }).amend({ kind: "extra", formula: "2", type: "" });
    expect(blow.amend(to("force")).outcome.damage.map(({ type }) => type)).toEqual(["force", "fire", "force"]);
    expect(() => blow.amend(to("fire"))).toThrow();
  });

  test("reads a critical's dice on the new type's chart, for which a player needs the GM", () => {
    const blow = new Blow({ shot: { ...TWENTY, parts, charts }, dice: { d20: [7, 1], d100: [53, 1] } });
    const why = (type) => whyAsk(blow.hit, blow.outcome, to(type), { fresh: true, deathConfirmed: false });
    expect([why("force"), why("piercing")]).toEqual([null, "chart"]);
    const { draws } = blow.amend(to("piercing")).hit;
    expect([draws.chart.id, draws.numbers["location.d20"], draws.numbers["row.d100"]]).toEqual(["thrusting", 7, 53]);
    expect(resolveHit(blow.card, blow.hit, null)).toEqual(blow.outcome);
  });
});

test("a Graze counts only while the attack misses, and nothing adds to it", () => {
  const shot = { mastery: { kind: "graze", points: 3 }, extra: [{ points: 4, critical: 4, type: "", properties: [] }] };
  const blow = new Blow({ shot });
  expect(() => blow.amend({ kind: "mastery", used: true })).toThrow();
  expect(blow.amend({ kind: "value", key: "ac", value: 30 }).amend({ kind: "mastery", used: true }).victim.hp).toBe(97);
  expect(blow.amend({ kind: "value", key: "ac", value: 12 }).victim.hp).toBe(100 - 9 - 4);
});

test("a Cleave loses the modifier before a chart multiplies", () => {
  const blow = critical("slashing", "rightThigh", "double", { shot: { mastery: { kind: "cleave", points: 3 } } });
  expect([blow.damage, blow.amend({ kind: "mastery", used: true }).damage]).toEqual([2 * 9, 2 * 6]);
});

test("only a failed save can be resisted", () => {
  const blow = critical("slashing", "rightThigh", "percentMinor");
  const resist = (resisted) => blow.amend({ kind: "resist", key: blow.outcome.checks[0].key, resisted });
  expect(() => resist(true)).toThrow();
  blow.roll(false);
  expect([blow.victim.speed < 30, resist(true).victim.speed, resist(false).victim.speed < 30]).toEqual([
    true,
    30,
    true,
  ]);
});
