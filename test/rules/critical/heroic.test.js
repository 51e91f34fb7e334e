// The `heroic` lethality beside `printed`, and the deaths that wait under both.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { clock, fort, kill, printed, reflex } from "../../../src/rules/charts/build-effects.js";
import { compact, expand } from "../../../src/rules/compact.js";
import { cardSchema } from "../../../src/rules/hits/card.js";
import { resolveHit } from "../../../src/rules/hits/resolve.js";
import { damageOf } from "../../../src/rules/wounds/apply.js";
import { bleedOf } from "../../../src/rules/wounds/flow.js";
import { words } from "../../../tools/source.js";
import { Blow, critical, part, Victim } from "../support.js";
import { CHARTS, locationsOf, rowsOf } from "./expected.js";

const options = { lethality: "heroic" };
const heroic = (chart, location, row, fields) => critical(chart, location, row, { options, ...fields });
const stakes = ({ outcome }) => outcome.checks.map(({ stake }) => words(stake));
const kinds = ({ victim }) => victim.harms.map(({ kind }) => kind);

/** A GM's chart whose one row does not bleed, and whose locations do only what is given. */
function ownChart(effects, atLocation = []) {
  const [, base] = BUILT_IN.critical;
  const rows = [{ ...base.rows[0], id: "own", range: [1, 100], dc: "15", bleed: 0, effects }];
  const locations = base.locations.map((row) => ({ ...row, effects: atLocation }));
  return { ...BUILT_IN, critical: [{ ...base, locations, rows }] };
}
const own = (effects, { atLocation, ...fields } = {}) =>
  heroic("slashing", "leftShin", "own", { charts: ownChart(effects, atLocation), ...fields });

describe("a mace to the foot of a dragon with 136 hit points", () => {
  // 1d6+4 at margin 10 is 5 + 4.
  const mace = (lethality) =>
    critical("crushing", "leftFoot", "deathNext", {
      options: { lethality },
      body: "quadruped",
      shot: { total: 28, ac: 18, parts: [part(1, 6, 4, "bludgeoning")] },
      victim: new Victim({ hp: 136, max: 136, con: 21, npc: true }),
    });

  test("as printed, kills it at 127 whatever is rolled or treated", () => {
    const { victim } = mace("printed").rollAll(true);
    expect(victim.hp).toBe(127);
    expect(victim.treat("treat", 30).wait(6).conditions).toContain("dead");
  });

  test("in heroic, leaves a bleeding foot on a made save", () => {
    const blow = mace("heroic");
    expect(stakes(blow)[0]).toBe("against death in 1 round");
    expect(blow.open[0]).toMatchObject({ kind: "fort", dc: 15, stake: { provenance: "supplied" } });
    const { victim } = blow.rollAll(true);
    expect([victim.hp, victim.wound.clocks, bleedOf(victim.wound)]).toEqual([127, [], 2]);
    expect(victim.wait(12).conditions).toEqual([]);
  });

  test("in heroic, starts a clock on a failed one, which treatment stops", () => {
    expect(mace("heroic").rollAll(false).victim.wait(6).conditions).toContain("dead");
    expect(mace("heroic").rollAll(false).victim.treat("treat", 20).wait(600).conditions).toEqual([]);
  });
});

describe("a greatsword against a goblin with 10 hit points", () => {
  // 2d6+4 at +6 against AC 15. A 19 is margin 10 and a 20 margin 11: both read 10, plus 4.
  const swing = (lethality, natural) => {
    const victim = new Victim({ hp: 10, max: 10, npc: true });
    const shot = { natural, total: natural + 6, ac: 15, critical: natural === 20, parts: [part(2, 6, 4, "slashing")] };
    const answers = natural === 20 ? { location: "leftShin", row: "percentMinor" } : {};
    return new Blow({ options: { lethality }, shot, answers, victim, dice: { face: 2 } }).receipt.points;
  };

  test.each([
    ["printed", 2],
    ["heroic", 14],
  ])("%s: a 19 deals 14, and a critical of two tenths deals %i", (lethality, points) => {
    expect([swing(lethality, 19), swing(lethality, 20)]).toEqual([14, points]);
  });
});

describe("a share of 30%, where normal damage is 9", () => {
  const share = (max, fields) =>
    heroic("slashing", "leftShin", "percentMajor", { victim: new Victim({ hp: max, max }), ...fields });

  test.each([
    [20, 9],
    [100, 30],
    [500, 36],
  ])("of %i hit points is %i", (max, points) => {
    expect(share(max).receipt.points).toBe(points);
  });

  test("is halved after its limits, and extra damage comes on top", () => {
    const halved = (max) => share(max).amend({ kind: "halve", halved: true }).receipt.points;
    expect([halved(20), halved(500)]).toEqual([4, 18]);
    expect(share(20).amend({ kind: "extra", formula: "5", type: "" }).receipt.points).toBe(14);
  });

  test("follows a corrected total", () => {
    // Margin 10 makes normal damage 13.
    const blow = share(500).amend({ kind: "value", key: "total", value: 22 });
    expect(blow.victim.hp).toBe(500 - 52);
    expect(blow.undo().victim.hp).toBe(500);
  });

  test.each([
    ["vulnerable takes 18 of the ordinary hit, and not the share of 12", 40, 2, 18],
    ["resistant takes the share of 6, and not 4 of the ordinary hit", 20, 0.5, 6],
  ])("one who is %s", (_, max, factor, points) => {
    const resist = (damage) =>
      damage.reduce((all, each) => all + Math.floor(each.points * (each.direct ? 1 : factor)), 0);
    expect(resist(damageOf(share(max).outcome, { max }, resist))).toBe(points);
  });

  test("has its limits from the weapon's own dice while the margin chart is off", () => {
    // 2d6+3 with threes.
    expect(share(500, { options: { ...options, marginChart: false } }).receipt.points).toBe(36);
  });

  test.each([
    [{ str: 1, con: 1 }, 9],
    [{ str: 10, con: 10 }, 12],
    [{ str: 50, con: 50 }, 36],
  ])("is tallied within the same limits, for %j", (scores, points) => {
    // Three dice at margin 5 deal 9, and a leg holds twice STR + CON.
    const { victim } = new Blow({
      options: { ...options, criticalMargin: 5 },
      shot: { kind: "rollUnder" },
      answers: { location: "leftShin", row: "percentMajor" },
      target: { capacity: { ...scores, tallies: {} } },
    });
    expect(victim.ledger.tallies).toEqual([{ zone: "leftLeg", points }]);
  });
});

describe("a grave result", () => {
  test.each([
    ["death", ["slashing", "neck", "devastating"], ({ victim }) => victim.conditions.includes("dead")],
    ["losing the limb", ["slashing", "leftThigh", "devastating"], (blow) => kinds(blow).includes("limb")],
    ["losing the limb's use", ["thrusting", "leftThigh", "devastating"], (blow) => kinds(blow).includes("limb")],
    ["paralysis", ["bullet", "leftThigh", "massivePermanent"], (blow) => kinds(blow).includes("paralysis")],
    ["a coma", ["bullet", "head", "massivePermanent"], (blow) => kinds(blow).includes("coma")],
  ])("waits for a save against %s, and follows it when it is overruled", (risk, where, suffers) => {
    expect(suffers(critical(...where))).toBe(true);
    const blow = heroic(...where);
    expect([stakes(blow)[0], suffers(blow)]).toEqual([`against ${risk}`, false]);
    expect(suffers(blow.roll(false))).toBe(true);
    expect(suffers(blow.amend({ kind: "overrule", key: "row.heroic", success: true }))).toBe(false);
    expect(blow.victim.wound.bleed).toBeGreaterThanOrEqual(2);
  });

  test("that has had its Fortitude save gets no other", () => {
    const blow = heroic("bullet", "head", "double").rollAll(false);
    expect([blow.outcome.checks.length, blow.victim.conditions]).toEqual([2, expect.arrayContaining(["dead"])]);
    expect(stakes(own([reflex(kill)]).roll(false))).toEqual(["against death", "against death (save 2)"]);
  });

  test("to which the target is immune asks for none", () => {
    const target = { immuneToConditions: ["paralyzed"] };
    expect(stakes(own([printed({ kind: "paralysis" })], { target }))).toEqual([]);
  });

  test("on a GM's chart has one save for its row, and bleeds although the row does not", () => {
    const effects = [printed({ kind: "severLimb" }), kill, kill];
    const blow = own(effects);
    expect(stakes(blow)).toEqual([expect.stringMatching(/^against losing the limb(,| and) death$/)]);
    expect([kinds(blow.roll(true)), bleedOf(blow.victim.wound)]).toEqual([["wound"], 2]);
    expect(own(effects).roll(false).victim.conditions).toContain("dead");
    expect(bleedOf(own(effects, { target: { bloodless: true } }).roll(true).victim.wound)).toBe(0);
  });

  test("that is saved against does not excuse the location's own", () => {
    expect(own([kill], { atLocation: [fort(kill)] }).roll(true, false).victim.conditions).toContain("dead");
  });

  test("needs a new save when the GM picks another row", () => {
    const blow = heroic("slashing", "neck", "devastating").rollAll(true).amend({ kind: "row", id: "deathNext" });
    expect(blow.open.map(({ key }) => key)).toEqual(["row.heroic"]);
  });
});

test("a thrust with a clock of rounds does not stick, so that the clock can be stopped", () => {
  expect(critical("thrusting", "neck", "double").rollAll(false).victim.wound.stuck).not.toBeNull();
  const { victim } = heroic("thrusting", "neck", "double").rollAll(false);
  expect(victim.treat("treat", 15).wound.clocks).toEqual([]);
});

test("a GM's certain clock of days is stopped by surgery", () => {
  const { victim } = own([clock("2", "days", true)]).roll(false);
  expect(victim.operate("surgery", 20).wound.clocks).toEqual([]);
});

test.each(CHARTS)("on every row of the %s chart, heroic keeps its promises and no two saves read alike", (chart) => {
  const locations = locationsOf(chart).filter(({ id }) => !id.startsWith("right"));
  for (const [location, row] of locations.flatMap(({ id }) => rowsOf(chart).map((each) => [id, each.id]))) {
    const name = `${location}, ${row}`;
    const play = (saved) => {
      const blow = heroic(chart, location, row, { dice: { d6: [1] } });
      // One at a time, since a lost arm has no need of a save to hold on.
      while (blow.open.length) blow.roll(saved);
      return blow;
    };
    const [made, failed] = [play(true), play(false)];
    expect([made.victim.conditions.includes("dead"), kinds(made)], name).toEqual([
      false,
      expect.not.arrayContaining([expect.stringMatching(/limb|coma|paralysis/)]),
    ]);
    expect(
      failed.victim.wound.clocks.filter(({ certain }) => certain),
      name,
    ).toEqual([]);
    expect(made.receipt.points, name).toBeGreaterThanOrEqual(9);
    const rows = failed.outcome.checks.map(({ who, stake }) => who + words(stake));
    expect(new Set(rows).size, name).toBe(rows.length);
  }
});

test("three lost fingers give five saves, each for something else", () => {
  const blow = critical("slashing", "leftForearm", "followThrough", { dice: { d6: [1, 3], face: 1 } }).rollAll(false);
  expect(stakes(blow)).toEqual([
    "against dropping the held item, perhaps losing fingers",
    "against losing fingers",
    "to keep the thumb fit to reattach",
    "to keep the index finger fit to reattach",
    "to keep the middle finger fit to reattach",
  ]);
});

test("a stored card keeps its lethality, and one without any is printed", () => {
  const stored = (blow) => JSON.parse(JSON.stringify(compact(cardSchema, { ...blow.card, hits: [blow.hit] })));
  const read = (record) => v.parse(cardSchema, expand(cardSchema, record));
  const blow = heroic("slashing", "neck", "devastating").rollAll(true);
  const card = read(stored(blow));
  expect(resolveHit(card, card.hits[0], null)).toEqual(blow.outcome);
  const old = stored(critical("slashing", "neck", "devastating", { options: { saveDc: 12 } }));
  expect([old.options, read(old).options.lethality]).toEqual([{ saveDc: 12 }, "printed"]);
});

describe("the death of an important creature", () => {
  const behead = (settings) =>
    critical("slashing", "neck", "devastating", { target: { important: true }, options: settings });

  test("waits for the GM", () => {
    const blow = behead();
    expect(blow.victim.conditions).not.toContain("dead");
    expect(blow.choose("death", "kill").victim.conditions).toContain("dead");
    expect(blow.choose("death", "spare").victim.conditions).not.toContain("dead");
  });

  test("does not where a player character's would not", () => {
    expect(behead({ confirmDeath: "never" }).victim.conditions).toContain("dead");
  });
});
