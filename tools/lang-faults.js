// What is wrong with the language files. The build stops on any of it; `node tools/lang-faults.js de` checks one language.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { command, Problem, ROOT } from "./command.js";
import { flatten, languages, readLanguage } from "./lang.js";
import { load } from "./source.js";

const { allPieces, piecesOf } = await load("rules/wording/blanks.ts");

const PLURALS = ["zero", "one", "two", "few", "many"];
const OWN_FORMS = ["length", "and", "or", "thousands", "other"];

const blanksOf = (text) => allPieces(piecesOf(text)).filter((piece) => typeof piece !== "string");
const labelsOf = ({ choices }) => [...choices.keys()];
const without = (list, others) => [...new Set(list)].filter((one) => !others.includes(one));

/** The blanks that every language must have, each with its unit. */
const signature = (text) =>
  blanksOf(text)
    .filter(({ name }) => name !== "@form" && !name.startsWith("#"))
    .map(({ name, how }) => `{${name}${how.includes("length") ? ":length" : ""}}`);

/** The plural forms that counts in play can take. French has one more for millions. */
function pluralsOf(code) {
  const rules = new Intl.PluralRules(code);
  return [...new Set([...Array(201).keys()].map((count) => rules.select(count))).add("other")];
}

/** Matches the keys of texts that Foundry shows by itself, and so with nothing but plain blanks. */
function shownByFoundry(root) {
  const named = ["src", "templates"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => /\.(ts|hbs)$/.test(file) && !file.endsWith("text.ts"))
      .flatMap((file) => [...readFileSync(join(root, folder, file), "utf8").matchAll(/HOUSE_DAMAGE\.([\w.]+)/g)]),
  );
  const keys = named.map(([, key]) => key);
  return (key) => keys.some((one) => (one.endsWith(".") ? key.startsWith(one) : key === one));
}

function* choiceFaults(blank, english, { plurals, labels, asked }) {
  const given = labelsOf(blank);
  const model = blanksOf(english).find(({ name, choices }) => name === blank.name && choices.size);
  const isPlural = given.some((label) => PLURALS.includes(label));
  const needed = isPlural ? plurals : model && !model.choices.has("other") ? labelsOf(model) : ["other"];
  for (const label of without(needed, given))
    yield `{${blank.name}} lacks the ${isPlural ? "plural form" : "choice"} “${label}”`;
  const known = blank.name === "@form" ? asked : blank.name === "@unit" ? ["feet", "metres"] : labels;
  for (const label of without(given, [...known, "other"])) yield `nothing picks “${label}” in {${blank.name}}`;
}

function* textFaults(text, english, grammar) {
  if (allPieces(piecesOf(text)).some((piece) => typeof piece === "string" && /[{}]/.test(piece)))
    return yield "its braces make no blank";
  if (english.trim() && !text.trim()) yield "the text is empty";
  for (const blank of without(signature(english), signature(text))) yield `the blank ${blank} is missing`;
  for (const blank of without(signature(text), signature(english))) yield `English has no blank ${blank}`;
  for (const blank of blanksOf(text)) {
    if (blank.choices.size) yield* choiceFaults(blank, english, grammar);
    else if (["@form", "@unit"].includes(blank.name)) yield `{${blank.name}} needs choices`;
    for (const form of without(blank.how, [...OWN_FORMS, ...grammar.offered])) yield `no text has the form “${form}”`;
  }
}

/** Each fault of one language, as a line to print. */
export function languageFaults(code, root = ROOT) {
  const [english, texts] = ["en", code].map((one) => new Map(flatten(readLanguage(one, root).HOUSE_DAMAGE)));
  const blanks = [...texts.values()].flatMap(blanksOf);
  const plurals = pluralsOf(code);
  const tags = blanks.flatMap(({ name }) => (name.startsWith("#") ? name.slice(1) : []));
  const grammar = {
    plurals,
    labels: [...plurals, ...tags, "vowel", ...[...english.keys()].map((key) => key.split(".").at(-1))],
    asked: blanks.flatMap(({ how }) => how),
    offered: blanks.filter(({ name }) => name === "@form").flatMap(labelsOf),
  };
  const isPlain = shownByFoundry(root);
  const faults = without([...english.keys()], [...texts.keys()]).map((key) => `${key}: the text is missing`);
  if (texts.has("language.code") && texts.get("language.code") !== code)
    faults.push(`language.code: it must be ${code}`);
  for (const [key, text] of texts) {
    // A language may need a word of its own for a system where English does not.
    const model = english.get(key) ?? english.get(key.replace(/^terms\.[^.]+/, "terms.default"));
    const found = model === undefined ? ["English has no such key"] : [...textFaults(text, model, grammar)];
    if (isPlain(key) && /{(?!\w+})/.test(text))
      found.push("Foundry shows this text itself, so it takes plain blanks only");
    faults.push(...found.map((fault) => `${key}: ${fault}`));
  }
  return faults.map((fault) => `lang/${code}: ${fault}.`);
}

/** Throws a `Problem` that lists every fault of these languages. */
export function checkLanguages(codes = languages(), root = ROOT) {
  const faults = codes.flatMap((code) => languageFaults(code, root));
  if (faults.length) throw new Problem(faults.join("\n"));
}

if (process.argv[1] === import.meta.filename)
  await command(() => checkLanguages(process.argv.length > 2 ? process.argv.slice(2) : undefined));
