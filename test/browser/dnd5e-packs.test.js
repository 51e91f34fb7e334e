// Actors as dnd5e's packs store them, unchanged, from the sheet to a bleeding token.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { actor, combat, scene, token } from "../practice-table/world-builder.js";
import { cards, lastCard, nextRound, notices, press, shoot, textOf } from "./support/cards.js";
import { attack, DND5E_PROFILES, hpOf, stateOf, updateActor } from "./support/dnd5e.js";
import { HERO, MONSTER, SWARM, WISP } from "./support/dnd5e-packs.js";
import { eachProfile } from "./support/matrix.js";

const GIANT = MONSTER.name;

function world() {
  const actors = [actor({ ...HERO, owners: ["alice"] }), ...[MONSTER, SWARM, WISP].map((data) => actor(data))];
  const moor = scene({ name: "Moor", tokens: actors.map((each, index) => token(each, 1 + 3 * index, 4)) });
  const combats = [combat(moor, { Ysolde: 15, [GIANT]: 5 }, { round: 1 })];
  return { title: "A moor", system: "dnd5e", actors, scenes: [moor], combats };
}

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  let table, gm, alice;
  beforeAll(async () => {
    table = await openTable({ ...profile, world });
    [gm, alice] = await table.joinAll("gm", "alice");
  });
  afterAll(() => table.close());

  /** Makes an ordinary hit on the swarm, and gives what was read of it. */
  async function read(by, weapon, more) {
    await updateActor(table, gm, "Midges", { "system.attributes.hp.value": 200 });
    const ids = await attack(table, gm, { by, weapon, at: "Midges", dice: { d20: [13] }, ...more });
    const request = await gm.evaluate((id) => game.messages.get(id).flags["house-damage"].request.data, ids.attack);
    const { weapon: facts, reach, shots } = JSON.parse(request).attack;
    const written = ({ dice, flat, type }) => [...dice.map((die) => `${die.count}d${die.faces}`), flat, type].join(" ");
    const damage = shots[0].parts.map((part) => written(part).trim()).join(", ");
    return { ...facts, reach, damage, bonus: shots[0].total - 13, dealt: 200 - (await hpOf(gm, "Midges")) };
  }

  test("a hero's numbers come from class, species, armour and the effects of items in use", async () => {
    // 10, 6, 6, 3 and 6 from the levels, and for each of them 2 from Constitution and 1 from Hardy.
    expect(await alice.evaluate(() => practice.actor("Ysolde").system.attributes.hp.max)).toBe(31 + 15);
    expect(await stateOf(alice, "Ysolde")).toMatchObject({ hp: 46, ac: 16, walk: 35 });
    expect(await stateOf(gm, GIANT)).toMatchObject({ hp: 200, ac: 12, walk: 40 });
  });

  test("an actor that is created in the page is the same, and so is its token", async () => {
    const placed = await gm.evaluate(async (text) => {
      const created = await Actor.create(JSON.parse(text));
      const draft = await created.getTokenDocument({ name: "Twin", x: 100, y: 100 });
      const [{ displayName, actorLink }] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      return { displayName, actorLink };
    }, JSON.stringify(HERO));
    expect(placed).toEqual({ displayName: 20, actorLink: true });
    expect(await stateOf(gm, "Twin")).toEqual(await stateOf(gm, "Ysolde"));
  });

  test("a hero's attacks count proficiency, enchantments, effects and scale values", async () => {
    expect(await read("Ysolde", "Langschwert")).toMatchObject({ bonus: 7, damage: "1d8 4 slashing" });
    expect((await read("Ysolde", "Langschwert", { button: "twoHanded" })).damage).toBe("1d10 4 slashing");
    expect(await read("Ysolde", "Langbogen")).toMatchObject({ bonus: 4, damage: "1d8 2 piercing" });
    expect(await read("Ysolde", "Eisenfaust")).toMatchObject({ damage: "1d8 3 bludgeoning", natural: true });
  });

  test("a part that has no dice yet is left off the card", async () => {
    expect((await read("Ysolde", "Keule")).damage).toBe("1d4 3 bludgeoning");
  });

  test("a made weapon that the stat block calls natural is known by identifier, picture or property", async () => {
    const blade = { natural: false, canSever: true, bonus: 7, damage: "2d6 4 slashing, 1d6 0 fire" };
    expect(await read(GIANT, "Glutklinge")).toMatchObject(blade);
    expect(await read(GIANT, "Frostspeer", { button: "thrown" })).toMatchObject({ natural: false, missile: true });
    expect(await read(GIANT, "Zermalmer")).toMatchObject({ natural: false, chart: "crushing" });
    expect(await read(GIANT, "Wurfeisen")).toMatchObject({ natural: false, canSever: true });
  });

  test("a part of the body is natural, whatever type or base item it is given", async () => {
    expect(await read(GIANT, "Biss")).toMatchObject({ natural: true, damage: "1d10 4 piercing" });
    expect((await read(GIANT, "Horn")).natural).toBe(true);
  });

  test("a feature's attack deals house damage, has its own reach and severs nothing", async () => {
    // A margin of 8 is 70% of 6.
    const rend = { chart: "slashing", natural: true, canSever: false, reach: 10, dealt: 4 + 4 };
    expect(await read(GIANT, "Zerreissen")).toMatchObject(rend);
  });

  test("damage without a type takes the weapon's usual chart, and an attack without damage gets no card", async () => {
    expect(await read(GIANT, "Streitkolben")).toMatchObject({ chart: "crushing", damage: "1d6 4", dealt: 4 + 4 });
    const before = await cards(gm).count();
    await attack(table, gm, { by: GIANT, weapon: "Ranke", at: "Midges", dice: { d20: [13] } });
    expect(await cards(gm).count()).toBe(before);
  });

  test("flat damage takes no modifier, and an item's second attack has its own dice", async () => {
    expect(await read(GIANT, "Kratzer")).toMatchObject({ damage: "1 slashing", dealt: 1 });
    expect((await read(GIANT, "Biss", { activity: "Weakened" })).damage).toBe("1d4 4 piercing");
  });

  test("a thing without hit points takes no harm", async () => {
    await shoot(table, alice, { by: "Ysolde", weapon: "Langschwert", at: WISP.name, dice: { d20: [13] } });
    expect(await stateOf(gm, WISP.name)).toMatchObject({ hp: 0, statuses: [], effects: [] });
  });

  test("the player's card names the monster and shows a critical with its save, and it bleeds and limps", async () => {
    const dice = { d20: [20, 7, 2, 10], d100: [78] };
    const card = await shoot(table, alice, { by: "Ysolde", weapon: "Langschwert", at: GIANT, dice });
    expect(await textOf(card)).toMatch(/CRITICAL Moor Giant Right thigh.*Bleeds 4 a round.*Dexterity.*Failed/);
    const { hp, walk } = await stateOf(gm, GIANT);
    expect([hp < 200, walk]).toEqual([true, 30]);
    await nextRound(table, gm);
    await nextRound(table, gm);
    expect(await hpOf(gm, GIANT)).toBe(hp - 2 * 4);
    expect(await textOf(notices(alice).last())).toBe("Moor Giant Bleeds 4.");
  });

  test("the monster's spear sticks and can be dropped, and its bite does neither", async () => {
    const critical = async (weapon) => {
      await table.clearDice();
      await updateActor(table, gm, "Ysolde", { "system.attributes.hp.value": 46 });
      return textOf(
        await shoot(table, gm, { by: GIANT, weapon, at: "Ysolde", dice: { d20: [20, 7], d100: [10], d4: [1] } }),
      );
    };
    expect(await critical("Frostspeer")).toMatch(/stuck|sticks/i);
    expect(await critical("Biss")).not.toMatch(/stuck in|sticks/i);

    const before = (await stateOf(gm, GIANT)).equipped;
    await table.clearDice();
    await shoot(table, alice, {
      by: "Ysolde",
      weapon: "Langschwert",
      at: GIANT,
      dice: { d20: [20, 13, 2], d100: [78] },
    });
    expect((await stateOf(gm, GIANT)).equipped).toEqual(before.filter((name) => name !== "Frostspeer"));
  });

  test("the hero rolls her own save, and limps from her species' speed", async () => {
    await table.clearDice();
    await updateActor(table, gm, "Ysolde", { "system.attributes.hp.value": 46 });
    await shoot(table, gm, { by: GIANT, weapon: "Kratzer", at: "Ysolde", dice: { d20: [20, 10], d100: [78] } });
    await press(table, lastCard(alice), "Roll", { d20: [2, 10] });
    expect((await stateOf(alice, "Ysolde")).walk).toBe(25);
  });
});
