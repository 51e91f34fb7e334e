import { expect, test } from "vitest";
import { checkLanguages, languageFaults } from "../../tools/lang-faults.js";
import { builtManifest, languages, readLanguage } from "../../tools/lang.js";
import { scratch } from "../tools/scratch.js";

const ENGLISH = {
  language: { code: "en", name: "English" },
  terms: { default: { fort: "Fortitude" } },
  days: "{count} {count|one=day|other=days}",
  push: "Back {feet:length}, {@fort}",
  leg: "{side|left=Left leg|right=Right leg}",
  side: { left: "Left", right: "Right" },
  button: "Go",
};

const checkout = (changes, code = "de") =>
  scratch({
    "module.json": { id: "ours" },
    "src/": "",
    "templates/a.hbs": '{{localize "HOUSE_DAMAGE.button"}}',
    "lang/en/all.json": ENGLISH,
    [`lang/${code}/all.json`]: { ...ENGLISH, language: { code, name: "Other" }, ...changes },
  });

test.each(languages())("lang/%s is sound", (code) => {
  expect(languageFaults(code)).toEqual([]);
});

test("a language may add plurals, cases, genders and a system's terms", () => {
  const root = checkout({
    terms: { default: { fort: "Zähigkeit" }, pf1: { fort: "ZÄH" } },
    days: "{count:dat} {count|one=Tag|other={@form|dat=Tagen|other=Tage}}{#m}",
    push: "{feet:length} {@fort|m=der|other=die} {@fort}",
  });
  expect(languageFaults("de", root)).toEqual([]);
});

test.each([
  [{ button: undefined }, "button: the text is missing"],
  [{ button: "" }, "button: the text is empty"],
  [{ extra: "x" }, "extra: English has no such key"],
  [{ days: "Tage" }, "days: the blank {count} is missing"],
  [{ days: "{count} {anzahl}" }, "days: English has no blank {anzahl}"],
  [{ push: "{feet} {@fort}" }, "push: the blank {feet:length} is missing"],
  [{ days: "{count|one=Tag}" }, "days: {count} lacks the plural form “other”"],
  [{ leg: "{side|left=Linkes Bein}" }, "leg: {side} lacks the choice “right”"],
  [{ days: "{count|eins=Tag|other=Tage}" }, "days: nothing picks “eins” in {count}"],
  [{ days: "{count:dat}" }, "days: no text has the form “dat”"],
  [{ days: "{count|one=Tag" }, "days: its braces make no blank"],
  [{ button: "Los{#m}" }, "button: Foundry shows this text itself, so it takes plain blanks only"],
  [{ language: { code: "en", name: "Deutsch" } }, "language.code: it must be de"],
])("%j stops the build", (changes, fault) => {
  expect(() => checkLanguages(["en", "de"], checkout(changes))).toThrow(`lang/de: ${fault}.`);
});

test("the plural forms that are needed are the language's own", () => {
  expect(languageFaults("fr", checkout({}, "fr"))).toEqual([]);
  expect(languageFaults("pl", checkout({}, "pl"))).toEqual(
    ["many", "few"].map((form) => `lang/pl: days: {count} lacks the plural form “${form}”.`),
  );
});

test("the manifest lists each language that is present, and a damaged file is named", () => {
  expect(builtManifest(checkout({}))).toEqual({
    id: "ours",
    languages: [
      { lang: "en", name: "English", path: "lang/en.json" },
      { lang: "de", name: "Other", path: "lang/de.json" },
    ],
  });
  expect(() => readLanguage("de", scratch({ "lang/de/card.json": "{" }))).toThrow(/^lang\/de\/card\.json: /);
});
