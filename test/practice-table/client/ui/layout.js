// The page around the module: top bar, panels, map, hotbar and chat log.
import { SEATS, USERS } from "../../shared/users.js";
import { watch } from "../activity.js";
import { instances } from "../apps/application.js";
import { button, element, html, onActions } from "../html.js";
import { generation, setup } from "../setup.js";
import { drawBoard } from "./board.js";
import { ChatLog } from "./chat-log.js";
import { drawClock } from "./clock.js";
import { drawCombatTracker } from "./combat-tracker.js";
import { drawDiceTray } from "./dice-tray.js";
import { drawHotbar } from "./hotbar.js";
import { drawSceneControls } from "./scene-controls.js";
import { setTheme, toggleTheme } from "./theme.js";

const seatLink = (key, label = USERS[key].name) => html`<a href="game?user=${key}" target="_blank">${label}</a>`;

function topBar() {
  const { world, worlds, system, user } = setup;
  const option = ({ id, title }) => html`<option value="${id}" ${id === world.id && "selected"}>${title}</option>`;
  const chooser = html`<select name="world" aria-label="World">
    ${worlds.map(option)}
  </select>`;
  return html`<h1>The practice table</h1>
    ${worlds.length ? chooser : html`<span>${world.title}</span>`}
    <small>${system.title} ${system.version}, v${generation} profile</small>
    <span class="seats"
      >You are <strong>${game.user.name}</strong>. Open:
      ${SEATS.filter((key) => key !== user).map((key) => html`${seatLink(key)} `)}</span
    >
    ${button("theme", "Light / dark")} ${button("settings", "Settings")}`;
}

function drawBanner(banner) {
  const noGM = html`No GM is connected, and the GM's page applies every hit. ${seatLink("gm", "Open it in another tab")}
  and keep it open.`;
  const trouble = game.socket.connected
    ? !game.users.activeGM && noGM
    : "The connection to the table is lost. Reload the page.";
  banner.hidden = !trouble;
  banner.innerHTML = trouble || "";
}

function closeTopWindow({ key, target }) {
  if (key !== "Escape" || target.closest("select")) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  windows.sort((a, b) => b.position.zIndex - a.position.zIndex)[0]?.close({ closeKey: true });
}

export async function drawTable() {
  const page = element(
    html`<div id="interface">
      <header id="top-bar">${topBar()}</header>
      <aside id="panels" aria-label="Table">
        <section id="combat"></section>
        <section id="clock"></section>
        <section id="scene-controls" class="buttons"></section>
        <section id="dice-tray"></section>
      </aside>
      <main>
        <p id="banner" role="alert"></p>
        <p class="hint">${setup.world.hint}</p>
        <div id="map"><div id="board"></div></div>
        <p class="hint">
          Point at a token and press T to target it. Your own: drag to move, double-click for the sheet, right-click for
          the HUD.
        </p>
        <nav id="hotbar" aria-label="Hotbar"></nav>
      </main>
      <aside id="chat" aria-label="Chat"></aside>
    </div>`,
  );
  document.body.prepend(page);
  const part = (id) => document.getElementById(id);
  drawBoard(part("board"));
  drawCombatTracker(part("combat"));
  drawClock(part("clock"));
  drawDiceTray(part("dice-tray"));
  drawBanner(part("banner"));
  watch("connection", () => drawBanner(part("banner")));
  ui.hotbar = drawHotbar(part("hotbar"));
  ui.controls = drawSceneControls(part("scene-controls"));
  ui.chat = new ChatLog(part("chat"));
  setTheme("light");
  onActions(part("top-bar"), { theme: toggleTheme, settings: () => game.settings.sheet.render(true) });
  part("top-bar").addEventListener("change", ({ target }) => fetch(`world?id=${target.value}`, { method: "POST" }));
  addEventListener("keydown", closeTopWindow);
  await ui.chat.render();
}
