import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { creature } from "../practice-table/systems/dnd5e/builders.js";
import { scene, token } from "../practice-table/world-builder.js";

test("a defeated NPC that is healed while the writer is gone gets up under the next one", async () => {
  const thug = creature("5.3.3", { name: "Thug", hp: 5 });
  const yard = scene({ name: "Yard", columns: 4, rows: 4, tokens: [token(thug, 1, 1)] });
  const table = await openTable({ world: { system: "dnd5e", actors: [thug], scenes: [yard] } });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const { api } = game.modules.get("house-damage");
    await api.inflictCritical(practice.token("Thug"), { chart: "bullet", row: "double", damage: 10 });
    await api.heal(practice.token("Thug"));
  });
  const gm2 = await table.join("gm2");
  await table.settled();
  const isDead = () => gm2.evaluate(() => practice.actor("Thug").statuses.has("dead"));
  expect(await isDead()).toBe(true);

  table.hold(gm);
  await gm2.evaluate(async () => void (await practice.actor("Thug").applyDamage([{ value: 3, type: "healing" }])));
  await table.leave(gm);
  await expect.poll(isDead, { timeout: 10_000 }).toBe(false);
});
