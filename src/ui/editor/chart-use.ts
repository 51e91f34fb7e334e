// Whether a saved chart is in play, and how to put it there.
import { t } from "../../foundry/text.js";
import { actorsOnlyOn } from "../../play/actors/wounded-index.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import { builtInChart } from "../../rules/charts/built-in.js";
import type { Chart } from "../../rules/charts/types.js";
import { actorProfile, itemProfile } from "../../systems/profile.js";
import { chartName } from "./names.js";

/** The world's actors, and its unlinked tokens' own. */
const everyActor = (): Actor.Implementation[] => [...game.actors, ...game.scenes.contents.flatMap(actorsOnlyOn)];

function isUsed({ id, kind }: Chart): boolean {
  if (kind === "rep") return currentOptions().repGame === id;
  if (builtInChart(id)) return true;
  if (kind === "body") return everyActor().some((actor) => actorProfile(actor).body === id);
  if (Object.values(currentCharts().byDamageType).includes(id)) return true;
  const items = [...game.items, ...everyActor().flatMap((actor) => actor.items.contents)];
  return items.some((item) => itemProfile(item).chart === id);
}

/** What to tell the GM who has just saved a chart. */
export function savedMessage(chart: Chart): string {
  const name = chartName(chart);
  return chart.kind === "margin" || isUsed(chart)
    ? t("editor.saved", { name })
    : t(`editor.unused.${chart.kind}`, { name });
}
