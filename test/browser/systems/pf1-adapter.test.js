/* global probe */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eachProfile } from "../support/matrix.js";
import { openProbe } from "../support/probe.js";
import { press, valueOf } from "../support/sheets.js";

eachProfile(describe, [
  { generation: 13, systemVersion: "10" },
  { generation: 14, systemVersion: "11" },
])("pf1 $systemVersion", (profile) => {
  let table, gm;
  beforeAll(async () => void ({ table, gm } = await openProbe({ world: "pf1", ...profile })));
  afterAll(() => table.close());

  async function report(order, rulings = []) {
    await gm.evaluate((list) => Object.assign(probe, { reports: [], rulings: list }) && null, rulings);
    await press(table, gm, { at: "Bandit", ...order });
    return gm.evaluate(() => probe.reports[0]);
  }
  const sword = { by: "Tor", item: "Longsword" };
  const applyButtons = () =>
    gm
      .locator("#chat .chat-message")
      .last()
      .locator("[data-action=applyDamage]")
      .evaluateAll((all) => all.map((one) => one.checkVisibility()));

  test("each attack of a full attack is a shot, with a target each", async () => {
    const { shots, weapon } = await report({
      ...sword,
      button: "Full attack",
      at: ["Bandit", "Hound"],
      dice: { d20: [19, 12, 4] },
    });
    expect(weapon).toMatchObject({ chart: "slashing", canSever: true, missile: false });
    const parts = [{ dice: [{ count: 1, faces: 8 }], flat: 3, type: "slashing", properties: [] }];
    expect(shots).toMatchObject([
      { natural: 19, total: 28, ac: 16, critical: false, confirmation: 21, parts },
      { natural: 4, total: 8, ac: 12, critical: false, confirmation: null, parts },
    ]);
  });

  test("a confirmation's 20 confirms, and its 1 does not", async () => {
    expect((await report({ ...sword, dice: { d20: [19, 20] } })).shots).toMatchObject([{ critical: true }]);
    expect((await report({ ...sword, dice: { d20: [19, 1] } })).shots).toMatchObject([
      { critical: false, confirmation: 1 },
    ]);
  });

  test("precision damage and Manyshot's second arrow are extra", async () => {
    const rapier = await report({ by: "Mira", item: "Rapier", dice: { d20: [10], d6: [2, 5] } });
    expect(rapier.shots[0].extra).toEqual([{ points: 5, critical: 0, type: "precision", properties: [] }]);
    const bow = await report(
      { by: "Mira", item: "Longbow", button: "Manyshot", dice: { d20: [10, 11], d8: [1, 7, 2] } },
      ["ours", "system"],
    );
    expect(bow.shots).toMatchObject([
      { natural: 10, extra: [{ points: 7, type: "piercing" }] },
      { natural: 11, extra: [] },
    ]);
    expect(await applyButtons()).toEqual([false, false, true]);
  });

  test("a nonlethal attack is exempt, and a misfire is marked", async () => {
    expect((await report({ by: "Mira", item: "Sap", dice: { d20: [10] } })).shots).toMatchObject([{ exempt: true }]);
    const { shots } = await report({ by: "Mira", item: "Pistol", button: "Full attack", dice: { d20: [1, 9] } }, [
      "system",
      "ours",
    ]);
    expect(shots).toMatchObject([
      { natural: 1, misfire: true },
      { natural: 9, ac: 12, parts: [{ type: "piercing", properties: ["bludgeoning"] }] },
    ]);
    expect(await applyButtons()).toEqual([true, false]);
  });

  test("an attack is also nonlethal by its roll data or its damage type, and not by a low roll", async () => {
    const exempt = async (by, item, dice) => (await report({ by, item, dice: { d20: [10], ...dice } })).shots[0].exempt;
    await gm.evaluate(
      () => void Hooks.once("pf1CreateActionUse", (use) => (use.shared.rollData.action.nonlethal = true)),
    );
    expect(await exempt("Tor", "Longsword")).toBe(true);
    const dealing = (formula, type) =>
      gm.evaluate(
        async (part) => {
          const bite = practice.item("Hound", "Bite");
          const [action] = bite.toObject().system.actions;
          await bite.update({ "system.actions": [{ ...action, damage: { ...action.damage, parts: [part] } }] });
        },
        profile.systemVersion === "10" ? { formula, type: { values: type, custom: "" } } : { formula, types: type },
      );
    await dealing("1d6", ["piercing", "nonlethal"]);
    expect(await exempt("Hound", "Bite")).toBe(true);
    await dealing("1d6 - 4", ["piercing"]);
    expect(await exempt("Hound", "Bite", { d6: [1] })).toBe(false);
  });

  test("natural armour from a race counts, and a penalty can cancel the typed box", async () => {
    const armor = await gm.evaluate(async () => {
      async function under(name, formula) {
        const actor = practice.actor(name);
        const race = actor.items.find(({ type }) => type === "race");
        await race.update({ "system.changes": [{ target: "nac", operator: "add", formula }] });
        const found = probe.system.creature(actor).armor;
        await race.update({ "system.changes": [] });
        return found;
      }
      return [await under("Hound", "1"), await under("Skeleton", "-2")];
    });
    expect(armor).toEqual(["heavy", "none"]);
  });

  test.each(["sleep", "petrified"])("waking leaves %s alone, whichever came first", async (id) => {
    const left = await gm.evaluate(async (lasting) => {
      const bandit = practice.actor("Bandit");
      const statuses = () => bandit.effects.map((effect) => [...effect.statuses][0]);
      await bandit.setCondition(lasting, true);
      await bandit.createEmbeddedDocuments("ActiveEffect", [{ name: "Unconscious", statuses: ["unconscious"] }]);
      await probe.system.setCondition(bandit, "unconscious", false);
      const once = statuses();
      await probe.system.setCondition(bandit, "unconscious", false);
      const twice = statuses();
      await bandit.setCondition(lasting, false);
      return [once, twice];
    }, id);
    expect(left).toEqual([[id], [id]]);
  });

  test("its Apply buttons follow the ruling, even one that changes after they are drawn", async () => {
    await report({ ...sword, dice: { d20: [19, 12], d8: [4, 4] } }, ["systemNoCritical"]);
    expect(await applyButtons()).toEqual([true, false]);
    const apply = async (ruling) => {
      await gm.evaluate((one) => void (practice.control("Hound"), (probe.rulings = [one])), ruling);
      await gm.locator("#chat [data-action=applyDamage][data-type=normal]").last().click();
      await table.settled();
      return valueOf(gm, "Hound", "system.attributes.hp.value");
    };
    expect([await apply("ours"), await apply("system")]).toEqual([22, 15]);
    expect(await valueOf(gm, "Hound", "_source.system.attributes.hp")).toEqual({
      base: 22,
      offset: -7,
      temp: 0,
      nonlethal: 0,
    });
  });

  test("damage reduction counts once a hit, and yields to what overcomes it", async () => {
    const points = await gm.evaluate(async () => {
      const { hit, system } = probe;
      const skeleton = practice.actor("Skeleton");
      const through = (...damage) => system.preview(skeleton, damage);
      const plain = [
        through(hit(8, "slashing"), hit(4, "precision"), hit(3, "fire")),
        through(hit(8, "piercing", ["bludgeoning"])),
        through(hit(3, "slashing"), hit(6, "cold")),
        through(hit(8, "", [], true)),
      ];
      await skeleton.update({
        "system.traits": { dr: { custom: "DR 10/cold iron and good" }, eres: { custom: "Fire 5" } },
      });
      const typed = [["coldiron"], ["coldiron", "good"]].map((qualities) =>
        through(hit(12, "bludgeoning", qualities), hit(7, "fire")),
      );
      return [...plain, ...typed];
    });
    expect(points).toEqual([10, 8, 0, 8, 4, 14]);
  });

  test("an enhancement bonus and a material are the damage's properties", async () => {
    const system = { enh: 1, material: { normal: { value: "mithral" }, addon: [] } };
    await gm.evaluate(async (data) => void (await practice.item("Tor", "Heavy mace").update({ system: data })), system);
    const { shots } = await report({ by: "Tor", item: "Heavy mace", dice: { d20: [10] } });
    expect(shots[0].parts).toMatchObject([{ flat: 4, properties: ["silver", "magic"] }]);
  });

  test("silvering on the item counts for an action that names no material", async () => {
    const system = { enh: 0, material: { normal: { value: "steel" }, addon: ["alchemicalSilver"] } };
    await gm.evaluate(async (data) => void (await practice.item("Tor", "Heavy mace").update({ system: data })), system);
    const { shots } = await report({ by: "Tor", item: "Heavy mace", dice: { d20: [10] } });
    expect(shots[0].parts).toMatchObject([{ properties: ["steel", "silver"] }]);
  });

  test.each([null, 0])("a critical multiplier of %s multiplies nothing", async (critMult) => {
    const critical = await gm.evaluate(async (value) => {
      const sap = practice.item("Mira", "Sap");
      const [action] = sap.toObject().system.actions;
      await sap.update({ "system.actions": [{ ...action, ability: { ...action.ability, critMult: value } }] });
      return probe.system.usualAttack(sap).critical;
    }, critMult);
    expect(critical).toBe(1);
  });

  test("a firearm's melee action takes the chart of its damage type", async () => {
    const useAs = (actionType) =>
      gm.evaluate(async (type) => {
        const pistol = practice.item("Mira", "Pistol");
        await pistol.update({ "system.actions": [{ ...pistol.toObject().system.actions[0], actionType: type }] });
      }, actionType);
    const shot = { by: "Mira", item: "Pistol", dice: { d20: [10] } };
    await useAs("mwak");
    expect((await report(shot)).weapon).toMatchObject({ chart: "crushing", missile: false });
    await useAs("rwak");
    expect((await report(shot)).weapon).toMatchObject({ chart: "bullet", missile: true });
  });

  test("knows bodies, armour and the point of death", async () => {
    const seen = await gm.evaluate(() =>
      ["Tor", "Hound", "Skeleton"].map(practice.actor).map((actor) => {
        const { body, armor, bloodless, npc } = probe.system.creature(actor);
        return [body, armor, bloodless, npc, probe.system.deadAt(actor)];
      }),
    );
    expect(seen).toEqual([
      ["biped", "medium", false, false, -14],
      ["quadruped", "none", false, true, -14],
      ["biped", "heavy", true, true, 0],
    ]);
  });

  test("penalties reach its totals and its attack rolls", async () => {
    const seen = await gm.evaluate(async () => {
      const mira = practice.actor("Mira");
      await probe.penalize(mira, { attack: 2, charisma: 1 });
      return [mira.system.abilities.cha.total, probe.system.usualAttack(practice.item("Mira", "Rapier"))];
    });
    expect(seen).toEqual([11, { bonus: 4, damage: "1d6", threat: 18, critical: 2 }]);
  });

  test("a cure is a healing, and a night's sleep a rest", async () => {
    const care = async () => Object.keys((await valueOf(gm, "Tor", "flags.house-damage")) ?? {});
    await gm.evaluate(() => practice.actor("Tor").applyDamage(20));
    expect(await care()).toEqual([]);
    await press(table, gm, { by: "Tor", button: "Rest" });
    expect(await care()).toEqual(["rested"]);
    await press(table, gm, { by: "Tor", button: "Cure 5" });
    expect(await care()).toEqual(["rested", "healed"]);
  });

  test("a dismissed roll dialog is no roll", async () => {
    const answer = gm.evaluate(() =>
      probe.system.check(practice.actor("Tor"), { kind: "fort", dc: 15, bonus: 0, interactive: true }),
    );
    await gm.locator("dialog.application [data-action=close]").click();
    expect(await answer).toBeNull();
  });

  test("under Wounds and Vigor, vigor goes first and wounds come back first", async () => {
    await table.setSetting("pf1.healthConfig", { variants: { npc: { useWoundsAndVigor: true } } });
    await table.settled();
    const seen = await gm.evaluate(async () => {
      const bandit = practice.actor("Bandit");
      const pools = () => ["vigor", "wounds"].map((name) => bandit.system.attributes[name].value);
      await probe.system.deal(bandit, [probe.hit(45, "slashing")], () => ({}));
      const hurt = pools();
      await probe.system.setHitPoints(bandit, { value: 26, temp: 0, max: 64 }, {});
      return [hurt, pools(), probe.system.hitPoints(bandit), probe.system.deadAt(bandit)];
    });
    expect(seen).toEqual([[0, 19], [2, 24], { value: 26, temp: 0, max: 64 }, 0]);
  });
});
