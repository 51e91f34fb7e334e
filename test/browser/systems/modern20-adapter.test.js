/* global probe */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GENERATIONS } from "../../practice-table/harness.js";
import { eachProfile } from "../support/matrix.js";
import { openProbe } from "../support/probe.js";
import { press, statusesOf, valueOf } from "../support/sheets.js";

eachProfile(describe, GENERATIONS)("Modern20 on v%i", (generation) => {
  let table, gm;
  beforeAll(async () => void ({ table, gm } = await openProbe({ world: "modern20", generation })));
  afterAll(() => table.close());

  const reports = () => gm.evaluate(() => probe.reports);
  async function attack(order, rulings = []) {
    await gm.evaluate((list) => Object.assign(probe, { reports: [], rulings: list }) && null, rulings);
    await press(table, gm, { at: "Enforcer", ...order });
    return reports();
  }
  const buttons = () =>
    gm.locator("#chat .chat-message").last().locator(".m20-card-buttons button:visible").allTextContents();
  async function click(name, dice) {
    if (dice) await table.dice(dice);
    await gm.locator("#chat").getByRole("button", { name }).last().click();
    await table.settled();
  }
  const deal = (name, points) =>
    gm.evaluate(
      ([who, amount]) => probe.system.deal(practice.actor(who), [probe.hit(amount, "ballistic")], () => ({})),
      [name, points],
    );

  test.each([
    ["Attack", 2],
    ["Double tap", 3],
    ["Burst", 4],
  ])("the Uzi's %s has %i dice", async (button, count) => {
    const [{ shots }] = await attack({ by: "Nina", item: "Uzi", button, dice: { d20: [12] } });
    expect(shots[0].parts).toEqual([{ dice: [{ count, faces: 6 }], flat: 0, type: "ballistic", properties: [] }]);
  });

  test.each([
    ["Nina", "Uzi", { bonus: 7, damage: "2d6", threat: 20, critical: 2 }],
    ["Sal", "Machete", { bonus: 6, damage: "1d6+2", threat: 19, critical: 2 }],
  ])("the odds are told of %s's %s", async (owner, item, expected) => {
    const usual = await gm.evaluate((names) => probe.system.usualAttack(practice.item(...names)), [owner, item]);
    expect(usual).toEqual(expected);
  });

  test.each([
    ["birdshot", { parts: [{ dice: [{ count: 1, faces: 6 }], flat: 0 }], exempt: false }],
    ["high-explosive", { parts: [{ dice: [{ count: 3, faces: 6 }], flat: 0 }] }],
    ["subsonic", { parts: [{ dice: [{ count: 2, faces: 6 }], flat: -2 }] }],
    ["silver", { parts: [{ type: "ballistic", properties: ["silver"] }] }],
    ["frangible", { parts: [{ flat: 0 }] }],
    ["beanbag", { parts: [], exempt: true }],
    ["rubber-round", { parts: [], exempt: true }],
  ])("a load of %s counts", async (key, shot) => {
    const load = (loadedWith) =>
      gm.evaluate(async (system) => void (await practice.item("Nina", "Uzi").update({ system })), { loadedWith });
    await load(key);
    const [{ shots }] = await attack({ by: "Nina", item: "Uzi", dice: { d20: [12] } });
    await load("");
    expect(shots).toMatchObject([shot]);
  });

  test("autofire stays with the system", async () => {
    expect(await attack({ by: "Nina", item: "Uzi", button: "Autofire", dice: { d20: [18] } }, ["ours"])).toEqual([]);
    expect(await buttons()).toEqual(["Damage"]);
  });

  test("a threat waits for its confirmation, keeps its target, and counts once", async () => {
    expect(await attack({ by: "Sal", item: "Machete", dice: { d20: [19] } }, ["ours"])).toEqual([]);
    await gm.evaluate(() => void practice.target("Guard dog"));
    await click("Confirm critical", { d20: [9] });
    expect(await buttons()).toEqual([]);
    expect(await gm.locator("#chat").getByRole("button", { name: "Confirm critical" }).count()).toBe(0);
    const token = await gm.evaluate(() => practice.token("Enforcer").uuid);
    const shot = {
      natural: 19,
      total: 25,
      confirmation: 15,
      ac: 13,
      target: { token },
      parts: [{ flat: 2, type: "slashing" }],
    };
    expect(await reports()).toMatchObject([{ weapon: { chart: "slashing", canSever: false }, shots: [shot] }]);
  });

  test("where its critical does not count, plain damage is left to click", async () => {
    await attack({ by: "Sal", item: "Machete", dice: { d20: [19] } }, ["systemNoCritical"]);
    await click("Confirm critical", { d20: [15] });
    expect(await buttons()).toEqual(["Damage"]);
    expect(await attack({ by: "Nina", item: "Uzi", dice: { d20: [20] } }, ["systemNoCritical"])).toHaveLength(1);
    expect(await buttons()).toEqual(["Damage"]);
  });

  test("a creature's attack is read from its stat block", async () => {
    const [colt] = await attack({ by: "Enforcer", button: "Colt M1911", at: "Sal", dice: { d20: [12] } });
    expect(colt).toMatchObject({ weapon: { name: "Colt M1911", chart: "bullet" }, shots: [{ total: 16, ac: 17 }] });
    const [bite] = await attack({ by: "Guard dog", button: "bite", at: "Sal", dice: { d20: [12] } });
    expect(bite).toMatchObject({
      weapon: { name: "Bite", chart: "thrusting", natural: true },
      shots: [{ parts: [{ flat: 3 }] }],
    });
  });

  test("printed damage reduction and immunities count", async () => {
    const points = await gm.evaluate(() =>
      ["ballistic", "slashing", "cold"].map((type) =>
        probe.system.preview(practice.actor("Walking corpse"), [probe.hit(8, type)]),
      ),
    );
    expect(points).toEqual([3, 8, 0]);
  });

  test("damage of two types meets an immunity or a resistance to either", async () => {
    const against = (...specialQualities) =>
      gm.evaluate(
        async (system) => {
          const dog = practice.actor("Guard dog");
          await dog.update({ system });
          const types = ["bludgeoning", ["piercing"]];
          return [probe.system.preview(dog, [probe.hit(8, ...types)]), probe.system.immuneTo(dog, ...types)];
        },
        { specialQualities },
      );
    expect(await against("piercing immunity")).toEqual([0, true]);
    expect(await against("piercing resistance 5", "damage reduction 2/bludgeoning")).toEqual([3, false]);
    expect(await against()).toEqual([8, false]);
  });

  test("a heavy hit asks for the system's massive-damage save once, and bleeding for none", async () => {
    const asked = () =>
      gm.evaluate(() => game.messages.filter(({ flags }) => flags.modern20?.save?.kind === "massive").length);
    const afterDamage = (points, before) =>
      gm.evaluate((one) => probe.system.afterDamage(practice.actor("Enforcer"), one), { hit: "a", points, before });
    await afterDamage(14, 0);
    await gm.evaluate(() => probe.system.setHitPoints(practice.actor("Enforcer"), { value: 5, temp: 0, max: 40 }, {}));
    await gm.evaluate(() => probe.system.setHitPoints(practice.actor("Enforcer"), { value: 40, temp: 0, max: 40 }, {}));
    expect(await asked()).toBe(0);
    await afterDamage(15, 14);
    await afterDamage(15, 14);
    expect(await asked()).toBe(1);
    await click("Fortitude save", { d20: [2] });
    expect(await valueOf(gm, "Enforcer", "system.hp.value")).toBe(-1);
  });

  test("hit points bring the system's states, each once", async () => {
    const states = [];
    for (const points of [34, 3, 7]) {
      await deal("Nina", points);
      await table.settled();
      states.push([await statusesOf(gm, "Nina"), await valueOf(gm, "Nina", "effects.size")]);
    }
    expect(states).toEqual([
      [["disabled"], 1],
      [["dying", "unconscious"], 2],
      [["dead"], 1],
    ]);
    await gm.evaluate(() => probe.system.setHitPoints(practice.actor("Nina"), { value: 34, temp: 0, max: 34 }, {}));
    expect(await statusesOf(gm, "Nina")).toEqual([]);
  });

  test("a stable character who has come round is no longer disabled once it bleeds or is healed", async () => {
    const after = (value) =>
      gm.evaluate(async (points) => {
        const nina = practice.actor("Nina");
        await probe.system.setHitPoints(nina, { value: -3, temp: 0, max: 34 }, {});
        for (const [id, active] of Object.entries({ dying: false, unconscious: false, stable: true, disabled: true }))
          await nina.toggleStatusEffect(id, { active });
        await probe.system.setHitPoints(
          nina,
          { value: points, temp: 0, max: 34, ...(points === -2 && { stable: true }) },
          {},
        );
        return [...nina.statuses].sort();
      }, value);
    expect(await after(-4)).toEqual(["dying", "unconscious"]);
    expect(await after(-2)).toEqual(["disabled", "stable"]);
    expect(await after(34)).toEqual([]);
  });

  test("a weapon's quality counts, and damage that is printed as nonlethal stays with the system", async () => {
    const usual = (system) =>
      gm.evaluate(async (changes) => {
        await practice.item("Sal", "Baseball bat").update({ system: changes });
        return probe.system.usualAttack(practice.item("Sal", "Baseball bat"));
      }, system);
    expect(await usual({ enhancement: 1, mastercraft: 2 })).toMatchObject({ bonus: 8, damage: "1d6+3" });
    expect(await usual({ mastercraftOn: "damage" })).toMatchObject({ bonus: 7, damage: "1d6+4" });
    expect(await usual({ damage: { value: "1d6 nonlethal" } })).toBeNull();
  });

  test("a creature's conditions and wounds change its printed numbers", async () => {
    const stats = await gm.evaluate(async () => {
      const dog = practice.actor("Guard dog");
      const changes = Object.entries({ defense: -2, loseDexBonus: 1, "saves.fort": -2, "abilities.str": -2 }).map(
        ([key, value]) => ({ key: `system.bonuses.${key}`, value: String(value) }),
      );
      const data =
        game.release.generation < 14
          ? { changes: changes.map((change) => ({ ...change, mode: 2 })) }
          : { system: { changes: changes.map((change) => ({ ...change, type: "add" })) } };
      await dog.createEmbeddedDocuments("ActiveEffect", [{ name: "Battered", ...data }]);
      await probe.penalize(dog, { attack: 2 });
      return ["defense", "fort", "reflex"].map((name) => probe.system.stat(dog, name));
    });
    expect(stats).toEqual([8, 1, 2]);
    const [bite] = await attack({ by: "Guard dog", button: "bite", at: "Sal", dice: { d20: [12] } });
    expect(bite.shots).toMatchObject([{ total: 12, parts: [{ flat: 2 }] }]);
  });

  test("penalties reach a character's attacks and Charisma, and its healing is noticed", async () => {
    await gm.evaluate(() => probe.penalize(practice.actor("Sal"), { attack: 2, charisma: 1 }));
    expect(await valueOf(gm, "Sal", "system.derived")).toMatchObject({
      attackBonus: { melee: -2, ranged: -2 },
      scores: { cha: 7 },
    });
    await deal("Sal", 6);
    await press(table, gm, { by: "Sal", button: "Heal 5" });
    expect(await valueOf(gm, "Sal", "flags.house-damage")).toEqual({ healed: expect.any(String) });
  });
});
