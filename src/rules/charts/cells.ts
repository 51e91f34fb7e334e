// Reading one value as people type it. What cannot be read is returned unchanged, for the schema to report.
import { allCharts, BUILT_IN } from "./built-in.js";
import { fold, pick, recordOf, recordsOf, textOf } from "./loose.js";
import { choicesFor, isFlag, isFormula } from "./vocabulary.js";

/** The ids that the built-in charts use in one field of one of their tables. */
export const builtInIds = (list: string, field = "id"): string[] => [
  ...new Set(allCharts(BUILT_IN).flatMap((chart) => recordsOf(recordOf(chart)[list]).map((row) => textOf(row[field])))),
];

const TRAITS = [...builtInIds("modifiers", "attacker"), ...builtInIds("modifiers", "target")];

/** An id in words, which `idFrom` reads back. */
export const idWords = (id: string): string => id.replace(/(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ").toLowerCase();

/** An id for something that the GM has named: "Deep burn", "DEEP BURN" and "deepBurn" all give `deepBurn`. */
export function idFrom(name: string): string {
  if (/^[\p{Ll}\p{Lo}][\p{L}\p{N}_-]*$/u.test(name)) return name;
  const [first = name, ...rest] = idWords(name).match(/[\p{L}\p{N}]+/gu) ?? [];
  return first + rest.map((word) => word.replace(/^./u, (letter) => letter.toUpperCase())).join("");
}

export const isNone = (text: string): boolean => /^(-*|none)$/i.test(text);

/** Text without the dashes, wide digits and footnote marks that word processors and our own tables add. */
export const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}|[*†‡]$/gu, "")
    .trim();

function readRange(text: string, faces: number): unknown {
  // The separator may also be a dash that a wrong encoding has garbled.
  const [, from, to, up] =
    /^(\d{1,3})(?:[.,]0)?(?: *(?:-+|to|\.{2,3}|[^ -~]{1,3}) *(\d{1,3})|(\+))?$/i.exec(text) ?? [];
  // A d100's 00 is 100, and a spreadsheet shortens it to 0.
  const face = (digits: string): number => Number(digits) || (faces === 100 ? 100 : 0);
  // In `0-25` it cannot be 100, so it stays 0 and is refused as that.
  return from ? [Number(to) ? Number(from) : face(from), up ? faces : face(to ?? from)] : text;
}

/** Three decimals are not read: 1.000 may be a thousand. */
function readWhole(text: string): number | null {
  if (!/^[+-]? ?\d+([.,]00?|([.,]\d+)?e[+-]\d+)?( ?%)?$/i.test(text)) return null;
  const number = Number(text.replace(/[ %]/g, "").replace(",", "."));
  return Number.isInteger(number) ? number || 0 : null;
}

/** A field's value from its text. `faces` is the die of a range. */
export function readCell(field: string, raw: unknown, faces = 100): unknown {
  if (typeof raw !== "string" && typeof raw !== "number") return raw;
  if (field === "name" || field === "text") return String(raw).trim();
  const text = tidy(String(raw));
  if (field === "range") return readRange(text, faces);
  if (text ? isNone(text) && /^(dc|side|attacker|target)$/.test(field) : /^(side|attacker|target)$/.test(field))
    return null;
  if (field === "attacker" || field === "target") return pick(TRAITS, text) ?? idFrom(text);
  if (isFlag(field))
    return /^(y|yes|true|x|1)$/i.test(text) || (!/^(n|no|false|0)$/i.test(text) && !isNone(text) && text);
  const whole = readWhole(text);
  if (isFormula(field)) return String(whole ?? text.toLowerCase().replace(/ ?([d+-]) ?/g, "$1"));
  if (field === "effect" && /^(best|wors[et])$/.test(fold(text))) return fold(text).replace("worst", "worse");
  const choices = choicesFor(field);
  if (choices) return pick(choices, text) ?? text;
  return whole ?? (text && isNone(text) && /^(bleed|handOneIn)$/.test(field) ? 0 : text);
}
