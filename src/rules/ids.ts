// Ids that derive from their inputs, and deep equality.

/** A 16-character document id that is always the same for the same parts, which makes a repeated write harmless. */
export function deriveId(...parts: (string | number)[]): string {
  const text = parts.join("\n");
  return [0x811c9dc5, 0x2f0b4c47, 0x5bd1e995, 0x7feb352d]
    .map((seed) => {
      let hash = seed;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
        hash ^= hash >>> 15;
      }
      return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, "0");
    })
    .join("");
}

/** The id of the card for an attack's message. */
export const cardIdFor = (source: string): string => deriveId(source, "card");

/** Whether two pieces of plain data are the same. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [left, right] = [Object.entries(a), new Map(Object.entries(b))];
  return left.length === right.size && left.every(([key, value]) => same(value, right.get(key)));
}
