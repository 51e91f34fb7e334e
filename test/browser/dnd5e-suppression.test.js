// dnd5e's own damage never lands on top of ours, and works for all that is left to it.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { weapon } from "../practice-table/systems/dnd5e/builders.js";
import {
  applyLastRoll,
  attack,
  clickDamage,
  confirmRoll,
  damageRolls,
  DND5E_PROFILES,
  hpOf,
  use,
} from "./support/dnd5e.js";
import { lastHit, openYard } from "./support/dnd5e-yard.js";
import { eachProfile } from "./support/matrix.js";

const FOES = Object.fromEntries(["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K"].map((name) => [name, {}]));

const ITEMS = [
  weapon("Sun Blade", "1d8 radiant"),
  weapon("Sweep", "1d8 slashing", { activity: { target: { template: { type: "cone" } } } }),
];

const told = (table, user, pattern) =>
  table.notifications.filter((notice) => notice.user === user && pattern.test(notice.text));

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  let table, gm, alice;
  beforeAll(async () => void ({ table, gm, alice } = await openYard({ ...profile, foes: FOES, items: ITEMS })));
  afterAll(() => table.close());

  async function strike(weaponName, at, dice) {
    await table.clearDice();
    return attack(table, alice, { by: "Hero", weapon: weaponName, at, dice });
  }

  /** The damage rolls that `work` adds to the log. */
  async function rolledBy(work) {
    const before = (await damageRolls(gm)).length;
    await work();
    await table.settled();
    return (await damageRolls(gm)).slice(before);
  }

  const procedures = async (marginChart, criticalCharts) => {
    await table.setSetting("house-damage.marginChart", marginChart);
    await table.setSetting("house-damage.criticalCharts", criticalCharts);
    await table.settled();
  };

  test("the Damage button of an attack that we dealt rolls nothing, and says why", async () => {
    const { usage } = await strike("Longsword", "A", { d20: [13] });
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual([]);
    expect(await rolledBy(() => clickDamage(table, gm, usage))).toEqual([]);
    expect(told(table, "alice", /does not roll it again/)).toHaveLength(1);
    expect(await hpOf(gm, "A")).toBe(92);
  });

  test("nor does a macro that rolls the damage straight after", async () => {
    await strike("Longsword", "A", { d20: [13] });
    const rollDamage = (name) =>
      alice.evaluate(async (itemName) => {
        const [activity] = practice.item("Hero", itemName).system.activities.getByType("attack");
        await activity.rollDamage({}, { configure: false });
      }, name);
    expect(await rolledBy(() => rollDamage("Longsword"))).toEqual([]);
    expect(await rolledBy(() => rollDamage("Spear"))).toEqual(["1d6 + 3"]);
  });

  test("the same weapon still rolls damage from a card without an attack", async () => {
    await strike("Longsword", "A", { d20: [13] });
    const usage = await alice.evaluate(
      async () => (await practice.item("Hero", "Longsword").use({ subsequentActions: false })).message.id,
    );
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual(["1d8 + 3"]);
  });

  test.each([
    ["Fire Bolt", "B", "2d10", 9],
    ["Sun Blade", "C", "2d8 + 3", 12],
    ["Sweep", "D", "2d8 + 3", 12],
  ])("%s stays with dnd5e, critical included", async (name, at, formula, points) => {
    const { usage } = await strike(name, at, { d20: [20], d8: [4, 5], d10: [4, 5] });
    expect(await hpOf(gm, at)).toBe(100);
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual([formula]);
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, at)).toBe(100 - points);
  });

  test("Sneak Attack keeps its own button, and can be added on the card instead", async () => {
    await strike("Longsword", "E", { d20: [13] });
    await use(table, alice, { by: "Hero", item: "Sneak Attack", at: "E", dice: { d6: [4, 5] } });
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, "E")).toBe(100 - 8 - 9);

    await strike("Longsword", "F", { d20: [13], d6: [2, 3] });
    await lastHit(alice).locator("[data-hd=extra]").click();
    await alice.locator("dialog [name=formula]").fill("2d6");
    await alice.locator("dialog [data-action=ok]").click();
    await expect.poll(() => hpOf(gm, "F")).toBe(100 - 8 - 5);
  });

  test("an undone hit goes back to dnd5e", async () => {
    const before = await hpOf(gm, "A");
    const { usage } = await strike("Longsword", "A", { d20: [13] });
    await lastHit(gm).getByRole("button", { name: "Adjust" }).click();
    await lastHit(gm).locator("[data-hd=undo]").click();
    await expect.poll(() => hpOf(gm, "A")).toBe(before);
    await table.settled();
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual(["1d8 + 3"]);
  });

  test("a weapon that fits no chart is ours once the GM assigns it one", async () => {
    await gm.evaluate(async () => {
      const profile = { format: 1, data: JSON.stringify({ chart: "slashing" }) };
      await practice.item("Hero", "Sun Blade").update({ "flags.house-damage.profile": profile });
    });
    await table.settled();
    const before = await hpOf(gm, "C");
    const { usage } = await strike("Sun Blade", "C", { d20: [13] });
    expect(await hpOf(gm, "C")).toBe(before - 8);
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual([]);
  });

  test("an attack that is ours for one target only is not applied to it again", async () => {
    await gm.evaluate(async () => {
      const profile = { format: 1, data: JSON.stringify({ repFigure: true, values: { rep: 5 } }) };
      await practice.actor("G").update({ "flags.house-damage.profile": profile });
    });
    await table.settled();
    const { usage } = await strike("Fire Bolt", ["G", "H"], { d20: [13], d6: [1], d10: [7] });
    await clickDamage(table, alice, usage);
    await applyLastRoll(table, gm);
    expect([await hpOf(gm, "G"), await hpOf(gm, "H")]).toEqual([100, 93]);
    expect(told(table, "gm", /was left out/)).toHaveLength(1);

    await gm.evaluate(async () => {
      for (const name of ["G", "H"]) practice.actor(name).getActiveTokens()[0].control({ releaseOthers: false });
      await game.messages.contents.findLast((message) => message._rollType === "damage").applyChatCardDamage(null, 1);
      for (const token of [...canvas.tokens.controlled]) token.release();
    });
    await table.settled();
    expect([await hpOf(gm, "G"), await hpOf(gm, "H")]).toEqual([100, 86]);
    expect(told(table, "gm", /was left out/)).toHaveLength(2);
  });

  test("without the margin chart dnd5e rolls an ordinary hit, but never its own critical", async () => {
    await procedures(false, true);
    const { usage } = await strike("Longsword", "I", { d20: [13] });
    expect(await hpOf(gm, "I")).toBe(100);
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/right leg/i);
    expect(await rolledBy(() => clickDamage(table, alice, usage, ["Alt"]))).toEqual(["1d8 + 3"]);
    await clickDamage(table, alice, usage, []);
    expect(await alice.locator(".roll-configuration [data-action=critical]").count()).toBe(0);
    await confirmRoll(alice);

    const critical = await strike("Longsword", "I", { d20: [20, 7, 19], d100: [10], d4: [1, 1] });
    expect(await hpOf(gm, "I")).toBe(90);
    expect(await rolledBy(() => clickDamage(table, alice, critical.usage))).toEqual([]);
  });

  test("without the critical charts a critical is dnd5e's, and an ordinary hit ours", async () => {
    await procedures(true, false);
    const { usage } = await strike("Longsword", "J", { d20: [20] });
    expect(await hpOf(gm, "J")).toBe(100);
    expect(await rolledBy(() => clickDamage(table, alice, usage))).toEqual(["2d8 + 3"]);
    await strike("Longsword", "J", { d20: [13] });
    expect(await hpOf(gm, "J")).toBe(92);
  });

  test("with both off the card only names the location", async () => {
    await procedures(false, false);
    const { usage } = await strike("Pistol", "K", { d20: [17], d10: [6] });
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/chest/i);
    await clickDamage(table, alice, usage);
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, "K")).toBe(91);
  });
});

/** Rolls and applies damage as soon as an attack is rolled, as an automation module does. */
const AUTOMATION = `Hooks.on("dnd5e.postRollAttack", async (rolls, { subject }) => {
  for (const roll of (await subject.rollDamage({}, { configure: false })) ?? []) {
    for (const { actor } of game.user.targets) await actor.applyDamage([{ value: roll.total, type: roll.options.type }]);
  }
});`;

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  test("beside a module that applies damage itself it lands once, and the GM is told", async () => {
    const modules = [{ id: "wire", title: "Quick Roller", script: AUTOMATION }];
    const { table, gm } = await openYard({ ...profile, modules });
    await attack(table, gm, { by: "Hero", weapon: "Longsword", at: "Foe", dice: { d20: [13] } });
    expect(await hpOf(gm, "Foe")).toBe(92);

    const heard = [...told(table, "gm", /./).map(({ text }) => text), await gm.locator("#chat").innerText()].join("\n");
    expect(heard).toMatch(/Quick Roller rolls attack and damage together/);
  });

  test("when our handler throws, dnd5e's attack posts and its damage can be rolled", async () => {
    const { table, gm, alice } = await openYard(profile);
    table.expectErrors(/unreadable sword/);
    await alice.evaluate(() => {
      const { prototype } = practice.item("Hero", "Longsword").system.activities.getByType("attack")[0].constructor;
      const { getDamageConfig } = prototype;
      // Only House Damage asks for the damage before the attack is rolled.
      prototype.getDamageConfig = () => {
        prototype.getDamageConfig = getDamageConfig;
        throw new Error("An unreadable sword");
      };
    });
    const { usage } = await attack(table, alice, {
      by: "Hero",
      weapon: "Longsword",
      at: "Foe",
      dice: { d20: [13], d8: [2] },
    });
    await clickDamage(table, alice, usage);
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, "Foe")).toBe(95);
    const heard = [...told(table, "gm", /./).map(({ text }) => text), await gm.locator("#chat").innerText()].join("\n");
    expect(heard).toContain("An unreadable sword");
  });
});
