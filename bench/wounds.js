// An ordinary hit on an actor with 120 wounds, against one with 10.
/* global bench */
import assert from "node:assert/strict";
import { costOf, costRows } from "./support/cost.js";
import { interleave } from "./support/figures.js";
import { range, targetNames } from "./support/range.js";
import { BLEEDING, seat, wound } from "./support/seats.js";

const [FEW, MANY] = [10, 120];
const [TARGET] = targetNames(1);

async function patientWith(count) {
  const seats = await seat({ world: range() }, "gm");
  const { table, gm } = seats;
  await wound(seats, Array(count).fill(TARGET), BLEEDING);
  await gm.evaluate(() => (bench.fixD20(13), bench.clearLog()));
  const look = () => gm.evaluate((name) => ({ hp: bench.hp(name), wounds: bench.wounds(name).length }), TARGET);

  async function strike() {
    const before = await look();
    const cost = await costOf(seats, (name) => bench.attack("Longsword", name), TARGET);
    const after = await look();
    assert.ok(after.hp < before.hp, "The hit must hurt.");
    assert.equal(after.wounds, count, "Every wound must be in force.");
    return cost;
  }
  return { table, strike };
}

export default async function measure() {
  const patients = [await patientWith(FEW), await patientWith(MANY)];
  const sides = { few: patients[0].strike, many: patients[1].strike };
  const { few, many } = await interleave(sides, { samples: 15, warmUps: 3 });
  for (const { table } of patients) await table.close();
  return costRows(`A hit on an actor with ${MANY} wounds against ${FEW}`, many, few, { time: 2 });
}
