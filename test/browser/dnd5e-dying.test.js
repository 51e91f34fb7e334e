// What our damage does at 0 hit points on dnd5e, by itself and beside dnd5e 6's own conditions.
import { describe, expect, test } from "vitest";
import { adjust, buttonsOn, cards, lastCard, nextRound, notices, press, textOf } from "./support/cards.js";
import { attack, DND5E_PROFILES, stateOf, updateActor } from "./support/dnd5e.js";
import { openYard } from "./support/dnd5e-yard.js";
import { eachProfile } from "./support/matrix.js";

const DOWN = ["incapacitated", "prone", "unconscious"];
const FOES = { Goblin: { hp: 7 }, Filler: {}, Captain: { hp: 30 } };
const WORLDS = [
  { ...DND5E_PROFILES[1], downed: "all", settings: { "dnd5e.autoApplyDowned": "all" } },
  { ...DND5E_PROFILES[0], downed: "none" },
];

async function open({ generation, systemVersion, settings }) {
  const yard = await openYard({ generation, systemVersion, settings, foes: FOES });
  const { table, gm, alice } = yard;
  await updateActor(table, gm, "Captain", { "system.traits.important": true, "system.attributes.hp.value": 5 });
  const strike = (weapon, at) => attack(table, alice, { by: "Hero", weapon, at, dice: { d20: [13] } });
  const look = async (name) => {
    const { hp, statuses } = await stateOf(gm, name);
    return [hp, statuses, await gm.evaluate((who) => practice.actor(who).system.attributes.death.failure, name)];
  };
  return { ...yard, strike, look };
}

eachProfile(describe, WORLDS)("on dnd5e $systemVersion, which itself marks $downed", (world) => {
  test("an important NPC falls, fails death saves and dies, and each step can be undone", async () => {
    const { table, gm, strike, look } = await open(world);
    await strike("Pistol", "Captain");
    expect(await look("Captain")).toEqual([0, DOWN, 0]);
    expect(await textOf(lastCard(gm))).toContain("Falls unconscious");
    await updateActor(table, gm, "Captain", { "system.attributes.death.failure": 1 });
    for (let count = 0; count < 2; count++) await strike("Pistol", "Captain");
    if (world.downed === "none") await press(table, notices(gm).last(), "Confirm death");
    expect(await look("Captain")).toEqual([0, ["dead", ...DOWN], 3]);
    expect(await buttonsOn(notices(gm))).not.toContain("Confirm death");

    await adjust(table, lastCard(gm), "Undo hit");
    expect(await look("Captain")).toEqual([0, DOWN, 2]);
    await adjust(table, cards(gm).first(), "Undo hit");
    expect([await look("Captain"), await textOf(cards(gm).nth(1))]).toEqual([
      [0, DOWN, 0],
      expect.stringMatching(/Falls/),
    ]);
    await adjust(table, cards(gm).nth(1), "Undo hit");
    expect([await look("Captain"), table.notifications]).toEqual([[5, [], 0], []]);
  });

  test("the attacker knocks out whom a melee hit drops, the GM can take that back, and a round later must grant it", async () => {
    const { table, gm, alice, strike, look } = await open(world);
    for (const [name, dropped] of Object.entries({ Goblin: ["dead"], Captain: DOWN })) {
      await strike("Longsword", name);
      expect(await look(name)).toEqual([0, dropped, 0]);
      await press(table, lastCard(alice), "Knock out instead");
      expect(await look(name)).toEqual([1, DOWN, 0]);
      await adjust(table, lastCard(gm), "Strike to kill");
      expect(await look(name)).toEqual([0, dropped, 0]);
    }
    await strike("Longsword", "Filler");
    await adjust(table, lastCard(gm), "Extra damage…", { fields: { formula: "100" } });
    await nextRound(table, gm);
    await press(table, lastCard(alice), "Knock out instead");
    expect(await look("Filler")).toEqual([0, ["dead"], 0]);
    expect(await textOf(lastCard(gm))).toContain("Alice asks to choose “Knock out instead”");
    await press(table, lastCard(gm), "Grant");
    expect([await look("Filler"), table.notifications]).toEqual([[1, DOWN, 0], []]);
  });
});

test("a player must ask before taking back the damage behind an important NPC's confirmed death", async () => {
  const { table, gm, alice, strike, look } = await open(WORLDS[1]);
  await strike("Longsword", "Captain");
  await adjust(table, lastCard(alice), "Extra damage…", { fields: { formula: "100" } });
  await press(table, notices(gm).last(), "Confirm death");
  await adjust(table, lastCard(alice), "No extra damage");
  expect(await look("Captain")).toEqual([0, ["dead", ...DOWN], 0]);
  expect(await textOf(lastCard(gm))).toContain("The GM has confirmed the target's death.");
});
