import { expect, test } from "vitest";
import { readFormula } from "../../../src/rules/dice.js";
import { asFeet } from "../../../src/ui/editor/length-cell.js";

test.each([
  ["1.5", "5"],
  [" 4,5 m", "15"],
  ["2", "7"],
  ["1d6 × 0.3", "1d6"],
  ["2d6x0,3 m", "2d6"],
  ["(1d4+5) * .3", "1d4+5"],
])("%j in metres is %j in feet", (typed, feet) => {
  expect(asFeet(typed)).toBe(feet);
});

test.each(["", "1d6", "1d6 m", "-3", "5 ft", "1d6 × 0.5", "1d4+5 × 0.3"])("%j is never taken for feet", (typed) => {
  expect(readFormula(asFeet(typed))).toBe("syntax");
});
