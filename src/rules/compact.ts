// Compacts a card's record for storage, leaving out fields that are false, 0, null, empty or as in `format-1.ts`.
// A long text that recurs, such as a UUID, is kept once. The record's schema says how to put it all back.
import { bodyPlanSchema } from "./charts/schema.js";
import { provenance } from "./fields.js";
import { FORMAT_1_BODIES } from "./format-1.js";
import { same } from "./ids.js";

/** Texts at least as long as a document id are stored only once. */
const LONG = 16;

/** One pass over a record: `fill` expands it, and otherwise compacts it. A number in a text field indexes `texts`. */
interface Pass {
  fill: boolean;
  texts: unknown[];
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const BLANKS: Record<string, () => unknown> = {
  boolean: () => false,
  number: () => 0,
  string: () => "",
  nullable: () => null,
  array: () => [],
  record: () => ({}),
};

/** What a field holds when it is left out; undefined for one that never is. */
function blankOf(schema: unknown): unknown {
  if (schema === provenance) return "printed";
  return isObject(schema) ? BLANKS[String(schema.type)]?.() : undefined;
}

/** A field with a default of its own is blank at that default, which its schema fills in again. */
const isBlank = (value: unknown, field: unknown): boolean =>
  same(value, (isObject(field) ? field.default : undefined) ?? blankOf(field));

/** The schemas of an object's fields; for a variant, those of the option that its kind names. */
function fieldsOf({ entries, options, key }: Record<string, unknown>, value: Record<string, unknown>): unknown {
  if (!Array.isArray(options) || typeof key !== "string") return entries;
  const all: unknown[] = options;
  const isNamed = (option: unknown): option is Record<string, unknown> => {
    const field = isObject(option) && isObject(option.entries) && option.entries[key];
    return isObject(field) && field.literal === value[key];
  };
  return all.find(isNamed)?.entries;
}

const bodyNamed = (id: unknown): unknown => FORMAT_1_BODIES.find((body) => body.id === id);

function rebuildText(value: unknown, { fill, texts }: Pass): unknown {
  if (fill) return typeof value === "number" ? texts[value] : value;
  return texts.includes(value) ? texts.indexOf(value) : value;
}

/** Settings are kept only where they differ from the usual ones. */
function rebuildSettings(usual: Record<string, unknown>, value: Record<string, unknown>, { fill }: Pass): unknown {
  if (fill) return { ...usual, ...value };
  return Object.fromEntries(
    Object.keys(usual).flatMap((key) => (value[key] === usual[key] ? [] : [[key, value[key]]])),
  );
}

function rebuild(schema: unknown, value: unknown, pass: Pass): unknown {
  if (!isObject(schema)) return value;
  if (schema.type === "string") return rebuildText(value, pass);
  if (Object.is(schema, bodyPlanSchema)) {
    if (pass.fill && typeof value === "string") return bodyNamed(value);
    if (!pass.fill && isObject(value) && same(value, bodyNamed(value.id))) return value.id;
  } else if (isObject(schema.default) && schema.wrapped !== bodyPlanSchema && isObject(value)) {
    return rebuildSettings(schema.default, value, pass);
  }
  if (schema.wrapped) return rebuild(schema.wrapped, value, pass);
  if (!isObject(value)) return value;
  if (typeof schema.getter === "function") return rebuild(Reflect.apply(schema.getter, null, [value]), value, pass);
  if (Array.isArray(value)) return value.map((item: unknown) => rebuild(schema.item, item, pass));
  if (schema.type === "record") {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, rebuild(schema.value, item, pass)]));
  }
  const fields = fieldsOf(schema, value);
  if (!isObject(fields)) return value;
  const result: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(fields)) {
    const given = value[key];
    if (!pass.fill && isBlank(given, field)) continue;
    // An object all of whose fields are left out is left out too.
    const nested = isObject(field) && field.type === "object";
    const kept = given === undefined && !nested ? blankOf(field) : rebuild(field, nested ? (given ?? {}) : given, pass);
    if (kept !== undefined && !(nested && same(kept, {}))) result[key] = kept;
  }
  return result;
}

function longTexts(value: unknown): string[] {
  if (typeof value === "string") return value.length < LONG ? [] : [value];
  return isObject(value) ? Object.values(value).flatMap(longTexts) : [];
}

/** A record as it is stored. */
export function compact(schema: object, record: object): unknown {
  const all = longTexts(record).sort();
  const texts = [...new Set(all.filter((text, index) => all[index + 1]?.startsWith(text) || all[index - 1] === text))];
  // A token's UUID is a prefix of its actor's, and so on. A text that extends the one before is stored as `[suffix]`.
  const short = texts.map((text, index) => {
    const before = texts[index - 1];
    return before && text.startsWith(before) ? [text.slice(before.length)] : text;
  });
  return Object.assign({ texts: short }, rebuild(schema, record, { fill: false, texts }));
}

/** A stored record in full, ready to be checked against its schema. */
export function expand(schema: object, record: unknown): unknown {
  const short: unknown[] = isObject(record) && Array.isArray(record.texts) ? record.texts : [];
  const texts: unknown[] = [];
  for (const text of short) texts.push(Array.isArray(text) ? [texts.at(-1), text[0]].join("") : text);
  return rebuild(schema, record, { fill: true, texts });
}
