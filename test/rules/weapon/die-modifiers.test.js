// Averages worked out by hand.
import { expect, test } from "vitest";
import { modifierBonus } from "../../../src/rules/weapon/die-modifiers.js";

test.each([
  // 3, 3, 3, 4, 5, 6.
  [2, 6, "min3", 2 * 0.5],
  // A 1 or a 2 becomes 3.5.
  [2, 6, "r<=2", (2 * (2.5 + 1.5)) / 6],
  [2, 6, "r<3", (2 * (2.5 + 1.5)) / 6],
  [1, 8, "r", 3.5 / 8],
  // Only one die is rerolled, in the 11 of 36 rolls that hold a 1.
  [2, 6, "r1=1", (11 / 36) * 2.5],
  // 3 to 6, evenly.
  [1, 6, "rr<=2", 1],
  // 1, 2, 3, 4, 4, 4 against a d4.
  [1, 6, "max4", 0.5],
  [2, 8, "kh", 93 / 16 - 4.5],
  [2, 8, "kl", 51 / 16 - 4.5],
  [4, 6, "dl", 15869 / 1296 - 10.5],
  [1, 6, "x", 3.5 / 5],
  [1, 6, "xo", 3.5 / 6],
  // After the reroll a 1 has the chance 1/36, and a 2 the chance 7/36.
  [1, 6, "r1min3", 2.5 / 6 + (2 * 1 + 7) / 36],
  [2, 6, "", 0],
  [2, 6, "cs>3", 0],
  [1, 6, "x>0", 0],
  [1, 6, "rr<7", 0],
])("%id%i%s adds its share to the average", (dice, faces, modifiers, bonus) => {
  expect(modifierBonus(dice, faces, modifiers)).toBeCloseTo(bonus, 9);
});
