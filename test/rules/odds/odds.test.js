// Every expected figure here is worked out from the rules, with its arithmetic beside it.
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../src/rules/charts/built-in.js";
import { NO_REP } from "../../../src/rules/odds/duel.js";
import { meanOf, sample, SAMPLES } from "../../../src/rules/odds/measure.js";
import { attackPlayer } from "../../../src/rules/odds/play-attack.js";
import { MATRIX } from "../../browser/support/matrix.js";
import { chances, duel, exact, fateChances, fates, near, oddsOf, results } from "./duels.js";
import { complete } from "./support.js";

const PISTOL = { chart: "bullet", attack: { ac: 12 } };

describe("miss, hit and critical, in twentieths", () => {
  test.each([
    ["a sword at +5 hits AC 15 on 10–20", {}, [9, 10, 1]],
    ["only a natural 20 hits AC 40", { attack: { ac: 40 } }, [19, 0, 1]],
    ["a natural 1 misses AC 0", { attack: { ac: 0 } }, [1, 18, 1]],
    ["a pistol at +5 totals 20 on 15–20", PISTOL, [6, 8, 6]],
    [
      "a vest stops the criticals of digits 5, 6 and 7",
      { ...PISTOL, target: { armor: { chest: 0, abdomen: 0 } } },
      [6, 11, 3],
    ],
    ["a firearm total of 24 leaves 19 and 20", { ...PISTOL, options: { firearmTotal: 24 } }, [6, 12, 2]],
    ["threats on 19–20 confirm 11 times in 20", { attack: { threat: 19, critical: 2 } }, [9, 9.9, 1.1]],
    ["an unconfirmed threshold of 19 hits AC 40", { attack: { threat: 19, ac: 40 } }, [18, 0, 2]],
    ["the immune take none", { target: { immuneToCriticals: true } }, [9, 11, 0]],
    // The chart's d20 finds the chest on 1–3.
    [
      "armour holds 3 in 20 of the 20s",
      { target: { armor: { chest: 0 } }, options: { twentyBeatsArmor: false } },
      [9, 10.15, 0.85],
    ],
    [
      "a shot that needs 18 still misses on 17",
      { chart: "bullet", attack: { kind: "rollUnder", needed: 18, dice: 2, luck: 0 } },
      [4, 16, 0],
    ],
  ])("%s", (_, given, [miss, hit, critical]) => {
    expect(results(oddsOf(given).result)).toEqual(near({ miss, hit, critical }, 1 / 20));
  });

  test.each([
    ["adamantine armour takes none", "ordinary", 0],
    ["a swarm takes its own", "doubleDice", 1],
  ])("by the system alone, %s", (_, onCritical, critical) => {
    const { systemResult, systemDamage } = oddsOf({ target: { immuneToCriticals: true, onCritical } });
    expect(results(systemResult)).toEqual(near({ miss: 9, hit: 11 - critical, critical }, 1 / 20));
    // 2d6+3 is 10 on average, and a critical adds 7.
    expect(meanOf(systemDamage)).toBeCloseTo((11 * 10 + critical * 7) / 20, 10);
  });

  test("the system alone gives that pistol a critical on 20 only", () => {
    expect(results(oddsOf(PISTOL).systemResult)).toEqual(near({ miss: 6, hit: 13, critical: 1 }, 1 / 20));
  });
});

describe("damage", () => {
  const PLAIN = { target: { immuneToCriticals: true } };

  test("margins 0–10 read 2, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10 for two dice, plus 3", () => {
    const twentieths = { 0: 9, 5: 2, 6: 1, 7: 1, 8: 1, 9: 2, 10: 1, 11: 1, 12: 1, 13: 1 };
    expect(chances(oddsOf(PLAIN).damage)).toEqual(near(twentieths, 1 / 20));
  });

  test("resistance halves those, rounded down, before a reduction of 2", () => {
    const { damage } = oddsOf({ ...PLAIN, resistance: { percent: 50, reduction: 2 } });
    expect(chances(damage)).toEqual(near({ 0: 11, 1: 2, 2: 3, 3: 2, 4: 2 }, 1 / 20));
  });

  test("the system rolls 2d6+3 on ten faces, and 4d6+3 on one", () => {
    const { systemDamage } = oddsOf();
    expect(meanOf(systemDamage)).toBeCloseTo((10 * 10 + 17) / 20, 10);
    expect(chances(systemDamage)).toMatchObject(near({ 0: 9, 5: 10 / 36, 27: 1 / 1296 }, 1 / 20));
  });

  test("a confirmed ×3 multiplies the modifier too", () => {
    const { systemDamage } = oddsOf({ attack: { critical: 3 } });
    expect(meanOf(systemDamage)).toBeCloseTo((10.45 * 10 + 0.55 * 30) / 20, 10);
  });

  test("with both procedures off it is the system's own", () => {
    const { damage, systemDamage } = oddsOf({ options: { marginChart: false, criticalCharts: false } });
    expect(chances(damage)).toEqual(near(chances(systemDamage)));
  });

  test("a bullet critical at margin 0, on 100 hit points", () => {
    // Normal damage is 2 + 3. Rows in hundredths: 25 of 1d6 × 10, 25 of 2d4 × 10, 13 of ×2, 5 of ×3, 5 of ×4, 27 normal.
    const { damage } = oddsOf({ chart: "bullet", hp: 100, attack: { ac: 40 } });
    expect(meanOf(exact(damage))).toBeCloseTo((25 * 35 + 25 * 50 + 13 * 10 + 5 * 15 + 5 * 20 + 27 * 5) / 2000, 10);
    expect(chances(damage)).toMatchObject(near({ 5: 27, 10: 13 + 25 / 6, 15: 5, 80: 25 / 16 }, 1 / 2000));
  });

  test("a lucky shot with Luck 10 reads row 10 for half of the rolls at margin 0", () => {
    // One die at margins 0–9 reads 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, and at 10 it reads 5.
    const { damage } = oddsOf({ chart: "bullet", attack: { kind: "rollUnder", needed: 10, dice: 1, luck: 10 } });
    expect(chances(damage)).toEqual(near({ 0: 10, 1: 2.5, 2: 2, 3: 3, 4: 2, 5: 0.5 }, 1 / 20));
  });
});

describe("fates", () => {
  const TWENTY = { chart: "bullet", attack: { ac: 40 } };

  test("of a bullet critical with every save made", () => {
    // 93–94 is a coma or paralysis, 89–94 maims, and 95–100 is certain death.
    expect(fates({ ...TWENTY, saves: { fort: 99, reflex: 99 } })).toEqual(
      near({ dropped: 2, maimed: 6, dead: 6, doomed: 6 }, 1 / 2000),
    );
  });

  test("of a bullet critical with every save failed", () => {
    // The lower torso's 1d20 rounds are ten or fewer half of the time: always on a vital hit, and with two clocks on 89–92.
    const lowerTorso = 0.85 / 2 + 0.05 + (0.04 * 3) / 4;
    const expected = {
      dropped: 0.02 + 0.98 / 20,
      // Two forearms, the hand 1 time in 6.
      maimed: 0.06 + (0.94 * 2) / 20 / 6,
      // Upper torso, neck and head are 5 faces, and the lower torso is 3.
      dead: 0.06 + (0.94 * 5) / 20 + (lowerTorso * 3) / 20,
      doomed: 0.06 + 0.94 / 20,
    };
    expect(fates({ ...TWENTY, saves: { fort: -99, reflex: -99 } })).toEqual(near(expected, 1 / 20));
  });

  test.each([
    [{ fort: 4 }, {}, 10 / 20],
    [{ fort: 4 }, { saveDc: 20 }, 15 / 20],
    [{ fort: 99, naturals: true }, {}, 1 / 20],
  ])("a head shot kills on two failed saves: %j, %j", (saves, options, fails) => {
    const { doomed } = fates({
      ...TWENTY,
      saves,
      options: { ...options, confirmDeath: "always", holdResults: "always" },
    });
    expect(doomed).toBeCloseTo((0.06 + (0.94 * fails ** 2) / 20) / 20, 10);
  });

  test("an NPC on 10 hit points is dropped by the four best rolls, and counts as dead but not beyond saving", () => {
    const given = { hp: 10, vitals: { npc: true }, target: { immuneToCriticals: true } };
    expect(fates(given)).toEqual(near({ dropped: 4, maimed: 0, dead: 4, doomed: 0 }, 1 / 20));
  });

  describe("on a GM's chart whose one row deals 5 and bleeds 2", () => {
    const provenance = { range: "custom", dc: "custom", bleed: "custom" };
    const [bullet] = BUILT_IN.critical;
    const fire = {
      ...bullet,
      id: "fire",
      locations: bullet.locations.map((row) => ({ ...row, effects: [] })),
      rows: [{ id: "burn", range: [1, 100], dc: "15", bleed: 2, effects: [], provenance }],
    };
    const charts = { ...BUILT_IN, critical: [fire] };

    test.each([
      ["15 hit points end 10 under", 15, {}, 1],
      ["16 end 9 under", 16, {}, 0],
      ["11 reach death at -14", 11, { deadAt: -14 }, 1],
      ["12 do not", 12, { deadAt: -14 }, 0],
      ["an NPC's 25 reach 0", 25, { npc: true }, 1],
    ])("%s", (_, hp, vitals, dead) => {
      const given = { charts, chart: "fire", damage: "5", attack: { ac: 40 }, hp, vitals };
      expect(fates(given)).toEqual(near({ dropped: 0, maimed: 0, dead, doomed: 0 }, 1 / 20));
    });
  });

  test("a Rep 4 figure is dead on a 6 and out on 4 or 5, and has no damage to show", () => {
    const given = { ...PISTOL, target: { rep: { ...NO_REP, figure: true, rep: 4 } } };
    expect(fates(given)).toEqual(near({ dropped: 3, maimed: 0, dead: 1, doomed: 1 }, 14 / 20 / 6));
    expect(oddsOf(given).damage).toBeNull();
  });

  test("a Rep 4 shooter in the open hits on 4–6", () => {
    const given = {
      chart: "bullet",
      attack: { kind: "rep" },
      attackerRep: { rep: 4 },
      target: { rep: { ...NO_REP, rep: 5 } },
    };
    expect(fates(given)).toEqual(near({ dropped: 2, maimed: 0, dead: 1, doomed: 1 }, 3 / 36));
  });
});

test.each(["bullet", "slashing", "thrusting", "crushing"])(
  "exact %s odds agree with playing the unpruned chart",
  MATRIX,
  (chart) => {
    const given = { chart, hp: 24, damage: "9", attack: { ac: 40 } };
    const runs = 5000;
    const play = attackPlayer(duel(given));
    // The first pick is the attack's d20. Holding it at 20 makes every sample a critical.
    const critical = (pick, rolled = false) => play((ways) => (rolled ? pick(ways) : ((rolled = true), 19))).finish();
    const sampled = fateChances(complete(sample((pick) => critical(pick).fates, runs)));
    for (const [fate, chance] of Object.entries(fates(given))) {
      const perCritical = chance * 20;
      expect(perCritical).toBeGreaterThan(0.01);
      expect(Math.abs(sampled[fate] - perCritical)).toBeLessThan(
        4 * Math.sqrt((perCritical * (1 - perCritical)) / runs),
      );
    }
  },
);

test("a weapon of too many dice is sampled, and says so, while its chance to hit stays exact", () => {
  const { result, damage } = oddsOf({
    damage: "10d100",
    options: { marginChart: false },
    target: { immuneToCriticals: true },
  });
  expect([result.samples, damage.samples]).toEqual([null, SAMPLES]);
  expect(Math.abs(meanOf(damage) - (11 / 20) * 505)).toBeLessThan(5);
});
