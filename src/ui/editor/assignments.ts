// Which damage types and weapons use a critical chart.
import { t } from "../../foundry/text.js";
import { currentCharts } from "../../play/world/charts.js";
import { textOf } from "../../rules/charts/loose.js";
import { itemProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { savedChart } from "./chart-store.js";
import { chartName } from "./names.js";

/** The weapons of the world and of its actors. */
function weapons(): { uuid: string; label: string; chart: string | null }[] {
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  return items
    .filter((item) => activeSystem().weapon(item))
    .map((item) => ({
      uuid: textOf(item.uuid),
      label: item.actor ? t("editor.use.carried", { item: item.name, actor: item.actor.name }) : item.name,
      chart: itemProfile(item).chart,
    }))
    .sort((first, second) => first.label.localeCompare(second.label));
}

export function assignmentsView(id: string): object {
  const assigned = new Map(Object.entries(currentCharts().byDamageType));
  const all = weapons();
  return {
    types: Object.entries(activeSystem().damageTypes()).map(([type, label]) => {
      const other = assigned.get(type) === id ? undefined : savedChart(assigned.get(type));
      return {
        type,
        label,
        checked: assigned.get(type) === id,
        other: other ? t("editor.use.other", { name: chartName(other) }) : "",
      };
    }),
    weapons: all
      .filter(({ chart }) => chart === id)
      .map((each) => ({ ...each, remove: t("editor.remove", { name: each.label }) })),
    others: all.filter(({ chart }) => chart !== id),
  };
}
