// The GM's changes, kept apart from the built-in charts so that a later release can correct the other cells.
import * as v from "valibot";
import { allCharts, BUILT_IN, builtInChart } from "./built-in.js";
import { checkStoredChart } from "./check.js";
import { isList, recordOf, textOf } from "./loose.js";
import type { Chart, ChartSet } from "./types.js";

/** Sets a value at a path, which names rows by id. An edit without a value deletes; the empty path is a whole chart. */
const editSchema = v.object({ path: v.pipe(v.array(v.string()), v.maxLength(8)), value: v.optional(v.unknown()) });
export type Edit = v.InferOutput<typeof editSchema>;

export const houseChartsSchema = v.object({
  charts: v.array(v.object({ id: v.string(), edits: v.array(editSchema) })),
  damageTypes: v.array(v.object({ type: v.string(), chart: v.string() })),
});
/** All that a world stores about charts. */
export type HouseCharts = v.InferOutput<typeof houseChartsSchema>;

/** A record's fields, or a list's items by id where they have one and by index otherwise. */
export const partsOf = (value: unknown): Map<string, unknown> =>
  new Map(
    isList(value) ? value.map((item, at) => [textOf(recordOf(item).id ?? at), item]) : Object.entries(recordOf(value)),
  );

/** A value with some edits made. The value itself is not changed. */
export function applyEdits(value: unknown, edits: Edit[], depth = 0): unknown {
  const whole = edits.find(({ path }) => path.length === depth);
  if (whole) return whole.value;
  // The row that these edits were for is gone.
  if (value === undefined) return undefined;
  const parts = partsOf(value);
  for (const key of new Set(edits.map(({ path }) => path[depth] ?? ""))) {
    const below = edits.filter(({ path }) => path[depth] === key);
    parts.set(key, applyEdits(parts.get(key), below, depth + 1));
  }
  const kept = [...parts].filter(([, part]) => part !== undefined);
  return isList(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

/** The charts in play, and the ids of those whose edits are ignored because the result is not valid. */
export function withEdits({ charts, damageTypes }: HouseCharts): { set: ChartSet; damaged: string[] } {
  const byId = new Map(allCharts(BUILT_IN).map((chart) => [chart.id, chart]));
  const damaged: string[] = [];
  for (const { id, edits } of charts) {
    const original = builtInChart(id);
    const chart = checkStoredChart(applyEdits(original, edits));
    if (isList(chart) || chart.id !== id || (original && original.kind !== chart.kind)) damaged.push(id);
    else byId.set(id, chart);
  }
  const ofKind = <Kind extends Chart["kind"]>(kind: Kind): Extract<Chart, { kind: Kind }>[] =>
    [...byId.values()].filter((chart): chart is Extract<Chart, { kind: Kind }> => chart.kind === kind);
  const assigned = damageTypes.filter(({ chart }) => byId.get(chart)?.kind === "critical");
  const set = {
    critical: ofKind("critical"),
    margin: ofKind("margin")[0] ?? BUILT_IN.margin,
    bodies: ofKind("body"),
    rep: ofKind("rep"),
    byDamageType: Object.fromEntries(assigned.map(({ type, chart }) => [type, chart])),
  };
  return { set, damaged };
}
