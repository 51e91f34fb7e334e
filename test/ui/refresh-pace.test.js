import { expect, test } from "vitest";
import { RefreshPace } from "../../src/ui/refresh-pace.js";

/** The milliseconds spent on views while `count` changes arrive, each 20 ms after the work before it. */
function workFor(count, cost) {
  const pace = new RefreshPace();
  let [now, work] = [0, 0];
  for (let change = 0; change < count; change++) {
    now += 20;
    if (pace.waitAt(now)) continue;
    pace.worked(now, (now += cost));
    work += cost;
  }
  return work;
}

test("a cheap view follows every change", () => {
  expect(workFor(1000, 3)).toBe(3000);
});

test("a costly view follows the few changes of one action", () => {
  expect(workFor(3, 40)).toBe(120);
});

test("ten times the patients, each with a row and three changes, cost less than ten times the work", () => {
  expect(workFor(600, 50)).toBeLessThan(10 * workFor(60, 5));
});

test("however costly a view, the next waits a second at most", () => {
  const pace = new RefreshPace();
  pace.worked(0, 2000);
  expect(pace.waitAt(2000)).toBe(1000);
});
