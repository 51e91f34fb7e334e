// What is read of a Strike, and what pf2e's own damage may still do.
/* global probe */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { adjust, lastCard, textOf } from "../support/cards.js";
import { openProbe } from "../support/probe.js";
import { act } from "../support/wounds.js";
import { click, damageRolls, hpOf, itemsOn, lastStrike, openFord, strike } from "./support.js";

describe("the report", () => {
  let table, gm;
  beforeAll(async () => void ({ table, gm } = await openProbe({ world: "pf2e" })));
  afterAll(() => table.close());

  const formulas = (parts) =>
    parts.map(({ dice, flat, type }) => [...dice.map(({ count, faces }) => `${count}d${faces}`), flat, type].join(" "));

  async function read(by, item, at, natural = 12) {
    await strike(table, gm, { by, item, at, dice: { d20: [natural] } });
    const { weapon, shots } = await gm.evaluate(() => probe.reports.at(-1));
    const [shot] = shots;
    return { ...shot, weapon, damage: [shot.parts, shot.doubledParts, shot.criticalParts].map(formulas) };
  }

  test.each([
    ["Hesper", "Rapier", "thrusting", [["2d6 1 piercing"], ["2d6 1 piercing"], ["1d8 0 piercing"]]],
    ["Hesper", "Pistol", "bullet", [["1d6 0 piercing"], ["1d10 0 piercing"], ["1d10 0 piercing"]]],
    [
      "Oskar",
      "Flaming warhammer",
      "crushing",
      [["2d8 4 bludgeoning", "1d6 0 fire"], ["2d8 4 bludgeoning", "1d6 0 fire"], []],
    ],
    ["Marsh Hound", "Jaws", "thrusting", [["1d6 2 piercing"], ["1d6 2 piercing"], []]],
  ])("has the dice of %s's %s, for a hit and for a critical", async (by, item, chart, damage) => {
    expect(await read(by, item, "Reaver")).toMatchObject({
      weapon: { chart, natural: item === "Jaws" },
      damage,
      exempt: false,
    });
  });

  test("has the AC that the Strike met, and the Sneak Attack that came with it", async () => {
    await act(table, gm, () => practice.actor("Reaver").toggleStatusEffect("off-guard"));
    const { ac, parts } = await read("Hesper", "Rapier", "Reaver");
    expect([ac, parts[1].dice]).toEqual([18, [{ count: 2, faces: 6 }]]);
    expect(parts[1].properties).toEqual(expect.arrayContaining(["damage:component:precision", "item:magical"]));
  });

  test("has a degree that a feat has raised, and opens no damage dialog", async () => {
    await act(table, gm, async () => {
      await game.user.update({ "flags.pf2e.settings.showDamageDialogs": true });
      const rule = {
        key: "AdjustDegreeOfSuccess",
        selector: "attack-roll",
        adjustment: { success: "one-degree-better" },
      };
      await practice
        .actor("Oskar")
        .createEmbeddedDocuments("Item", [{ name: "Keen", type: "feat", system: { rules: [rule] } }]);
    });
    expect(await read("Oskar", "Longsword", "Bone Warden")).toMatchObject({
      total: 26,
      degreeShift: 1,
      critical: false,
    });
  });

  test("leaves a nonlethal Strike to pf2e, and has no AC without a target", async () => {
    expect(await read("Oskar", "Sap", [])).toMatchObject({ exempt: true, target: null, ac: null });
  });

  test("each creature has its own body and immunities", async () => {
    const facts = await gm.evaluate(() =>
      ["Oskar", "Bone Warden", "Marsh Hound", "Bog Jelly"].map((name) => {
        const { body, armor, bloodless, immuneToCriticals, dcShift } = probe.system.creature(practice.actor(name));
        return [body, armor, bloodless, immuneToCriticals, dcShift, probe.statOf(practice.actor(name), "con")];
      }),
    );
    expect(facts).toEqual([
      ["biped", "medium", false, false, 5, 16],
      ["biped", "none", true, false, 5, 12],
      ["quadruped", "none", false, false, 0, 12],
      ["formless", "none", true, true, 3, 18],
    ]);
  });

  test("under the Stamina variant, stamina is lost first and comes back last", async () => {
    const pools = await gm.evaluate(async () => {
      const actor = practice.actor("Oskar");
      game.pf2e.settings.variants.stamina = true;
      await actor.update({ "system.attributes.hp.sp": { value: 10, max: 10 } });
      const seen = [];
      const look = () => seen.push([actor.attributes.hp.value, actor.attributes.hp.sp.value]);
      await probe.system.deal(actor, [probe.hit(14, "slashing")], ({ value }) => void seen.push(value));
      look();
      for (const value of [75, 83, 80])
        await probe.system.setHitPoints(actor, { value, temp: 0, max: 83 }, {}).then(look);
      game.pf2e.settings.variants.stamina = false;
      return seen;
    });
    expect(pools).toEqual([69, [69, 0], [73, 2], [73, 10], [73, 7]]);
  });

  test("what is previewed is what pf2e deals, for 300 mixtures of damage and defences", async () => {
    const differences = await gm.evaluate(async () => {
      let seed = 7;
      const pick = (...options) => options[(seed = (seed * 48271) % 2147483647) % options.length];
      const some = (make) => Array.from({ length: pick(0, 1, 1, 2, 3) }, make);
      const types = ["slashing", "piercing", "bludgeoning", "fire", "cold", "vitality", "void"];
      const entry = () => ({
        type: pick(...types, "physical", "energy", "all-damage", "precision", "silver", "holy"),
        value: pick(2, 5, 10),
        exceptions: pick([], [], ["silver"], ["magical"]),
        doubleVs: pick([], [], ["non-magical"]),
      });
      const found = [];
      for (let round = 0; round < 300; round++) {
        const attributes = { immunities: pick([], some(entry)), weaknesses: some(entry), resistances: some(entry) };
        const actor = practice
          .actor("Reaver")
          .clone({ system: { attributes: { ...attributes, hardness: { value: pick(0, 0, 6) } } } });
        const shared = some(() =>
          pick(
            "item:magical",
            "item:trait:concussive",
            "item:trait:holy",
            "damage:material:silver",
            "damage:material:adamantine",
          ),
        );
        const part = () =>
          probe.hit(pick(1, 4, 12), pick(...types), [...shared, ...pick([], [], ["damage:component:precision"])]);
        const damage = [part(), ...some(part)];
        let lost = 0;
        actor.getDependentTokens = () => [practice.token("Reaver")];
        actor.update = async (changes) => void (lost = 70 - (changes["system.attributes.hp.value"] ?? 70));
        await probe.system.deal(actor, damage, () => ({}));
        if (lost !== Math.min(70, probe.system.preview(actor, damage))) found.push({ attributes, damage, lost });
      }
      return found;
    });
    expect(differences).toEqual([]);
  });
});

test("with the margin chart on, a hit is three writes and a critical success adds its deadly die", async () => {
  const [table, gm, alice] = await openFord({ settings: { "house-damage.marginChart": true } }, "alice");
  const rapier = { by: "Hesper", item: "Rapier", at: "Reaver" };
  table.clearWrites();
  await strike(table, alice, { ...rapier, dice: { d20: [16] } });
  // A margin of 10 is a critical success.
  expect(await textOf(lastCard(gm))).toContain("Critical hit: double damage.");
  const writes = table.writes.filter(({ user }) => user === "gm").map(({ action, type }) => `${action} ${type}`);
  expect(writes).toHaveLength(3);
  await adjust(table, lastCard(gm), "Undo hit");

  await strike(table, alice, { ...rapier, dice: { d20: [16], d8: [1, 7] } });
  const doubled = 70 - (await hpOf(gm, "Reaver"));
  // The chart gives 2d6 a 10 at that margin, and her Strength adds 1.
  expect(doubled).toBe(2 * (10 + 1) + 7);
});

test("persistent damage stays pf2e's when the rest is ours", async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, {
    by: "Oskar",
    item: "Flaming warhammer",
    at: "Reaver",
    dice: { d20: [20, 6], d100: [70] },
  });
  const left = await hpOf(gm, "Reaver");
  await click(table, lastStrike(bob), "Critical");
  await act(table, gm, () => practice.control("Reaver"));
  await click(table, damageRolls(gm), "Apply");
  expect([left < 70, await hpOf(gm, "Reaver")]).toEqual([true, left]);
  expect(await itemsOn(gm, "Reaver", "condition")).toContain("Persistent-damage");
});

test("damage that was rolled before the GM made the hit a critical can no longer be applied", async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, { by: "Oskar", item: "Longsword", at: "Reaver", dice: { d20: [10] } });
  await click(table, lastStrike(bob), "Damage");
  expect(await damageRolls(gm).getByRole("button").count()).toBe(1);
  await adjust(table, lastCard(gm), "Make critical", { dice: { d100: [52] } });
  expect(await damageRolls(gm).getByRole("button").count()).toBe(0);
});

test("our own attacks go by degrees of success too", async () => {
  const [table, gm] = await openFord();
  await act(table, gm, () => {
    const sides = { attacker: practice.token("Hesper"), targets: [practice.token("Reaver")] };
    const shot = { kind: "rollHigh", chart: "bullet", missile: true, damage: "4", roll: 17, total: 30 };
    return game.modules.get("house-damage").api.resolve({ ...sides, ...shot, dialog: false });
  });
  expect([await hpOf(gm, "Reaver"), await itemsOn(gm, "Reaver", "effect")]).toEqual([62, []]);
});

test("pf2e's damage gives way to the critical that the GM rules, also on one who was never hit before", async () => {
  const [table, gm, bob] = await openFord({}, "bob");
  await strike(table, bob, { by: "Oskar", item: "Longsword", at: "Reaver", dice: { d20: [10] } });
  await click(table, lastStrike(bob), "Damage", { d8: [2, 2] });
  await act(table, gm, () => practice.control("Reaver"));
  await click(table, damageRolls(gm), "Apply");
  expect(await hpOf(gm, "Reaver")).toBe(62);
  await adjust(table, lastCard(gm), "Make critical", { dice: { d20: [7, 19, 19, 19], d100: [52], d8: [5, 5, 6, 6] } });
  expect(await hpOf(gm, "Reaver")).toBe(40);
  await adjust(table, lastCard(gm), "Undo hit");
  expect(await hpOf(gm, "Reaver")).toBe(62);
});
