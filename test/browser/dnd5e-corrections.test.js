// dnd5e's concentration saves and its own damage follow the corrections on our card.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { adjust, lastCard } from "./support/cards.js";
import { applyLastRoll, attack, clickDamage, DND5E_PROFILES, hpOf } from "./support/dnd5e.js";
import { openYard } from "./support/dnd5e-yard.js";
import { eachProfile } from "./support/matrix.js";
import { lastHitId, reportsOf, typeInBar } from "./support/reports.js";

const CASTER = { effects: [{ name: "Bless", statuses: ["concentrating"] }] };
const FOES = { Priest: CASTER, Mage: CASTER, Abjurer: CASTER, A: {}, D: { hp: 10 } };

eachProfile(describe, DND5E_PROFILES)("on v$generation with dnd5e $systemVersion", (profile) => {
  let table, gm;
  beforeAll(async () => void ({ table, gm } = await openYard({ ...profile, foes: FOES })));
  afterAll(() => table.close());

  /** For 8 points. */
  const strike = (at) => attack(table, gm, { by: "Hero", weapon: "Longsword", at, dice: { d20: [13] } });
  const correct = (name, fields) => adjust(table, lastCard(gm), name, { fields });
  const addDamage = (points) => adjust(table, lastCard(gm), "Extra damage…", { fields: { formula: String(points) } });
  const savesOf = (name) =>
    gm.locator("#chat .chat-message:has(.concentration)", { has: gm.locator(".message-sender", { hasText: name }) });
  const open = (name) =>
    savesOf(name)
      .locator("button:visible")
      .evaluateAll((all) => all.map((b) => +b.dataset.dc));
  const apply = async (name, amount) => {
    await gm.evaluate(async ([who, value]) => void (await practice.actor(who).applyDamage(value)), [name, amount]);
    await table.settled();
  };

  test("a hit has one concentration save, at the DC of its whole damage, while it deals any", async () => {
    await apply("Priest", 24);
    await strike("Priest");
    expect(await open("Priest")).toEqual([12, 10]);
    await correct("Change AC…", { value: "+10" });
    expect([await hpOf(gm, "Priest"), await open("Priest")]).toEqual([76, [12]]);
    await savesOf("Priest").last().locator("button").dispatchEvent("click", { shiftKey: true });
    await table.settled();
    expect(await gm.evaluate(() => game.messages.filter((message) => message._rollType === "save").length)).toBe(0);

    await correct("Change AC…", { value: "-10" });
    await addDamage(4);
    expect(await open("Priest")).toEqual([12, 10]);
    await addDamage(18);
    expect(await open("Priest")).toEqual([12, 15]);
    await correct("Halve damage");
    expect([await open("Priest"), await savesOf("Priest").count()]).toEqual([[12, 10], 2]);
    await correct("Undo hit");
    expect(await open("Priest")).toEqual([12]);
  });

  test("a save that was rolled is not asked for again, and costs no write of ours", async () => {
    table.clearWrites();
    await strike("Mage");
    // Our three, and dnd5e's own message.
    expect(table.writes.filter(({ byModule }) => byModule)).toHaveLength(4);
    await savesOf("Mage")
      .locator("button")
      .click({ modifiers: ["Shift"] });
    await table.settled();
    await addDamage(20);
    expect(await open("Mage")).toEqual([]);
    expect(await savesOf("Mage").innerText()).toContain("The roll that was made stands, against DC 14.");
  });

  test("none is asked for damage that a ward takes, that came before the spell, or with the setting off", async () => {
    await gm.evaluate(() => {
      Hooks.once("dnd5e.preApplyDamage", (_actor, _amount, updates) => {
        updates["system.attributes.hp.value"] = 100;
      });
    });
    await strike("Abjurer");
    await table.setSetting("dnd5e.disableConcentration", true);
    await strike("Abjurer");
    await table.setSetting("dnd5e.disableConcentration", false);
    await addDamage(2);
    expect([await hpOf(gm, "Abjurer"), await open("Abjurer")]).toEqual([90, []]);
  });

  test("Apply goes by the card as it stands then", async () => {
    const { usage } = await strike("A");
    await correct("Undo hit");
    await table.dice({ d8: [2] });
    await clickDamage(table, gm, usage);
    await correct("Redo");
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, "A")).toBe(92);

    await correct("Undo hit");
    await applyLastRoll(table, gm);
    expect(await hpOf(gm, "A")).toBe(95);
    expect(await reportsOf(gm, "A")).toEqual([{ points: 5, replacedBy: await lastHitId(gm) }]);
    await correct("Redo");
    expect(await hpOf(gm, "A")).toBe(92);
    await correct("Undo hit");
    expect(await hpOf(gm, "A")).toBe(95);
  });

  test("damage and healing that are not ours are reported whole", async () => {
    await strike("D");
    await apply("D", 30);
    await correct("Undo hit");
    expect(await hpOf(gm, "D")).toBe(0);
    await typeInBar(table, gm, "D", 25);
    await typeInBar(table, gm, "D", 9, { isDelta: false });
    await strike("D");
    expect([await hpOf(gm, "D"), await reportsOf(gm, "D")]).toEqual([1, [{ points: 30 }, { points: -25 }]]);
  });
});
