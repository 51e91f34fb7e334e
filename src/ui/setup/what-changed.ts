// The summary of active rules that the welcome card and the Setup window show.
import { getSetting } from "../../foundry/settings.js";
import { currentOptions } from "../../play/world/settings.js";
import type { Phrase } from "../../rules/lines.js";
import generic from "../../systems/generic/index.js";
import { activeSystem } from "../../systems/registry.js";

/** The systems that mark an attack as nonlethal before it is rolled, and so can keep it. */
const NONLETHAL_SYSTEMS = ["pf1", "pf2e", "sf2e", "modern20"];

/** What House Damage does in this game system under the present settings, a sentence each. */
export function whatChanged(): Phrase[] {
  const { marginChart, criticalCharts, lethality } = currentOptions();
  const listens = activeSystem().listen !== generic.listen;
  const kind = getSetting("attackKind");
  // Where every attack is played by the Rep tables, no hit has a location or reaches a chart.
  if (!listens && kind === "rep") return ["repAttacks", "rep"].map((key) => ({ key: `setup.changed.${key}` }));
  const keys = [
    listens ? "systemAttacks" : "ownAttacks",
    kind === "rollUnder" || kind === "rep" ? kind : null,
    marginChart ? "margin" : listens ? "noMargin" : null,
    criticalCharts ? (listens || kind !== "rollUnder" ? "criticals" : null) : listens ? "noCriticals" : null,
    lethality === "heroic" && (marginChart || criticalCharts) ? "heroic" : null,
    listens ? (NONLETHAL_SYSTEMS.includes(activeSystem().id) ? "leftNonlethal" : "left") : "profile",
  ];
  return keys
    .filter((key) => key !== null)
    .map((key) => ({ key: `setup.changed.${key}`, data: { system: game.system.title } }));
}
