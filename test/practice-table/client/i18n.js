// Source: client/helpers/localization.d.mts in the typings. v14 folds `format` into `localize`.
import { expandObject, getProperty, mergeObject } from "../shared/objects.js";
import { isV14, setup } from "./setup.js";
import { strict } from "./strict.js";

// `core.language` is a client setting: it stays with the user's browser, and takes hold when a page loads.
const SETTING = `${setup.user} core.language`;
const chosen = new URLSearchParams(location.search).get("language");
if (chosen) localStorage.setItem(SETTING, JSON.stringify(chosen));
const lang = JSON.parse(localStorage.getItem(SETTING) ?? '"en"');

const english = { Yes: "Yes", No: "No", Confirm: "Confirm", Cancel: "Cancel" };
const translations = lang === "en" ? english : {};

function find(key, fallback = true) {
  const texts = [translations, ...(fallback ? [english] : [])].map((each) => getProperty(each, key));
  return texts.find((text) => typeof text === "string");
}

const has = (key, fallback) => find(key, fallback) !== undefined;

function lookUp(key) {
  if (has(key)) return find(key);
  // Foundry shows a missing key as it is. A key in a namespace that a package fills is a fault here.
  const namespace = /^([A-Z][A-Z_]+)\.\S+$/.exec(key)?.[1];
  if (namespace && namespace in english) console.error(`No translation for ${key}.`);
  return key;
}

const format = (key, data = {}) => lookUp(key).replace(/{([^}]+)}/g, (_, name) => data[name]);

export const i18n = strict("game.i18n", {
  lang,
  translations,
  has,
  format,
  localize: (key, data) => (isV14 && data ? format(key, data) : lookUp(key)),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(lang, { style, type }),
});

/** `filesOf` gives the paths of one language's files. English is loaded too, for the keys that the language lacks. */
export async function loadTranslations(filesOf) {
  for (const [code, into] of Object.entries({ en: english, [lang]: translations })) {
    const files = await Promise.all(filesOf(code).map(async (path) => (await fetch(path)).json()));
    for (const file of files) mergeObject(into, expandObject(file));
  }
  document.documentElement.lang = lang;
}
