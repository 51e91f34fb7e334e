import { describe, expect, test } from "vitest";
import { builtInChart } from "../../../src/rules/charts/built-in.js";
import { retarget } from "../../../src/rules/hits/amend.js";
import { mayAmend } from "../../../src/rules/hits/rights.js";
import { lostFingers } from "../../../src/rules/wounds/body.js";
import { Blow, critical, Victim } from "../support.js";

const value = (key, number) => ({ kind: "value", key, value: number });
const overrule = (blow, success, index = 0) =>
  blow.amend({ kind: "overrule", key: blow.outcome.checks[index].key, success });

describe("who may amend", () => {
  const allowed = (amendment, { outcome }) =>
    ["gm", "attacker", "target", "nobody"].filter((who) =>
      mayAmend(amendment, outcome, { gm: false, attacker: false, target: false, [who]: true }),
    );
  const thrust = () => critical("thrusting", "leftFoot", "double");

  test.each([
    [value("ac", 20), "gm attacker target"],
    [value("total", 20), "gm attacker target"],
    [{ kind: "halve", halved: true }, "gm attacker target"],
    [{ kind: "extra", formula: "1d6", type: "" }, "gm attacker"],
    [{ kind: "clearExtra" }, "gm attacker"],
    [{ kind: "choose", key: "follow", option: "stay" }, "gm attacker"],
    [value("rep", 3), "gm"],
    ...["overrule", "location", "row", "target", "body", "undo", "verdict"].map((kind) => [{ kind }, "gm"]),
  ])("%j: %s", (amendment, who) => expect(allowed(amendment, thrust()).join(" ")).toBe(who));

  test("only the GM changes an answer, touches an undone hit, decides a death or gives a missing AC", () => {
    expect(allowed({ kind: "choose", key: "follow" }, thrust().choose("follow", "stay"))).toEqual(["gm"]);
    expect(allowed(value("ac", 20), thrust().undo())).toEqual(["gm"]);
    expect(
      allowed(
        { kind: "choose", key: "death" },
        critical("slashing", "neck", "devastating", { target: { playerOwned: true } }),
      ),
    ).toEqual(["gm"]);
    expect(allowed(value("ac", 1), new Blow({ shot: { ac: null } }))).toEqual(["gm"]);
  });

  test.each([
    [{ kind: "choose", key: "death", option: "kill" }, "notAsked"],
    [{ kind: "overrule", key: "none", success: true }, "notAsked"],
    [{ kind: "row", id: "double" }, "notAsked"],
    [value("luck", 3), "notAsked"],
    [{ kind: "location", id: "tail" }, "noSuchLocation"],
  ])("an ordinary hit refuses %j", (amendment, reason) => expect(() => new Blow().amend(amendment)).toThrow(reason));
});

describe("reactions", () => {
  test("turn a hit into a miss and back, and say who did", () => {
    const blow = new Blow().amend(value("ac", 18));
    expect([blow.outcome.result, blow.victim.hp]).toEqual(["miss", 100]);
    expect(blow.amend(value("total", 28)).victim.hp).toBe(87);
    expect(blow.hit.answers.values.ac.by).toBe("UserUserUserUser");
  });

  test("can make and unmake a firearm's critical", () => {
    const blow = new Blow({ chart: "bullet" }).amend(value("total", 20));
    expect(blow.victim.harms).toHaveLength(1);
    expect(blow.amend(value("total", 17)).victim).toMatchObject({ hp: 91, harms: [] });
  });

  test("halve weapon damage and shares, rounding down", () => {
    const halve = { kind: "halve", halved: true };
    expect([
      new Blow().amend(halve).victim.hp,
      critical("crushing", "neck", "percentMinor").amend(halve).victim.hp,
    ]).toEqual([96, 85]);
  });

  test("give back real hit points before temporary ones", () => {
    const { victim } = new Blow({ victim: new Victim({ temp: 6 }) }).amend({ kind: "halve", halved: true });
    expect(victim.vitals.hp).toMatchObject({ value: 100, temp: 2 });
  });
});

describe("the GM's corrections", () => {
  test("undo gives back only what was lost, once, and leaves the damage to the system", () => {
    const blow = new Blow({ victim: new Victim({ hp: 3 }) });
    expect([blow.victim.hp, blow.undo().victim.hp, blow.undo().victim.hp, blow.outcome.damageOwner]).toEqual([
      0,
      3,
      3,
      "system",
    ]);
  });

  test("undo leaves a condition that was there before", () => {
    const victim = new Victim({ conditions: ["prone"] });
    expect(critical("crushing", "neck", "followThrough", { victim }).undo().victim.conditions).toEqual(["prone"]);
  });

  test("an overruled save takes back the death and the spray that followed from it", () => {
    const blow = critical("slashing", "neck", "percentMinor").rollAll(false);
    expect(blow.victim.wait(6).wait(6).wait(6)).toMatchObject({ hp: 61, conditions: ["dead"] });
    expect(overrule(blow, true).victim).toMatchObject({
      hp: 67,
      conditions: [],
      ledger: { blood: 3 },
      wound: { clocks: [], spray: false },
    });
  });

  test("a new location forgets the old one's saves and keeps the row", () => {
    const blow = critical("bullet", "leftShin", "triple").roll(false).amend({ kind: "location", id: "head" });
    expect(blow.victim).toMatchObject({ hp: 73, speed: 30, wound: { location: { id: "head" } } });
    expect(blow.open).toMatchObject([{ kind: "fort" }]);
  });

  test("a new row keeps the location's saves", () => {
    const blow = critical("bullet", "leftShin", "triple", { dice: { d100: 70 } })
      .roll(false)
      .amend({ kind: "row", id: null });
    expect([blow.victim.hp, blow.victim.speed, blow.outcome.secondAttack]).toEqual([91, 27, true]);
  });

  test("a rerolled ordinary hit throws a new digit", () => {
    expect(new Blow({ dice: { d10: 10 } }).amend({ kind: "location", id: null }).outcome.zone.id).toBe("head");
  });

  test("another body plan keeps the location's die", () => {
    const blow = critical("bullet", undefined, "double", { dice: { d20: [16, 1] } });
    retarget(blow.hit, { ...blow.hit.target, body: builtInChart("quadruped") });
    expect(blow.settle().victim.wound.limb).toEqual({ role: "foreleg", side: "right", part: "shin" });
  });

  test("another target rolls its own saves, without the first one's reactions", () => {
    const blow = critical("bullet", "leftShin", "double")
      .roll(true)
      .amend(value("ac", 17))
      .amend({ kind: "halve", halved: true });
    retarget(blow.hit, { ...blow.hit.target, actor: "Other" });
    expect([blow.settle().damage, blow.open.length]).toEqual([18, 1]);
  });

  test("a late save leaves the treatment that came before it", () => {
    const blow = critical("bullet", "upperTorso", "double");
    blow.victim.treat("treat", 15);
    expect(blow.roll(false).victim.wound).toMatchObject({ state: "closed", clocks: [] });
  });

  test("a hit that is redone does not take a finger that is gone by then", () => {
    const victim = new Victim();
    const thumb = (id) =>
      critical("thrusting", "leftForearm", "vital", { id, victim, dice: { face: 1 } }).rollAll(false);
    const first = thumb("first").undo();
    thumb("second");
    first.undo(false);
    expect([victim.harms.flatMap(({ fingers }) => fingers ?? []).length, lostFingers(victim.harms, "left")]).toEqual([
      1,
      ["thumb"],
    ]);
  });
});
