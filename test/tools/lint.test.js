// The linter guards the architecture, so it is shown each thing that it must refuse.
import { join } from "node:path";
import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";
import { scratch } from "./scratch.js";

// The probes are not on disk, so the rules that need the compiler's project are off. No other rule is changed.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function refusals(path, code, linter = eslint) {
  const [{ messages }] = await linter.lintText(code, { filePath: `src/${path}` });
  expect(messages.filter(({ ruleId }) => !ruleId)).toEqual([]);
  return messages.filter(({ ruleId, severity }) => severity === 2 && /^(no-restricted-|layout)/.test(ruleId));
}

const BELOW_PLAY = ["systems", "foundry", "rules"];
const BELOW_APPLY = ["play/chat", "play/actors", "play/sync", "play/world", ...BELOW_PLAY];
const PLAY = ["play/actions", "play/handlers", "play/apply", ...BELOW_APPLY];
const MAY_IMPORT = {
  "self-test": ["api", "ui", ...PLAY],
  api: ["ui", ...PLAY],
  ui: ["play/actions", ...BELOW_APPLY],
  ...Object.fromEntries(PLAY.map((layer, index) => [layer, PLAY.slice(index + 1)])),
};
const LAYERS = Object.keys(MAY_IMPORT);

const FORMS = [
  (path) => `import { a } from "${path}";`,
  (path) => `import type { A } from "${path}";`,
  (path) => `import "${path}";`,
  (path) => `export * from "${path}";`,
  (path) => `await import("${path}");`,
];

/** How many of the ways to import `path` are refused, at the top of a layer and two folders down. */
async function refused(layer, path) {
  const up = "../".repeat(layer.split("/").length);
  const top = await refusals(`${layer}/probe.ts`, FORMS.map((form) => form(`${up}${path}`)).join("\n"));
  const deep = await refusals(`${layer}/a/b/probe.ts`, FORMS.map((form) => form(`../../${up}${path}`)).join("\n"));
  return top.length + deep.length;
}

describe.each(LAYERS)("%s/", (layer) => {
  const others = LAYERS.filter((other) => other !== layer);

  test.each(others)("imports %s/ only if it may", async (other) => {
    expect(await refused(layer, `${other}/thing.js`)).toBe(MAY_IMPORT[layer].includes(other) ? 0 : FORMS.length * 2);
  });

  test.each(["main.js", "../test/practice-table/harness.js"])("cannot import %s", async (path) => {
    expect(await refused(layer, path)).toBe(FORMS.length * 2);
  });
});

describe("in a project of its own", () => {
  const linterFor = (files) =>
    new ESLint({
      cwd: scratch(files),
      overrideConfigFile: join(ROOT, "eslint.config.js"),
      overrideConfig: ts.configs.disableTypeChecked,
    });

  test("a circle is refused, even one of types, unless a dynamic import is part of it", async () => {
    const linter = linterFor({
      "src/ui/b.ts": 'import type { C } from "./c.js";',
      "src/ui/c.ts": 'export * from "./a.js";',
      "src/ui/lazy.ts": 'await import("./a.js");',
    });
    const found = await refusals("ui/a.ts", 'import type { B } from "./b.js";\nimport "./lazy.js";', linter);
    expect(found.map(({ message }) => message)).toEqual(["This import closes a circle: ui/b.ts → ui/c.ts → ui/a.ts."]);
  });

  test.each([
    [20, 0],
    [21, 1],
  ])("a folder of %i files gets %i complaints", async (count, complaints) => {
    const files = Object.fromEntries(Array.from({ length: count }, (_, index) => [`src/ui/${index}.ts`, ""]));
    expect(await refusals("ui/0.ts", "export {};", linterFor(files))).toHaveLength(complaints);
  });
});

test.each([
  "game.user",
  "foundry.utils",
  "canvas.scene",
  "ui.notifications",
  "CONFIG.time",
  'Hooks.callAll("a")',
  'new Roll("1d6")',
  'fromUuid("a")',
  "window.name",
  "document.body",
  "localStorage.length",
  'fetch("a")',
  "setTimeout(String)",
  "performance.now()",
  "crypto.randomUUID()",
  "process.env",
  "globalThis.game",
  "Date.now()",
  "Math.random()",
])("rules/ cannot use %s, which ui/ can", async (use) => {
  expect(await refusals("rules/probe.ts", `export const a = ${use};`)).toHaveLength(1);
  expect(await refusals("ui/probe.ts", `export const a = ${use};`)).toEqual([]);
});
