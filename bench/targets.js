// One attack roll that hits 50 targets, against one that hits 5.
/* global bench */
import assert from "node:assert/strict";
import { costOf, costRows } from "./support/cost.js";
import { interleave } from "./support/figures.js";
import { range, targetNames } from "./support/range.js";
import { seat } from "./support/seats.js";

const [FEW, MANY] = [5, 50];

export default async function measure() {
  const seats = await seat({ world: range({ targets: FEW + MANY }) }, "gm");
  const { table, gm } = seats;
  await gm.evaluate(() => bench.fixD20(13));

  async function strike(names) {
    const hitPoints = () => gm.evaluate((all) => all.map(bench.hp), names);
    await gm.evaluate(() => bench.clearLog());
    const before = await hitPoints();
    const cost = await costOf(seats, (all) => bench.attack("Longsword", ...all), names);
    const lost = new Set((await hitPoints()).map((hp, index) => before[index] - hp));
    assert.ok(lost.size === 1 && [...lost][0] > 0, `All must lose the same, not ${[...lost].join(" or ")}.`);
    return cost;
  }

  // Each side has its own targets, so that all have been hit equally often.
  const names = targetNames(FEW + MANY);
  const sides = { few: () => strike(names.slice(0, FEW)), many: () => strike(names.slice(FEW)) };
  const { few, many } = await interleave(sides, { samples: 5, warmUps: 1 });
  await table.close();
  return costRows(`An attack on ${MANY} targets against ${FEW}`, many, few, { time: 12, bytes: 12 });
}
