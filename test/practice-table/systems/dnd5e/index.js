// The practice table's dnd5e: our own small model of 5.3.3, of 5.0's numeric speeds, and of 6.0's development code.
import { Actor5e } from "./actor.js";
import { activateMessage } from "./chat.js";
import { DND5E, isV6, STATUSES } from "./config.js";
import "./core-quirks.js";
import { BasicRoll, D20Roll, DamageRoll } from "./dice.js";
import { registerDownedHooks } from "./downed.js";
import { ActiveEffect5e } from "./effect.js";
import { Item5e } from "./item.js";
import { ChatMessage5e } from "./message.js";
import { ActorSheet5e, ItemSheet5e } from "./sheets.js";
import { transformationPresets, TransformationSetting } from "./transform/settings.js";

globalThis.dnd5e = { dataModels: { settings: { TransformationSetting } } };

Hooks.once("init", () => {
  CONFIG.DND5E = DND5E;
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.ActiveEffect.documentClass = ActiveEffect5e;
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  CONFIG.Dice.rolls = [BasicRoll, D20Roll, DamageRoll];
  CONFIG.time.roundTime = 6;
  registerDownedHooks();

  const setting = (key, type, initial) =>
    game.settings.register("dnd5e", key, { scope: "world", type, default: initial });
  setting("metricLengthUnits", Boolean, false);
  setting("disableConcentration", Boolean, false);
  setting("allowPolymorphing", Boolean, false);
  setting("rulesVersion", String, "modern");
  DND5E.transformation = { presets: transformationPresets(game.settings.get("dnd5e", "rulesVersion") === "legacy") };
  if (isV6()) setting("autoApplyDowned", String, "none");

  foundry.documents.collections.Actors.registerSheet("dnd5e", ActorSheet5e, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("dnd5e", ItemSheet5e, { makeDefault: true });
});

// dnd5e replaces the whole list here, so a status that a module adds during `init` is lost. Source: dnd5e.mjs.
Hooks.once("i18nInit", () => {
  CONFIG.statusEffects = STATUSES;
});

Hooks.on("renderChatMessageHTML", activateMessage);
