import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { BUILT_IN } from "../../src/rules/charts/built-in.js";
import { readJson, ROOT } from "../../tools/command.js";
import { buildPacks } from "../../tools/packs/build.js";
import { readPack, writePack } from "../../tools/packs/compile.js";
import { scratch } from "./scratch.js";

const RELEASED_PAGES = [
  "The rules as played",
  "The way of a hit",
  "Location and damage",
  "Bodies",
  "Body plans",
  "Where a critical lands",
  "Lost speed",
  "Size",
  "A plan of your own",
  "Hands and eyes",
  "What a hand can do",
  "Which hand",
  "Eyes",
  "Where the penalty shows",
  "A weapon that is not at hand",
  "Recovery",
  "Healing",
  "Cures",
  "Breaks",
  "Surgery",
  "Zone wounds",
  "Criticals",
  "What the effects mean",
  "At 0 hit points on dnd5e",
  "Heroic lethality",
  "Bleeding and clocks",
  "Treatment and healing",
  "Bodies and weapons",
  "Settings",
  "What we supplied",
  "The charts",
  "Margin chart",
  "Bullet",
  "Slashing",
  "Thrusting",
  "Crushing",
  "The Rep tables",
  "The damage roll",
  "The fallen",
  "Modifiers",
  "Shooting",
  "Melee",
];

describe("the compiled packs", () => {
  const packs = {};
  beforeAll(async () => {
    for (const { name, path } of readJson(join(ROOT, "dist/module.json")).packs) {
      packs[name] = await readPack(join(ROOT, "dist", path));
    }
  });

  const names = (documents) => documents.map(({ name }) => name).sort();
  const table = (name) => packs.tables.find((one) => one.name === name);
  const draw = (name, roll) => table(name).results.find(({ range }) => range[0] <= roll && roll <= range[1]);
  const page = (name) => packs.rules[0].pages.find((one) => one.name === name).text.content;

  test("hold a table for each body plan and two for each critical chart, each with one result a face", () => {
    const formulas = Object.fromEntries(packs.tables.map(({ name, formula }) => [name, formula]));
    const expected = { "Hit location: Biped": "1d10", "Hit location: Quadruped": "1d10" };
    for (const chart of ["Bullet", "Slashing", "Thrusting", "Crushing"]) {
      Object.assign(expected, { [`${chart} critical: location`]: "1d20", [`${chart} critical: result`]: "1d100" });
    }
    for (const body of ["Winged", "Avian", "Serpentine", "Many-legged", "Formless"])
      expected[`Hit location: ${body}`] = "1d10";
    expect(formulas).toEqual(expected);
    for (const { formula, results } of packs.tables) {
      const faces = results.flatMap(({ range: [from], weight }) => Array.from({ length: weight }, (_, i) => from + i));
      expect(faces).toEqual(Array.from({ length: Number(formula.slice(2)) }, (_, index) => index + 1));
    }
  });

  test.each([
    ["Hit location: Biped", 2, "Left leg", ""],
    ["Hit location: Biped", 10, "Head", ""],
    ["Hit location: Quadruped", 7, "Forequarter", ""],
    ["Bullet critical: location", 8, "Right thigh", "Reflex save, or walks 1d20 ft slower"],
    ["Crushing critical: location", 19, "Head", "loses 2 Charisma"],
    ["Bullet critical: result", 57, "Triple damage", "Bleeds 3 a round · Treat Injury DC 16 · d100 56–60*"],
    ["Bullet critical: result", 51, "Double damage", "Bleeds 2* a round · Treat Injury DC 15*"],
    ["Thrusting critical: result", 100, "Death next round", "sticks in the wound"],
  ])("%s gives for %i: %s", (name, roll, result, words) => {
    expect(draw(name, roll)).toMatchObject({ type: "text", name: result, description: expect.stringContaining(words) });
  });

  test("hold the five macros, which reach the module only through its API", () => {
    expect(names(packs.macros)).toEqual(["Attack", "Inflict a critical", "Restore Luck", "Treat", "Triage"]);
    for (const { type, command } of packs.macros) {
      expect(type).toBe("script");
      expect(command).toContain('game.modules.get("house-damage")?.api');
      expect(command).not.toMatch(/import|flags|Flag/);
    }
  });

  test("keep the journal's released pages, whose ids derive from these headings", () => {
    expect(names(packs.rules[0].pages)).toEqual(RELEASED_PAGES.toSorted());
  });

  test("hold the rules, with their tables, marks and links, and no Markdown left over", () => {
    expect(packs.rules).toHaveLength(1);
    expect(page("Bullet")).toMatch(/<td>56–60\*<\/td>\s*<td>Triple damage<\/td>\s*<td>16<\/td>\s*<td>3<\/td>/);
    expect(page("Criticals")).toMatch(
      /@UUID\[Compendium\.house-damage\.rules\.JournalEntry\.\w+\.\w+\.\w+\]\{Bullet\}/,
    );
    for (const { text } of packs.rules[0].pages)
      expect(text.content).not.toMatch(/\|-|\]\(|\\\*|<!--|\.md\b|\{\w+\}\*/);
  });
});

describe("the build fails, and writes no pack, on", () => {
  async function expectFailure(message, spoil, charts) {
    const [root, out] = [scratch(), scratch()];
    for (const path of ["module.json", "packs", "docs", "README.md"]) {
      if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(root, path), { recursive: true });
    }
    spoil(root);
    await expect(buildPacks(root, out, charts)).rejects.toThrow(message);
    expect(readdirSync(out)).toEqual([]);
  }

  const edit = (path, from, to) => (root) =>
    writeFileSync(join(root, path), readFileSync(join(root, path), "utf8").replace(from, to));
  const remove = (path) => (root) => rmSync(join(root, path));

  test.each([
    ["a short id", edit("packs/macros.json", "hdMacroTreat0000", "x"), /"Treat" has the id "x"/],
    ["an id with a dash", edit("packs/tables.json", "hdBulletResult00", "hd-BulletResult0"), /not 16 letters/],
    ["an id used twice", edit("packs/macros.json", "hdMacroTreat0000", "hdMacroTriage000"), /used twice/],
    ["a nameless document", edit("packs/macros.json", '"Treat"', '""'), /hdMacroTreat0000 has no name/],
    ["a link to no page", edit("docs/rules.md", "rules/charts.md", "rules/gone.md"), /broken link to rules\/gone\.md/],
    ["a link to no heading", edit("docs/rules.md", "#bullet", "#bulet"), /broken link to rules\/charts\.md#bulet/],
    ["a link to no document", edit("docs/rules.md", /$/, "@UUID[Compendium.house-damage.x]"), /broken link to Comp/],
    ["a chart without a table", edit("packs/tables.json", /.*"slashing".*/, ""), /no table for the chart "slashing"/],
    ["a missing script", remove("packs/macros/treat.js"), /names treat\.js, which is missing/],
    ["a script without a macro", edit("packs/macros.json", /.*"Treat".*/, ""), /no macro for the script treat\.js/],
    ["a script that does not parse", edit("packs/macros/treat.js", /$/, "if ("), /"Treat": its script does not parse/],
    ["a missing page", remove("docs/rules/charts.md"), /names docs\/rules\/charts\.md, which is missing/],
    ["a renamed pack", edit("module.json", '"name": "macros"', '"name": "m"'), /lacks this pack[^]*m: the pack has no/],
  ])("%s", (_, spoil, message) => expectFailure(message, spoil));

  test.each([
    ["a gap", [1, 24], /"Bullet critical: result": it has a gap at 25/],
    ["an overlap", [1, 26], /it has an overlap at 26/],
    ["a range that the die cannot roll", [0, 25], /range 0–25, which 1d100 cannot roll/],
  ])("%s in a table", (_, range, message) => {
    const charts = structuredClone(BUILT_IN);
    charts.critical.find(({ id }) => id === "bullet").rows[0].range = range;
    return expectFailure(message, () => {}, charts);
  });
});

test("a document that the Foundry CLI skips without a word is noticed", async () => {
  const unkeyed = { _id: "hdMacroSkipped00", name: "Skipped" };
  await expect(writePack([unkeyed], join(scratch(), "pack"))).rejects.toThrow(/"Skipped" is missing from the compiled/);
});
