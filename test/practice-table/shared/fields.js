// A field is a function (value, path) that gives the value to store, or throws. Foundry drops unknown keys and
// casts most wrong types in silence; these refuse them.
import { deepClone, isPlainObject } from "./objects.js";

export function refuse(path, reason) {
  throw new Error(`Validation failed: ${path} ${reason}.`);
}

/** A field that passes `test`. It is required when `initial` is undefined, and nullable when that is null. */
export const field = (expected, test, initial) => (value, path) => {
  if (value === undefined) return initial === undefined ? refuse(path, "is required") : deepClone(initial);
  if (test(value) || (value === null && initial === null)) return value;
  return refuse(path, `must be ${expected}, not ${JSON.stringify(value)}`);
};

const isText = (value) => typeof value === "string";
const isId = (value) => isText(value) && /^[a-zA-Z0-9]{16}$/.test(value);
const isImage = (value) => isText(value) && /(\.(svg|png|jpe?g|webp|gif|avif|webm)$|^data:image\/)/i.test(value);

export const text = (initial = "") => field("text", isText, initial);
export const name = field("text that is not blank", (value) => isText(value) && value.trim() !== "");
export const number = (initial) => field("a finite number", Number.isFinite, initial);
export const integer = (initial) => field("a whole number", Number.isInteger, initial);
export const positive = (initial) => field("above 0", (value) => Number.isFinite(value) && value > 0, initial);
export const boolean = (initial = false) => field("true or false", (value) => typeof value === "boolean", initial);
export const object = (initial = {}) => field("an object", isPlainObject, initial);
export const image = (initial) => field("the path of an image", isImage, initial);
export const id = field("a 16-character id", isId, null);
export const requiredId = field("a 16-character id", isId);
export const anything = (value) => value ?? null;
export const oneOf = (choices, initial) => field(`one of ${choices}`, (value) => choices.includes(value), initial);
export const nullable = (inner) => (value, path) => (value === undefined || value === null ? null : inner(value, path));

export const optional = (inner) => (value, path) => (value === undefined ? undefined : inner(value, path));

export const list = (inner) => (value, path) =>
  field("an array", Array.isArray, [])(value, path).map((entry, index) => inner(entry, `${path}.${index}`));

/** An object with these fields and, unless `open`, no others. */
export function shape(fields, { open = false } = {}) {
  return (value, path) => {
    const given = object()(value, path);
    const unknown = open ? undefined : Object.keys(given).find((key) => !Object.hasOwn(fields, key));
    if (unknown) refuse(`${path}.${unknown}`, "is not a field that the practice table models");
    const cleaned = { ...given };
    for (const [key, inner] of Object.entries(fields)) cleaned[key] = inner(given[key], `${path}.${key}`);
    return cleaned;
  };
}
