// Starts a page in Foundry's order: init, i18nInit, documents, setup, the interface, the canvas, ready.
import { announce } from "./activity.js";
import { registerHelpers } from "./apps/templates.js";
import { showTargets, viewScene } from "./canvas.js";
import { connect, listen } from "./connection.js";
import { standInForDiceSoNice } from "./dice/dice-so-nice.js";
import { seedDice, showTray } from "./dice/faces.js";
import { receiveOperation } from "./documents/results.js";
import { buildDocuments, receiveWorld } from "./game.js";
import { loadTranslations } from "./i18n.js";
import { practice } from "./practice.js";
import { setup } from "./setup.js";
import { drawTable } from "./ui/layout.js";

/** The systems here have English alone. */
function languageFiles(code) {
  const { system, modules } = setup;
  const files = ({ id, languages = [] }) =>
    languages.filter(({ lang }) => lang === code).map(({ path }) => `modules/${id}/${path}`);
  const own = system.hasLang && code === "en" ? [`systems/${system.id}/lang.json`] : [];
  return [...own, ...modules.filter(({ active }) => active).flatMap(files)];
}

/** A user counts as connected from their first tab's arrival until their last tab leaves. */
function presence({ userId, active }) {
  const user = game.users.get(userId);
  user.active = active;
  if (!active) showTargets(user, []);
  Hooks.callAll("userConnected", user, active);
  announce("connection");
}

async function boot() {
  // Modules' scripts come after this one, and have all run by the time the page has loaded.
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const [world] = await Promise.all([connect(), loaded]);
  seedDice(world.seed);
  showTray(world.tray);
  receiveWorld(world.data);
  registerHelpers();
  Hooks.callAll("init");
  await loadTranslations(languageFiles);
  Hooks.callAll("i18nInit");
  buildDocuments(world.active);
  Hooks.callAll("setup");
  await drawTable();
  viewScene(game.scenes.active ?? null);
  if (game.modules.get("dice-so-nice")?.active) standInForDiceSoNice();
  game.ready = true;
  Hooks.callAll("ready");
  listen({
    write: ({ operation }) => receiveOperation(operation),
    presence,
    targets: ({ userId, tokenIds }) => userId !== game.userId && showTargets(game.users.get(userId), tokenIds),
    tray: ({ tray }) => showTray(tray),
    reload: () => location.reload(),
  });
}

globalThis.practice = practice;
practice.ready = boot();
