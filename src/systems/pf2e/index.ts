// The adapter for Pathfinder 2e. That system lets no module create effects, so there are no lasting wounds.
import { t } from "../../foundry/text.js";
import { at, textAt } from "../data.js";
import generic from "../generic/index.js";
import type { GameSystem } from "../types.js";
import defaults from "./defaults.js";

const pf2e: GameSystem = {
  ...generic,
  ...defaults,
  id: "pf2e",
  // Only lasting wounds and their treatment use these.
  fixedStats: ["speed", "treatInjury", "surgeryRanks", "wealth"],
  warnings: () => [t("system.pf2e")],

  // Its conditions are items, which it makes when their status is toggled. Only death is an effect.
  hasCondition(actor, condition) {
    const slug = condition === "blind" ? "blinded" : condition;
    const is = (item: unknown): boolean => at(item, "type") === "condition" && textAt(item, "system.slug") === slug;
    return actor.statuses.has(slug) || actor.items.some(is);
  },
  async setCondition(actor, condition, active) {
    if (this.hasCondition(actor, condition) === active) return;
    await actor.toggleStatusEffect(condition === "blind" ? "blinded" : condition, {
      active,
      overlay: condition === "dead",
    });
  },
  penalty: () => ({ changes: [] }),
};

export default pf2e;
