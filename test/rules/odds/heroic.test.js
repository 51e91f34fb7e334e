// The odds under `heroic`. Every expected figure is worked out from the rules, with its arithmetic beside it.
import { describe, expect, test } from "vitest";
import { killsOrMaims } from "../../../src/rules/odds/fate.js";
import { chanceOf } from "../../../src/rules/odds/measure.js";
import { chances, exact, fates, near, oddsOf } from "./duels.js";

const options = { lethality: "heroic" };
/** Only a natural 20 hits, at margin 0, so 2d6+3 deals 2 + 3. */
const TWENTY = { chart: "bullet", attack: { ac: 40 }, options };

describe("damage", () => {
  // The bullet chart's rows in hundredths: 25 of 1d6 tenths, 25 of 2d4 tenths, 13 of ×2, 5 of ×3, 5 of ×4, 27 normal.
  const criticals = (given) => ({ ...chances(oddsOf({ ...TWENTY, ...given }).damage), 0: 0 });

  test("on 100 hit points, every share but 10% stops at 4 × 5", () => {
    const expected = { 0: 0, 5: 27, 10: 13 + 25 / 6, 15: 5, 20: 5 + (25 * 5) / 6 + 25 };
    expect(criticals({ hp: 100 })).toEqual(near(expected, 1 / 2000));
  });

  test("on 10 hit points, shares of up to 50% rise to 5", () => {
    // 1d6 is 5 or less 5 times in 6. 2d4 is 5 or less 10 times in 16, then 6, 7 and 8 in 3, 2 and 1.
    const low = { 5: 27 + (25 * 5) / 6 + (25 * 10) / 16, 6: 25 / 6 + (25 * 3) / 16, 7: (25 * 2) / 16, 8: 25 / 16 };
    expect(criticals({ hp: 10 })).toEqual(near({ 0: 0, ...low, 10: 13, 15: 5, 20: 5 }, 1 / 2000));
  });

  test("a vulnerable target of 10 takes 2 × 5 in place of every share", () => {
    const expected = { 0: 0, 10: 27 + 50, 20: 13, 30: 5, 40: 5 };
    expect(criticals({ hp: 10, resistance: { percent: 200 } })).toEqual(near(expected, 1 / 2000));
  });

  test("margins 11–20 read 10 once and 11 nine times for two dice, plus 3", () => {
    // +5 against AC 5 hits on 2–20, at a margin of the die. Margins 2–10 read 3, 4, 5, 6, 6, 7, 8, 9, 10.
    const { damage } = oddsOf({ options, attack: { ac: 5 }, target: { immuneToCriticals: true } });
    expect(chances(damage)).toEqual(near({ 0: 1, 6: 1, 7: 1, 8: 1, 9: 2, 10: 1, 11: 1, 12: 1, 13: 2, 14: 9 }, 1 / 20));
  });

  test("a roll-under margin stops at row 12 too", () => {
    // Needing 40, faces 1–16 hit at margins of 24 or more. Row 12 reads 11 for two dice.
    const attack = { kind: "rollUnder", needed: 40, dice: 2, luck: 0 };
    expect(chances(oddsOf({ options, chart: "bullet", attack }).damage)).toEqual(near({ 0: 4, 11: 16 }, 1 / 20));
  });
});

describe("fates", () => {
  test("of a bullet critical with every save made", () => {
    // Only the Flaws of 89–92 remain. As printed these are 2, 6, 6 and 6.
    expect(fates({ ...TWENTY, saves: { fort: 99, reflex: 99 } })).toEqual(
      near({ dropped: 0, maimed: 4, dead: 0, doomed: 0 }, 1 / 2000),
    );
  });

  test("with every save failed, only the head shot is beyond saving", () => {
    const given = { ...TWENTY, saves: { fort: -99, reflex: -99 } };
    const asPrinted = fates({ ...given, options: {} });
    // The head is 1 face in 20, of 1 attack in 20. Untreated clocks still kill.
    expect(fates(given)).toEqual(near({ ...asPrinted, doomed: 1 / 400 }));
  });

  describe("of a crushing critical, where Fortitude fails half of the time and Reflex never", () => {
    const given = { ...TWENTY, chart: "crushing", saves: { fort: 4, reflex: 99 } };
    // 93 kills at the head, which is 2 faces in 20, and 94 there or at the neck, 3 faces. 95–100 are clocks of rounds.
    const [kills, clocks] = [(0.01 * 2) / 20 + (0.01 * 3) / 20, 0.06];
    // 89–92 give a Flaw, and are none of those rows.
    const flaws = 0.04;

    test("half of the deaths are saved against", () => {
      const { maimed, dead, doomed } = fates(given);
      expect({ maimed, dead, doomed }).toEqual(
        near({ maimed: flaws, dead: (kills + clocks) / 2, doomed: kills / 2 }, 1 / 20),
      );
    });

    test.each([
      ["printed", flaws + kills + clocks],
      ["heroic", flaws + kills / 2],
    ])("%s kills or maims by the sum of what no treatment stops", (lethality, chance) => {
      const { fate } = oddsOf({ ...given, options: { lethality } });
      expect(chanceOf(exact(fate), killsOrMaims)).toBeCloseTo(chance / 20, 10);
    });

    test("the save takes the wound's DC where the settings say so", () => {
      // +4 fails DC 21 on 16 faces, and DC 22 on 17.
      const { doomed } = fates({ ...given, options: { ...options, saveDcFromWound: true } });
      expect(doomed).toBeCloseTo((0.01 * (2 / 20) * (16 / 20) + 0.01 * (3 / 20) * (17 / 20)) / 20, 10);
    });
  });
});
