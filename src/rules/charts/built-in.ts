// The built-in charts as one set.
import { BODY_PLANS } from "../bodies/plans.js";
import { REP_CHARTS } from "../rep/charts.js";
import { CRITICAL_CHARTS } from "./built-in-criticals.js";
import { MARGIN_CHART } from "./built-in-margin.js";
import type { Chart, ChartSet } from "./types.js";

/** The charts as they ship. Rows share parts, so copy before changing anything. */
export const BUILT_IN: ChartSet = {
  critical: CRITICAL_CHARTS,
  margin: MARGIN_CHART,
  bodies: BODY_PLANS,
  rep: REP_CHARTS,
  byDamageType: {},
};

/** Every chart of a set, in one list. Ids are unique across it. */
export const allCharts = ({ critical, margin, bodies, rep }: ChartSet): Chart[] => [
  ...critical,
  margin,
  ...bodies,
  ...rep,
];

export const builtInChart = (id: unknown): Chart | undefined => allCharts(BUILT_IN).find((chart) => chart.id === id);
