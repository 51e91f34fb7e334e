// A chart while the GM edits it. It may have gaps and half-typed values until it is saved.
import { builtInChart } from "../../rules/charts/built-in.js";
import { idFrom, readCell } from "../../rules/charts/cells.js";
import { checkChart } from "../../rules/charts/check.js";
import { fold, isList, listOf, type Loose, type Path, recordOf, recordsOf, valueAt } from "../../rules/charts/loose.js";
import type { Problem } from "../../rules/charts/problems.js";
import { markChanges, originalRow } from "../../rules/charts/provenance.js";
import { type Table, TABLES, tablesOf } from "../../rules/charts/tables.js";
import type { Chart } from "../../rules/charts/types.js";
import { fieldsOf } from "../../rules/charts/vocabulary.js";
import { same } from "../../rules/ids.js";

/** What each field of a new row or effect starts as. */
const STARTING_VALUES: Loose = {
  ...{ dc: "15", bleed: 1, zone: "chest", part: "torso", handOneIn: 0, role: "chest", side: null },
  ...{ applies: "shooting", attacker: null, target: null, smaller: false, effect: 1 },
  ...{ times: 2, tenths: "1d4", points: 1, feet: "1d6", time: "1d6", unit: "rounds", hours: "1d4", rounds: "1d4" },
  ...{ count: "1", charisma: 1, eyes: "1", text: "", save: "fort", bonus: 0, attackerBonus: 0, oneIn: 6 },
  ...{ certain: false, follow: false, preventable: false, pin: false, tests: ["limb"], effects: [], otherwise: [] },
};

/** A deep copy. `structuredClone` would keep the effects that built-in rows share as one object. */
const copyOf = (value: unknown): unknown => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

const startingValues = (fields: string[]): Loose =>
  Object.fromEntries(fields.map((field) => [field, copyOf(STARTING_VALUES[field])]));

/** An unused id derived from a name. */
export function freeId(name: string, taken: unknown[]): string {
  const stem =
    idFrom(name)
      .replace(/^\P{L}+|[^\p{L}\p{N}]/gu, "")
      .slice(0, 40) || "own";
  let id = stem;
  for (let count = 2; id in {} || taken.some((other) => fold(other) === fold(id)); count++) id = `${stem}${count}`;
  return id;
}

export class ChartDraft {
  data: Loose;
  /** What cells are compared with and reset to: the built-in chart, or the GM's own as last saved. */
  readonly original: Chart;

  constructor(readonly saved: Chart) {
    this.data = recordOf(copyOf(saved));
    this.original = builtInChart(saved.id) ?? saved;
  }

  /** The chart as it would be saved, or else what is wrong with it. */
  check(): Chart | Problem[] {
    return checkChart(this.data);
  }

  get changed(): boolean {
    const chart = this.check();
    return isList(chart) || !same(chart, this.saved);
  }

  /** What the original has in a cell, wherever its row has moved to; undefined for a new row. */
  originalAt([list = "", index, ...rest]: Path): unknown {
    const table = tablesOf(this.saved.kind).find((each) => each.list === list);
    if (!table || typeof index !== "number")
      return valueAt(this.original, index === undefined ? [list] : [list, index]);
    return valueAt(originalRow(this.original, table, recordOf(valueAt(this.data, [list, index])), index), rest);
  }

  /** Puts a value at a path. Undefined removes it. */
  put(path: Path, value: unknown): void {
    const holder = valueAt(this.data, path.slice(0, -1));
    const key = path.at(-1) ?? "";
    if (isList(holder)) holder.splice(Number(key), 1, ...(value === undefined ? [] : [value]));
    else if (value === undefined) Reflect.deleteProperty(recordOf(holder), key);
    else recordOf(holder)[key] = value;
    markChanges(this.data, this.original);
  }

  /** Parses what was typed or picked in a cell, and stores it. */
  enter(path: Path, text: string): void {
    const field = String(path.findLast((key) => typeof key === "string"));
    this.put(path, field === "digits" ? text : readCell(field, text, path[0] === "locations" ? 20 : 100));
  }

  reset(path: Path): void {
    this.put(path, copyOf(this.originalAt(path)));
  }

  private append(path: Path, value: unknown): void {
    this.put([...path, listOf(valueAt(this.data, path)).length], value);
  }

  addEffect(path: Path, kind: string): void {
    this.append(path, { kind, ...startingValues(fieldsOf(kind)) });
  }

  /** Swaps an effect with the one before it. */
  raise(path: Path): void {
    const list = listOf(valueAt(this.data, path.slice(0, -1)));
    const index = Number(path.at(-1));
    if (index) list.splice(index - 1, 2, list[index], list[index - 1]);
  }

  /** Adds a row at the end. It takes the first faces that no row covers, if there are any. */
  addRow(table: Table, name: string): void {
    const rows = recordsOf(this.data[table.list]);
    if (table === TABLES.margin) return this.append([table.list], copyOf(rows.at(-1)));
    const row: Loose = {
      id: freeId(
        name,
        rows.map(({ id }) => id),
      ),
      name,
      ...startingValues(table.fields),
    };
    if (table.faces) {
      const ranges = rows.map(({ range }) => listOf(range).map(Number));
      const faces = Array.from({ length: table.faces }, (_, index) => index + 1);
      const free = faces.filter((face) => !ranges.some(([from = 0, to = 0]) => face >= from && face <= to));
      const [first] = free;
      row.range = first ? [first, free.findLast((face, index) => face === first + index)] : "";
    }
    this.append([table.list], row);
  }
}
