// Midi-QOL under its other settings and ours, and when something is amiss.
import { expect, test } from "vitest";
import { AUTOMATION, DEFAULTS } from "../../practice-table/modules/midi-qol/settings.js";
import { GEAR } from "../../practice-table/systems/dnd5e/builders.js";
import { adjust, cards, lastCard, press, textOf } from "../support/cards.js";
import { confirmRoll, hpOf, stateOf, updateActor } from "../support/dnd5e.js";
import { MATRIX } from "../support/matrix.js";
import { act, woundsOf } from "../support/wounds.js";
import { hpWriters, openMidiYard, pressMidi, strike, workflowState } from "./midi-yard.js";

/** 18 against AC 11 is worth 8, where Midi's own roll comes to 4. */
const PLAIN = { dice: { d20: [13], d8: [1] } };

const chatOf = (page) => page.locator("#chat").innerText();

test("with Midi's defaults the hit waits for the tray, which gives each target its own number, once", async () => {
  const { table, gm, alice } = await openMidiYard({ midi: DEFAULTS, foes: { Foe: {}, Knight: { hide: 15 } } });
  await strike(table, alice, { ...PLAIN, at: ["Foe", "Knight"] });
  for (const action of ["rollAttack", "rollDamage"]) {
    await alice.locator(`#chat [data-action=${action}]`).click();
    await confirmRoll(alice);
    await table.settled();
  }
  expect(await textOf(lastCard(alice))).toContain("Lands when Midi QOL applies its damage.");
  expect(await hpOf(gm, "Foe")).toBe(100);
  for (let clicks = 0; clicks < 2; clicks++) {
    await gm.locator(".midi-tray button").click();
    await table.settled();
    expect([await hpOf(gm, "Foe"), await hpOf(gm, "Knight")]).toEqual([92, 95]);
  }
  expect(await textOf(lastCard(alice))).not.toContain("Lands when");
});

test("a hit on Midi's damage card can be corrected before Apply, or applied from our card instead", async () => {
  const { table, gm, alice } = await openMidiYard({ midi: { ...AUTOMATION, autoApplyDamage: "noCard" } });
  await strike(table, alice, PLAIN);
  await adjust(table, lastCard(gm), "Halve damage");
  await table.reload(gm);
  await pressMidi(table, gm, "Reverse");
  await updateActor(table, gm, "Foe", { "system.attributes.hp.value": 90 });
  await pressMidi(table, gm, "Apply");
  expect(await hpOf(gm, "Foe")).toBe(86);

  await strike(table, alice, PLAIN);
  await press(table, lastCard(gm), "Apply without Midi QOL");
  await pressMidi(table, gm, "Apply");
  expect(await hpOf(gm, "Foe")).toBe(78);
});

test("what modules add to the roll or take off the total is kept, also through a correction", async () => {
  const { table, gm, alice } = await openMidiYard({ midi: { ...AUTOMATION, singleDamageCalculation: false } });
  await updateActor(table, gm, "Hero", { "flags.dnd5e.DamageBonusMacro": "Smite" });
  await alice.evaluate(() => {
    Hooks.on("dnd5e.preRollDamageV2", ({ rolls }) => void rolls[0].parts.push("2"));
    Hooks.on("midi-qol.preTargetDamageApplication", (_token, { damageItem }) => {
      damageItem.damageDetail.push({ type: "none", value: -3 });
    });
  });
  await strike(table, alice, { dice: { ...PLAIN.dice, d4: [1, 1] } });
  expect(await hpOf(gm, "Foe")).toBe(100 - (8 + 2 + 2 - 3));
  await adjust(table, lastCard(gm), "Change AC…", { fields: { value: "+4" } });
  expect(await hpOf(gm, "Foe")).toBe(100 - (5 + 2 + 2 - 3));
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Foe")).toBe(100);
});

test("at 0 hit points a hit fails one death save, and concentration is tested once", async () => {
  const foes = { Foe: {}, Squire: { owners: ["bob"], hp: 20 } };
  const { table, gm, alice } = await openMidiYard({ foes, midi: { ...AUTOMATION, enforceDeathSaves: true } });
  await act(table, gm, () => practice.actor("Foe").toggleStatusEffect("concentrating", { active: true }));
  await strike(table, alice, PLAIN);
  expect(await gm.locator("#chat [data-action=concentration]").count()).toBe(1);

  await updateActor(table, gm, "Squire", { "system.attributes.hp.value": 3 });
  await strike(table, alice, { ...PLAIN, at: "Squire" });
  expect(await stateOf(gm, "Squire")).toMatchObject({ hp: 0, statuses: expect.arrayContaining(["unconscious"]) });
  const first = lastCard(gm);
  const id = await first.locator("[data-hit]").getAttribute("data-hit");
  await strike(table, alice, { weapon: "Pistol", at: "Squire", dice: { d20: [7], d10: [1] } });
  expect(await gm.evaluate(() => practice.actor("Squire").system.attributes.death.failure)).toBe(1);
  await adjust(table, lastCard(gm), "Undo hit");
  await adjust(table, gm.locator(`#chat [data-hit="${id}"]`), "Undo hit");
  expect(await stateOf(gm, "Squire")).toMatchObject({ hp: 3, statuses: [] });
});

test("a held result keeps Midi's bonus, and lands only when it is accepted", MATRIX, async () => {
  const { table, gm, alice } = await openMidiYard({ settings: { "house-damage.holdResults": "always" } });
  await updateActor(table, gm, "Hero", { "flags.dnd5e.DamageBonusMacro": "Smite" });
  await strike(table, alice, { dice: { ...PLAIN.dice, d4: [1, 1] } });
  expect(await hpOf(gm, "Foe")).toBe(100);
  await press(table, lastCard(gm), "Accept");
  expect(await hpOf(gm, "Foe")).toBe(90);
});

test("without the margin chart Midi's dice stand, and a critical's chart still replaces them", MATRIX, async () => {
  const foes = { Foe: {}, Other: {} };
  const { table, gm, alice } = await openMidiYard({ foes, settings: { "house-damage.marginChart": false } });
  await strike(table, alice, PLAIN);
  expect(await hpOf(gm, "Foe")).toBe(96);
  expect(await textOf(lastCard(gm))).toMatch(/right leg/i);
  table.clearWrites();
  // Midi's two dice come first. Ours are 5 and 6, each with 3.
  const dice = { d20: [20, 7, 19], d100: [53], d6: [1], d10: [1, 1, 5, 6] };
  await strike(table, alice, { weapon: "Pistol", at: "Other", dice });
  expect([await hpOf(gm, "Other"), (await woundsOf(gm, "Other")).length]).toEqual([83, 1]);
  expect(hpWriters(table)).toEqual(["midi"]);
});

test("a share of hit points passes resistance, and a GM's private roll makes one card", MATRIX, async () => {
  const foes = { Foe: { traits: { dr: { value: ["piercing"] } } } };
  const { table, gm } = await openMidiYard({ foes, midi: { ...AUTOMATION, gmAttackDamageCards: true } });
  await gm.evaluate(() => practice.setRollMode("gm"));
  table.clearWrites();
  await strike(table, gm, { weapon: "Pistol", dice: { d20: [20, 16, 19, 19, 19], d100: [10], d6: [2, 4] } });
  expect([await hpOf(gm, "Foe"), await cards(gm).count(), hpWriters(table)]).toEqual([60, 1, ["midi"]]);
});

test("a hit or a miss that Midi grants whatever the roll stands", MATRIX, async () => {
  const grants = (attack) => ({ flags: { "midi-qol": { grants: { attack } } } });
  const foes = { Doomed: { hide: 25, ...grants({ success: { all: 1 } }) }, Blurred: grants({ fail: { all: 1 } }) };
  const { table, gm, alice } = await openMidiYard({ foes });
  await strike(table, alice, { ...PLAIN, at: ["Doomed", "Blurred"] });
  expect([await hpOf(gm, "Doomed"), await hpOf(gm, "Blurred")]).toEqual([96, 100]);
  expect(await lastCard(gm).locator(".hd-hit").count()).toBe(1);
});

test("a hit can be moved to another target, cancelled by a hook, or landed without damage", MATRIX, async () => {
  const { table, gm, alice } = await openMidiYard({ foes: { Foe: {}, Other: {} } });
  await strike(table, alice, PLAIN);
  await gm.evaluate(() => void practice.target("Other"));
  await adjust(table, lastCard(gm), "Change target…", { fields: {} });
  await pressMidi(table, gm, "Apply");
  expect([await hpOf(gm, "Foe"), await hpOf(gm, "Other")]).toEqual([100, 92]);

  await gm.evaluate(() => void Hooks.once("house-damage.preApplyHit", () => false));
  await strike(table, alice, PLAIN);
  expect(await hpOf(gm, "Foe")).toBe(100);

  await table.setSetting("midi-qol.ConfigSettings", { ...AUTOMATION, autoApplyDamage: "noCard" });
  await strike(table, alice, { weapon: "Pistol", dice: { d20: [20, 7, 19], d100: [53], d6: [1] } });
  await press(table, lastCard(gm), "Land without damage");
  expect([await hpOf(gm, "Foe"), (await woundsOf(gm, "Foe")).length]).toEqual([100, 1]);
});

test("without the margin chart, a critical on adamantine armour deals ordinary dice", MATRIX, async () => {
  const plate = {
    ...GEAR.chainMail,
    name: "Adamantine Armor",
    system: { ...GEAR.chainMail.system, properties: ["ada"] },
  };
  const foes = { Foe: { items: [plate] } };
  const { table, gm, alice } = await openMidiYard({ foes, settings: { "house-damage.marginChart": false } });
  await strike(table, alice, { dice: { d20: [20], d8: [8, 8, 2] } });
  expect(await hpOf(gm, "Foe")).toBe(95);
});

test("if our side fails, Midi applies its own damage and the GM is told", async () => {
  const { table, gm, alice } = await openMidiYard({});
  table.expectErrors(/unreadable sword/);
  await alice.evaluate(() => {
    Hooks.once("midi-qol.preConfirmRoll", ({ activity }) => {
      activity.getDamageConfig = () => {
        delete activity.getDamageConfig;
        throw new Error("An unreadable sword");
      };
    });
  });
  await strike(table, alice, PLAIN);
  expect([await hpOf(gm, "Foe"), await cards(gm).count(), await workflowState(alice)]).toEqual([96, 0, "Completed"]);
  expect(await chatOf(gm)).toMatch(/left to Midi QOL.*An unreadable sword/);
});

test("an older Midi is named once and left alone, and no bridge is loaded", async () => {
  const { table, gm, alice } = await openMidiYard({ modules: [{ id: "midi-qol", version: "12.4.24" }] });
  await strike(table, alice, PLAIN);
  await table.reload(gm);
  await table.settled();
  expect([await hpOf(gm, "Foe"), await cards(gm).count()]).toEqual([96, 0]);
  expect((await chatOf(gm)).match(/Midi QOL 12.4.24 lacks the hooks/g)).toHaveLength(1);
  expect(await alice.evaluate(() => Object.keys(Hooks.events).filter((hook) => hook.startsWith("midi")))).toEqual([]);
});

test(
  "the self-test checks both neighbours, and leaves the world as it was",
  { ...MATRIX, timeout: 120_000 },
  async () => {
    const { table, gm } = await openMidiYard({
      midi: DEFAULTS,
      users: ["gm"],
      modules: ["midi-qol", "autoanimations"],
    });
    const before = table.snapshot();
    await gm.evaluate(
      async () => void (await new (game.settings.menus.get("house-damage.selfTest").type)().render(true)),
    );
    await gm.locator(".hd-self-test [data-action=run]").click();
    await gm.locator(".hd-self-test [data-action=copy]").waitFor({ timeout: 90_000 });
    await table.settled();
    expect(await gm.locator(".hd-self-test [data-state=failed]").allInnerTexts()).toEqual([]);
    const passed = gm.locator(".hd-self-test [data-state=passed]:is([data-check^=midi], [data-check=animations])");
    expect(await passed.count()).toBe(4);
    expect(table.snapshot()).toEqual(before);
  },
);
