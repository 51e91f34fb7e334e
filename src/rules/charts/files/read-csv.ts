// Finding one of a chart's tables in a CSV file.
import { readCell, tidy } from "../cells.js";
import { fold, type Loose, textOf } from "../loose.js";
import { ChartError, placed, quoted, refuse } from "../problems.js";
import { diceHeading, type Table, TABLES } from "../tables.js";
import { MAX_ROWS } from "../vocabulary.js";
import { type Row, splitCsv } from "./csv.js";

/** What a file holds, with its values still as typed. */
export interface ChartFile {
  data: Loose;
  /** For a CSV file: its one table, each row's number in a spreadsheet, and the headings that were not recognised. */
  csv?: { table: Table; lines: number[]; ignored: string[] };
}

const ALIASES = new Map(
  Object.entries({ d100: "range", d20: "range", roll: "range", treatinjurydc: "dc", bleedperround: "bleed" }),
);

/** The column that a heading names: a field, or the index of a margin chart's cell. */
function columnOf(table: Table, heading: string): string | number | undefined {
  const dice = table === TABLES.margin && /^(?:(?:1d6 ?)?-1|(\d{1,3})(?:d6)?)$/i.exec(tidy(heading));
  if (dice) return Number(dice[1] ?? 0);
  const key = fold(heading.replace(/\([^(]*$/, ""));
  const known = [...table.required, ...table.fields, "name", "chart"];
  return known.find((field) => field.toLowerCase() === key) ?? ALIASES.get(key);
}

const HEADINGS = new Set([...ALIASES.keys(), ...Object.values(TABLES).flatMap(({ required }) => required)]);

/** The first row that has all of some table's columns. */
function findHeader(text: string): { line: number; cells: string[]; delimiter: string; table: Table } {
  let nearest: { found: number; row: number; missing: string[] } | undefined;
  let unclosed: Row | undefined;
  for (const delimiter of ",;\t|") {
    const rows: Row[] = [];
    splitCsv(text, delimiter, (row) => rows.push(row), MAX_ROWS);
    unclosed ??= rows.find((row) => row.unclosed);
    for (const { line, cells } of rows.filter((row) => !row.unclosed)) {
      if (!cells.some((cell) => cell && HEADINGS.has(fold(cell)))) continue;
      for (const table of Object.values(TABLES)) {
        const columns = cells.slice(0, MAX_ROWS).map((cell) => cell && columnOf(table, cell));
        const missing = table.required.filter((field) => !columns.includes(field));
        const found = table.required.length - missing.length;
        if (!missing.length) return { line, cells, delimiter, table };
        if (found > (nearest?.found ?? 1)) nearest = { found, row: line, missing };
      }
    }
  }
  if (nearest) refuse("noColumn", nearest);
  return unclosed ? refuse("unclosedQuote", { row: unclosed.line }) : refuse("noHeader");
}

/** Empty rows, ruled lines, comments and one-cell notes are no part of the table. */
function isData(cells: string[]): boolean {
  const filled = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  return filled.length > 1 && !cells[0]?.startsWith("#");
}

/** What a spreadsheet saves for a formula that failed: `#REF!`, `#NAME?`, `#N/A`, or a translation such as `#WERT!`. */
const SPREADSHEET_ERROR = /^#([¡¿]?\p{Lu}[\p{Lu}\d/_]*[!?]|\p{Lu}\/\p{Lu}|NV|GETTING_DATA)$/u;

export function readCsv(text: string): ChartFile {
  const { line: at, cells: headings, delimiter, table } = findHeader(text);
  const header = headings.slice(0, MAX_ROWS);
  const columns = header.map((heading) => columnOf(table, heading));
  const twice = columns.findIndex((column, index) => column !== undefined && columns.indexOf(column) < index);
  if (twice >= 0) refuse("columnTwice", { row: at, value: quoted(header[twice]) });
  const dice = columns.filter((column) => typeof column === "number");
  const skipped = dice.findIndex((_column, index) => !dice.includes(index));
  if (skipped >= 0) refuse("noColumn", { row: at, missing: diceHeading(skipped) });

  // A header that is repeated on a new page is skipped too.
  const again = fold(header.join());
  const body: Row[] = [];
  splitCsv(text, delimiter, (row) => {
    if (row.unclosed) refuse("unclosedQuote", { row: row.line });
    if (row.line <= at) return;
    // It starts with `#`, but is no comment: skipping it would lose a row.
    const [first = ""] = row.cells;
    if (SPREADSHEET_ERROR.test(first)) refuse("spreadsheetError", { row: row.line, value: quoted(first) });
    if (isData(row.cells) && fold(row.cells.join()) !== again) body.push(row);
    if (body.length > MAX_ROWS) throw new ChartError([placed({ path: [], key: "tooManyRows" }, {})]);
  });
  const read = body.map(({ line, cells }) => {
    const row: Loose = {};
    const damage: string[] = [];
    columns.forEach((column, place) => {
      if (typeof column === "number") damage[column] = cells[place] ?? "";
      else if (column) row[column] = cells[place] ?? "";
    });
    if (cells.slice(header.length).some(Boolean)) refuse("extraCells", { row: line });
    if (dice.length) row.cells = damage;
    return { row, line, margin: readCell("margin", textOf(row.margin).replace(/\+$/, "")) };
  });

  if (table === TABLES.margin) {
    read.sort((first, second) => Number(first.margin) - Number(second.margin));
    const odd =
      read.find(({ margin }) => typeof margin !== "number") ?? read.find(({ margin }, index) => margin !== index);
    if (odd) refuse("margins", { row: odd.line, value: quoted(odd.row.margin) });
  }
  const charts = new Map(read.filter(({ row }) => row.chart).map(({ row }) => [fold(row.chart), row.chart]));
  if (charts.size > 1) refuse("manyCharts", { charts: [...charts.values()].slice(0, 4).map(quoted) });
  return {
    data: { kind: table.kind, id: [...charts.values()][0], [table.list]: read.map(({ row }) => row) },
    csv: {
      table,
      lines: read.map(({ line }) => line),
      ignored: header.filter((heading, index) => heading && columns[index] === undefined),
    },
  };
}
