// Effects as one line of a spreadsheet: `multiply 2 & save fort +4 (knockOut 1d4 & drop)`.
import { isNone, tidy } from "../cells.js";
import { fold, listOf, type Loose, pick, recordsOf, textOf } from "../loose.js";
import { type Problem, quoted } from "../problems.js";
import { CHOICES, EFFECT_FIELDS, fieldsOf, isBonus, isBranch, isFlag, MAX_DEPTH, MAX_ROWS } from "../vocabulary.js";

function writeField(field: string, value: unknown): string {
  if (field === "effects") return `(${writeEffects(value)})`;
  if (field === "otherwise") return listOf(value).length ? `otherwise (${writeEffects(value)})` : "";
  if (field === "tests") return listOf(value).join(" or ");
  if (field === "text") return `[${textOf(value).replaceAll("]", "]]")}]`;
  if (isFlag(field)) return value ? field : "";
  if (isBonus(field)) return value ? textOf(value).replace(/^\d/, "+$&") : "";
  return textOf(value);
}

export const writeEffects = (effects: unknown): string =>
  recordsOf(effects)
    .map((effect) => [effect.kind, ...fieldsOf(effect.kind).map((field) => writeField(field, effect[field]))])
    .map((words) => words.filter(Boolean).join(" "))
    .join(" & ");

/** A note in brackets, a number or formula, a word, or any other character that is not a separator. */
const TOKEN = /\[[^\]]*(?:\]\][^\]]*)*\]?|[+−–-]? ?d?\d[\w.]*(?: *[+−–-] *d?\d[\w.]*)*|[\p{L}\p{N}_]+|[^\s&;,]/giu;

/** The effects in some text, their values still as typed. Its first problem is reported. */
export function readEffects(text: string, report: (problem: Omit<Problem, "path">) => void): Loose[] {
  const tokens = isNone(tidy(text)) ? [] : [...(text.match(TOKEN) ?? [])].reverse();
  let failed = false;
  const fail = (key: string, value = tokens.at(-1)): void => {
    if (!failed) report({ key, data: { value: quoted(value?.trim()) } });
    failed = true;
    tokens.length = 0;
  };
  const take = (pattern: RegExp): string | undefined => (pattern.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined);

  function group(depth: number): Loose[] {
    if (!take(/^\($/)) fail("brackets");
    const effects = list(depth + 1);
    if (!take(/^\)$/)) fail("brackets");
    return effects;
  }

  function field(name: string, depth: number): unknown {
    if (isBranch(name)) return name === "effects" || take(/^(otherwise|else)$/i) ? group(depth) : [];
    if (isFlag(name)) return fold(tokens.at(-1)) === name && !!tokens.pop();
    if (name === "text")
      return take(/^\[.*]$/s)
        ?.slice(1, -1)
        .replaceAll("]]", "]");
    if (name !== "tests") return take(isBonus(name) ? /\d/ : /\w/) ?? (isBonus(name) ? 0 : "");
    const tests: string[] = [];
    for (let word; (word = take(/^\w/));) if (fold(word) !== "or") tests.push(pick(CHOICES.tests, word) ?? word);
    return tests;
  }

  function list(depth: number): Loose[] {
    const effects: Loose[] = [];
    for (let word; (word = take(/^[^)]/));) {
      const kind = pick(Object.keys(EFFECT_FIELDS), word);
      if (depth > MAX_DEPTH) fail("tooDeep");
      else if (effects.length > MAX_ROWS) fail("tooManyRows");
      else if (kind)
        effects.push({ kind, ...Object.fromEntries(fieldsOf(kind).map((name) => [name, field(name, depth)])) });
      else if (fold(word) !== "and") fail("unknownEffect", word);
    }
    return effects;
  }

  const effects = list(1);
  if (tokens.length) fail("brackets");
  return effects;
}
