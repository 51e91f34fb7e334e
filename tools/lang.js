// Each language is kept as one file per topic under lang/<code>/ and shipped as one file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem, ROOT } from "./command.js";

function merge(into, from, path) {
  for (const [key, value] of Object.entries(from)) {
    if (value?.constructor === Object && typeof into[key] !== "string")
      merge((into[key] ??= {}), value, `${path}${key}.`);
    else if (key in into) throw new Error(`The text ${path}${key} is defined twice.`);
    else if (typeof value !== "string") throw new Error(`${path}${key} is not a text.`);
    else into[key] = value;
  }
}

/** The codes of all languages, English first. */
export function languages(root = ROOT) {
  const folders = readdirSync(join(root, "lang"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
}

/** All texts of one language, nested under the module's own key. */
export function readLanguage(code, root = ROOT) {
  const texts = {};
  const files = readdirSync(join(root, "lang", code)).filter((file) => file.endsWith(".json"));
  for (const file of files.sort()) {
    try {
      merge(texts, JSON.parse(readFileSync(join(root, "lang", code, file), "utf8")), "");
    } catch (error) {
      throw new Problem(`lang/${code}/${file}: ${error.message}`);
    }
  }
  return { HOUSE_DAMAGE: texts };
}

/** Nested texts as pairs of a dotted key and its text. */
export const flatten = (node, prefix = "") =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** The manifest as it is built: module.json, listing each language that is present. */
export const builtManifest = (root = ROOT) => ({
  ...JSON.parse(readFileSync(join(root, "module.json"), "utf8")),
  languages: languages(root).map((lang) => ({
    lang,
    name: readLanguage(lang, root).HOUSE_DAMAGE.language?.name,
    path: `lang/${lang}.json`,
  })),
});
