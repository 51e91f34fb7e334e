// Rows of cells to CSV text and back.
// The browser build also runs in Node; the package's main one needs Node's `Buffer`.
import { parse } from "csv-parse/browser/esm/sync";
import { listOf, recordOf, textOf } from "../loose.js";
import { refuse } from "../problems.js";
import { MAX_ROWS } from "../vocabulary.js";

export interface Row {
  /** The row's number in a spreadsheet, where a quoted line break starts no new row. */
  line: number;
  cells: string[];
  /** A cell opens a quote that nothing closes, and so has run on into the rows below. */
  unclosed: boolean;
}

/** The parser builds an error object for each row that is not as wide as the first, and 1 MB of them takes seconds. */
const MAX_UNEVEN_ROWS = 10_000;

const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** `raw` is the row as it stands in the file. */
function rowOf(line: number, fields: string[], raw: string): Row {
  let unclosed = false;
  const cells = fields.map((field, column) => {
    let text = field;
    // The parser keeps a cell's quotes if anything follows the closing one, even a space.
    if (field.startsWith('"') && column < MAX_ROWS && !raw.includes(quote(field))) {
      text = field.replace(/^"(.*)" +$/s, "$1");
      unclosed ||= text === field && /[\r\n]/.test(field);
    }
    // A leading apostrophe, and ="…", are the two ways to tell a spreadsheet that a cell is text.
    return text.trim().replace(/^'|^="(.*)"$/s, "$1");
  });
  return { line, cells, unclosed };
}

/** Calls `onRow` for each row that is not blank, up to `most` of them. No row is kept in memory. */
export function splitCsv(text: string, delimiter: string, onRow: (row: Row) => void, most?: number): void {
  parse(text, {
    delimiter,
    record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
    to: most,
    ltrim: true,
    raw: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    on_record(result, { records, empty_lines, invalid_field_length, raw = "" }) {
      if (invalid_field_length > MAX_UNEVEN_ROWS) refuse("unevenRows");
      onRow(rowOf(records + empty_lines, listOf(recordOf(result).record).map(textOf), raw));
      return null;
    },
    // With these options, the only error is a quote that is still open at the end of the file.
    on_skip(error) {
      onRow({ line: Number(error?.records) + Number(error?.empty_lines) + 1, cells: [], unclosed: true });
    },
  });
}

/** Text that a spreadsheet would run as a formula, or read as a date or a time. */
const UNSAFE =
  /^([\s=+@'-]|\d+ ?[-/.:] ?\w|\d+ \p{L}{3,}\.?$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d+$)/iu;

function writeCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = UNSAFE.test(value) ? `'${value}` : value;
  return /[",;|\t\r\n]/.test(text) ? quote(text) : text;
}

export const joinCsv = (rows: (string | number)[][]): string =>
  rows.map((row) => `${row.map(writeCell).join(",")}\n`).join("");
