// What every adapter owes the rest of the module, checked on its practice system.
/* global probe */
import { readdirSync } from "node:fs";
import * as v from "valibot";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { attackSchema } from "../../../src/rules/hits/attack.js";
import { CONDITIONS } from "../../../src/rules/wounds/patient.js";
import { STATS } from "../../../src/systems/types.js";
import { attack } from "../support/dnd5e.js";
import pf2eWorld from "../../practice-table/worlds/pf2e.js";
import { openProbe } from "../support/probe.js";
import { press } from "../support/sheets.js";

/** What a system that lacks them is given in the profile. */
const VALUES = { speed: 30, str: 14, fort: 3, reflex: -1, treatInjury: 4 };

const dnd5e = { adapter: "dnd5e", world: "dnd5e", victim: "Thug 1", hero: "Mara", weapon: "Pistol", strike: attack };
const pf1 = { adapter: "pf1", world: "pf1", victim: "Bandit", hero: "Mira", weapon: "Pistol", strike: press };
const modern20 = { adapter: "modern20", world: "modern20", hero: "Nina", weapon: "Beretta 92F", strike: press };
const strikeWith = (table, page, shot) => press(table, page, { ...shot, button: "Strike" });
const pf2e = { adapter: "pf2e", world: "pf2e", victim: "Reaver", hero: "Hesper", weapon: "Pistol", strike: strikeWith };
const sf2eWorld = () => JSON.parse(JSON.stringify(pf2eWorld()).replaceAll('"pf2e"', '"sf2e"'));

/** `victim` walks 30 feet and has at least 12 hit points. */
const SUBJECTS = [
  { adapter: "generic", world: "bare", generation: 13, victim: "Thug 1", hero: "Ada", weapon: "Knife", values: VALUES },
  { adapter: "generic", world: "bare", generation: 14, victim: "Ben", hero: "Ada", weapon: "Knife", values: VALUES },
  { ...dnd5e, generation: 13, systemVersion: "5.3" },
  { ...dnd5e, generation: 14, systemVersion: "6" },
  { ...pf1, generation: 13, systemVersion: "10" },
  { ...pf1, generation: 14, systemVersion: "11" },
  { ...modern20, generation: 13, victim: "Enforcer" },
  { ...modern20, generation: 14, victim: "Sal" },
  { ...pf2e, generation: 13 },
  { ...pf2e, generation: 14 },
  { ...pf2e, adapter: "sf2e", world: sf2eWorld, generation: 14 },
];

test("every built-in adapter is a subject", () => {
  const files = readdirSync(new URL("../../../src/systems", import.meta.url), { recursive: true });
  const adapters = files.flatMap((file) => /^([\w-]+)[/\\]index\.ts$/.exec(file)?.[1] ?? []);
  expect(new Set(SUBJECTS.map(({ adapter }) => adapter))).toEqual(new Set(adapters));
});

describe.each(SUBJECTS)("$adapter on v$generation", ({ adapter, victim, hero, weapon, strike, values, ...options }) => {
  let table, gm;
  /** Runs in the page, with the adapter and the victim. */
  const run = (work, argument) =>
    gm.evaluate(`(${work})(probe.system, practice.actor(${JSON.stringify(victim)}), ${JSON.stringify(argument)})`);

  beforeAll(async () => {
    ({ table, gm } = await openProbe(options));
    if (values) await run((_, actor, given) => probe.saveActorProfile(actor, { values: given }), values);
  });
  afterAll(() => table.close());

  test("speaks for its system, and knows its margin chart's default at init", async () => {
    const facts = await run((system) => [system.id === game.system.id, probe.marginChartAtInit, system.marginChart]);
    const margin = !["modern20", "pf2e", "sf2e"].includes(adapter);
    expect(facts).toEqual([true, margin, margin]);
  });

  test("reads an actor without writing anything", async () => {
    table.clearWrites();
    const read = await run((system, actor, stats) => {
      const { armorItem, ...creature } = system.creature(actor);
      return {
        hp: system.hitPoints(actor),
        deadAt: system.deadAt(actor),
        stats: stats.map((stat) => system.stat(actor, stat)),
        creature: { ...creature, armorItem: armorItem === null || armorItem instanceof Item },
        preview: system.preview(actor, [probe.hit(4, "slashing"), probe.hit(3, "", [], true)]),
        immune: system.immuneTo(actor, "slashing"),
        texts: [...system.warnings(), ...Object.values(system.damageTypes())],
      };
    }, STATS);
    expect(read.hp).toEqual({ value: read.hp.max, max: expect.any(Number), temp: 0 });
    expect(read.deadAt ?? 0).toBeLessThanOrEqual(0);
    expect(read.stats.filter((value) => value !== null && !Number.isFinite(value))).toEqual([]);
    expect(read.creature).toMatchObject({
      body: "biped",
      bloodless: false,
      immuneToCriticals: false,
      immuneToConditions: [],
      armorItem: true,
    });
    expect(["none", "light", "medium", "heavy"]).toContain(read.creature.armor);
    expect([read.preview, read.immune]).toEqual([7, false]);
    expect(read.texts.filter((text) => !text || text.includes("HOUSE_DAMAGE"))).toEqual([]);
    expect(table.writes).toEqual([]);
  });

  test("deals damage in one write that carries the stamp, and sets hit points back the same way", async () => {
    table.clearWrites();
    const { before, stamps, after } = await run(async (system, actor) => {
      const before = system.hitPoints(actor);
      const stamps = [];
      await system.deal(actor, [probe.hit(5, "slashing")], (hp) => ({ "flags.house-damage.stamp": stamps.push(hp) }));
      return { before, stamps, after: system.hitPoints(actor) };
    });
    expect(after).toEqual({ ...before, value: before.value - 5 });
    expect(stamps).toEqual([after]);
    const restored = await run(async (system, actor, hp) => {
      const stamped = actor.flags["house-damage"].stamp;
      await system.setHitPoints(actor, hp, { "flags.house-damage.stamp": 2 });
      const { stamp, healed } = actor.flags["house-damage"];
      return [system.hitPoints(actor), stamped, stamp, healed ?? "no healing"];
    }, before);
    expect(restored).toEqual([before, 1, 2, "no healing"]);
    expect(table.writes).toHaveLength(2);
  });

  test("stamps a hit that deals nothing", async () => {
    const stamp = await run(async (system, actor) => {
      await system.deal(actor, [probe.hit(0, "slashing")], () => ({ "flags.house-damage.stamp": 3 }));
      return actor.flags["house-damage"].stamp;
    });
    expect(stamp).toBe(3);
  });

  test("goes below 0 only where it has a point of death", async () => {
    const { value, deadAt } = await run(async (system, actor) => {
      const before = system.hitPoints(actor);
      await system.deal(actor, [probe.hit(before.value + 3, "", [], true)], () => ({}));
      const { value } = system.hitPoints(actor);
      await system.setHitPoints(actor, before, {});
      return { value, deadAt: system.deadAt(actor) };
    });
    expect(value).toBe(deadAt === null ? 0 : -3);
  });

  test.each(CONDITIONS)("sets and clears %s, and a repeat is harmless", async (condition) => {
    const seen = await run(async (system, actor, id) => {
      const states = [system.hasCondition(actor, id)];
      for (const active of [true, true, false, false]) {
        await system.setCondition(actor, id, active);
        states.push(system.hasCondition(actor, id));
      }
      await system.setCondition(actor, "prone", false);
      return states;
    }, condition);
    expect(seen).toEqual([false, true, true, false, false]);
  });

  test("takes penalties off speed, never below 0, and gives it back", async () => {
    const penalties = [
      { feet: 10 },
      { feet: 20 },
      { feet: 45 },
      { halfSpeed: true, feet: 5 },
      { speedCap: 5 },
      { attack: 2, charisma: 1 },
      {},
    ];
    const speeds = await run(async (_, actor, list) => {
      const speeds = [];
      for (const penalty of list) {
        await probe.penalize(actor, penalty);
        speeds.push(probe.statOf(actor, "speed"));
      }
      return speeds;
    }, penalties);
    expect(speeds).toEqual([20, 10, 0, 10, 5, 30, 30]);
  });

  test.each(["fort", "reflex", "treatInjury", "strength"])(
    "rolls %s with the actor's bonus and ours, and posts nothing",
    async (kind) => {
      await table.dice({ d20: [9] });
      table.clearWrites();
      const { total, natural, stat } = await run(async (system, actor, id) => {
        const roll = await system.check(actor, { kind: id, dc: 15, bonus: 2, interactive: false });
        return {
          total: roll.total,
          natural: roll.dice[0].total,
          stat: probe.statOf(actor, id === "strength" ? "str" : id),
        };
      }, kind);
      expect([natural, total]).toEqual([9, 11 + (kind === "strength" ? Math.floor((stat - 10) / 2) : stat)]);
      expect(table.writes).toEqual([]);
    },
  );

  test("asks for a bonus that it lacks", async () => {
    const answer = await run((system, actor) =>
      system.check(actor, { kind: "wealth", dc: 16, bonus: 0, interactive: false }).then(
        (roll) => roll.formula,
        (error) => error instanceof probe.MissingStat && error.stat,
      ),
    );
    expect(answer).toBe(victim === "Sal" ? "1d20 + 7" : "wealth");
  });

  test("describes a weapon, and puts down what a hand holds", async () => {
    const { defaults, held } = await run(
      async (system, _, [name, itemName]) => {
        const actor = practice.actor(name);
        const item = system.held(actor, "right");
        const held = [item?.name];
        for (const state of item ? [false, true] : []) {
          await system.setHeld(item, state);
          held.push(system.held(actor, "right")?.id === item.id);
        }
        return { defaults: system.weapon(practice.item(name, itemName)), held };
      },
      [hero, weapon],
    );
    expect(defaults).toMatchObject({
      chart: strike ? "bullet" : null,
      missile: !!strike,
      natural: false,
      penetration: 1,
    });
    expect(held).toEqual(strike ? [weapon, false, true] : [undefined]);
  });

  // The rest have no attacks of their own to report.
  if (!strike) return;

  test("reports the system's own attack once, as facts that can be stored", async () => {
    await strike(table, gm, { by: hero, weapon, item: weapon, at: victim, dice: { d20: [12] } });
    const { reports, token, defense } = await run(
      (_, actor, name) => ({
        reports: probe.reports,
        token: practice.token(name).uuid,
        defense: probe.statOf(actor, "defense"),
      }),
      victim,
    );
    expect(reports).toHaveLength(1);
    const { weapon: used, shots } = v.parse(attackSchema, {
      ...reports[0],
      weapon: { ...reports[0].weapon, item: null },
    });
    expect(used).toMatchObject({ name: weapon, chart: "bullet" });
    expect(shots).toMatchObject([
      { kind: "rollHigh", natural: 12, target: { token }, critical: false, exempt: false, own: false },
    ]);
    expect(shots[0].ac).toBe(adapter === "pf1" ? 12 : defense);
    expect(shots[0].parts[0].dice).toHaveLength(1);
  });
});
