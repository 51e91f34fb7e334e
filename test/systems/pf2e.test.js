// The parts of the pf2e adapter that need no table: its damage formulas, and its DCs by level.
import { expect, test } from "vitest";
import { formatFormula } from "../../src/rules/dice.js";
import { persistentPart, piecesOf } from "../../src/systems/pf2e/strikes/formula.js";
import { dcShiftAt } from "../../src/systems/pf2e/level.js";

const read = (formula) =>
  piecesOf(formula).map((piece) =>
    [piece.doubled && "twice", formatFormula(piece), ...piece.flavors].filter(Boolean).join(" "),
  );

test.each([
  ["{1d6[piercing]}", ["1d6 piercing"]],
  ["{(1d4 - 1)[slashing]}", ["1d4-1 slashing"]],
  ["{(2d8 + 4)[slashing,cold-iron],1d6[fire]}", ["2d8+4 slashing cold-iron", "1d6 fire"]],
  [
    "{(2 * (2d6 + 4 + 2d6[precision]) + 1d8)[piercing]}",
    ["twice 2d6+4 piercing", "twice 2d6 precision piercing", "1d8 piercing"],
  ],
  ["{(1d6 + (1d6 + 1)[precision])[piercing]}", ["1d6 piercing", "1d6+1 precision piercing"]],
  [
    "{(4d6[doubled] + 2 * 3 + (2d6[doubled])[precision] + 1d10)[piercing]}",
    ["twice 2d6+3 piercing", "twice 1d6 precision piercing", "1d10 piercing"],
  ],
  ["{(2 * 1d6)[fire],1d10[fire,persistent]}", ["twice 1d6 fire", "1d10 fire persistent"]],
  ["{5}", ["5"]],
  ["{}", []],
])("%s is read", (formula, pieces) => expect(read(formula)).toEqual(pieces));

test.each(["", "1d6", "{1d6kh[fire]}", "{(1d6[fire]}", "{3 * 1d6}", "{floor(1d6 / 2)}"])("%j is refused", (formula) => {
  expect(() => piecesOf(formula)).toThrow(
    expect.objectContaining({ phrase: { key: "pf2e.unreadableDamage", data: { formula } } }),
  );
});

test("persistent damage, which bleed always is, can be rolled by itself", () => {
  expect(persistentPart("{(1d8 + 4)[slashing,silver],1d10[fire,persistent],1d4[bleed]}")).toBe(
    "{1d10[fire,persistent],1d4[bleed]}",
  );
  expect(persistentPart("{(1d8 + 4)[slashing,silver]}")).toBeNull();
});

test("DCs follow pf2e's table from level -1 to 25, and stay at its ends beyond", () => {
  const dcs = Array.from({ length: 29 }, (_, index) => 15 + dcShiftAt(index - 2, false)).join(" ");
  expect(dcs).toBe("13 13 14 15 16 18 19 20 22 23 24 26 27 28 30 31 32 34 35 36 38 39 40 42 44 46 48 50 50");
  expect([-1, 1, 10, 20].map((level) => 15 + dcShiftAt(level, true))).toEqual([13, 14, 17, 20]);
});
