// The settings window. Source: client/applications/settings/config.d.mts in the typings.
// It is one form that is saved whole (Foundry's issue 7929), and is not drawn again when a setting changes.
import { ApplicationV2 } from "../apps/application.js";
import { button, html } from "../html.js";

const localize = (key) => game.i18n.localize(key ?? "");

function input({ id, namespace, key, type, choices, range = {} }) {
  const value = game.settings.get(namespace, key);
  const named = html`id="setting-${id}" name="${id}"`;
  if (type === Boolean) return html`<input type="checkbox" ${named} ${value && "checked"} />`;
  if (choices) {
    const option = ([choice, label]) =>
      html`<option value="${choice}" ${choice === String(value) && "selected"}>${localize(label)}</option>`;
    return html`<select ${named} data-dtype="${type.name}">
      ${Object.entries(choices).map(option)}
    </select>`;
  }
  const limits =
    type === Number && html`type="number" min="${range.min}" max="${range.max}" step="${range.step ?? "any"}"`;
  return html`<input ${limits} ${named} value="${value}" />`;
}

const group = (label, field, hint) =>
  html`<div class="form-group">
    ${label}
    <div class="form-fields">${field}</div>
    <p class="hint">${localize(hint)}</p>
  </div>`;

async function save(event, form, { object }) {
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key } = game.settings.settings.get(id);
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: save, closeOnSubmit: true },
    actions: { openSubmenu: (event, { dataset }) => new (game.settings.menus.get(dataset.key).type)().render(true) },
  };

  async _renderHTML() {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const menu = ({ key, name, label, hint }) =>
      group(html`<span class="label">${localize(name)}</span>`, button("openSubmenu", localize(label), { key }), hint);
    const setting = (one) =>
      group(html`<label for="setting-${one.id}">${localize(one.name)}</label>`, input(one), one.hint);
    return html`${menus.map(menu)} ${settings.map(setting)}
      <footer class="form-footer"><button type="submit">Save changes</button></footer>`;
  }

  _replaceHTML(markup, content) {
    content.innerHTML = markup;
  }
}
