// Puts phrases into one language's words, with its plurals, lists, decimals and agreement.
import type { Phrase, Word } from "../lines.js";
import { type Blank, type Piece, piecesOf } from "./blanks.js";

/** What is known of one reader. */
export interface Reader {
  /** The code of the language that the texts are in. */
  language: string;
  text: (key: string) => string;
  /** The key of the game system's own word for a save or a skill. */
  term: (name: string) => string;
  list: (items: string[], type: Intl.ListFormatType) => string;
  /** Null where lengths are told in feet. */
  metresPerFoot: () => number | null;
  /** What stands for a blank that nothing fills; by default the blank itself. */
  unfilled?: (key: string, blank: string) => string;
}

/** Some words, and the labels that a choice about them may pick. */
interface Said {
  text: string;
  labels: string[];
  /** Those that the words declare, such as their gender. They pass to a text that declares none. */
  tags: string[];
}

/** Released worlds hold a length of time under a key for each English plural form. */
const currentKey = (key: string): string => key.replace(/^(span\.\w+)\.(one|many)$/, "$1");

const plurals = new Map<string, Intl.PluralRules>();

function pluralOf({ language }: Reader, count: number): string {
  const rules = plurals.get(language) ?? new Intl.PluralRules(language);
  plurals.set(language, rules);
  return rules.select(count);
}

/** The number that a word stands for, signed or not; null for dice and any other text. */
function numberIn(word: Word): number | null {
  if (typeof word === "string") return /^\s*[+−-]?\d+\s*$/.test(word) ? Number(word.replace("−", "-")) : null;
  return typeof word === "number" ? word : null;
}

/** Feet in the reader's unit. Dice are rolled in feet, so in metres they bring their factor. */
function lengthOf(feet: Word, reader: Reader): Phrase {
  const [factor, number] = [reader.metresPerFoot(), numberIn(feet)];
  if (factor === null) return { key: "length.feet", data: { feet } };
  if (number !== null) return { key: "length.metres", data: { metres: Math.round(number * factor * 100) / 100 } };
  const dice = typeof feet === "string" && /[+−-]/.test(feet) ? `(${feet})` : feet;
  return { key: "length.dice", data: { dice, factor } };
}

function sayList(list: Word[], reader: Reader, how: string[]): Said {
  const items = list.map((item) => say(item, reader, how));
  const type = how.includes("and") ? "conjunction" : how.includes("or") ? "disjunction" : "unit";
  const tags = items[0]?.tags.filter((tag) => items.every((item) => item.tags.includes(tag))) ?? [];
  const texts = items.map(({ text }) => text);
  return { text: reader.list(texts, type), labels: [pluralOf(reader, items.length)], tags };
}

function wordFor({ name }: Blank, { data }: Phrase, reader: Reader): Word | undefined {
  if (name.startsWith("@")) return { key: reader.term(name.slice(1)) };
  return data && Object.hasOwn(data, name) ? data[name] : undefined;
}

/** `form` is what the text around this one has asked for, such as a case. */
function sayPhrase(phrase: Phrase, reader: Reader, form: string[]): Said {
  const own: string[] = [];
  let taken: string[] = [];
  const choose = ({ choices }: Blank, labels: string[]): string =>
    fill(
      [...choices].find(([label]) => label !== "other" && labels.includes(label))?.[1] ?? choices.get("other") ?? [],
    );

  function fillBlank(blank: Blank): string {
    const { name, how, choices } = blank;
    if (name.startsWith("#")) return (own.push(name.slice(1)), "");
    if (name === "@form") return choose(blank, form);
    if (name === "@unit") return choose(blank, [reader.metresPerFoot() === null ? "feet" : "metres"]);
    const word = wordFor(blank, phrase, reader);
    if (word === undefined) return reader.unfilled?.(phrase.key, name) ?? `{${name}}`;
    const said = how.includes("length")
      ? say(lengthOf(word, reader), reader, [])
      : say(word, reader, how.length ? how : form);
    if (!taken.length) taken = said.tags;
    if (!choices.size) return said.text;
    const vowel = /^[aeiouæœ]/i.test(said.text.normalize("NFD")) ? ["vowel"] : [];
    return choose(blank, [...said.labels, ...said.tags, ...vowel]);
  }
  function fill(pieces: Piece[]): string {
    return pieces.map((piece) => (typeof piece === "string" ? piece : fillBlank(piece))).join("");
  }

  const key = currentKey(phrase.key);
  const text = fill(piecesOf(reader.text(key)));
  return { text, labels: key.split(".").slice(-1), tags: own.length ? own : taken };
}

function say(word: Word, reader: Reader, how: string[]): Said {
  if (Array.isArray(word)) return sayList(word, reader, how);
  // How a list is joined says nothing about the lists inside its items.
  if (typeof word === "object")
    return sayPhrase(
      word,
      reader,
      how.filter((one) => one !== "and" && one !== "or"),
    );
  const count = numberIn(word);
  const useGrouping = how.includes("thousands");
  const isLocal = typeof word === "number" && (useGrouping || !Number.isInteger(word));
  const text = isLocal ? word.toLocaleString(reader.language, { useGrouping }) : String(word);
  return { text, labels: count === null ? [] : [pluralOf(reader, count)], tags: [] };
}

/** A word as plain text. What fills a blank is never read for blanks itself. */
export const sayTo = (reader: Reader, word: Word): string => say(word, reader, []).text;
