// Rows of cells to CSV text and back.

export interface Row {
  /** The row's number in a spreadsheet, where a quoted line break starts no new row. */
  line: number;
  cells: string[];
}

/** Hands `visit` each row in turn, up to `most` of them, and keeps none. */
export function splitCsv(text: string, delimiter: string, visit: (row: Row) => void, most?: number): void {
  const end = `([${delimiter}]|\\r{0,2}\\n|\\r|$)`;
  const cell = new RegExp(` *"([^"]*(?:""[^"]*)*)" *${end}|([^${delimiter}\\r\\n]*)${end}`, "gy");
  let row: Row = { line: 1, cells: [] };
  for (const [, quoted, afterQuoted, bare = "", afterBare] of text.matchAll(cell)) {
    // A leading apostrophe, and ="…", are the two ways to tell a spreadsheet that a cell is text.
    row.cells.push((quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^'|^="(.*)"$/s, "$1"));
    if ((afterQuoted ?? afterBare) === delimiter) continue;
    visit(row);
    if (row.line === most) return;
    row = { line: row.line + 1, cells: [] };
  }
}

/** Text that a spreadsheet would run as a formula, or read as a date or a time. */
const UNSAFE =
  /^([\s=+@'-]|\d+ ?[-/.:] ?\w|\d+ \p{L}{3,}\.?$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d+$)/iu;

function writeCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = UNSAFE.test(value) ? `'${value}` : value;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const joinCsv = (rows: (string | number)[][]): string =>
  rows.map((row) => `${row.map(writeCell).join(",")}\n`).join("");
