import { html, raw } from "../shared/markup.js";
import { SEATS, userId, USERS } from "../shared/users.js";

const page = (title, head, body) =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="table.css" />
        ${head}
      </head>
      ${body}
    </html>`.toString();

/** The front door: pick a seat. */
export function joinPage({ world }) {
  const seats = SEATS.map((key) => html`<li><a href="game?user=${key}" target="_blank">${USERS[key].name}</a></li>`);
  const body = html`<body class="theme-light">
    <main class="join">
      <h1>The practice table</h1>
      <p>A small stand-in for Foundry, for trying House Damage. It is not Foundry.</p>
      <h2>${world.title}</h2>
      <p>${world.hint}</p>
      <p>Each seat opens in its own tab. <strong>Keep the Gamemaster's open</strong>: that page applies every hit.</p>
      <ul>
        ${seats}
      </ul>
    </main>
  </body>`;
  return page("The practice table", "", body);
}

/** One user's page. What the client needs before it connects is written into it. */
export function gamePage(session, { user, tab, prefix, worlds }) {
  const { generation, switches, system, world, manifest, moduleActive } = session;
  const others = session.modules.map(({ script, ...module }) => ({
    esmodules: script ? ["script.js"] : [],
    ...module,
  }));
  const modules = [
    ...(manifest ? [{ ...manifest, active: moduleActive, underTest: true }] : []),
    ...others.map((module) => ({ title: module.id, version: "1.0.0", active: true, ...module })),
  ];
  const setup = { generation, switches, system, world, worlds, modules, prefix, user, userId: userId(user), tab };
  const files = (key) =>
    modules.filter(({ active }) => active).flatMap((m) => (m[key] ?? []).map((f) => `modules/${m.id}/${f.src ?? f}`));
  // Packages' styles go into cascade layers above core's (release notes, 13.332).
  const styles = [
    ...(system.hasStyle ? [`@import "systems/${system.id}/style.css" layer(system);`] : []),
    ...files("styles").map((path) => `@import ${JSON.stringify(path)} layer(modules);`),
  ];
  const query = switches.scriptQuery ? "?v=1" : "";
  const head = html`<style>
      ${raw(styles.join("\n"))}
    </style>
    <script type="application/json" id="setup">
      ${raw(JSON.stringify(setup).replaceAll("<", "\\u003c"))}
    </script>
    <script defer src="handlebars.js"></script>
    <script type="module" src="client/${system.id}.js"></script>
    ${files("esmodules").map((path) => html`<script type="module" src="${path}${query}"></script>`)}`;
  return page(`${USERS[user].name} · The practice table`, head, html`<body class="vtt game"></body>`);
}
