// Source: client/applications/hud/token-hud.d.mts in the typings. The columns' class names are from public modules.
import { watch } from "../activity.js";
import { ApplicationV2 } from "../apps/application.js";
import { html, icon } from "../html.js";
import { allStatuses, isEffectOf } from "../statuses.js";

const control = (action, glyph, label) =>
  html`<button type="button" class="control-icon" data-action="${action}" aria-label="${label}" title="${label}">
    ${icon(glyph)}
  </button>`;

/** The class and the data attribute are those that dnd5e reads (`onClickTokenHUD` in documents/active-effect.mjs). */
function statusControl(status, actor) {
  const active = actor?.effects.some((effect) => effect.statuses.has(status.id) && isEffectOf(status, effect));
  const name = game.i18n.localize(status.name);
  return html`<img
    class="effect-control ${active && "active"}"
    src="${status.img}"
    alt="${name}"
    title="${name}"
    data-action="effect"
    data-status-id="${status.id}"
  />`;
}

export class TokenHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
    actions: {
      sheet() {
        this.actor?.sheet.render(true);
        this.close();
      },
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
      },
      togglePalette() {
        this.#paletteOpen = !this.#paletteOpen;
        this.render();
      },
      effect(event, { dataset, classList }) {
        this.actor?.toggleStatusEffect(dataset.statusId, { active: !classList.contains("active") });
      },
      visibility() {
        this.document.update({ hidden: !this.document.hidden });
      },
    },
  };

  object = null;
  #paletteOpen = false;

  get document() {
    return this.object?.document;
  }

  get actor() {
    return this.object?.actor;
  }

  async _prepareContext() {
    return this.document.toObject();
  }

  async _renderHTML() {
    const statuses = allStatuses().filter(({ hud }) => hud !== false);
    return html`<div class="col left">${control("sheet", "fa-solid fa-user", "Open the sheet")}</div>
      <div class="col middle"></div>
      <div class="col right">
        ${game.user.isGM && control("visibility", "fa-solid fa-eye-slash", "Hide or show")}
        ${control("target", "fa-solid fa-bullseye", "Target")}
        ${control("togglePalette", "fa-solid fa-person-rays", "Statuses")}
        <div class="palette status-effects" ${!this.#paletteOpen && "hidden"}>
          ${statuses.map((status) => statusControl(status, this.actor))}
        </div>
      </div>`;
  }

  _onClose() {
    this.#paletteOpen = false;
  }

  _replaceHTML(markup, root) {
    root.innerHTML = markup;
    const { left, top, width, height } = document
      .querySelector(`#board [data-token-id="${this.object.id}"]`)
      .getBoundingClientRect();
    root.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  }
}

let hud = null;

export const closeHud = () => hud?.close();

/** Only a token's owners have its HUD. */
export async function openHud(token) {
  if (!token.isOwner) throw new Error(`${game.user.name} does not own ${token.name}, and so has no HUD for it.`);
  if (!token.controlled) token.control();
  hud ??= new TokenHUD();
  hud.object = token;
  return hud.render({ force: true });
}

watch("scene", closeHud);
watch("write", ({ type, documents }) => type === "Token" && documents.includes(hud?.document) && closeHud());
watch("write", ({ type, parent }) => type === "ActiveEffect" && parent === hud?.actor && hud.render());
