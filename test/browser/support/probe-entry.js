// The adapters alone, as a module: `probe` stands in for the table, and records what it is told.
import * as records from "../../../src/foundry/records.js";
import * as given from "../../../src/systems/given.js";
import * as paths from "../../../src/systems/paths.js";
import * as profile from "../../../src/systems/profile.js";
import * as registry from "../../../src/systems/registry.js";
import * as statLookup from "../../../src/systems/stat-lookup.js";
import * as stats from "../../../src/systems/stats.js";

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };
const NAME = "Probe penalty";

const host = {
  tag(message, { item, ...report }) {
    probe.reports.push({ ...report, item: item?.name ?? null });
    message.updateSource(records.recordFields("probe", report));
  },
  attach: async (_message, { item, ...report }) => void probe.reports.push({ ...report, item: item?.name ?? null }),
  rulings: (message) => (records.rawFlag(message, "probe") ? probe.rulings : []),
  care: (_actor, kind) => ({ [`flags.house-damage.${kind}`]: foundry.utils.randomID() }),
  hinder: () => undefined,
  guard: (work) => work(),
};

function effectData(changes) {
  if (game.release.generation >= 14) return { system: { changes } };
  return {
    changes: changes.map(({ type, value, ...change }) => ({ ...change, value: String(value), mode: MODES[type] })),
  };
}

/** Replaces an actor's penalty, as the adapter says. */
async function penalize(actor, penalty) {
  const carrier = probe.system.penalty(actor, {
    halfSpeed: false,
    speedCap: null,
    feet: 0,
    attack: 0,
    charisma: 0,
    ...penalty,
  });
  for (const old of [...actor.effects, ...actor.items].filter(({ name }) => name === NAME)) await old.delete();
  if (carrier.item) await actor.createEmbeddedDocuments("Item", [{ name: NAME, ...carrier.item }]);
  else if (carrier.changes.length)
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: NAME, ...effectData(carrier.changes) }]);
}

const probe = {
  ...given,
  ...paths,
  ...profile,
  ...registry,
  ...statLookup,
  ...stats,
  reports: [],
  rulings: [],
  penalize,
  get system() {
    return registry.activeSystem();
  },
  /** Damage of one type. */
  hit: (points, type = "", properties = [], direct = false) => ({ points, type, properties, direct }),
  /** The message of what `work` throws. */
  refusal: (work) =>
    (async () => work())().then(
      () => null,
      (error) => error.message,
    ),
};
globalThis.probe = probe;

Hooks.once("init", () => {
  probe.marginChartAtInit = registry.activeSystem().marginChart;
  paths.registerPathSettings();
  game.settings.register("house-damage", "criticalCharts", { scope: "world", type: Boolean, default: true });
  game.settings.register("house-damage", "writer", { scope: "world", type: String, default: "" });
});

Hooks.once("ready", async () => {
  await registry.loadSystem();
  registry.listenToSystem(host);
  probe.listening = true;
});
