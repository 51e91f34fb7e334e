// Validates data as a chart.
import * as v from "valibot";
import { bleedProblems } from "./bleed-limit.js";
import { isList, type Path, recordOf, recordsOf, textOf } from "./loose.js";
import { ChartError, placed, type Problem, quoted } from "./problems.js";
import { chartSchema } from "./schema.js";
import { tablesOf } from "./tables.js";
import type { Chart, Range } from "./types.js";
import { choicesFor, isBranch, MAX_DEPTH, MAX_ROWS } from "./vocabulary.js";

/** Finds the first list that is too long or too deep. Call it before anything else walks untrusted data. */
export function excess(value: unknown, path: Path = []): Problem | undefined {
  if (typeof value !== "object" || !value) return undefined;
  if (isList(value) && value.length > MAX_ROWS) return { path, key: "tooManyRows" };
  const tooDeep = path.filter(isBranch).length > MAX_DEPTH && !isList(value);
  if (tooDeep || path.length > 4 * MAX_DEPTH) return { path, key: "tooDeep" };
  for (const [key, inner] of isList(value) ? value.entries() : Object.entries(value)) {
    const problem = excess(inner, [...path, key]);
    if (problem) return problem;
  }
  return undefined;
}

/** What spreadsheets make of `1-25`: 25-Jan, Jan-25, 1/25, 25.01.2026, 2026-01-25, 1月25日 or a day's serial number. */
const DATE = /^(\d+\W*\p{L}{3,}\.?(\W*\d+)?$|\p{L}{3,}\W+\d|\d+[/.:月]\d|\d+-\d+-\d|\d{5}$)/u;

function problemOf(issue: v.BaseIssue<unknown>): Problem {
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : textOf(key)));
  const field = path.findLast((key) => typeof key === "string") ?? "chart";
  const value = quoted(issue.input);
  // Our checks give a key as their message, where the library's own give a sentence.
  let key = issue.message.includes(" ") ? "shape" : issue.message;
  if (field === "range") key = issue.input === 0 ? "fromZero" : DATE.test(value) ? "date" : "range";
  if (!value && key !== "noTest" && key !== "digits") key = "missing";
  const options = [...(choicesFor(field) ?? [])];
  return {
    path,
    key,
    data: { field, value, options, limit: textOf(issue.requirement instanceof Function ? "" : issue.requirement) },
  };
}

/** The gaps and overlaps among rows that must cover a die. */
function coverage(rows: { id: string; range: Range }[], list: string, faces: number): Problem[] {
  const problems: Problem[] = [];
  const add = (index: number, key: string, [from, to]: Range, other = ""): void => {
    const value = from === to ? from : `${from}–${to}`;
    problems.push({ path: [list, index, "range"], key, data: { value, faces, other } });
  };
  let reached = { top: 0, index: 0, id: "" };
  for (const [index, { id, range }] of [...rows.entries()].sort(([, a], [, b]) => a.range[0] - b.range[0])) {
    const [from, to] = range;
    if (from > to) add(index, "backwards", range);
    else if (to > faces) add(index, "beyondDie", range);
    else if (from <= reached.top) add(index, "overlap", [from, Math.min(to, reached.top)], reached.id);
    else if (from > reached.top + 1) add(index, "gapBefore", [reached.top + 1, from - 1]);
    if (Math.max(from, to) > reached.top) reached = { top: Math.max(from, to), index, id };
  }
  if (rows.length && reached.top < faces) add(reached.index, "gapAfter", [reached.top + 1, faces]);
  return problems;
}

/** The problems that the schema cannot see, because they span several values: gaps, overlaps and repeated ids. */
function faults(chart: Chart): Problem[] {
  const problems: Problem[] = [];
  for (const { list, faces } of tablesOf(chart.kind)) {
    const ids = recordsOf(recordOf(chart)[list]).map(({ id }) => id);
    if (!ids.length) problems.push({ path: [list], key: "noRows", data: { list } });
    ids.forEach((id, index) => {
      if (id && ids.indexOf(id) < index) problems.push({ path: [list, index, "id"], key: "twice" });
    });
    if (chart.kind === "critical" && faces)
      problems.push(...coverage(faces > 20 ? chart.rows : chart.locations, list, faces));
  }
  if (chart.kind === "body") {
    chart.digits.forEach((zone, digit) => {
      if (!chart.zones.some(({ id }) => id === zone))
        problems.push({ path: ["digits", digit], key: "noZone", data: { digit } });
    });
  }
  if (chart.kind === "margin") {
    const columns = Math.max(2, chart.rows[0]?.cells.length ?? 0);
    chart.rows.forEach(({ cells }, index) => {
      if (cells.length !== columns) problems.push({ path: ["rows", index], key: "columns", data: { columns } });
    });
  }
  // A Rep game may do without modifiers.
  return problems.filter(({ key }) => chart.kind !== "rep" || key !== "noRows");
}

/** A copy of the chart that some data holds, with its rows in the order of the die; or else all its problems. */
export function checkStoredChart(data: unknown): Chart | Problem[] {
  const tooMuch = excess(data);
  if (tooMuch) return [tooMuch];
  const { success, output: chart, issues } = v.safeParse(chartSchema, data, { abortPipeEarly: true });
  const problems = success ? faults(chart) : issues.map(problemOf);
  if (!success || problems.length) return problems;
  if (chart.kind === "critical")
    for (const rows of [chart.rows, chart.locations]) rows.sort((a, b) => a.range[0] - b.range[0]);
  return chart;
}

/** The same for a chart that is yet to be stored, which must also keep to the limit on bleeding. */
export function checkChart(data: unknown): Chart | Problem[] {
  const chart = checkStoredChart(data);
  const problems = !isList(chart) && chart.kind === "critical" ? bleedProblems(chart) : [];
  return problems.length ? problems : chart;
}

/** As `checkChart`, but problems are thrown. */
export function requireChart(data: unknown, lines?: number[]): Chart {
  const result = checkChart(data);
  if (isList(result)) throw new ChartError(result.map((problem) => placed(problem, data, lines)));
  return result;
}
