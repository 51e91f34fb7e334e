// Source: client/applications/api/handlebars-application.d.mts in the typings.
import { switches } from "../setup.js";
import { loadTemplates, renderTemplate } from "./templates.js";

/** Swaps an element for its successor. Focus survives only on a control with an id or a name. */
export function replaceKeepingState(prior, next, scrollable = []) {
  const focused = prior.querySelector(":focus");
  const name = focused?.getAttribute("name");
  // An id that is no valid selector has thrown here (Foundry's issues 11119 and 11742), and may still.
  const escape = switches.escapesFocusSelector ? CSS.escape : String;
  const selector = focused?.id ? `#${escape(focused.id)}` : name && `${focused.tagName}[name="${escape(name)}"]`;
  const within = (root, part) => (part ? root.querySelector(part) : root);
  const scrolled = scrollable.map((part) => [part, within(prior, part)?.scrollTop ?? 0]);
  prior.replaceWith(next);
  for (const [part, top] of scrolled) within(next, part)?.scrollTo({ top });
  if (selector) next.querySelector(selector)?.focus();
}

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    parts = {};
    #configured = {};

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#configured = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#configured);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#configured).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, classes = [], root } = this.#configured[id];
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(template, await this._preparePartContext(id, context, options));
        if (!root && holder.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        if (root) holder.style.display = "contents";
        rendered[id] = root ? holder : holder.firstElementChild;
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...classes);
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, next] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replaceKeepingState(prior, next, this.#configured[id].scrollable);
        else content.append(next);
        this.parts[id] = next;
        this._attachPartListeners(id, next, options);
      }
    }

    _attachPartListeners() {}
  };
}
