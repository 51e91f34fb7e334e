// Source: client/applications/api/application.d.mts in the typings.
import { deepClone, isPlainObject } from "../../shared/objects.js";
import { Semaphore, track } from "../activity.js";
import { Hooks } from "../hooks.js";
import { isV14 } from "../setup.js";
import { openDetached, pageOf } from "./detached.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, controlEntry, dragBy, place } from "./frame.js";

/** The rendered applications, by id. */
export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

let lastId = 0;
let topmost = 100;

/** Down the chain of classes, objects merge and arrays add up. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(options[key]) && Array.isArray(value)) options[key].push(...deepClone(value));
    else if (isPlainObject(options[key]) && isPlainObject(value)) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #id;
  #element = null;
  #frame = {};
  #state = STATES.NONE;
  #queue = new Semaphore();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(this.constructor.TABS).map(([id, tabs]) => [id, tabs.initial ?? null]),
    );
  }

  static *inheritanceChain() {
    for (let Class = this; Class !== EventTarget; Class = Object.getPrototypeOf(Class)) yield Class;
  }

  _initializeApplicationOptions(given) {
    const classes = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const options = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), given].reduce(mergeOptions, {});
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return Object.assign(options, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.#id;
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#frame;
  }

  get form() {
    return [this.#element, this.#frame.content].find((node) => node instanceof HTMLFormElement) ?? null;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get minimized() {
    return false;
  }

  /** Fires a hook once for each class in the chain, as `render<Class>` and `getHeaderControls<Class>` do. */
  _callHooks(prefix, ...args) {
    for (const { name } of this.constructor.inheritanceChain())
      if (name) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  /** A window that is not open stays shut unless `force` is given. */
  render(options = {}, more = {}) {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(given)));
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (this._canRender(options) === false || (options.isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) this.#element = await this._renderFrame(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.#element, options);
    } catch (error) {
      this.#element?.remove();
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${error.message}`, { cause: error });
    }
    if (options.isFirstRender) {
      this._attachFrameListeners();
      if (isV14) this.#frame.windowId = options.window?.windowId;
      this._insertElement(this.#element);
      instances.set(this.id, this);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  async _renderFrame() {
    const root = Object.assign(document.createElement(this.options.tag), { id: this.id });
    root.classList.add(...this.options.classes);
    this.#frame = this.hasFrame ? buildFrame(root, this.options.window) : {};
    return root;
  }

  /** Title and controls are drawn on the first render, and later only when the options ask. */
  _updateFrame({ isFirstRender, window: asked = {} }) {
    const { title, icon, controls, controlsDropdown } = this.#frame;
    if (isFirstRender || "title" in asked) title.textContent = asked.title ?? this.title;
    if (isFirstRender) icon.className = `window-icon ${this.options.window.icon || ""}`;
    if (!isFirstRender && !asked.controls) return;
    const entries = this._getHeaderControls();
    this._callHooks("getHeaderControls", entries);
    const shown = entries.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    controlsDropdown.replaceChildren(...shown.map(controlEntry));
    controls.hidden = shown.length === 0;
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _insertElement(element) {
    const page = pageOf(this.#frame.windowId);
    const twin = page.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else page.body.append(element);
  }

  _attachFrameListeners() {
    const { form } = this;
    this.#element.addEventListener("pointerdown", () => this.bringToFront());
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    if (this.hasFrame) dragBy(this.#frame.header, this);
    form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const dropdown = this.#frame.controlsDropdown?.classList;
    if (action === "toggleControls") return dropdown.toggle("expanded");
    dropdown?.remove("expanded");
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async submit() {
    const { form } = this;
    await this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _prepareTabs(group) {
    const { tabs, labelPrefix } = this.constructor.TABS[group];
    const describe = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, label, cssClass: active ? "active" : "" }];
    };
    return Object.fromEntries(tabs.map(describe));
  }

  changeTab(tab, group) {
    const ofGroup = `[data-group="${group}"]`;
    const navigation = this.#element.querySelector(`.tabs ${ofGroup}[data-tab="${tab}"]`);
    if (!navigation) throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const node of this.#element.querySelectorAll(`.tabs ${ofGroup}, .tab${ofGroup}`)) {
      node.classList.toggle("active", node.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  setPosition(position = {}) {
    if (this.options.window.positioned) place(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = this.position.zIndex = ++topmost;
  }

  close(options = {}) {
    return track(this.#queue.add(() => this.#close(options)));
  }

  async #close(options) {
    if (!this.#element) return this;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#state = STATES.CLOSED;
    if (instances.get(this.id) === this) instances.delete(this.id);
    this._onClose(options);
    this.dispatchEvent(new Event("close"));
    this._callHooks("close");
    return this;
  }

  _canRender() {}

  _configureRenderOptions() {}

  async _preFirstRender() {}

  async _preRender() {}

  async _onFirstRender() {}

  async _onRender() {}

  async _postRender() {}

  async _preClose() {}

  _onClose() {}

  _onClickAction() {}
}

if (isV14) {
  ApplicationV2.prototype.detachWindow = async function () {
    openDetached((this.window.windowId = this.id));
    this._insertElement(this.element);
    this.setPosition({ left: 0, top: 0 });
    return this;
  };
}
