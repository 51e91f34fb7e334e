// Every core hook that play relies on. Adapters and open windows register their own.
import { api } from "./api/index.js";
import { openWindow } from "./api/open.js";
import { changesBodies, forgetBodies, forgetIfReshaped } from "./foundry/bodies.js";
import { followChange, onPosted } from "./foundry/chat-scroll.js";
import { translateMessage } from "./foundry/chat-words.js";
import { MODULE_ID } from "./foundry/module.js";
import { registerMenu } from "./foundry/settings.js";
import { registerAttackSettings } from "./play/actions/own-attack/settings.js";
import { beforeItemCreated, beforeItemUpdate } from "./play/actors/hands.js";
import { isStatusNew, registerStatuses } from "./play/actors/statuses.js";
import {
  changesActor,
  onActorChanged,
  onActorUpdated,
  onArrival,
  onMessage,
  onMove,
  onTime,
  onTokenChanged,
  resume,
} from "./play/events.js";
import { beforeActorDeleted, beforeTokenCreated, formHost, onStageChanged } from "./play/forms.js";
import { host, registerWarningSetting, warnAboutSystem } from "./play/host.js";
import { joinNeighbours } from "./play/neighbours/index.js";
import { onCreated, onDeleted, onUpdated, signWrite } from "./play/sync/late-writes.js";
import { trackMessage } from "./play/sync/outbox.js";
import { offerAsWriter, onTakeover, registerWriterSetting, watchWriter, whenWriter } from "./play/sync/writer.js";
import { offerOwnCharts, registerChartSetting } from "./play/world/charts.js";
import { registerOptions } from "./play/world/settings.js";
import { watchForms } from "./systems/forms.js";
import { registerPathSettings } from "./systems/paths.js";
import { activeSystem, followSystem, listenToSystem, loadSystem } from "./systems/registry.js";
import { addResolveEntry, dropOnHotbar } from "./ui/attack/entries.js";
import {
  expectCards,
  onCreatureChanged,
  onMeleeChanged,
  onMessageChanged,
  onMessageDeleted,
  renderMessage,
} from "./ui/card/loader.js";
import { addHeaderButtons, addHeaderControls, addHudButtons, addSceneTools } from "./ui/entry-points.js";
import { correctHudStatuses } from "./ui/hud-statuses.js";
import { onCardChanged, onCardPosted } from "./ui/map/loader.js";
import { guardPage } from "./ui/press-guard.js";
import { activateWelcome, registerSetup, welcomeOnce } from "./ui/setup/welcome.js";

Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  registerSetup();
  registerMenu("chartEditor", "fa-solid fa-table", () => openWindow("charts"));
  registerMenu("odds", "fa-solid fa-chart-column", () => openWindow("odds"));
  registerMenu("dataPaths", "fa-solid fa-route", async () => (await import("./ui/paths/paths.js")).open());
  registerMenu("selfTest", "fa-solid fa-stethoscope", async () => (await import("./self-test/window.js")).open());
  registerOptions();
  registerChartSetting();
  registerPathSettings();
  registerAttackSettings();
  registerWriterSetting();
  registerWarningSetting();
  void loadSystem();
});

// Some systems replace the list of statuses after `init`.
Hooks.once("setup", () => followSystem(registerStatuses));
Hooks.on("preCreateActiveEffect", isStatusNew);
Hooks.on("renderTokenHUD", correctHudStatuses);

Hooks.once("ready", async () => {
  await Promise.all([loadSystem(), watchForms(formHost)]);
  listenToSystem(host);
  joinNeighbours(host);
  whenWriter(welcomeOnce);
  onTakeover(resume);
  whenWriter(warnAboutSystem);
  offerAsWriter();
});
Hooks.once("ready", offerOwnCharts);
Hooks.on("userConnected", watchWriter);

// Creatures that change shape. These come first, so that every later hook finds a creature where it now is.
Hooks.on("createActor", forgetIfReshaped);
Hooks.on("createToken", forgetIfReshaped);
Hooks.on("deleteToken", forgetIfReshaped);
Hooks.on("updateToken", (token, changes) => (changesActor(changes) ? forgetIfReshaped(token) : undefined));
Hooks.on("deleteActor", forgetBodies);
Hooks.on("createScene", forgetBodies);
Hooks.on("updateActor", (_actor, changes) => (changesBodies(changes) ? forgetBodies() : undefined));
Hooks.on("preDeleteActor", beforeActorDeleted);
Hooks.on("preCreateToken", beforeTokenCreated);
Hooks.on("createToken", onStageChanged);
Hooks.on("deleteToken", onStageChanged);
Hooks.on("updateToken", (_token, changes) => (changesActor(changes) ? onStageChanged() : undefined));
Hooks.on("updateScene", (_scene, changes) => ("active" in changes ? onStageChanged() : undefined));

// Writes that arrive after their tab has been displaced. These come next, so that no later hook acts on one.
Hooks.on("preUpdateActor", signWrite);
Hooks.on("preCreateActiveEffect", signWrite);
Hooks.on("preUpdateActiveEffect", signWrite);
Hooks.on("preDeleteActiveEffect", (effect, options) => signWrite(effect, effect._source, options));
Hooks.on("preCreateChatMessage", signWrite);
Hooks.on("preUpdateChatMessage", signWrite);
Hooks.on("updateActor", onUpdated);
Hooks.on("createActiveEffect", onCreated);
Hooks.on("updateActiveEffect", onUpdated);
Hooks.on("deleteActiveEffect", onDeleted);
Hooks.on("createChatMessage", onCreated);
Hooks.on("updateChatMessage", onUpdated);
Hooks.on("deleteChatMessage", onDeleted);

// The chat log: requests, and the cards that answer them.
Hooks.on("createChatMessage", (message) => {
  trackMessage(message);
  onMessage(message);
});
Hooks.on("updateChatMessage", (message) => {
  trackMessage(message);
  onMessage(message);
  onMessageChanged(message);
});
Hooks.on("deleteChatMessage", (message) => {
  trackMessage(message, true);
  onMessageDeleted(message);
});
Hooks.on("createChatMessage", onPosted);
Hooks.on("createChatMessage", onCardPosted);
Hooks.on("updateChatMessage", onCardChanged);
Hooks.on("renderChatMessageHTML", followChange);
Hooks.on("renderChatMessageHTML", translateMessage);
Hooks.on("targetToken", expectCards);
Hooks.on("renderChatMessageHTML", renderMessage);
Hooks.on("renderChatMessageHTML", activateWelcome);
Hooks.on("getChatMessageContextOptions", addResolveEntry);

// Time and movement.
Hooks.on("updateWorldTime", () => onTime("clock"));
Hooks.on("updateCombat", (_combat, changes) => {
  if ("round" in changes || "turn" in changes) onTime("round" in changes ? "round" : "turn");
});
Hooks.on("deleteCombat", () => onTime("turn"));
Hooks.on("createCombatant", () => onTime("turn"));
Hooks.on("deleteCombatant", () => onTime("turn"));
Hooks.on("moveToken", onMove);

// What others do to an actor: damage, healing, conditions, and wounds deleted or disabled on its sheet.
const onPartChanged = ({ parent }: { parent: unknown }): void => onActorChanged(parent);
Hooks.on("updateActor", onActorUpdated);
Hooks.on("createActiveEffect", onPartChanged);
Hooks.on("updateActiveEffect", onPartChanged);
Hooks.on("deleteActiveEffect", onPartChanged);
Hooks.on("deleteActiveEffect", onMeleeChanged);
Hooks.on("preCreateItem", beforeItemCreated);
Hooks.on("preUpdateItem", (item, changes) => host.guard(() => beforeItemUpdate(item, changes)) ?? true);
Hooks.on("createActor", onArrival);
Hooks.on("createToken", onArrival);
Hooks.on("createScene", onArrival);
Hooks.on("updateToken", onTokenChanged);
Hooks.on("createToken", onCreatureChanged);
Hooks.on("deleteToken", onCreatureChanged);
Hooks.on("deleteActor", onCreatureChanged);
Hooks.on("deleteScene", onCreatureChanged);

// Where a system keeps harms and conditions as items, those are followed as effects are elsewhere.
Hooks.once("init", () => {
  if (activeSystem().effects) return;
  Hooks.on("preCreateItem", signWrite);
  Hooks.on("preUpdateItem", signWrite);
  Hooks.on("preDeleteItem", (item, options) => signWrite(item, item._source, options));
  Hooks.on("createItem", onCreated);
  Hooks.on("updateItem", onUpdated);
  Hooks.on("deleteItem", onDeleted);
  Hooks.on("createItem", onPartChanged);
  Hooks.on("updateItem", onPartChanged);
  Hooks.on("deleteItem", onPartChanged);
  Hooks.on("deleteItem", onMeleeChanged);
});

// Our buttons in Foundry's interface.
Hooks.on("getHeaderControlsDocumentSheetV2", addHeaderControls);
Hooks.on("getActorSheetHeaderButtons", addHeaderButtons);
Hooks.on("getItemSheetHeaderButtons", addHeaderButtons);
Hooks.on("renderTokenHUD", addHudButtons);
Hooks.on("getSceneControlButtons", addSceneTools);
Hooks.on("hotbarDrop", dropOnHotbar);
Hooks.once("ready", () => guardPage(document));
