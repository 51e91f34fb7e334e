// The view model of the chart editor.
import { t } from "../../foundry/text.js";
import { currentCharts, worldCharts } from "../../play/world/charts.js";
import { allCharts, builtInChart } from "../../rules/charts/built-in.js";
import { idWords } from "../../rules/charts/cells.js";
import { isList, listOf } from "../../rules/charts/loose.js";
import { type Table, TABLES } from "../../rules/charts/tables.js";
import type { Chart } from "../../rules/charts/types.js";
import { CHOICES } from "../../rules/charts/vocabulary.js";
import { same } from "../../rules/ids.js";
import { traitsIn } from "../../rules/rep/traits.js";
import { assignmentsView } from "./assignments.js";
import { cellView, markOf, nameView, pathName, type EditorState } from "./cell-view.js";
import type { ChartDraft } from "./chart-draft.js";
import { hasUnsaved } from "./chart-store.js";
import { effectKinds, effectsView } from "./effects-view.js";
import { builtInChartName, chartName, fieldName } from "./names.js";
import { problemText, tableView } from "./table-view.js";

/** A critical chart's pages. The other kinds have one. */
export const TABS = ["rows", "locations", "use"] as const;
export type Tab = (typeof TABS)[number];

const MOST_PROBLEMS = 3;

/** The table on a page; on the page of assignments, the d100 table. */
export function tableOf({ kind }: Chart, tab: Tab): Table {
  if (kind === "critical") return tab === "locations" ? TABLES.locations : TABLES.rows;
  return { margin: TABLES.margin, body: TABLES.zones, rep: TABLES.modifiers }[kind];
}

const chartList = (selected: string): object[] =>
  CHOICES.kind.map((kind) => ({
    heading: t(`editor.kind.${kind}`),
    charts: allCharts(currentCharts())
      .filter((chart) => chart.kind === kind)
      .map((chart) => ({
        id: chart.id,
        name: chartName(chart),
        current: chart.id === selected,
        mark: markOf(same(chart, builtInChart(chart.id)) ? "printed" : "custom"),
        unsaved: hasUnsaved(chart.id),
      })),
  }));

function storageFault(): string {
  const { stored, damaged } = worldCharts();
  if (!stored) return t("editor.unreadable");
  return damaged.length ? t("editor.damaged", { ids: damaged }) : "";
}

export function editorView(draft: ChartDraft, tab: Tab, unfolded: string): object {
  const checked = draft.check();
  const state: EditorState = { draft, problems: isList(checked) ? checked : [] };
  const { id, kind } = draft.saved;
  const critical = kind === "critical";
  const use = critical && tab === "use";
  const builtIn = builtInChart(id);
  const flag = critical ? "firearm" : "push";
  const digits = listOf(draft.data.digits).map((_zone, index) => (index + 1) % 10);
  const more = state.problems.length - MOST_PROBLEMS;
  return {
    chartList: chartList(id),
    fault: storageFault(),
    id,
    name: nameView(state, [], t("editor.chartName"), builtInChartName(draft.data)),
    copyable: kind !== "margin",
    builtIn: !!builtIn,
    pristine: same(checked, builtIn) && same(draft.saved, builtIn),
    tabs: critical ? TABS.map((each) => ({ id: each, label: t(`editor.tab.${each}`), current: each === tab })) : null,
    hint: t(`editor.hint.${critical ? tab : kind}`),
    flag: use || kind === "rep" ? cellView(state, [flag], fieldName(flag)) : null,
    always: use ? effectsView(state, ["effects"], t("editor.always"), unfolded) : null,
    use: use ? assignmentsView(id) : null,
    digits: digits.map((digit) => ({ digit, cell: cellView(state, ["digits", digit], t("editor.digit", { digit })) })),
    table: use ? null : tableView(state, tableOf(draft.saved, tab), unfolded),
    kinds: unfolded ? effectKinds() : [],
    traits: kind === "rep" ? [...new Set(currentCharts().rep.flatMap(traitsIn))].map(idWords) : null,
    problems: state.problems
      .slice(0, MOST_PROBLEMS)
      .map((each) => ({ path: pathName(each.path), text: problemText(state, each) })),
    more: more > 0 ? t("editor.moreProblems", { more }) : "",
    legend: ["inferred", "supplied", "custom"].map(markOf),
    changed: draft.changed,
    savable: draft.changed && !state.problems.length,
  };
}
