// Where a changed chart's values came from. A value keeps its mark only while it equals the original's.
import { same } from "../ids.js";
import { type Loose, recordOf, recordsOf } from "./loose.js";
import { type Table, TABLES, tablesOf } from "./tables.js";
import { fieldsOf, isBranch } from "./vocabulary.js";

/** The original of a row: the one with its id or, on the margin chart, at its index. */
export const originalRow = (original: unknown, { list }: Table, row: Loose, index: number): Loose | undefined =>
  recordsOf(recordOf(original)[list]).find(({ id }, at) => (id ? id === row.id : at === index));

/** Sets the provenance of nested effects. `trusted` keeps their own marks, for a chart that has no original. */
function markEffects(holder: Loose, original: Loose | undefined, trusted: boolean): void {
  for (const branch of Object.keys(holder).filter(isBranch)) {
    const originals = recordsOf(original?.[branch]);
    for (const effect of recordsOf(holder[branch])) {
      const kin = originals.filter(({ kind }) => kind === effect.kind);
      const twin = kin.find((other) =>
        fieldsOf(effect.kind).every((key) => isBranch(key) || same(other[key], effect[key])),
      );
      if (twin) originals.splice(originals.indexOf(twin), 1);
      effect.provenance = (trusted ? effect : twin)?.provenance ?? "custom";
      markEffects(effect, twin ?? kin[0], trusted);
    }
  }
}

/** Sets every provenance in a chart, in place. */
export function markChanges(chart: Loose, original: unknown): void {
  const trusted = !original;
  markEffects(chart, recordOf(original), trusted);
  for (const table of tablesOf(chart.kind)) {
    recordsOf(chart[table.list]).forEach((row, index) => {
      const before = (trusted ? row : originalRow(original, table, row, index)) ?? {};
      const kept = (field: string): boolean => same(row[field], before[field]);
      const mark = (field: string): unknown[] => [
        field,
        (kept(field) && recordOf(before.provenance)[field]) || "custom",
      ];
      if (table === TABLES.modifiers) row.provenance = (table.fields.every(kept) && before.provenance) || "custom";
      if (table.faces)
        row.provenance = Object.fromEntries((table.faces > 20 ? ["range", "dc", "bleed"] : ["range"]).map(mark));
      markEffects(row, before, trusted);
    });
  }
}
