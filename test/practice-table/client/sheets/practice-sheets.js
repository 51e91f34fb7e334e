// The plain sheets that the practice systems extend.
import { getProperty } from "../../shared/objects.js";
import { ActorSheetV2, DocumentSheetV2 } from "../apps/document-sheet.js";
import { replaceKeepingState } from "../apps/handlebars-mixin.js";
import { button, element, html } from "../html.js";
import { allStatuses } from "../statuses.js";

const WIDTH = 400;
const CHAT_WIDTH = 300;

function stat(document, { label, path, value }) {
  if (!path) return html`<div class="stat" data-stat="${label}"><span>${label}</span> <strong>${value}</strong></div>`;
  const stored = getProperty(document._source, path) ?? getProperty(document, path);
  const type = { boolean: "checkbox", string: "text" }[typeof stored] ?? "number";
  const state = type === "checkbox" ? stored && "checked" : html`value="${stored}" step="any"`;
  return html`<label class="stat" data-stat="${label}">
    <span>${label}</span> <input type="${type}" name="${path}" ${state} />
  </label>`;
}

/** What both sheets share: editable stats, and a body that is drawn whole each time. */
const withStats = (Base) =>
  class PracticeSheet extends Base {
    static DEFAULT_OPTIONS = { classes: ["practice-sheet"], position: { width: WIDTH } };

    stats() {
      return [];
    }

    /** What follows the stats. */
    body() {
      return "";
    }

    async _renderHTML() {
      const stats = this.stats().map((entry) => stat(this.document, entry));
      return element(
        html`<div class="sheet-body">
          <div class="stats">${stats}</div>
          ${this.body()}
        </div>`,
      );
    }

    _replaceHTML(body, content) {
      if (content.firstElementChild) replaceKeepingState(content.firstElementChild, body);
      else content.append(body);
    }

    /** Only the field that changed is written. */
    _onChangeForm(config, { target }) {
      if (!target.closest(".stat")) return;
      const value = { checkbox: target.checked, number: Number(target.value) }[target.type] ?? target.value;
      this.document.update({ [target.name]: value });
    }
  };

export class PracticeActorSheet extends withStats(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    // Beside the chat log, which leaves most of the map in view.
    position: { left: innerWidth - CHAT_WIDTH - WIDTH - 6, top: 48 },
    actions: {
      editItem(event, target) {
        this.itemOf(target).sheet.render(true);
      },
      toggleEffect(event, target) {
        this.effectOf(target).update({ disabled: !this.effectOf(target).disabled });
      },
      deleteEffect(event, target) {
        this.effectOf(target).delete();
      },
      toggleStatus(event, target) {
        this.actor.toggleStatusEffect(target.dataset.status);
      },
    },
  };

  #conditionsOpen = false;

  actorButtons() {
    return [];
  }

  itemButtons() {
    return [];
  }

  itemSummary() {
    return "";
  }

  itemOf(target) {
    return this.actor.items.get(target.closest("[data-item-id]").dataset.itemId);
  }

  effectOf(target) {
    return this.actor.effects.get(target.closest("[data-effect-id]").dataset.effectId);
  }

  #itemRow = (item) =>
    html`<li data-item-id="${item.id}" data-name="${item.name}" draggable="true">
      <span class="name">${item.name} <small>${this.itemSummary(item)}</small></span>
      ${this.itemButtons(item)} ${button("editItem", "Edit")}
    </li>`;

  #effectRow = (effect) =>
    html`<li data-effect-id="${effect.id}" data-name="${effect.name}">
      <span class="name">${effect.name} <small>${effect.disabled && "disabled"}</small></span>
      ${button("toggleEffect", effect.disabled ? "Enable" : "Disable")} ${button("deleteEffect", "Delete")}
    </li>`;

  #condition = ({ id, name }) =>
    html`<button
      type="button"
      data-action="toggleStatus"
      data-status="${id}"
      aria-pressed="${String(this.actor.statuses.has(id))}"
    >
      ${game.i18n.localize(name)}
    </button>`;

  body() {
    const { items, effects } = this.actor;
    const list = (title, rows) =>
      rows.length > 0 &&
      html`<h2>${title}</h2>
        <ul class="rows">
          ${rows}
        </ul>`;
    return html`<div class="buttons">${this.actorButtons()}</div>
      ${list("Items", items.map(this.#itemRow))} ${list("Effects", effects.map(this.#effectRow))}
      <details class="conditions" ${this.#conditionsOpen && "open"}>
        <summary>Conditions</summary>
        <div class="buttons">
          ${allStatuses()
            .filter(({ hud }) => hud !== false)
            .map(this.#condition)}
        </div>
      </details>`;
  }

  _attachFrameListeners() {
    super._attachFrameListeners();
    const remember = ({ target }) => target.matches(".conditions") && (this.#conditionsOpen = target.open);
    this.element.addEventListener("toggle", remember, { capture: true });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      if (target.dataset?.itemId) dataTransfer.setData("text/plain", JSON.stringify(this.itemOf(target).toDragData()));
    });
  }
}

/** Like dnd5e's item sheet, it is a DocumentSheetV2 but not an ItemSheetV2. */
export class PracticeItemSheet extends withStats(DocumentSheetV2) {
  get item() {
    return this.document;
  }
}
