// What a dnd5e attack deals, through dnd5e's own resistances.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ammunition, damage, GEAR, weapon } from "../practice-table/systems/dnd5e/builders.js";
import { attack, DND5E_PROFILES, hpOf, stateOf, updateActor } from "./support/dnd5e.js";
import { lastHit, openYard } from "./support/dnd5e-yard.js";
import { eachProfile } from "./support/matrix.js";

const mundane = { value: ["slashing", "piercing"], bypasses: ["mgc"] };

const FOES = {
  Plain: {},
  Ghoul: { traits: { dr: mundane } },
  Wraith: { traits: { dr: mundane } },
  Werewolf: { traits: { di: mundane } },
  Imp: { traits: { di: { value: ["fire"] }, dv: { value: ["slashing"] } } },
  Warded: { temp: 5 },
  Marked: {},
  Ogre: {},
  Giant: {},
  Left: {},
  Right: { scores: { dex: 18 } },
  Covered: { effects: [{ name: "Behind a wall", statuses: ["coverTotal"] }] },
  Troll: { traits: { dr: { value: ["piercing"] } } },
  Duellist: {},
  Priest: { effects: [{ name: "Bless", statuses: ["concentrating"] }] },
};

const ITEMS = [
  weapon("Magic Sword", "1d8 slashing", { properties: ["mgc"], magicalBonus: 1 }),
  weapon("Flame Sword", "1d8 slashing", { activity: { damage: { parts: [damage("2d6 fire")] } } }),
  weapon("Odd Sword", "2d6r<3 + 2d12kh[fire] - floor(@mod / 2) slashing"),
  weapon("Fist", "1 + @mod bludgeoning", { kind: "natural" }),
  weapon("Vicious Axe", "1d12 slashing", {
    activity: { attack: { critical: { threshold: 19 } }, damage: { critical: { bonus: "7" } } },
  }),
  weapon("Revolver", "2d8 piercing", { kind: "martialR", properties: ["fir"] }),
  GEAR.shortbow,
  ammunition("Last Arrow", "arrow", 1, { properties: ["mgc"], magicalBonus: 2, uses: { autoDestroy: true } }),
];

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  let table, gm, alice;
  beforeAll(async () => void ({ table, gm, alice } = await openYard({ ...profile, foes: FOES, items: ITEMS })));
  afterAll(() => table.close());

  /** The hit points that one attack takes off a foe. */
  async function dealt(weaponName, at, dice = { d20: [13] }, button = "attack") {
    await table.clearDice();
    const before = await hpOf(gm, at);
    await attack(table, alice, { by: "Hero", weapon: weaponName, at, dice, button });
    return before - (await hpOf(gm, at));
  }

  test("a hit deals the margin chart's damage, and a miss none", async () => {
    expect(await dealt("Longsword", "Plain")).toBe(5 + 3);
    expect(await dealt("Longsword", "Plain", { d20: [13] }, "twoHanded")).toBe(6 + 3);
    expect(await dealt("Spear", "Plain", { d20: [13] }, "thrown")).toBe(3 + 3);
    expect(await dealt("Longsword", "Plain", { d20: [5] })).toBe(0);
  });

  test("a resistance halves a plain sword, and not a magic one", async () => {
    expect(await dealt("Longsword", "Ghoul")).toBe(4);
    // +1 makes the margin 8, which is 70%.
    expect(await dealt("Magic Sword", "Ghoul")).toBe(5 + 4);
  });

  test("each damage part keeps its type", async () => {
    expect(await dealt("Flame Sword", "Plain")).toBe(8 + 7);
    expect(await dealt("Flame Sword", "Imp")).toBe(2 * 8);
  });

  test("a formula is read by the most that each type's dice can roll", async () => {
    // Column 2 twice, less 1. The reroll adds 1 and the kept die 2. dnd5e adds no modifier to a formula that names it.
    expect(await dealt("Odd Sword", "Ogre")).toBe(7 + 1 - 1 + 7 + 2);
    expect(await dealt("Odd Sword", "Imp")).toBe(2 * (7 + 1 - 1));
    expect(await dealt("Fist", "Ogre")).toBe(4);
  });

  test("a lowered threshold makes a critical, and the weapon's critical bonus counts only then", async () => {
    expect(await dealt("Vicious Axe", "Giant")).toBe(7 + 3);
    expect(await dealt("Vicious Axe", "Giant", { d20: [19, 7, 19], d100: [10], d4: [1, 1] })).toBe(10 + 7);
  });

  test("a total of 20 is critical for a firearm, and not for a blade", async () => {
    await dealt("Longsword", "Ogre", { d20: [15] });
    expect(await lastHit(alice).getAttribute("class")).not.toContain("hd-critical");
    await dealt("Revolver", "Ogre", { d20: [15, 19], d100: [10], d6: [1] });
    expect(await lastHit(alice).getAttribute("class")).toContain("hd-critical");
  });

  test("an immunity stops a critical, unless the weapon gets past it", async () => {
    expect(await dealt("Longsword", "Werewolf", { d20: [20] })).toBe(0);
    expect((await stateOf(gm, "Werewolf")).effects).toEqual([]);
    expect(await dealt("Magic Sword", "Werewolf", { d20: [20, 7, 19], d100: [10], d4: [2, 2] })).toBe(20);
  });

  test("a share of hit points ignores resistances, and extra damage beside it does not", async () => {
    const key = profile.systemVersion === "6" ? "system.rolls.damage.rwak.bonus" : "system.bonuses.rwak.damage";
    await updateActor(table, alice, "Hero", { [key]: "1d8" });
    const points = await dealt("Pistol", "Troll", { d20: [20, 7, 19], d100: [10], d6: [3], d8: [5, 7] });
    await updateActor(table, alice, "Hero", { [key]: "" });
    expect(points).toBe(30 + (5 + 7) / 2);
  });

  test("a bonus's dice are rolled and not read from the chart", async () => {
    const key = profile.systemVersion === "6" ? "system.rolls.damage.mwak.bonus" : "system.bonuses.mwak.damage";
    await updateActor(table, alice, "Hero", { [key]: "1d6 + 2" });
    const points = await dealt("Longsword", "Marked", { d20: [13], d6: [6] });
    await updateActor(table, alice, "Hero", { [key]: "" });
    expect(points).toBe(5 + 3 + 2 + 6);
  });

  test("temporary hit points go first", async () => {
    await dealt("Longsword", "Warded");
    expect(await stateOf(gm, "Warded")).toMatchObject({ hp: 97, temp: 0 });
  });

  test("the last arrow is still magic, though dnd5e deletes it", async () => {
    // +2 makes the margin 9.
    expect(await dealt("Shortbow", "Wraith")).toBe(4 + 3 + 2);
    expect(await gm.evaluate(() => practice.actor("Hero").items.some((item) => item.name === "Last Arrow"))).toBe(
      false,
    );
  });

  test("each target is hit by its own margin, and none behind total cover", async () => {
    await attack(table, alice, {
      by: "Hero",
      weapon: "Longsword",
      at: ["Left", "Covered", "Right"],
      dice: { d20: [13] },
    });
    expect([await hpOf(gm, "Left"), await hpOf(gm, "Covered"), await hpOf(gm, "Right")]).toEqual([92, 100, 94]);
    expect(await dealt("Longsword", "Covered", { d20: [20] })).toBe(0);
    expect(table.notifications.filter(({ user, text }) => user === "alice" && /total cover/.test(text))).toHaveLength(
      2,
    );
  });

  test("a hit asks for one concentration save", async () => {
    await dealt("Longsword", "Priest");
    expect(await gm.locator("#chat .concentration").count()).toBe(1);
  });

  test("the kept die names the location, and a bonus never does", async () => {
    expect(await dealt("Longsword", "Duellist", { d20: [20, 13] }, "disadvantage")).toBe(8);
    expect(await lastHit(alice).getAttribute("class")).not.toContain("hd-critical");
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/right leg/i);

    await dealt("Magic Sword", "Duellist", { d20: [13] });
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/right leg/i);

    await dealt("Longsword", "Duellist", { d20: [20, 13, 10, 19], d100: [10] }, "advantage");
    expect(await lastHit(alice).getAttribute("class")).toContain("hd-critical");
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/left thigh/i);
  });
});
