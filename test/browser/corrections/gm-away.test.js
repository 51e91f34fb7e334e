// What happens to a patient while no GM is there keeps its place before later attacks.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, shoot } from "../support/cards.js";
import { stateOf } from "../support/dnd5e.js";
import { act } from "../support/wounds.js";

test("healing with no GM there does not heal a later miss that is turned into a hit", async () => {
  const table = await openTable();
  const [first, alice] = await table.joinAll("gm", "alice");
  const shot = { by: "Thug 2", weapon: "Pistol", at: "Mara" };
  await shoot(table, first, { ...shot, dice: { d20: [13] } });
  await table.leave(first);
  await act(table, alice, () => practice.actor("Mara").applyDamage([{ value: 100, type: "healing" }]));

  const gm = await table.join("gm");
  // This card shows that the new tab has taken over.
  await shoot(table, gm, { ...shot, at: "Brand", dice: { d20: [2] } });
  await cards(gm).nth(1).waitFor();
  const full = (await stateOf(gm, "Mara")).hp;
  await shoot(table, gm, { ...shot, dice: { d20: [5] } });
  await adjust(table, lastCard(gm), "Change AC…", { fields: { value: "-10" } });
  expect((await stateOf(gm, "Mara")).hp).toBeLessThan(full);
});
