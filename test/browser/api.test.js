// The public API and hooks, as docs/api.md describes them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, cards, lastCard, PLAIN_SHOT } from "./support/cards.js";
import { attack, hpOf } from "./support/dnd5e.js";
import { act, BLEED_2, callApi, inflict, woundsOf } from "./support/wounds.js";

test("the API has what the docs name, and the same rules as the Node entry", async () => {
  const table = await openTable();
  const alice = await table.join("alice");
  const { members, rules, cell, settings } = await alice.evaluate(() => {
    const { api } = game.modules.get("house-damage");
    const shown = [...game.settings.settings.values()].filter(
      ({ namespace, config }) => namespace === "house-damage" && config,
    );
    const cell = api.rules.chartDamage({ dice: 3, margin: 5 });
    return { members: Object.keys(api), rules: Object.keys(api.rules), cell, settings: shown.map(({ key }) => key) };
  });
  const docs = readFileSync("docs/api.md", "utf8");
  expect(members.sort()).toEqual(
    "attack heal inflictCritical open registerSystem resolve restoreLuck rules treat wounds".split(" "),
  );
  expect(rules.sort()).toEqual(Object.keys(await import("house-damage/rules")).sort());
  expect(cell).toBe(9);
  expect(settings.length).toBeGreaterThan(15);
  expect([...members, ...rules, ...settings].filter((name) => !docs.includes(name))).toEqual([]);
});

test("a macro inflicts, lists, treats and heals", async () => {
  const table = await openTable();
  const [gm, bob] = await table.joinAll("gm", "bob");
  await inflict(table, gm, "Thug 1", { ...BLEED_2, damage: "2d6+1", name: "Spring gun" }, { d6: [3, 4], d20: [19] });
  expect(await hpOf(bob, "Thug 1")).toBe(32);
  const wound = { kind: "wound", name: "Left shoulder: bleeding 2", zone: "leftArm", state: "open", dc: 15, bleed: 2 };
  expect(await woundsOf(bob, "Thug 1")).toEqual([{ id: expect.any(String), ...wound }]);

  const healer = await bob.evaluate(() => practice.actor("Brand").uuid);
  await table.dice({ d20: [9] });
  await callApi(table, bob, "treat", "Thug 1", { healer });
  expect(await woundsOf(bob, "Thug 1")).toMatchObject([{ state: "stopGap", bleed: 0 }]);
  await expect(callApi(table, bob, "treat", "Thug 1", { healer })).rejects.toThrow(/one Medicine attempt a round/);

  await expect(callApi(table, bob, "heal", "Thug 1")).rejects.toThrow(/Only a GM/);
  await callApi(table, gm, "heal", "Thug 1");
  expect([await woundsOf(bob, "Thug 1"), await hpOf(bob, "Thug 1")]).toEqual([[], 32]);
});

test("a bad argument is named, and nothing happens", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  for (const [options, message] of [
    [{ chart: "laser" }, /no chart “laser”/],
    [{ chart: "bullet", row: "devastating" }, /no row “devastating”/],
    [{ chart: "bullet", damage: "lots" }, /“lots” is not a formula/],
    [{ chart: "bullet", dammage: 3 }, /dammage/],
    [{ chart: "bullet", damageType: "firey" }, /firey.*damageType/],
    [{}, /chart/],
  ]) {
    await expect(inflict(table, gm, "Thug 1", options)).rejects.toThrow(message);
  }
  await expect(gm.evaluate(() => game.modules.get("house-damage").api.wounds("Thug"))).rejects.toThrow(
    /“actor” must be/,
  );
  await expect(callApi(table, gm, "heal", "Thug 1", "nothing")).rejects.toThrow(/no longer there/);
  expect(await cards(gm).count()).toBe(0);
});

test("one hook can cancel a hit, and the other sees it applied", async () => {
  const table = await openTable();
  const [gm, alice] = await table.joinAll("gm", "alice");
  await act(table, gm, () => {
    window.seen = [];
    const note = (hook) => (event) => {
      const { attacker, target, result, zone, critical, damage, percent } = event;
      window.seen.push([
        hook,
        attacker.name,
        target.system.attributes.hp.value,
        result,
        zone,
        critical,
        damage,
        percent,
      ]);
      return window.seen.length > 1;
    };
    for (const hook of ["preApplyHit", "applyHit"]) Hooks.on(`house-damage.${hook}`, note(hook));
  });
  await attack(table, alice, PLAIN_SHOT);
  expect(await hpOf(gm, "Thug 1")).toBe(40);
  await adjust(table, lastCard(gm), "Redo");
  await attack(table, alice, { ...PLAIN_SHOT, dice: { d20: [2] } });
  await attack(table, alice, { ...PLAIN_SHOT, dice: { d20: [20, 7, 2, 5], d100: [10], d6: [2] } });
  const critical = { chart: "bullet", location: "rightThigh", row: "percentMinor" };
  expect(await gm.evaluate(() => window.seen)).toEqual([
    ["preApplyHit", "Mara", 40, "hit", "rightLeg", null, 9, 0],
    ["preApplyHit", "Mara", 40, "hit", "rightLeg", null, 9, 0],
    ["applyHit", "Mara", 31, "hit", "rightLeg", null, 9, 0],
    ["preApplyHit", "Mara", 31, "critical", "rightLeg", critical, 0, 20],
    ["applyHit", "Mara", 23, "critical", "rightLeg", critical, 0, 20],
  ]);
});
