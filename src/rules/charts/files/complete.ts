// From a file's data to a whole chart: values are read, and a base chart supplies what is left out.
import { same } from "../../ids.js";
import { allCharts, BUILT_IN, builtInChart } from "../built-in.js";
import { builtInIds, idFrom, readCell, tidy } from "../cells.js";
import { requireChart } from "../check.js";
import { fold, isList, isRecord, listOf, type Loose, type Path, pick, recordOf, recordsOf, textOf } from "../loose.js";
import { ChartError, placed, type Problem, quoted, refuse } from "../problems.js";
import { markChanges, originalRow } from "../provenance.js";
import { CHART_FIELDS, type Table, TABLES, tablesOf } from "../tables.js";
import type { Chart } from "../types.js";
import { CHOICES, EFFECT_FIELDS, fieldsOf, isBonus, isBranch, isFlag } from "../vocabulary.js";
import { readEffects } from "./effect-text.js";
import type { ChartFile } from "./read-csv.js";

/** What a field is when neither the file nor the base has it. Most have no such default. */
function blank(field: string): unknown {
  if (isBranch(field)) return [];
  if (isFlag(field)) return false;
  if (isBonus(field) || field === "handOneIn") return 0;
  return /^(side|attacker|target)$/.test(field) ? null : undefined;
}

/** Reads one file's values, and collects the problems that could not be seen in the finished chart. */
class Reading {
  readonly problems: Problem[] = [];

  constructor(
    private readonly file: ChartFile,
    private readonly base: Loose,
  ) {}

  private value(field: string, raw: unknown, path: Path, faces?: number): unknown {
    if (isBranch(field)) return this.effects(raw, path);
    if (field === "digits") return raw;
    if (!isList(raw)) return readCell(field, raw, faces);
    return raw.map((each) => readCell(field === "range" ? "face" : field, each));
  }

  /** The named fields of `raw`, with the rest from `before`. */
  fields(fields: string[], raw: Loose, before: Loose, path: Path, faces?: number): Loose {
    // In JSON, a stray key beside a missing one is a misspelling, which must not pass for "unchanged".
    const stray = Object.keys(raw).find((key) => !fields.includes(key) && !/^(id|name|kind|provenance)$/.test(key));
    if (stray && path.length && !this.file.csv && fields.some((field) => raw[field] === undefined)) {
      this.problems.push({ path, key: "unknownField", data: { value: quoted(stray), options: fields } });
    }
    const read = (field: string): unknown => {
      const left = raw[field] === undefined || (raw[field] === "" && before[field] === null);
      if (!left) return this.value(field, raw[field], [...path, field], faces);
      return field in before ? structuredClone(before[field]) : blank(field);
    };
    return { ...Object.fromEntries(fields.map((field) => [field, read(field)])), provenance: raw.provenance };
  }

  private effects(raw: unknown, path: Path): unknown {
    const list =
      typeof raw === "string" ? readEffects(raw, (problem) => this.problems.push({ ...problem, path })) : raw;
    if (!isList(list)) return list;
    return list.map((effect) => {
      const given = isRecord(effect) ? effect : { kind: effect };
      const kind = pick(Object.keys(EFFECT_FIELDS), given.kind);
      return kind ? { kind, ...this.fields(fieldsOf(kind), given, {}, path) } : { kind: given.kind };
    });
  }

  /** An id as the base or a built-in chart spells it, and the name that goes with it. */
  named(raw: Loose, originals: Loose[], builtIn: string[]): Loose {
    const typed = tidy(textOf(raw.id));
    const folded = fold(typed);
    const known = [...originals.map(({ id }) => textOf(id)), ...builtIn];
    const fresh = /^[\p{L}\p{N}_-]*$/u.test(typed) ? typed : idFrom(typed);
    const id = (known.includes(typed) ? typed : known.find((each) => fold(each) === folded)) ?? fresh;
    // Our own JSON exports are complete, so a missing name is not filled in from the base.
    const kept = this.file.data.format ? "" : originals.find((each) => each.id === id)?.name;
    const name = readCell("name", raw.name ?? kept) || (builtIn.includes(id) ? "" : typed);
    return name ? { id, name } : { id };
  }

  rows(table: Table): unknown {
    const { list } = table;
    const given = this.file.data[list];
    if (!isList(given)) return given ?? structuredClone(this.base[list]);
    const originals = recordsOf(this.base[list]);
    const builtIn = builtInIds(list);
    const rows = recordsOf(given).map((raw, index): Loose => {
      const named = table === TABLES.margin ? {} : this.named(raw, originals, builtIn);
      const before = originalRow(this.base, table, named, index) ?? {};
      return { ...named, ...this.fields(table.fields, raw, before, [list, index], table.faces) };
    });
    // A new id with the range of a missing base row counts as a misspelling, unless the row has its own effects.
    const gone = originals.filter(({ id, range }) => range && !rows.some((row) => row.id === id));
    rows.forEach((row, index) => {
      const known = !row.id || originals.some(({ id }) => id === row.id) || "effects" in recordOf(given[index]);
      const other = gone.find(({ range }) => !known && same(range, row.range));
      if (other) this.problems.push({ path: [list, index], key: "unknownRow", data: { other: textOf(other.id) } });
    });
    return rows;
  }

  /** A body plan's digits, from the column that lists each zone's. */
  digits(zones: Loose[]): unknown[] {
    const digits = Array.from({ length: 10 }, () => "");
    recordsOf(this.file.data.zones).forEach((raw, index) => {
      const text = tidy(textOf(raw.digits));
      const problem = { path: ["zones", index], key: "zoneDigits", data: { value: quoted(text) } };
      const listed = text.split(/[\s&,;]+/).filter(Boolean);
      if (listed.some((digit) => !/^\d$/.test(digit) || digits[Number(digit)])) this.problems.push(problem);
      else for (const digit of listed) digits[Number(digit)] = textOf(zones[index]?.id);
    });
    return digits;
  }
}

/** The chart that a file gives. The base is `given`, or else the built-in chart that the file names. */
export function completeChart(file: ChartFile, given?: Chart): Chart {
  const { data, csv } = file;
  const ids = allCharts(BUILT_IN).map(({ id }) => id);
  const namesake = builtInChart(ids.find((id) => fold(id) === fold(data.id)));
  const base = given ?? namesake;
  const kind = CHOICES.kind.find((each) => each === fold(data.kind ?? base?.kind));
  if (csv && !base) refuse("noBase");
  if (!kind || !tablesOf(kind).some(({ list }) => data[list])) refuse("noChart");
  for (const other of [base, csv ? base : namesake])
    if (other && other.kind !== kind) refuse("otherKind", { kind, id: other.id });

  const reading = new Reading(file, recordOf(base));
  // A CSV file never changes the id of the chart that it is imported into.
  const identity = { id: (csv ? undefined : data.id) ?? base?.id, name: data.name };
  const chart: Loose = {
    kind,
    ...reading.named(identity, base ? [{ ...base }] : [], ids),
    ...reading.fields(CHART_FIELDS[kind], data, recordOf(base), []),
  };
  for (const table of tablesOf(kind)) chart[table.list] = reading.rows(table);
  if (csv?.table === TABLES.zones) chart.digits = reading.digits(recordsOf(chart.zones));
  if (reading.problems.length)
    throw new ChartError(reading.problems.map((problem) => placed(problem, chart, csv?.lines)));

  markChanges(chart, chart.id === base?.id ? base : (namesake ?? base));
  const result = requireChart(chart, csv?.lines);
  // Rows without a range keep the base's order, however the file was sorted.
  for (const { list, faces } of tablesOf(kind)) {
    const order = recordsOf(recordOf(base)[list]).map(({ id }) => id);
    const place = (row: unknown): number => order.indexOf(recordOf(row).id) + 1 || order.length + 1;
    if (!faces) listOf(recordOf(result)[list]).sort((first, second) => place(first) - place(second));
  }
  return result;
}
