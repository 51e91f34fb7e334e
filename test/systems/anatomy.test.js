// The body plan that each game system's data leads to. The creatures are written here in those systems' shapes.
import { describe, expect, test } from "vitest";
import { bodyPlanFor } from "../../src/systems/anatomy.js";
import * as dnd5e from "../../src/systems/dnd5e/anatomy.js";
import * as modern20 from "../../src/systems/modern20/anatomy.js";
import * as pf1 from "../../src/systems/pf1/anatomy.js";

describe("dnd5e", () => {
  /** In `items`, `*bite` is a natural weapon, `*bite!` a poisonous one, `+mace` a made one, and the rest are features. */
  function monster(kind, size, movement, items, { speaks, prone, swarm, type = "npc", flags } = {}) {
    const itemOf = (text) => {
      const [, mark, identifier, poison] = /^([*+]?)([\w-]*)(!?)$/.exec(text);
      const type = mark === "+" ? { value: "simpleM", baseItem: identifier } : { value: "natural" };
      const activities = { a: { damage: { parts: poison ? [{ types: ["poison"] }] : [] } } };
      return { name: "Faust", type: mark ? "weapon" : "feat", system: { identifier, type, activities } };
    };
    const traits = { size, languages: { value: speaks ? ["common"] : [] }, ci: { value: prone ? ["prone"] : [] } };
    const system = { details: { type: { value: kind, swarm } }, attributes: { movement }, traits };
    return { name: "Spinne", type, flags, system, items: items.split(" ").map(itemOf) };
  }
  const speaks = { speaks: true };

  test.each([
    ["an ape", "biped", "beast", "med", { walk: 30, climb: 30 }, "*fist *rock"],
    ["a hell hound", "quadruped", "fiend", "med", { walk: 50 }, "*bite fire-breath"],
    ["a dragon", "winged", "dragon", "huge", { walk: 40, fly: 80, swim: 40 }, "*bite! *claw", speaks],
    ["a griffon", "winged", "monstrosity", "lg", { walk: "30", fly: "80" }, "*rend"],
    ["a wyvern", "avian", "dragon", "lg", { walk: 20, fly: 80 }, "*bite *stinger"],
    ["a bat", "avian", "beast", "tiny", { speeds: { walk: "5", fly: "30" } }, "*bite"],
    ["a celestial eagle", "avian", "celestial", "lg", { walk: 10, fly: 80 }, "*rend", speaks],
    ["an angel", "biped", "celestial", "med", { walk: 30, fly: 90 }, "+mace", speaks],
    ["a viper", "serpentine", "beast", "tiny", { walk: 30, swim: 30 }, "*bite!"],
    ["a crocodile", "quadruped", "beast", "lg", { walk: 20, swim: 30 }, "*bite"],
    ["a shark", "serpentine", "beast", "lg", { swim: 40 }, "*bite"],
    ["a worm", "serpentine", "monstrosity", "grg", { walk: 50 }, "*bite *tail-stinger tunneler"],
    ["a spider", "manyLegged", "beast", "lg", { walk: 30, climb: 30 }, "*bite web-walker"],
    ["a crab", "manyLegged", "beast", "med", { walk: 30, swim: 30 }, "*claw amphibious"],
    ["an ooze", "formless", "ooze", "lg", { walk: 15 }, "*pseudopod"],
    ["a swarm", "formless", "beast", "med", { walk: 30 }, "*bites", { swarm: "tiny" }],
    ["a flying sword", "formless", "construct", "sm", { fly: 50, hover: true }, "+longsword"],
    ["a golem", "biped", "construct", "lg", { walk: 20 }, "*slam"],
    ["a living flame", "formless", "elemental", "lg", { walk: 50 }, "*touch", { prone: true }],
    ["a ghost", "biped", "undead", "med", { fly: 40, hover: true }, "*withering-touch", { prone: true }],
    ["a cart", "formless", "", "lg", {}, "", { type: "vehicle" }],
    ["a character of an odd species", "biped", "ooze", "med", { walk: 30 }, "", { type: "character" }],
    ["a beast whose attack has only a name", "quadruped", "beast", "med", { walk: 30 }, "*"],
  ])("%s is %s", (_name, plan, ...data) => expect(dnd5e.planOf(monster(...data))).toBe(plan));

  test("a character's form goes by its attacks and speeds, unless only its looks have changed", () => {
    const form = (keep) =>
      monster("", "lg", { walk: 40 }, "*claw *sting", {
        ...speaks,
        type: "character",
        flags: { dnd5e: { isPolymorphed: true, transformOptions: { keep } } },
      });
    expect([dnd5e.planOf(form(["hp"])), dnd5e.planOf(form(["self"]))]).toEqual(["manyLegged", "biped"]);
  });

  test("sizes count from Medium", () => {
    expect(["tiny", "med", "grg", ""].map((size) => dnd5e.sizeOf({ system: { traits: { size } } }))).toEqual([
      -2,
      0,
      3,
      undefined,
    ]);
  });
});

describe("pf1", () => {
  function planOf(kind, speeds, attacks, { quadruped, stature, weapon } = {}) {
    const speed = Object.fromEntries(Object.entries(speeds).map(([id, base]) => [id, { base, total: 0 }]));
    const items = attacks.map((type) => ({ type: "attack", system: { subType: "natural", baseTypes: [type] } }));
    const actor = {
      system: { attributes: { speed, quadruped }, traits: { size: "med", stature } },
      items: weapon ? [...items, { type: "weapon" }] : items,
    };
    return bodyPlanFor(pf1.anatomyOf(actor, [kind], []));
  }

  test.each([
    ["a wolf", "quadruped", "animal", { land: 50 }, ["Bite"], { quadruped: true }],
    ["a gorilla", "biped", "animal", { land: 30, climb: 30 }, ["Slam"]],
    ["a beetle", "manyLegged", "vermin", { land: 30, fly: 30 }, ["Bite"], { quadruped: true }],
    ["an eagle", "avian", "animal", { land: 10, fly: 80 }, ["Talon", "Bite"]],
    ["a griffon", "winged", "magicalbeast", { land: 30, fly: 80 }, ["Talon"], { quadruped: true }],
    ["a shark", "serpentine", "animal", { land: 0, swim: 60 }, ["Bite"]],
    ["a long outsider", "quadruped", "outsider", { land: 30 }, ["Claw"], { stature: "long" }],
    ["an armed centaur", "biped", "monstroushumanoid", { land: 50 }, ["Hoof"], { quadruped: true, weapon: true }],
  ])("%s is %s", (_name, plan, ...data) => expect(planOf(...data)).toBe(plan));

  test("a size is read from either version", () => {
    const sizes = ["sm", { base: "med", value: 5 }, { base: "col" }, undefined];
    expect(sizes.map((size) => pf1.sizeOf({ system: { traits: { size } } }))).toEqual([-1, 1, 4, undefined]);
  });
});

describe("Modern20", () => {
  test.each([
    ["a dog", "quadruped", "animal", "40 ft.", "+2 melee (1d4+1, bite)"],
    ["a hawk", "avian", "animal", "10 ft., fly 60 ft. (average)", "+5 melee (1d4–2, claw)"],
    ["a shark", "serpentine", "animal", "Swim 60 ft.", "+4 melee (1d6+1, bite)"],
    ["a viper", "serpentine", "animal", "15 ft., climb 15 ft., swim 15 ft.", "+5 melee (1 plus poison, bite)"],
    ["a spider", "manyLegged", "vermin", "30 ft., climb 20 ft.", "+4 melee (1d6, bite)"],
    ["a minotaur", "biped", "monstrous humanoid", "30 ft.", "+9 melee (1d8+4, gore)"],
  ])("%s is %s", (_name, plan, base, value, attack) => {
    const system = { type: { base }, size: "medium", speed: { value, ft: Number(/\d+/.exec(value)) }, attack };
    expect(bodyPlanFor(modern20.anatomyOf({ system }))).toBe(plan);
  });
});
