// Which procedure a hit takes, and what a roll-high hit deals.
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { NO_REP } from "../../../src/rules/odds/duel.js";
import { Blow, critical, part, Victim } from "../support.js";

const verdict = (fields) => {
  const { result, damageOwner } = new Blow(fields).outcome;
  return `${result} ${damageOwner}`;
};
const TWENTY = { natural: 20, critical: true };
const minion = { rep: { ...NO_REP, figure: true, rep: 4 } };

describe("the procedure", () => {
  test.each([
    ["a total that reaches the AC hits", { shot: { total: 12 } }, "hit ours"],
    ["one short misses", { shot: { total: 11 } }, "miss ours"],
    ["a natural 1 misses", { shot: { natural: 1, total: 30 } }, "miss ours"],
    ["a natural 20 hits", { shot: { ...TWENTY, ac: 40 } }, "critical ours"],
    ["a threat that falls short misses", { shot: { natural: 19, critical: true, ac: 40 } }, "miss ours"],
    ["an unknown AC is asked for", { shot: { ac: null } }, "open ours"],
    ["a spell stays with the system", { shot: { ...TWENTY, exempt: true } }, "left system"],
    ["so does a weapon without a chart", { chart: null }, "left system"],
    ["so does an attack without damage", { shot: { parts: [] } }, "left system"],
    ["our own attack never does", { chart: null, shot: { exempt: true, own: true } }, "hit ours"],
    [
      "a Rep figure takes its tables, even from a spell",
      { shot: { ...TWENTY, exempt: true }, target: minion },
      "rep ours",
    ],
    ["the margin chart is off", { options: { marginChart: false } }, "hit systemNoCritical"],
    ["but a critical is still ours", { shot: TWENTY, options: { marginChart: false } }, "critical ours"],
    ["the critical charts are off", { shot: TWENTY, options: { criticalCharts: false } }, "hit system"],
    ["but an ordinary hit is still ours", { options: { criticalCharts: false } }, "hit ours"],
    ["both are off", { options: { marginChart: false, criticalCharts: false } }, "hit system"],
  ])("%s", (_, fields, expected) => expect(verdict(fields)).toBe(expected));

  test("a miss changes nothing", () => {
    expect(new Blow({ shot: { total: 11 } }).victim).toMatchObject({ hp: 100, harms: [], conditions: [] });
  });

  test("with both charts off the card only names the location", () => {
    const { outcome, victim } = new Blow({ options: { marginChart: false, criticalCharts: false } });
    expect([outcome.zone.id, victim.hp]).toEqual(["rightLeg", 100]);
  });
});

describe("when a hit is critical", () => {
  const armored = { armor: { rightLeg: 0 } };
  const leg = { d20: 7 };
  test.each([
    ["a firearm at 20", { chart: "bullet", shot: { total: 20 } }, true],
    ["a firearm at 19", { chart: "bullet", shot: { total: 19 } }, false],
    ["a firearm at the GM's number", { chart: "bullet", options: { firearmTotal: 17 } }, true],
    ["a firearm at 20 on armour", { chart: "bullet", shot: { total: 20 }, target: armored }, false],
    [
      "a firearm's natural 20 on armour",
      { chart: "bullet", shot: { natural: 20 }, target: armored, dice: leg, options: { twentyBeatsArmor: false } },
      true,
    ],
    ["a firearm's system critical", { chart: "bullet", shot: { natural: 19, total: 19, critical: true } }, false],
    ["a blade at 20", { shot: { total: 25 } }, false],
    ["a confirmed threat", { shot: { natural: 19, confirmation: 12 } }, true],
    ["an unconfirmed natural 20", { shot: { natural: 20, confirmation: 11 } }, false],
    ["a threat on armour", { shot: { natural: 19, critical: true }, target: armored, dice: leg }, false],
    ["a natural 20 on armour", { shot: TWENTY, target: armored, dice: leg }, true],
    [
      "the same where armour holds",
      { shot: TWENTY, target: armored, dice: leg, options: { twentyBeatsArmor: false } },
      false,
    ],
    ["a target immune to criticals", { shot: TWENTY, target: { immuneToCriticals: true } }, false],
  ])("%s", (_, fields, isCritical) => expect(new Blow(fields).outcome.result).toBe(isCritical ? "critical" : "hit"));

  test("a critical that armour stops is an ordinary hit there, and shows the die that put it there", () => {
    const { outcome, damage } = new Blow({ shot: { natural: 19, critical: true }, target: armored, dice: leg });
    expect([outcome.zone.id, damage]).toEqual(["rightLeg", 9]);
    expect(outcome.working).toContainEqual(expect.objectContaining({ key: "working.location.d20" }));
  });
});

describe("where a critical lands", () => {
  const place = (fields) => new Blow({ chart: "bullet", ...fields }).victim.wound.location.id;
  const byTotal = { natural: 13, total: 20 };

  test.each([
    ["mixed", byTotal, "rightShin"],
    ["mixed", { natural: 20 }, "lowerTorso"],
    ["digit", { natural: 20 }, "head"],
    ["chart", byTotal, "lowerTorso"],
  ])("set to %s, %j strikes the %s", (criticalLocation, shot, id) => {
    expect(place({ shot, options: { criticalLocation }, dice: { d20: 4, d4: 3, d2: 2 } })).toBe(id);
  });

  test("a zone's rows keep the chart's weights", () => {
    const rows = [1, 2, 3, 4].map((d4) => place({ shot: byTotal, dice: { d4 } }));
    expect(rows).toEqual(["rightThigh", "rightThigh", "rightShin", "rightFoot"]);
  });

  test("a forequarter takes the leg rows of either side", () => {
    const limbs = [1, 8].map(
      (d8) =>
        new Blow({ chart: "bullet", body: "quadruped", shot: { natural: 17, total: 20 }, dice: { d8 } }).victim.wound
          .limb,
    );
    expect(limbs).toEqual([
      { role: "foreleg", side: "right", part: "thigh" },
      { role: "foreleg", side: "left", part: "foot" },
    ]);
  });
});

describe("roll-high damage", () => {
  const dealt = (parts, fields = {}) =>
    new Blow({ ...fields, shot: { parts, ...fields.shot } }).outcome.damage.map(({ points }) => points);
  const armor = (value, penetration = 1) => ({ target: { armor: { rightLeg: value } }, weapon: { penetration } });

  test.each([
    ["2d6 and 1d12 are column 2", [part(2, 6), part(1, 12)], {}, [6, 6]],
    ["other dice go by the percentage, rounded down", [part(1, 10)], { shot: { total: 19 } }, [6]],
    ["and deal at least 1", [part(1, 4)], { shot: { total: 12 } }, [1]],
    ["a flat part deals its value", [part(0, 0, 4)], {}, [4]],
    ["damage is never negative", [part(1, 6, -9)], {}, [0]],
    ["margins over 20 read the last row", [part(2, 6)], { shot: { total: 60 } }, [17]],
    ["armour without a value takes nothing", [part(2, 6)], armor(0), [6]],
    ["a point of armour takes 6 off the first part", [part(2, 6, 1), part(2, 6)], armor(1), [4, 6]],
    ["with nothing left the hit deals nothing", [part(2, 6, 1), part(2, 6)], armor(2), []],
    ["penetration multiplies the armour", [part(3, 6)], armor(1, 2), [3]],
    ["nil is stopped by any", [part(9, 6)], armor(1, "nil"), []],
    [
      "our own attack rolls its dice while the chart is off",
      [part(2, 8, 1)],
      { shot: { own: true }, options: { marginChart: false } },
      [7],
    ],
  ])("%s", (_, parts, fields, points) => expect(dealt(parts, fields)).toEqual(points));

  test("each part keeps its type", () => {
    const { outcome } = new Blow({ shot: { parts: [part(1, 6, 0, "slashing"), part(1, 6, 0, "fire")] } });
    expect(outcome.damage.map(({ type }) => type)).toEqual(["slashing", "fire"]);
  });

  test("with the margin chart off, a triple is rolled three times", () => {
    const dice = { d8: [1, 4, 8] };
    expect(
      critical("crushing", "neck", "triple", {
        dice,
        shot: { parts: [part(1, 8, 2)] },
        options: { marginChart: false },
      }).damage,
    ).toBe(19);
  });

  test("a share is at least a point for each 10%", () => {
    const victim = new Victim({ hp: 7, max: 7 });
    expect(critical("crushing", "neck", "percentMajor", { victim }).victim.hp).toBe(4);
  });
});

describe("extra damage", () => {
  const sneak = { kind: "extra", formula: "2d6+1", type: "" };

  test("is rolled, has the weapon's type, and can be taken off again", () => {
    const blow = new Blow().amend(sneak);
    expect([blow.outcome.damage[1], blow.victim.hp]).toMatchObject([{ points: 7, type: "piercing" }, 84]);
    expect(blow.amend({ kind: "clearExtra" }).victim.hp).toBe(91);
  });

  test("doubles its dice on a critical, and is neither multiplied nor replaced by the row", () => {
    expect(critical("crushing", "neck", "quadruple").amend(sneak).victim.hp).toBe(100 - 36 - 13);
    expect(critical("crushing", "neck", "percentMinor").amend(sneak).victim.hp).toBe(100 - 30 - 13);
  });

  test("that the system rolled counts its critical part only on a critical", () => {
    const shot = { extra: [{ points: 5, critical: 4, type: "fire", properties: [] }] };
    expect([new Blow({ shot }).damage, critical("crushing", "neck", "double", { shot }).damage]).toEqual([14, 27]);
  });

  test.each(["2d", "1d6*2", "2000d6"])("refuses %s", (formula) => {
    expect(() => new Blow().amend({ ...sneak, formula })).toThrow(/syntax|tooManyDice/);
  });
});

describe("settings", () => {
  test("the save DC is 15, another number, or the wound's", () => {
    const dc = (options) => critical("crushing", "neck", "mortal", { options }).open[0].dc;
    expect([dc({}), dc({ saveDc: 12 }), dc({ saveDcFromWound: true })]).toEqual([15, 12, 18]);
  });

  test.each([
    ["players", false, true],
    ["players", true, false],
    ["always", false, false],
    ["never", true, true],
  ])("death confirmed for %s, player-owned %s: at once is %s", (confirmDeath, playerOwned, atOnce) => {
    const blow = critical("slashing", "neck", "devastating", { options: { confirmDeath }, target: { playerOwned } });
    expect(blow.victim.conditions).toEqual(atOnce ? ["dead"] : []);
    if (atOnce) return;
    expect(blow.choose("death", "kill").victim.conditions).toEqual(["dead"]);
    expect(blow.choose("death", "spare").victim.conditions).toEqual([]);
  });

  test("a held result applies and asks nothing until it is accepted", () => {
    const options = { holdResults: "players" };
    const blow = critical("crushing", "neck", "double", { options, target: { playerOwned: true } });
    expect([blow.victim.hp, blow.victim.harms, blow.open]).toEqual([100, [], []]);
    expect([blow.choose("hold", "accept").victim.hp, blow.open.length]).toEqual([82, 1]);
    expect(new Blow({ options }).victim.hp).toBe(91);
  });

  test("a card keeps its rows when the chart is edited", () => {
    const { card, hit, outcome } = critical("bullet", "leftShin", "triple");
    const charts = { ...BUILT_IN, critical: [], margin: { rows: [] } };
    expect(resolveHit(card, hit, { charts, dice: () => [1] })).toEqual(outcome);
  });
});
