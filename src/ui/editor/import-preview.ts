// What importing a file would change.
import { t, words } from "../../foundry/text.js";
import { currentCharts, worldCharts } from "../../play/world/charts.js";
import { allCharts } from "../../rules/charts/built-in.js";
import { idWords } from "../../rules/charts/cells.js";
import { requireChart } from "../../rules/charts/check.js";
import { type Difference, differences } from "../../rules/charts/differences.js";
import { partsOf } from "../../rules/charts/edits.js";
import { completeChart } from "../../rules/charts/files/complete.js";
import type { ChartFile } from "../../rules/charts/files/read-csv.js";
import { fold, recordOf, textOf } from "../../rules/charts/loose.js";
import { ChartError } from "../../rules/charts/problems.js";
import { diceHeading, tablesOf } from "../../rules/charts/tables.js";
import type { Chart } from "../../rules/charts/types.js";
import { freeId } from "./chart-draft.js";
import { isNameTaken } from "./chart-store.js";
import { chartName, fieldName, rowName, valueWords } from "./names.js";

/** The charts that a file could go into, the likeliest first. Null stands for a new chart. */
export function destinations({ data }: ChartFile, selected: string): (Chart | null)[] {
  const all = allCharts(currentCharts());
  const named = all.find(({ id }) => fold(id) === fold(data.id));
  const kind = fold(data.kind ?? named?.kind ?? all.find(({ id }) => id === selected)?.kind);
  const rank = (chart: Chart): number => Number(chart === named) * 2 + Number(chart.id === selected);
  const fitting = all.filter((chart) => chart.kind === kind).sort((first, second) => rank(second) - rank(first));
  const fresh = data.id && !named && kind !== "margin";
  return fresh || !fitting.length ? [null, ...fitting] : fitting;
}

/** The chart that fills the gaps in a new chart: the one on screen, or for a CSV file any of its kind. */
export function modelFor({ data, csv }: ChartFile, shown: Chart | undefined): Chart | undefined {
  // Our own JSON exports are complete.
  if (data.format) return undefined;
  const kind = fold(data.kind ?? shown?.kind);
  return [shown, ...(csv ? allCharts(currentCharts()) : [])].find((chart) => chart?.kind === kind);
}

/** A name that no other chart has. */
function freeName(chart: Chart): string {
  let name = chartName(chart);
  for (let count = 2; isNameTaken(name, chart.id); count++)
    name = t("editor.import.numbered", { name: chartName(chart), count });
  return name;
}

function newChart(file: ChartFile, model: Chart | undefined): Chart {
  const chart = completeChart(file, model);
  // A CSV file has only the id of the chart that it came from.
  const source = textOf(file.data.id);
  const taken = [...allCharts(currentCharts()).map(({ id }) => id), ...worldCharts().damaged];
  const name = (/^\p{Ll}\S*$/u.test(source) ? idWords(source) : source).replace(/^./u, (first) => first.toUpperCase());
  const own = file.csv ? requireChart({ ...chart, id: freeId(source, taken), name }) : chart;
  return isNameTaken(chartName(own), own.id) ? { ...own, name: freeName(own) } : own;
}

/** The chart that results from importing a file. `into` keeps its id and name if the file is of another chart. */
export function imported(file: ChartFile, into: Chart | null, shown: Chart | undefined): Chart {
  if (!into) return newChart(file, modelFor(file, shown));
  const foreign = !file.csv && fold(file.data.id) !== fold(into.id);
  const data = foreign ? { ...file.data, id: into.id, name: into.name } : file.data;
  return completeChart({ ...file, data }, into);
}

/** A `ChartError`'s problems in the user's language. Any other error is rethrown. */
export function problemsOf(error: unknown): string[] {
  if (error instanceof ChartError) return error.problems.map(words);
  throw error;
}

export interface ChangeView {
  place: string;
  before: string;
  after: string;
}

function changeView(old: Chart, chart: Chart, { path, before, value }: Difference): ChangeView {
  const [list = "", key, field, column] = path;
  const change = (place: string, word: (value: unknown) => string): ChangeView => ({
    place,
    before: word(before),
    after: word(value),
  });
  const rowOf = (name: string, id: unknown): string => {
    const [row] = [chart, old].flatMap((each) => partsOf(recordOf(each)[name]).get(String(id)) ?? []);
    return rowName(name, row, String(id));
  };
  if (list === "name") return { place: t("editor.chartName"), before: chartName(old), after: chartName(chart) };
  if (key === undefined) return change(fieldName(list), (each) => valueWords(list, each));
  if (list === "digits") return change(t("editor.digit", { digit: key }), (zone) => rowOf("zones", zone));
  const row = rowOf(list, key);
  if (field === undefined) {
    const fields =
      tablesOf(chart.kind)
        .find((table) => table.list === list)
        ?.fields.filter((each) => each !== "cells") ?? [];
    const cells = (each: unknown): string[] =>
      fields.map((name) => `${fieldName(name)} ${valueWords(name, recordOf(each)[name])}`);
    return change(row, (each) => (each ? cells(each).join(", ") : t("editor.import.noRow")));
  }
  const heading = field === "cells" ? diceHeading(Number(column)) : fieldName(field);
  return change(t("editor.cell", { row, field: heading }), (each) => valueWords(field, each));
}

/** Each cell and row that differs. Provenance is derived from the values, so it is not listed. */
export const changesBetween = (old: Chart, chart: Chart): ChangeView[] =>
  differences(old, chart)
    .filter(({ path }) => path[2] !== "provenance")
    .map((difference) => changeView(old, chart, difference));
