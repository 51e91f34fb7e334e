// What the walk through the charts leaves out: choices, protection, and bodies that are hurt already.
import { describe, expect, test } from "vitest";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { fingerStates, lostFingers } from "../../../src/rules/wounds/body.js";
import { harmName } from "../../../src/rules/wounds/kinds/index.js";
import { Blow, critical, Victim, wound } from "../support.js";

test.each([
  [{}, ["target", "attacker"]],
  [{ target: { eyeProtection: true } }, ["attacker"]],
  [{ attacker: { eyeProtection: true } }, ["target"]],
  [{ target: { withinReach: false } }, ["target"]],
])("with %j a spray reaches %j", (fields, sprayed) => {
  expect(critical("slashing", "upperTorso", "double", fields).open.map(({ who }) => who)).toEqual(sprayed);
});

test("the defeated roll no saves, though their attacker does", () => {
  const { card, hit, receipt } = critical("slashing", "head", "double", { victim: new Victim({ hp: 5, npc: true }) });
  expect(resolveHit(card, { ...hit, receipts: [receipt] }, null).checks.map(({ who }) => who)).toEqual(["attacker"]);
});

test("a bullet to the head asks for the second save only when the first fails", () => {
  const shot = (...saves) => critical("bullet", "head", "double").roll(...saves);
  expect([shot(true).open, shot(false, true).victim.conditions]).toEqual([[], ["unconscious"]]);
});

test("internal bleeding is the GM's secret", () => {
  const { outcome, victim } = critical("crushing", "upperTorso", "double").roll(false);
  expect(outcome.lines).toContainEqual(expect.objectContaining({ secret: "gm", instead: { key: "outcome.unwell" } }));
  expect(harmName(victim.treat("treat", 15).wound)).toEqual({ key: "harm.unwell" });
});

test("a critical can be inflicted without an attack", () => {
  const { victim } = new Blow({
    chart: "crushing",
    shot: { kind: "inflicted" },
    answers: { location: "leftShin", row: "mortal" },
  });
  expect(victim).toMatchObject({ hp: 82, speed: 15 });
});

describe("a thrust", () => {
  test("stays with an attacker who follows the push, and not with one who stays", () => {
    const blow = critical("thrusting", "leftFoot", "double").choose("follow", "follow");
    expect([blow.victim.wound.stuck.wielder, blow.outcome.consequences.attacker]).toMatchObject([
      "Attacker",
      [{ kind: "follow" }],
    ]);
    expect([blow.choose("follow", "stay").victim.wound.stuck.wielder, blow.outcome.consequences.attacker]).toEqual([
      null,
      [],
    ]);
  });

  test("by a missile has no wielder and nobody to follow it", () => {
    const { victim, outcome } = critical("thrusting", "leftFoot", "double", { weapon: { missile: true } });
    expect([victim.wound.stuck.wielder, outcome.choices]).toEqual([null, []]);
  });

  test("can pin in place of a second attack, until the weapon is out", () => {
    const { victim, outcome } = critical("thrusting", "leftFoot", "followThrough").choose("through", "pin");
    expect([victim.speed, outcome.secondAttack]).toEqual([0, false]);
    expect(victim.treat("pull", 12, { healer: "Attacker" }).speed).toBe(30);
  });
});

describe("hands, eyes and legs", () => {
  const broken = (die) =>
    fingerStates(
      critical("crushing", "leftForearm", "massivePermanent", { dice: { d6: [1, die] } }).victim.harms,
      "left",
    );

  test("a break on the hand names a finger, thumb first, or on a 6 takes it all", () => {
    expect([broken(1).thumb, broken(1).little, broken(5).little]).toEqual(["broken", "whole", "broken"]);
    expect(new Set(Object.values(broken(6)))).toEqual(new Set(["useless"]));
  });

  test("a second hit takes only the fingers that are left, and a third asks for no Reflex save", () => {
    const victim = new Victim();
    const cut = (id) =>
      critical("slashing", "leftForearm", "vital", { id, victim, dice: { d6: [1, 3] } }).rollAll(false);
    expect(
      ["a", "b", "c"].map((id) => [cut(id).outcome.checks.length, lostFingers(victim.harms, "left").length]),
    ).toEqual([
      [5, 3],
      [4, 5],
      [1, 5],
    ]);
  });

  test("the second eye blinds", () => {
    const victim = new Victim();
    const cut = (id) => critical("slashing", "head", "vital", { id, victim, dice: { face: 1 } }).victim.conditions;
    expect([cut("a"), cut("b")]).toEqual([[], ["blind"]]);
  });

  test("movement loss adds up and stops at 0; a broken leg halves first; two leave 5 feet", () => {
    const speed = (...wounds) => new Victim({ harms: wounds.map(wound) }).speed;
    const leg = (side) => ({ brokenLimb: true, limb: { role: "leg", side, part: "shin" } });
    expect([speed({ slow: 10 }, { slow: 15 }), speed({ slow: 20 }, { slow: 20 })]).toEqual([5, 0]);
    expect([
      speed(leg("left"), { slow: 4 }),
      speed(leg("left"), leg("left")),
      speed(leg("left"), leg("right")),
    ]).toEqual([11, 15, 5]);
  });
});
