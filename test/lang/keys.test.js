import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allPieces, piecesOf } from "../../src/rules/wording/blanks.js";
import { ROOT } from "../../tools/command.js";
import { flatten, readLanguage } from "../../tools/lang.js";
import { scratch } from "../tools/scratch.js";
import { ANY, keysInSource, keysInTemplates } from "./used-keys.js";

const blanksIn = (text) => allPieces(piecesOf(text)).flatMap(({ name }) => name ?? []);

/** Keys that the types allow and the code never builds. */
const UNREACHABLE = [
  // These buttons always bring their own label.
  /^card\.action\.(choose|overrule)$/,
  // `choiceName` gets an effect's test only with the field "tests".
  /^(names\.zone|editor\.choice\.applies)\.(torso|neck|head|limb|extremity|hand|canSever|passesThrough)$/,
  // These two treatments have texts of their own.
  /^course\.done\.(treat|surgery)$/,
];

/** Each key that has no text, and each blank that nothing fills. */
function faults(root, language) {
  const texts = new Map(flatten(language));
  return [...keysInSource(root), ...keysInTemplates(root)].flatMap(({ key, filled, place }) => {
    if (key.includes(ANY)) {
      const pattern = new RegExp(`^${key.replaceAll(".", "\\.").replaceAll(ANY, ".*")}$`);
      return [...texts.keys()].some((one) => pattern.test(one)) ? [] : [`${place} ${key}`];
    }
    if (!texts.has(key)) return UNREACHABLE.some((pattern) => pattern.test(key)) ? [] : [`${place} ${key}`];
    const blanks = [...new Set(blanksIn(texts.get(key)))].filter((name) => /^\w/.test(name));
    return blanks.filter((name) => filled && !filled.includes(name)).map((name) => `${place} ${key} {${name}}`);
  });
}

test("every text that src/ and templates/ use is in lang/en, with its blanks filled", { timeout: 240_000 }, () => {
  const hint = "Add the text, or list a key that the code can never build in UNREACHABLE";
  expect(faults(ROOT, readLanguage("en").HOUSE_DAMAGE), hint).toEqual([]);
});

test("no text names a save or a skill in one game system's words, and every term is known", () => {
  const { terms, ...texts } = readLanguage("en").HOUSE_DAMAGE;
  const all = flatten(texts);
  expect(
    all.filter(([, text]) => /Fortitude|Reflex|Treat Injury/.test(text)),
    "Write {@fort} and so on",
  ).toEqual([]);
  const used = all.flatMap(([, text]) => [...text.matchAll(/{@(\w+)}/g)].map(([, term]) => term));
  const given = Object.values(terms).flatMap(Object.keys);
  expect([...used, ...given].filter((term) => !(term in terms.default))).toEqual([]);
});

test("a missing text is found in each way of naming one", () => {
  const own = (path) => ({ [path]: readFileSync(join(ROOT, path), "utf8") });
  const root = scratch({
    ...own("src/foundry/text.ts"),
    ...own("src/rules/refusal.ts"),
    "src/rules/lines.ts": "export interface Line { key: string }",
    "tsconfig.json": { compilerOptions: { module: "ESNext", moduleResolution: "bundler", lib: ["ES2023"], types: [] } },
    "templates/a.hbs": '{{localize "HOUSE_DAMAGE.fine"}} {{localize "HOUSE_DAMAGE.template"}}',
    "src/a.ts": `import { t } from "./foundry/text.js";
      import { Refusal } from "./rules/refusal.js";
      import type { Line } from "./rules/lines.js";
      declare const side: "left" | "right", id: string;
      t(id ? "fine" : "branch");
      t(\`side.\${side}\`);
      t(\`side.\${id}\`), t(\`open.\${id}\`);
      t("hello", { nmae: id });
      new Refusal("refusal");
      const lines: Line[] = [{ key: "line" }], other = { key: "no text" };
      const say = (key: string): Line => ({ key: \`side.\${key}\` });
      say("left"), say("wrapped");
      const title = "HOUSE_DAMAGE.window";`,
  });
  const language = {
    fine: "",
    side: { left: "" },
    hello: "Hello {name}",
    notification: "",
    terms: { default: { fort: "" } },
  };
  expect(
    faults(root, language)
      .map((fault) => fault.replace(/^\S+ /, ""))
      .sort(),
  ).toEqual(
    ["branch", "hello {name}", "line", "open.*", "refusal", "side.right", "side.wrapped", "template", "window"].sort(),
  );
});
