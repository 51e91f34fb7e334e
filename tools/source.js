// The module's own data and words, for the tools that make compendiums and docs from them.
import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "./command.js";
import { readLanguage } from "./lang.js";

/** A module of `src/`. */
export async function load(path) {
  const { module } = await runnerImport(join(ROOT, "src", path), { configFile: false, logLevel: "warn" });
  return module;
}

export const { BUILT_IN } = await load("rules/charts/built-in.ts");
export const { describeEffects, MARKS, rangeText } = await load("rules/charts/describe.ts");
const { nameOf } = await load("rules/lines.ts");
const { sayTo } = await load("rules/wording/say.ts");

const texts = readLanguage("en").HOUSE_DAMAGE;

const lists = {};
const reader = {
  language: "en",
  text(key) {
    const text = key.split(".").reduce((node, part) => node?.[part], texts);
    if (typeof text !== "string") throw new Error(`lang/en has no text ${key}.`);
    return text;
  },
  term: (term) => `terms.default.${term}`,
  list: (items, type) => (lists[type] ??= new Intl.ListFormat("en", { type })).format(items),
  metresPerFoot: () => null,
  unfilled(key, blank) {
    throw new Error(`Nothing fills {${blank}} in the text ${key}.`);
  },
};

/** A word of the rules in English. Unlike in play, a missing text or word is an error. */
export const words = (word) => sayTo(reader, word);

/** An English text with its blanks filled. */
export const t = (key, data = {}) => words({ key, data });

export const name = (group, thing) => words(nameOf(group, thing));
