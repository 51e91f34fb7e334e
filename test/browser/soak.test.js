import { expect, test } from "vitest";
import { afterLastTest } from "../practice-table/clean-up.js";
import { closeBrowser } from "../practice-table/table.js";
import { FAULTS } from "../soak/plan.js";
import { soak } from "../soak/soak.js";
import { CHARTS } from "../soak/world.js";
import { MATRIX } from "./support/matrix.js";

afterLastTest(closeBrowser);

test("random play through every kind of fault agrees with the ledger", { ...MATRIX, timeout: 600_000 }, async () => {
  const { tally } = await soak({ seed: 1, count: 300, faultEvery: 45 });
  const faults = FAULTS.map((kind) => `${kind} faults`);
  for (const what of [...faults, ...CHARTS, "takeovers", "hit", "critical", "treat", "undo", "time actions"]) {
    expect(tally[what], what).toBeGreaterThan(0);
  }
});
