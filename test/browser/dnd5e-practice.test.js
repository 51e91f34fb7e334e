// The practice table's dnd5e on its own, without the module.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import {
  applyLastRoll,
  attack,
  clickDamage,
  clickOnSheet,
  confirmRoll,
  damageRolls,
  DND5E_PROFILES,
  hpOf,
  stateOf,
  use,
} from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";

eachProfile(test, DND5E_PROFILES)(
  "attack, damage, potion and rest on v$generation with $systemVersion",
  async (profile) => {
    const table = await openTable({ ...profile, moduleDir: null });
    const [gm, bob] = await table.joinAll("gm", "bob");

    const { usage } = await attack(table, bob, { by: "Brand", weapon: "Longsword", at: "Thug 2", dice: { d20: [20] } });
    await table.dice({ d8: [4, 5] });
    await clickDamage(table, bob, usage, []);
    await confirmRoll(bob, "critical");
    await expect.poll(() => damageRolls(gm)).toEqual(["2d8 + 3"]);
    await applyLastRoll(table, gm);
    expect([await hpOf(bob, "Thug 1"), await hpOf(bob, "Thug 2")]).toEqual([40, 28]);

    await use(table, bob, { by: "Brand", item: "Potion of Healing", at: "Thug 2", dice: { d4: [1, 2] } });
    await applyLastRoll(table, gm);
    expect(await hpOf(bob, "Thug 2")).toBe(33);

    await clickOnSheet(gm, "Thug 2", null, "rest");
    await gm.evaluate(async () => void (await practice.actor("Thug 2").toggleStatusEffect("unconscious")));
    await table.settled();
    expect(await stateOf(bob, "Thug 2")).toMatchObject({
      hp: 40,
      walk: 0,
      statuses: ["incapacitated", "prone", "unconscious"],
    });
  },
);
