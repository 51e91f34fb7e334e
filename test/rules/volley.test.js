import { expect, test } from "vitest";
import { pairNearest } from "../../src/rules/volley.js";

/** Figures stand on a line, and go by their places. */
const pair = (attackers, targets, suits) =>
  Object.fromEntries(pairNearest(attackers, targets, (one, other) => Math.abs(one - other), suits));

test("the nearest pair is made first, whatever the order of selection", () => {
  expect(pair([0, 4], [5, 9])).toEqual({ 4: 5, 0: 9 });
});

test("no target takes a second attacker while another has none", () => {
  expect(pair([1, 2, 3], [4, 20])).toEqual({ 3: 4, 2: 20, 1: 4 });
});

test("spare targets are left alone, and without targets nobody is paired", () => {
  expect([pair([1], [9, 3]), pair([1], [])]).toEqual([{ 1: 3 }, {}]);
});

test("two who touch one enemy both fight it, and one who touches none takes the nearest that is free", () => {
  expect(pair([3, 5, 12], [4, 20], (one, other) => Math.abs(one - other) === 1)).toEqual({ 3: 4, 5: 4, 12: 20 });
});
