// Awkward dnd5e damage formulas, read through the practice table's `Roll`.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { formatFormula } from "../../src/rules/dice.js";
import { readCritical, readDamage, rollExtras } from "../../src/systems/dnd5e/formula.js";
import { Roll } from "../practice-table/client/dice/roll.js";
import { TERMS } from "../practice-table/client/dice/terms.js";

// These two need a page. Every die shows its highest face.
vi.mock("../practice-table/client/roll-modes.js", () => ({}));
vi.mock("../practice-table/client/dice/faces.js", () => ({ rollFaces: (faces, count) => Array(count).fill(faces) }));

beforeAll(() => {
  vi.stubGlobal("Roll", Roll);
  vi.stubGlobal("foundry", { dice: { terms: TERMS } });
  vi.stubGlobal("CONFIG", { Dice: { rolls: [Roll] }, DND5E: { damageTypes: { slashing: {}, fire: {}, cold: {} } } });
});
afterAll(() => vi.unstubAllGlobals());

const DATA = { mod: 3, weak: -2, level: 1, bane: "-1d4", blank: "" };

const rollOf = (parts, options) => ({ parts, data: DATA, options: { type: "slashing", ...options }, choice: "a.0" });
const inWords = (parts) => parts.map((part) => `${formatFormula(part)} ${part.type}`).join(", ");

/** The chart's parts in words, and the extra damage as "points+critical type". */
async function read(formulas) {
  const { parts, extras } = readDamage([rollOf(formulas)]);
  const rolled = await rollExtras(extras);
  return {
    parts: inWords(parts),
    extras: rolled.map(({ points, critical, type }) => `${points}+${critical} ${type}`).join(", "),
  };
}

test.each([
  ["1d8 + @mod", "1d8+3 slashing"],
  ["1d8 + @weak", "1d8-2 slashing"],
  ["1d8 - @weak", "1d8+2 slashing"],
  ["1d8 + - + - 1", "1d8+1 slashing"],
  ["+1d8", "1d8 slashing"],
  ["-2 + 1d8", "1d8-2 slashing"],
  ["-1d4 + 2d6", "-1d4+2d6 slashing"],
  ["1d6 * 2 + 1", "1d12+1 slashing"],
  ["1d8 + 2 * @weak", "1d8-4 slashing"],
  ["1d8 - 6 / -2 + 1", "1d8+4 slashing"],
  ["1d8 + 2 * -(1 + 1)", "1d8-4 slashing"],
  ["1d8 - (1 + 2)", "1d8-3 slashing"],
  ["1d8 + max(1, @mod - 1) - floor(@mod / 2)", "1d8+1 slashing"],
  ["2d8kh", "1d8+1 slashing"],
  ["2d6min3", "2d6+1 slashing"],
  ["2d6r<=2 + @mod", "2d6+4 slashing"],
  ["1d12r<3", "1d12+1 slashing"],
  ["1d8r1", "1d8 slashing"],
  ["2d6min3 * 2", "1d24+2 slashing"],
  ["1d10 - 2d4min3", "1d10-2d4-2 slashing"],
  ["1d8 + (@level - 1)d6", "1d8 slashing"],
  ["1d8 + 1d6[ Fire ] + 2[fire]", "1d8 slashing, 1d6+2 fire"],
  ["1d8 + (1d4 + 2)[cold]", "1d8 slashing, 1d6 cold"],
  ["1d8 + max(1, 2)[cold]", "1d8 slashing, 2 cold"],
  ["2 * 1d6[fire]", "1d12 fire"],
  ["1d8[two-handed + (keen] + 1", "1d8+1 slashing"],
  ["1d8[constructor]", "1d8 slashing"],
  ["@unknown", ""],
  ["@blank", ""],
  ["", ""],
])("an item's own %j is read as %j", async (formula, parts) => {
  expect(await read([formula])).toEqual({ parts, extras: "" });
});

test.each([
  ["1d6", "1d8 slashing", "6+6 slashing"],
  ["+1d6[fire] + 2", "1d8+2 slashing", "6+6 fire"],
  ["-1d4", "1d8-1d4 slashing", ""],
  ["@bane", "1d8-1d4 slashing", ""],
  ["- -1d4", "1d8 slashing", "4+4 slashing"],
  [-2, "1d8-2 slashing", ""],
])("the bonus %j makes 1d8 into %j, with extra damage %j", async (bonus, parts, extras) => {
  expect(await read(["1d8", bonus])).toEqual({ parts, extras });
});

test("a critical's own dice and bonus are kept apart", () => {
  const roll = rollOf(["1d8", "@mod"], { critical: { bonusDice: 2, bonusDamage: "1d6[fire] + @mod" } });
  expect(inWords(readDamage([roll]).parts)).toBe("1d8+3 slashing");
  expect(inWords(readCritical([roll], [roll]))).toBe("2d8+3 slashing, 1d6 fire");
});

test("a bonus that only the critical has counts with its dice doubled", () => {
  const [ordinary, critical] = [rollOf(["1d8", "1d4", "2"]), rollOf(["1d8", "1d4 + 1d4[cold] + 2 + 2"])];
  expect(inWords(readCritical([ordinary], [critical]))).toBe("2 slashing, 1d4+1d4 cold");
  expect(readCritical([ordinary], [ordinary])).toEqual([]);
});

test("a choice of types covers all the damage that names no type of its own", () => {
  const { parts, extras } = readDamage([rollOf(["1d8 + 1d4[slashing]", "1d6"], { types: ["slashing", "cold"] })]);
  const choice = { id: "a.0", types: ["slashing", "cold"] };
  expect([...parts, ...extras].map((part) => part.choice)).toEqual([choice, undefined, choice]);
});

describe("the practice table parses signs as core's public record says", () => {
  test.each([
    ["-2", ["-2"]],
    ["-1d4 - 1", ["(1d4 * -1)", "-", "1"]],
    ["1d6 - -2", ["1d6", "+", "2"]],
    ["0 + -1d4", ["0", "-", "1d4"]],
    ["1d6 * -2", ["1d6", "*", "-2"]],
  ])("%s", (formula, terms) => expect(new Roll(formula).terms.map((term) => term.formula.trim())).toEqual(terms));

  test("an operator takes no flavour", () => expect(Roll.validate("1 +[fire] 2")).toBe(false));
});
