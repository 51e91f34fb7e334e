// Where Midi-QOL meets the rest of the module.
import { expect, test } from "vitest";
import { openTable } from "../../practice-table/harness.js";
import { AUTOMATION, DEFAULTS } from "../../practice-table/modules/midi-qol/settings.js";
import { BLIND_EYE, hindrances, maim, severed } from "../hands/maim.js";
import { adjust, buttonsOn, cards, lastCard, PLAIN_SHOT, press } from "../support/cards.js";
import { attack, hpOf, updateActor } from "../support/dnd5e.js";
import { MATRIX } from "../support/matrix.js";
import { act, BLEED_2, inflict, woundsOf } from "../support/wounds.js";
import { hpWriters, openMidiYard, pressMidi, strike, workflowState } from "./midi-yard.js";

/** 18 against AC 11 is worth 8, where Midi's own roll comes to 4. */
const PLAIN = { dice: { d20: [13], d8: [1] } };

const TRAYS = { ...AUTOMATION, autoApplyDamage: DEFAULTS.autoApplyDamage };

/** Gives the target's hit points afterwards. */
async function applyTray(table, gm, kind) {
  await gm.locator(`.midi-tray.${kind} button`).last().click();
  await table.settled();
  return hpOf(gm, "Foe");
}

const bonusOf = (table, gm, damageRoll) =>
  act(
    table,
    gm,
    async (roll) => {
      await game.macros.getName("Smite").update({ command: `return { damageRoll: "${roll}" };` });
      await practice.actor("Hero").update({ "flags.dnd5e.DamageBonusMacro": "Smite" });
    },
    damageRoll,
  );

test("the weapon's tray and the bonus damage's each count once, in either order", async () => {
  const { table, gm, alice } = await openMidiYard({ midi: TRAYS });
  await bonusOf(table, gm, "3");
  await strike(table, alice, PLAIN);
  expect(await applyTray(table, gm, "defaultDamage")).toBe(92);
  expect(await applyTray(table, gm, "bonusDamage")).toBe(89);
  await strike(table, alice, PLAIN);
  expect(await applyTray(table, gm, "bonusDamage")).toBe(86);
  expect(await applyTray(table, gm, "defaultDamage")).toBe(78);

  // The two trays hold the same.
  await bonusOf(table, gm, "8");
  await strike(table, alice, PLAIN);
  expect(await applyTray(table, gm, "bonusDamage")).toBe(70);
  expect(await applyTray(table, gm, "defaultDamage")).toBe(62);

  await table.setSetting("house-damage.marginChart", false);
  await bonusOf(table, gm, "3");
  await strike(table, alice, PLAIN);
  expect(await applyTray(table, gm, "defaultDamage")).toBe(58);
  expect(await applyTray(table, gm, "bonusDamage")).toBe(55);
});

test.each([
  [5, [27, 19, 11]],
  [10, [30, 24, 16]],
])("damage cards that wait together share %i temporary hit points", MATRIX, async (temp, left) => {
  const midi = { ...AUTOMATION, autoApplyDamage: "noCard" };
  const { table, gm, alice } = await openMidiYard({ midi, foes: { Foe: { hp: 30, temp } } });
  for (let attacks = 0; attacks < left.length; attacks++) await strike(table, alice, PLAIN);
  const after = async (name, index) => {
    await gm.locator("#chat .midi-damage").nth(index).getByRole("button", { name }).click();
    await table.settled();
    return hpOf(gm, "Foe");
  };
  expect([await after("Apply", 2), await after("Apply", 0), await after("Apply", 1)]).toEqual(left);
  expect([await after("Reverse", 0), await after("Reverse", 1)]).toEqual([left[1], left[0]]);
});

test("taking back a spell's damage on Midi's card is no healing", async () => {
  const { table, gm, alice } = await openMidiYard({});
  await inflict(table, gm, "Foe", BLEED_2, { d20: [19, 19, 19] });
  const before = [await hpOf(gm, "Foe"), await woundsOf(gm, "Foe")];
  await table.clearDice();
  await strike(table, alice, { weapon: "Fire Bolt", dice: { d20: [13], d10: [6] } });
  await pressMidi(table, gm, "Reverse");
  expect([await hpOf(gm, "Foe"), await woundsOf(gm, "Foe")]).toEqual(before);
});

test("a spell that has been given a chart keeps the dice that a bonus adds", async () => {
  const { table, gm, alice } = await openMidiYard({});
  await act(table, gm, () =>
    practice
      .item("Hero", "Fire Bolt")
      .update({ "flags.house-damage.profile": { format: 1, data: JSON.stringify({ chart: "bullet" }) } }),
  );
  const bolt = { weapon: "Fire Bolt", dice: { d20: [13], d10: [1] } };
  await strike(table, alice, bolt);
  expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([94, 1]);
  await alice.evaluate(() => void Hooks.on("dnd5e.preRollDamageV2", ({ rolls }) => void rolls[0].parts.push("1d6")));
  await strike(table, alice, { ...bolt, dice: { ...bolt.dice, d6: [4, 4, 4] } });
  expect(await hpOf(gm, "Foe")).toBe(84);
});

test.each(["yesCard", "noCard"])("a hit with a dropped weapon waits for the GM, with %s", MATRIX, async (applies) => {
  const { table, gm, alice } = await openMidiYard({ midi: { ...AUTOMATION, autoApplyDamage: applies } });
  await act(table, gm, () => practice.item("Hero", "Longsword").update({ "flags.house-damage.dropped": true }));
  await strike(table, alice, PLAIN);
  expect([await hpOf(gm, "Foe"), await workflowState(alice)]).toEqual([100, "Completed"]);
  expect(await buttonsOn(lastCard(alice))).not.toContain("It counts");
  await press(table, lastCard(gm), "It counts");
  await pressMidi(table, gm, "Apply");
  expect(await hpOf(gm, "Foe")).toBe(92);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Foe")).toBe(100);

  await strike(table, alice, PLAIN);
  await press(table, lastCard(gm), "It does not");
  await pressMidi(table, gm, "Reverse");
  expect(await hpOf(gm, "Foe")).toBe(100);
  await press(table, lastCard(gm), "Redo");
  await pressMidi(table, gm, "Apply");
  expect(await hpOf(gm, "Foe")).toBe(100);
  await press(table, lastCard(gm), "It counts");
  expect(await hpOf(gm, "Foe")).toBe(92);
});

test("a maimed hand and a blind eye are in Midi's roll once", MATRIX, async () => {
  const { table, gm, alice } = await openMidiYard({});
  await maim(table, gm, "Hero", severed("right", "thumb"), BLIND_EYE);
  await strike(table, alice, { weapon: "Pistol", dice: { d20: [13] } });
  expect(await alice.locator("#chat .midi-totals").innerText()).toMatch(/^15 to hit/);
  expect(await hindrances(alice)).toHaveLength(2);
});

test("Legendary Resistance turns a save, and follows Midi's undo", MATRIX, async () => {
  const foes = { Foe: { system: { resources: { legres: { max: 2, spent: 0 } } } } };
  const { table, gm, alice } = await openMidiYard({ foes });
  const spent = () => gm.evaluate(() => practice.actor("Foe").system.resources.legres.spent);
  await strike(table, alice, { dice: { d20: [20, 7, 2], d100: [10], d4: [1, 1] } });
  await press(table, lastCard(gm), "Legendary Resistance (2 left)");
  expect([await hpOf(gm, "Foe"), await spent()]).toEqual([90, 1]);
  await pressMidi(table, gm, "Reverse");
  expect([await hpOf(gm, "Foe"), await spent()]).toEqual([100, 0]);
  await pressMidi(table, gm, "Apply");
  expect([await hpOf(gm, "Foe"), await spent()]).toEqual([90, 1]);
});

test("Midi's own damage that was taken back stays gone when the hit becomes a critical", MATRIX, async () => {
  const { table, gm, alice } = await openMidiYard({ settings: { "house-damage.marginChart": false } });
  await updateActor(table, gm, "Foe", { "system.attributes.hp.value": 90 });
  await strike(table, alice, PLAIN);
  await pressMidi(table, gm, "Reverse");
  // A tenth of its hit points.
  await adjust(table, lastCard(gm), "Make critical", { dice: { d20: [19, 19], d100: [10], d4: [1, 1] } });
  expect(await hpOf(gm, "Foe")).toBe(80);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Foe")).toBe(90);
});

test("a hit takes eight writes of ours, and Midi's one of hit points", MATRIX, async () => {
  const { table, alice } = await openMidiYard({});
  await strike(table, alice, PLAIN);
  table.clearWrites();
  await strike(table, alice, PLAIN);
  expect([table.writes.filter(({ byModule }) => byModule).length, hpWriters(table)]).toEqual([8, ["midi"]]);
});

test("Midi's healing closes a wound", MATRIX, async () => {
  const { table, gm } = await openMidiYard({ users: ["gm"] });
  await inflict(table, gm, "Foe", BLEED_2, { d20: [19, 19, 19] });
  // The stand-in plays no healing activity, so this is what Midi's two sides do with one.
  await act(table, gm, async () => {
    const [actor, options] = [practice.actor("Foe"), { invertHealing: true, multiplier: 1, midi: {} }];
    const [{ value }] = actor.calculateDamage([{ type: "healing", value: 6, properties: new Set() }], options);
    const updates = { "system.attributes.hp.temp": 0, "system.attributes.hp.value": 100 };
    if (Hooks.call("dnd5e.preApplyDamage", actor, value, updates, options)) await actor.update(updates, options);
  });
  expect(await woundsOf(gm, "Foe")).toEqual([]);
});

/** Posts a request as no card of ours would, and gives the writer's answer. */
async function forge(table, page, request) {
  const flags = { "house-damage": { request: { format: 1, data: JSON.stringify(request) } } };
  const id = await page.evaluate(async (data) => (await ChatMessage.create(data)).id, { flags });
  await table.settled();
  return page.evaluate((message) => game.messages.get(message).flags["house-damage"].done, id);
}

test("a player can neither land a hit on another's actor, nor withdraw a card where there is no Midi", async () => {
  const { table, gm, alice } = await openMidiYard({ midi: TRAYS });
  await strike(table, alice, PLAIN);
  const source = await alice.evaluate(() => game.messages.find(({ type }) => type === "usage").id);
  const hit = await lastCard(gm).locator(".hd-hit").getAttribute("data-hit");
  const delivery = { hit, given: [], added: [], halved: false, points: 50, applied: false };
  expect(await forge(table, alice, { kind: "handOver", source, delivery })).toMatch(/not yours/);
  expect(await hpOf(gm, "Foe")).toBe(100);

  const plain = await openTable({ settings: { "house-damage.holdResults": "always" } });
  const [host, player] = await plain.joinAll("gm", "alice");
  const ids = await attack(plain, player, PLAIN_SHOT);
  await forge(plain, player, { kind: "handOver", source: ids.attack, delivery: null });
  expect(await cards(host).count()).toBe(1);
});
