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

const texts = readLanguage("en").HOUSE_DAMAGE;

/** An English text with its blanks filled. Unlike in play, a missing text or word is an error. */
export function t(key, data = {}) {
  const text = key.split(".").reduce((node, part) => node?.[part], texts);
  if (typeof text !== "string") throw new Error(`lang/en has no text ${key}.`);
  return text.replace(/{(@?\w+)(:length)?}/g, (blank, name, length) => {
    if (name.startsWith("@")) return t(`terms.default.${name.slice(1)}`);
    if (!(name in data)) throw new Error(`Nothing fills ${blank} in the text ${key}.`);
    return length ? t("length.feet", { feet: data[name] }) : words(data[name]);
  });
}

/** A word of the rules in English. */
export function words(word) {
  if (Array.isArray(word)) return word.map(words).join(", ");
  return typeof word === "object" ? t(word.key, word.data) : String(word);
}

export const name = (group, thing) => words(nameOf(group, thing));
