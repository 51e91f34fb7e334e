// Reading and amending a game system's data, whose shape we can neither type nor trust.

/** What lies at a dotted path; undefined where the path leads nowhere. */
export function at(data: unknown, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => {
    return typeof part === "object" && part !== null && key in part ? Reflect.get(part, key) : undefined;
  }, data);
}

/** A number, also one that is kept as text; null for anything else. */
export function asNumber(value: unknown): number | null {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : null;
}

export const numberAt = (data: unknown, path: string): number | null => asNumber(at(data, path));

/** The text at a path; empty for anything else. */
export function textAt(data: unknown, path: string): string {
  const value = at(data, path);
  return typeof value === "string" ? value : "";
}

/** The members of the array, set or collection at a path; none for anything else. */
export function listAt(data: unknown, path: string): unknown[] {
  const value = at(data, path);
  return Array.isArray(value) || value instanceof Set || value instanceof Map
    ? Array.from<unknown>(value.values())
    : [];
}

export const textsAt = (data: unknown, path: string): string[] =>
  listAt(data, path).filter((member) => typeof member === "string");

/** Puts fields, given by dotted path, into the data of a write that is about to be sent. */
export function setFields(data: object, fields: object): void {
  for (const [path, value] of Object.entries(fields)) foundry.utils.setProperty(data, path, value);
}
