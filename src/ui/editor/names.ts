// What the editor calls charts, rows, fields and values.
import * as v from "valibot";
import { t, words } from "../../foundry/text.js";
import { builtInChart } from "../../rules/charts/built-in.js";
import { builtInIds, idWords } from "../../rules/charts/cells.js";
import { describeEffects } from "../../rules/charts/describe.js";
import { isList, listOf, type Loose, recordOf, textOf } from "../../rules/charts/loose.js";
import { effectSchema } from "../../rules/charts/schema.js";
import { choicesFor } from "../../rules/charts/vocabulary.js";
import { type NameGroup, nameOf } from "../../rules/lines.js";

const CHART_GROUPS: Record<string, NameGroup> = { body: "body", rep: "repGame" };
const ROW_GROUPS: Record<string, NameGroup> = { locations: "location", zones: "zone", modifiers: "repModifier" };

/** What a chart is called when the GM gives it no name; empty unless it is built in. */
export const builtInChartName = ({ id, kind }: Loose): string =>
  builtInChart(id) ? words(nameOf(CHART_GROUPS[textOf(kind)] ?? "chart", { id: textOf(id) })) : "";

/** The same for a row of one of a chart's lists. */
export const builtInRowName = (list: string, id: unknown): string =>
  id && builtInIds(list).includes(textOf(id)) ? words(nameOf(ROW_GROUPS[list] ?? "row", { id: textOf(id) })) : "";

export function chartName(chart: object): string {
  const data = recordOf(chart);
  return textOf(data.name) || builtInChartName(data) || textOf(data.id);
}

/** A margin chart's rows have no id, and are named by their margin. */
export function rowName(list: string, row: unknown, index: number | string): string {
  const { id, name } = recordOf(row);
  if (!id) return t("editor.marginRow", { margin: index });
  return textOf(name) || builtInRowName(list, id) || textOf(id);
}

export const fieldName = (field: string): string => t(`editor.field.${field}`);

export const choiceName = (field: string, id: string): string =>
  t(field === "zone" ? `names.zone.${id}` : `editor.choice.${field}.${id}`);

/** A cell's value as its input shows it. */
export function typedValue(field: string, value: unknown): string {
  if (field === "range" && isList(value)) return [...new Set(value)].join("–");
  if (field === "attacker" || field === "target") return idWords(textOf(value));
  return field === "dc" && value === null ? "–" : textOf(value);
}

/** Effects in words; null while one of them is invalid. */
export function effectWords(effects: unknown): string | null {
  const { success, output } = v.safeParse(v.array(effectSchema), listOf(effects));
  return success ? words(describeEffects(output)) : null;
}

/** A cell's value in words, for labels and previews. */
export function valueWords(field: string, value: unknown): string {
  if (typeof value === "boolean") return t(value ? "editor.yes" : "editor.no");
  if (field === "effects") return effectWords(value) || t("editor.none");
  return (choicesFor(field) && value ? choiceName(field, textOf(value)) : typedValue(field, value)) || t("editor.none");
}
