// The charts of this world: the built-in ones under the GM's edits, and the GM's own.
import { pack, unpack, UNREADABLE, warnUnreadable } from "../../foundry/records.js";
import { getSetting, registerSetting, setSetting } from "../../foundry/settings.js";
import { t } from "../../foundry/text.js";
import { type HouseCharts, houseChartsSchema, withEdits } from "../../rules/charts/edits.js";
import type { ChartSet } from "../../rules/charts/types.js";
import { same } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { offerRepGames } from "./settings.js";

const KEY = "charts";

export interface WorldCharts {
  set: ChartSet;
  /** Null when the setting is damaged or comes from a newer release. */
  stored: HouseCharts | null;
  /** The charts whose stored edits cannot be used. */
  damaged: string[];
}

let cache: (WorldCharts & { raw: unknown }) | undefined;

export function registerChartSetting(): void {
  registerSetting(KEY, { config: false, type: Object, default: {}, onChange: offerOwnCharts });
}

/** Lets the settings offer the GM's own Rep charts. It may warn the GM, so the world must be ready. */
export function offerOwnCharts(): void {
  offerRepGames(currentCharts().rep);
}

/** The setting as it stands, unchecked. */
export const storedChartData = (): unknown => getSetting(KEY);

export function worldCharts(): WorldCharts {
  const raw = storedChartData();
  if (cache && same(cache.raw, raw)) return cache;
  const none = { charts: [], damageTypes: [] };
  const owner = { uuid: KEY, name: t("chartStore.all") };
  const read = same(raw, {}) ? none : unpack(raw, houseChartsSchema, owner);
  const stored = read === UNREADABLE ? null : read;
  cache = { raw, stored, ...withEdits(stored ?? none) };
  for (const id of cache.damaged)
    warnUnreadable({ uuid: `${KEY}.${id}`, name: t("chartStore.one", { id }) }, "damaged");
  return cache;
}

/** The charts in play. The same object is returned until they change. */
export const currentCharts = (): ChartSet => worldCharts().set;

/** Changes what the world stores, in one write. Storage that cannot be read is left as it is. */
export async function changeCharts(change: (stored: HouseCharts) => Partial<HouseCharts>): Promise<void> {
  const { stored } = worldCharts();
  if (!stored) throw new Refusal("chartStore.unreadable");
  await setSetting(KEY, pack({ ...stored, ...change(stored) }));
}

/** Throws away all that the world stores about charts, readable or not. */
export const discardChartData = (): Promise<void> => setSetting(KEY, {});
