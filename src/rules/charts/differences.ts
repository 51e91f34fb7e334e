// What sets one version of a chart apart from another.
import { same } from "../ids.js";
import { type Edit, partsOf } from "./edits.js";
import { recordOf, recordsOf } from "./loose.js";
import { tablesOf } from "./tables.js";
import type { Chart } from "./types.js";

/** An edit, with the value that it replaces. */
export interface Difference extends Edit {
  before: unknown;
}

const isNested = (value: unknown): boolean => typeof value === "object" && value !== null;

/** Every cell that differs. A range and a list of effects each count as one cell. */
export function differences(before: unknown, value: unknown, path: string[] = []): Difference[] {
  if (same(before, value)) return [];
  const cell = path.length !== 2 && ["range", "effects"].includes(path.at(-1) ?? "");
  if (cell || !isNested(before) || !isNested(value)) return [{ path, before, value }];
  const [old, now] = [partsOf(before), partsOf(value)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    differences(old.get(key), now.get(key), [...path, key]),
  );
}

/** The edits that make a chart from its built-in original, if it has one. */
export function editsFor(original: Chart | undefined, chart: Chart): Edit[] {
  const edits: Edit[] = differences(original, chart).map(({ path, value }) => ({ path, value }));
  // Ranges must cover the die together. Once the GM edits one, store them all, so that no later release moves any.
  for (const { list, faces } of tablesOf(chart.kind)) {
    const moved = edits.filter(({ path }) => path[0] === list && (path.length === 2 || path[2] === "range"));
    if (!faces || !moved.length) continue;
    for (const { id, range } of recordsOf(recordOf(chart)[list])) {
      if (!moved.some(({ path }) => path[1] === id)) edits.push({ path: [list, String(id), "range"], value: range });
    }
  }
  return edits;
}
