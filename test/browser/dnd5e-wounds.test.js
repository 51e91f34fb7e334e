// How wounds reach dnd5e's numbers, and how its healing and rests reach wounds.
import { describe, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { GEAR } from "../practice-table/systems/dnd5e/builders.js";
import ready from "../practice-table/worlds/dnd5e.js";
import {
  applyLastRoll,
  attack,
  clickOnSheet,
  DND5E_PROFILES,
  hpOf,
  stateOf,
  updateActor,
  use,
} from "./support/dnd5e.js";
import { BLEEDING_3, LAMED, lastHit, openYard, turnOf } from "./support/dnd5e-yard.js";
import { eachProfile, MATRIX } from "./support/matrix.js";

/** The harms on a token's actor, read from its effects. */
const harmsOf = (page, name) =>
  page.evaluate((who) => {
    const stored = practice.actor(who).effects.map((effect) => effect.flags["house-damage"]?.harm);
    return stored.filter(Boolean).map(({ data }) => JSON.parse(data));
  }, name);

const shoot = (table, page, at, dice) => attack(table, page, { by: "Hero", weapon: "Pistol", at, dice });

function lamedLegs(profile) {
  test("three lamed legs leave a speed of 0, in feet and in metres", async () => {
    const foes = { Feet: { walk: 25 }, Metres: { walk: 7.5, units: "m" } };
    const { table, gm, alice } = await openYard({ ...profile, foes });
    for (const [name, oneHealed, whole] of [
      ["Feet", 5, 25],
      ["Metres", 1.5, 7.5],
    ]) {
      const heal = async (harms) => {
        const ids = harms.map(({ id }) => id);
        await gm.evaluate(
          async ([who, gone]) => void (await practice.actor(who).deleteEmbeddedDocuments("ActiveEffect", gone)),
          [name, ids],
        );
      };
      for (let wound = 0; wound < 3; wound++) await shoot(table, alice, name, LAMED);
      await expect.poll(() => stateOf(alice, name)).toMatchObject({ walk: 0, fly: 0 });
      const [first, ...rest] = await harmsOf(gm, name);
      await heal([first]);
      await expect.poll(() => stateOf(alice, name)).toMatchObject({ walk: oneHealed, fly: 0 });
      await heal(rest);
      await expect.poll(() => stateOf(alice, name)).toMatchObject({ walk: whole, fly: 0, effects: [] });
    }
  });
}
// Each of these stores a speed, or an effect on it, in a shape of its own.
describe.each(DND5E_PROFILES)("speed on v$generation with dnd5e $systemVersion", lamedLegs);
describe.each([
  { generation: 13, systemVersion: "5.0" },
  { generation: 14, systemVersion: "5.3" },
])("speed on v$generation with dnd5e $systemVersion", MATRIX, lamedLegs);

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  test("bleeding takes temporary hit points first, past resistance and concentration", async () => {
    const { table, gm, alice } = await openYard({ ...profile, foes: { Foe: { traits: { dr: { value: ["ALL"] } } } } });
    await shoot(table, alice, "Foe", BLEEDING_3);
    await updateActor(table, gm, "Foe", { "system.attributes.hp": { value: 10, temp: 5 } });
    await gm.evaluate(async () => void (await practice.actor("Foe").toggleStatusEffect("concentrating")));
    await turnOf(table, gm, "Foe");
    expect(await stateOf(alice, "Foe")).toMatchObject({ hp: 10, temp: 2 });
    await turnOf(table, gm, "Foe");
    expect(await stateOf(alice, "Foe")).toMatchObject({ hp: 9, temp: 0 });
    expect(await gm.locator("#chat .concentration").count()).toBe(0);
  });

  test("a potion closes the wound that bleeds most, and a number typed into the bar closes none", async () => {
    const { table, gm, alice } = await openYard(profile);
    const open = async () =>
      (await harmsOf(gm, "Foe")).filter(({ state }) => state === "open").map(({ bleed }) => bleed);
    await shoot(table, alice, "Foe", LAMED);
    await shoot(table, alice, "Foe", BLEEDING_3);
    await gm.evaluate(async () => void (await practice.actor("Foe").applyDamage(-2, { isDelta: true })));
    await table.settled();
    expect((await open()).sort()).toEqual([1, 3]);

    await use(table, alice, { by: "Hero", item: "Potion of Healing", at: "Foe", dice: { d4: [4, 4] } });
    await applyLastRoll(table, gm);
    await expect.poll(open).toEqual([1]);
  });

  test("a long rest heals a stop-gapped wound, and leaves an open one", async () => {
    const { table, gm, alice } = await openYard({ ...profile, foes: { Patched: {}, Open: {} } });
    await shoot(table, alice, "Patched", LAMED);
    await shoot(table, alice, "Open", LAMED);
    await gm.evaluate(async () => {
      const effect = practice.actor("Patched").effects.find((each) => each.flags["house-damage"]?.harm);
      const wound = { ...JSON.parse(effect.flags["house-damage"].harm.data), state: "stopGap" };
      await effect.update({ "flags.house-damage.harm.data": JSON.stringify(wound) });
    });
    await table.settled();
    for (const name of ["Open", "Patched"]) await clickOnSheet(gm, name, null, "rest");
    await expect.poll(() => stateOf(alice, "Patched")).toMatchObject({ hp: 100, walk: 30, effects: [] });
    expect(await stateOf(alice, "Open")).toMatchObject({ hp: 100, walk: 20 });
  });

  test("a save counts dnd5e's bonuses, and a failed one drops what that hand holds", async () => {
    const armed = { items: [GEAR.club, GEAR.scimitar, GEAR.shield], scores: { dex: 12, con: 14 } };
    const { table, gm, alice } = await openYard({
      ...profile,
      foes: { Tough: { ...armed, saves: ["con"] }, Weak: armed },
    });
    const shoulder = (row) => ({ d20: [20, row, 11], d100: [10] });
    await shoot(table, alice, "Tough", shoulder(15));
    expect((await stateOf(gm, "Tough")).equipped).toEqual(["Club", "Scimitar", "Shield"]);

    await attack(table, gm, { by: "Weak", weapon: "Scimitar", at: "Hero", dice: { d20: [2] } });
    await shoot(table, alice, "Weak", shoulder(15));
    expect((await stateOf(gm, "Weak")).equipped).toEqual(["Club", "Shield"]);
    await shoot(table, alice, "Weak", shoulder(17));
    expect((await stateOf(gm, "Weak")).equipped).toEqual(["Club"]);
  });

  test("blood in the eyes lowers attack rolls, and a scar Charisma; a knockout is dnd5e's own condition", async () => {
    const { table, gm, alice } = await openYard({ ...profile, foes: { Sprayed: { items: [GEAR.club] }, Scarred: {} } });
    // A slash to the chest whose saves all fail.
    await attack(table, alice, {
      by: "Hero",
      weapon: "Longsword",
      at: "Sprayed",
      dice: { d20: [20, 1, 2, 2], d100: [10] },
    });
    const rolled = await attack(table, gm, { by: "Sprayed", weapon: "Club", at: "Hero", dice: { d20: [5] } });
    expect(await gm.evaluate((id) => game.messages.get(id).rolls[0].total, rolled.attack)).toBe(5 + 2 - 2);

    await attack(table, alice, {
      by: "Hero",
      weapon: "Longsword",
      at: "Scarred",
      dice: { d20: [20, 20, 2, 2, 2], d100: [10] },
    });
    await expect.poll(() => stateOf(gm, "Scarred")).toMatchObject({ charisma: 9, walk: 0 });
    expect((await stateOf(gm, "Scarred")).statuses).toEqual(expect.arrayContaining(["unconscious", "prone"]));
  });

  test("armour, a beast's body and the undead are read from the sheet", async () => {
    const foes = {
      Mailed: { items: [GEAR.chainShirt] },
      Scaled: { hide: 14 },
      Nimble: { hide: 11 },
      Wolf: { kind: "beast" },
      Zombie: { kind: "undead" },
    };
    const { table, gm, alice } = await openYard({ ...profile, foes });
    const critical = async (at, natural) => {
      await table.clearDice();
      await shoot(table, alice, at, { d20: [natural, 19, 19], d100: [10] });
      return (await lastHit(alice).getAttribute("class")).includes("hd-critical");
    };
    // A pistol's total of 20 or more is critical only on a bare zone; 18 is the left arm.
    expect([await critical("Mailed", 18), await critical("Scaled", 18), await critical("Nimble", 18)]).toEqual([
      false,
      false,
      true,
    ]);
    await critical("Wolf", 13);
    expect(await lastHit(alice).locator(".hd-place").innerText()).toMatch(/hindquarter/i);

    expect(await critical("Zombie", 18)).toBe(true);
    const [zombie, nimble] = [await hpOf(gm, "Zombie"), await hpOf(gm, "Nimble")];
    await turnOf(table, gm, "Zombie");
    expect([await hpOf(gm, "Zombie"), await hpOf(gm, "Nimble")]).toEqual([zombie, nimble - 1]);
  });
});

describe("the ready world's presets", () => {
  const presets = Object.fromEntries(ready({}).presets.map(({ label, dice }) => [label, dice]));

  async function play(label, user, by, weapon) {
    const table = await openTable();
    const [gm, player] = await table.joinAll("gm", user);
    await attack(table, player, { by, weapon, at: "Thug 1", dice: presets[label] });
    // A face left over would fall into the visitor's next roll.
    expect(Object.values(table.diceLeft()).flat()).toEqual([]);
    return { gm, harms: await harmsOf(gm, "Thug 1") };
  }

  test.each([
    ["alice", "Mara", "Pistol"],
    ["bob", "Brand", "Longsword"],
  ])("cost a finger when %s attacks", async (...who) => {
    const { harms } = await play("A lost finger", ...who);
    expect(harms.find(({ kind }) => kind === "fingers").fingers).toHaveLength(1);
  });

  test("lame a leg", async () => {
    const { gm } = await play("A bullet in the leg", "alice", "Mara", "Pistol");
    expect((await stateOf(gm, "Thug 1")).walk).toBe(20);
  });

  test("club a thug into the wall", async () => {
    const { gm } = await play("Clubbed into the wall", "bob", "Brand", "Club");
    expect(await gm.evaluate(() => practice.token("Thug 1").x)).toBe(700);
  });

  test("leave a spear stuck", async () => {
    const { harms } = await play("A stuck spear", "bob", "Brand", "Spear");
    expect(harms[0].stuck).toMatchObject({ weapon: "Spear" });
  });
});
