// The editor's writes to the world, and the drafts that have not been written yet.
import { findItem } from "../../foundry/documents.js";
import { changeCharts, currentCharts, worldCharts } from "../../play/world/charts.js";
import { allCharts, builtInChart } from "../../rules/charts/built-in.js";
import { checkChart } from "../../rules/charts/check.js";
import { differences, editsFor } from "../../rules/charts/differences.js";
import { applyEdits } from "../../rules/charts/edits.js";
import { isList } from "../../rules/charts/loose.js";
import type { Chart } from "../../rules/charts/types.js";
import { same } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { saveItemProfile } from "../../systems/profile.js";
import { ChartDraft } from "./chart-draft.js";
import { chartName } from "./names.js";

/** Drafts outlive the window, so that closing it by mistake loses nothing. */
const drafts = new Map<string, ChartDraft>();

export const savedChart = (id: unknown): Chart | undefined =>
  allCharts(currentCharts()).find((chart) => chart.id === id);

/** A chart's draft. A draft without changes is replaced when the saved chart changes. */
export function draftOf(chart: Chart): ChartDraft {
  const kept = drafts.get(chart.id);
  const draft = kept && (kept.saved === chart || kept.changed) ? kept : new ChartDraft(chart);
  drafts.set(chart.id, draft);
  return draft;
}

export const hasUnsaved = (id: string): boolean => drafts.get(id)?.changed ?? false;
export const dropDraft = (id: string): boolean => drafts.delete(id);

/** The draft as a valid chart. Throws a `Refusal` while it has problems. */
export function validChart(draft: ChartDraft): Chart {
  const chart = draft.check();
  if (isList(chart)) throw new Refusal("editor.refused.problems");
  return chart;
}

/** Whether a chart other than the one with this id has the name, in any case. */
export const isNameTaken = (name: string, id: string): boolean =>
  allCharts(currentCharts()).some(
    (other) => other.id !== id && chartName(other).localeCompare(name, game.i18n.lang, { sensitivity: "accent" }) === 0,
  );

export async function saveChart(chart: Chart): Promise<void> {
  const { id } = chart;
  const [name, saved] = [chartName(chart), savedChart(id)];
  // Two that already share a name can still be edited.
  if ((!saved || chartName(saved) !== name) && isNameTaken(name, id))
    throw new Refusal("editor.refused.nameTaken", { name });
  if (worldCharts().damaged.includes(id)) throw new Refusal("editor.refused.damaged", { name });
  const edits = editsFor(builtInChart(id), chart);
  await changeCharts(({ charts }) => {
    const all = new Map(charts.map((entry) => [entry.id, entry])).set(id, { id, edits });
    return { charts: [...all.values()].filter((entry) => entry.edits.length) };
  });
  dropDraft(id);
}

/** Saves the cells that a draft changed, and keeps what another GM has saved in the others meanwhile. */
export async function saveDraft(draft: ChartDraft): Promise<void> {
  const mine = validChart(draft);
  const merged = checkChart(applyEdits(savedChart(mine.id) ?? mine, differences(draft.saved, mine)));
  if (isList(merged)) throw new Refusal("editor.refused.clash");
  await saveChart(merged);
  // What was typed while the save was on its way stays a draft.
  if (!same(draft.check(), mine)) drafts.set(mine.id, draft);
}

/** Resets a built-in chart, or deletes one of the GM's own along with its damage types. */
export async function removeStoredChart(id: string): Promise<void> {
  await changeCharts(({ charts, damageTypes }) => ({
    charts: charts.filter((entry) => entry.id !== id),
    damageTypes: damageTypes.filter(({ chart }) => chart !== id || builtInChart(id)),
  }));
  dropDraft(id);
}

/** Gives a damage type a critical chart; null leaves it to each weapon's default. */
export const assignDamageType = (type: string, chart: string | null): Promise<void> =>
  changeCharts(({ damageTypes }) => ({
    damageTypes: [...damageTypes.filter((entry) => entry.type !== type), ...(chart ? [{ type, chart }] : [])],
  }));

/** Gives one weapon a critical chart; null returns it to its default. */
export async function assignWeapon(uuid: string, chart: string | null): Promise<void> {
  const item = findItem(uuid);
  if (!item) throw new Refusal("editor.refused.noItem");
  await saveItemProfile(item, { chart });
}
