// Commands on a whole chart: copy, reset, clear and export.
import { t } from "../../foundry/text.js";
import { currentCharts, discardChartData, storedChartData, worldCharts } from "../../play/world/charts.js";
import { allCharts, builtInChart } from "../../rules/charts/built-in.js";
import { writeCsv, writeJson } from "../../rules/charts/files/write.js";
import { type Table, TABLES } from "../../rules/charts/tables.js";
import type { Chart } from "../../rules/charts/types.js";
import { Refusal } from "../../rules/refusal.js";
import { ask } from "../ask.js";
import { freeId } from "./chart-draft.js";
import { removeStoredChart, saveChart } from "./chart-store.js";
import { chartName, fieldName } from "./names.js";

const MAX_NAME = 100;

/** Asks the question `editor.ask.<key>`; null when it is dismissed. */
export async function askName(key: string): Promise<string | null> {
  const fields = [{ name: "name", label: fieldName("name"), placeholder: t(`editor.ask.${key}.example`) }];
  const answers = await ask({ title: t(`editor.ask.${key}.title`), fields, ok: t(`editor.ask.${key}.ok`) });
  if (answers && (!answers.name || answers.name.length > MAX_NAME))
    throw new Refusal("editor.refused.name", { most: MAX_NAME });
  return answers?.name ?? null;
}

async function confirmed(key: string, name = ""): Promise<boolean> {
  const text = (part: string): string => t(`editor.ask.${key}.${part}`, { name });
  return !!(await ask({ title: text("title"), hint: text("hint"), fields: [], ok: text("ok") }));
}

/** Saves a copy under a name that the GM gives, and returns its id. */
export async function copyChart(chart: Chart): Promise<string | null> {
  const name = await askName("copy");
  if (!name) return null;
  const id = freeId(name, [...allCharts(currentCharts()).map((each) => each.id), ...worldCharts().damaged]);
  await saveChart({ ...chart, id, name });
  return id;
}

/** Resets a built-in chart, or deletes one of the GM's own. */
export async function resetChart(chart: Pick<Chart, "id">): Promise<void> {
  if (await confirmed(builtInChart(chart.id) ? "reset" : "delete", chartName(chart))) await removeStoredChart(chart.id);
}

/** Clears storage that cannot be read, after handing the GM a copy of it. */
export async function clearUnreadable(): Promise<void> {
  if (!(await confirmed("clear"))) return;
  foundry.utils.saveDataToFile(
    JSON.stringify(storedChartData()),
    "application/json",
    "house-damage-stored-charts.json",
  );
  const { stored, damaged } = worldCharts();
  if (!stored) await discardChartData();
  for (const id of damaged) await removeStoredChart(id);
}

/** Offers one table as CSV or, without a table, the whole chart as JSON. */
export function download(chart: Chart, table?: Table): void {
  const name = `${chart.id}${table === TABLES.locations ? "-locations" : ""}`;
  // Without the byte-order mark, Excel takes the file for Windows-1252.
  if (table) foundry.utils.saveDataToFile(`\ufeff${writeCsv(chart, table)}`, "text/csv", `${name}.csv`);
  else foundry.utils.saveDataToFile(writeJson(chart), "application/json", `${name}.json`);
}
