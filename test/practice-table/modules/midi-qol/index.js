// The practice table's Midi-QOL: our own small model of how 13.0.65 and 14.6.12 play an attack. Source: src/midi-qol.ts.
import { midiAttackActivity } from "./activity.js";
import { listen } from "./calls.js";
import { activateCard } from "./card.js";
import { beforeCalculation } from "./damage.js";
import { activateDamageCard } from "./gm.js";
import { configSettings } from "./settings.js";
import { Workflow } from "./workflow.js";

Hooks.once("init", () => {
  const { activityTypes, damageTypes } = CONFIG.DND5E;
  activityTypes.attack = { documentClass: midiAttackActivity(activityTypes.attack.documentClass) };
  Object.assign(damageTypes, { none: { label: "No Type" }, "midi-none": { label: "No Damage" } });
  game.settings.register("midi-qol", "ConfigSettings", { scope: "world", type: Object, default: {} });
  Hooks.on("dnd5e.preCalculateDamage", beforeCalculation);
});

Hooks.once("setup", () => {
  globalThis.MidiQOL = { Workflow, configSettings };
  listen();
});

Hooks.on("renderChatMessageHTML", activateCard);
Hooks.on("renderChatMessageHTML", activateDamageCard);
