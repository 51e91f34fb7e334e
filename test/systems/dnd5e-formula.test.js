// Awkward dnd5e damage formulas, read through the practice table's `Roll`.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { formatFormula } from "../../src/rules/dice.js";
import { readDamage, rollExtras } from "../../src/systems/dnd5e/formula.js";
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

/** The chart's parts in words, and the extra damage as "points+critical type". */
async function read(formulas, critical) {
  const options = { type: "slashing", critical };
  const { parts, extras } = readDamage([{ parts: formulas, data: DATA, options }], Boolean(critical));
  const rolled = await rollExtras(extras);
  return {
    parts: parts.map((part) => `${formatFormula(part)} ${part.type}`).join(", "),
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
  ["2d8kh", "1d8 slashing"],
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

test("a critical's own dice and bonus count only on a critical", async () => {
  expect(await read(["1d8"], { bonusDice: 2, bonusDamage: "1d6[fire] + @mod" })).toEqual({
    parts: "1d8 slashing",
    extras: "0+16 slashing, 0+6 fire, 0+3 slashing",
  });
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
