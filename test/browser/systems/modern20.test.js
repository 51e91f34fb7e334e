// Modern20 with the built module: the critical charts on top of the system's own damage.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { adjust, cards, lastCard, nextRound, textOf } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { press, statusesOf, valueOf } from "../support/sheets.js";

const hp = (page, name) => valueOf(page, name, "system.hp.value");
const offered = (page) => page.locator("#chat .m20-card-buttons button:visible").allTextContents();

eachProfile(describe, GENERATIONS)("Modern20 on v%i", (generation) => {
  const open = (options) => openTable({ world: "modern20", generation, ...options });
  async function click(table, page, name, dice) {
    if (dice) await table.dice(dice);
    await page.locator("#chat").getByRole("button", { name }).last().click();
    await table.settled();
  }

  test("an ordinary hit gets its location, and the system's buttons deal it", async () => {
    const table = await open();
    const [gm, alice] = await table.joinAll("gm", "alice");
    await press(table, alice, { by: "Nina", item: "Beretta 92F", at: "Enforcer", dice: { d20: [7] } });
    await expect.poll(() => textOf(lastCard(alice))).toContain("Chest");
    expect(await hp(gm, "Enforcer")).toBe(40);
    await click(table, alice, "Damage", { d6: [3, 4] });
    await gm.evaluate(() => void practice.target("Enforcer"));
    await click(table, gm, "Apply");
    expect(await hp(gm, "Enforcer")).toBe(33);
  });

  test("with the margin chart on, a burst is read from the column for four dice", async () => {
    const table = await open({ settings: { "house-damage.marginChart": true } });
    const [gm] = await table.joinAll("gm");
    await press(table, gm, { by: "Nina", item: "Uzi", button: "Burst", at: "Enforcer", dice: { d20: [14] } });
    const points = await gm.evaluate(() =>
      game.modules.get("house-damage").api.rules.chartDamage({ dice: 4, margin: 4 }),
    );
    await expect.poll(() => hp(gm, "Enforcer")).toBe(40 - points);
    expect(await offered(gm)).toEqual([]);
  });

  test("a doubled burst asks once for the massive-damage save, and the dying bleed with one save a turn", async () => {
    const table = await open();
    const [gm, alice] = await table.joinAll("gm", "alice");
    const dice = { d20: [17, 19], d100: [52], d6: Array(9).fill(2) };
    await press(table, alice, { by: "Nina", item: "Uzi", button: "Burst", at: "Enforcer", dice });
    await expect.poll(() => hp(gm, "Enforcer")).toBe(40 - 16);
    await expect.poll(() => offered(gm)).toEqual(["Fortitude save (DC 15)"]);
    expect(await offered(alice)).toEqual([]);

    await click(table, gm, "Fortitude save", { d20: [2] });
    for (let turn = 0; turn < 7; turn++) {
      await gm.evaluate(async () => void (await game.combat.nextTurn()));
      await table.settled();
    }
    await expect.poll(() => hp(gm, "Enforcer")).toBe(-1 - 2 * 2);
    expect(await statusesOf(gm, "Enforcer")).toEqual(["dying", "house-damage-bleeding", "unconscious"]);
    expect(await offered(gm)).toEqual(["Fortitude save (DC 20)", "Fortitude save (DC 20)"]);

    for (let round = 0; round < 4; round++) await nextRound(table, gm);
    await expect.poll(() => statusesOf(gm, "Enforcer")).toContain("dead");
    const marks = await gm.evaluate(
      () => practice.actor("Enforcer").effects.filter(({ statuses }) => statuses.has("dead")).length,
    );
    expect(marks).toBe(1);
  });

  test("a blade's threat is resolved by its confirmation, slows a character, and can be undone", async () => {
    const table = await open();
    const [gm, alice, bob] = await table.joinAll("gm", "alice", "bob");
    await press(table, bob, { by: "Sal", item: "Machete", at: "Nina", dice: { d20: [19] } });
    expect(await cards(gm).count()).toBe(0);
    await click(table, bob, "Confirm critical", { d20: [14, 7], d100: [70], d6: [3] });
    await expect.poll(() => hp(gm, "Nina")).toBe(34 - 5);
    expect([await offered(bob), await offered(gm)]).toEqual([[], []]);

    await click(table, alice, "Roll", { d20: [3, 10] });
    await expect.poll(() => textOf(lastCard(alice))).toContain("Failed (9)");
    const speed = () => valueOf(alice, "Nina", "system.derived.speed.value");
    await expect.poll(speed).toBe(20);
    await adjust(table, lastCard(gm), "Undo hit");
    await expect.poll(async () => [await hp(gm, "Nina"), await speed()]).toEqual([34, 30]);
  });

  test("a bullet that armour keeps from being critical hands the damage back to the system", async () => {
    const table = await open();
    const [gm] = await table.joinAll("gm");
    await press(table, gm, { by: "Enforcer", button: "Colt M1911", at: "Sal", dice: { d20: [17] } });
    await expect.poll(() => offered(gm)).toEqual(["Damage"]);
    expect(await hp(gm, "Sal")).toBe(34);
  });
});
