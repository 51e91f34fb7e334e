// The base class of our windows. Import it only from code that is loaded when a window opens.
import { besideUser } from "../foundry/pages.js";
import { loadSharedTemplates, templatePath } from "../foundry/templates.js";
import { attempt } from "./attempt.js";
import { fieldOf, targetOf } from "./dom.js";
import { saveFormState } from "./form-state.js";
import { guardKeys } from "./keys.js";
import { RefreshPace } from "./refresh-pace.js";
import { forFontSize } from "./size.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Configuration = foundry.applications.api.ApplicationV2.Configuration;
type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** A window's `DEFAULT_OPTIONS`. In its `actions` and its `form.handler`, `this` is the window. */
export type WindowOptions<App> = foundry.applications.api.ApplicationV2.DefaultOptions & ThisType<App>;

/** What to do when a field changes, by the `data-change` of the field or of an ancestor. */
export type ChangeHandlers = Record<string, (field: HTMLInputElement) => unknown>;

/** The hooks after which a window may need to render again. */
const REFRESH_HOOKS = [
  ...["Actor", "ActiveEffect", "Item", "Token", "Scene", "Combat", "Setting"].flatMap((type) =>
    ["create", "update", "delete"].map((action) => action + type),
  ),
  "updateWorldTime",
  "canvasReady",
  "targetToken",
  "controlToken",
];

/** How often a resting window asks whether its rest is over. */
const LOOK_AGAIN_MS = 50;

// The typings accept only literal hook names.
const hooks = Hooks as unknown as Record<"on" | "off", (hook: string, listener: () => void) => unknown>;

/** A window's `PARTS`, from file names under templates/. The root and `.hd-scroll` keep their scroll position. */
export const parts = (template: string, ...partials: string[]): Record<string, Part> => ({
  body: { template: templatePath(template), templates: partials.map(templatePath), scrollable: ["", ".hd-scroll"] },
});

/**
 * A window that renders `view()`, and renders again whenever a change to the world alters it.
 * Clicks go to core's `actions`, a submit to `form.handler`, and changes to `changeHandlers`. `#run` wraps all three.
 */
export abstract class HouseWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: WindowOptions<HouseWindow> = {
    tag: "form",
    classes: ["house-damage", "hd-window"],
    actions: {
      field(_event, button) {
        return this.liveForm?.enter(fieldOf(button));
      },
    },
  };

  /** Not `submitOnChange`, which would save every field at once and overwrite other users' edits. */
  protected readonly changeHandlers: ChangeHandlers = {};

  /** The form behind `templates/fields.hbs`, if the window has one. Its controls' action and change are `field`. */
  protected readonly liveForm?: { enter(field: HTMLInputElement): Promise<void> };

  /** What the template shows, as plain JSON. Null closes the window: its subject is gone. */
  protected abstract view(): object | null;

  #renderedView = "";
  #refreshQueued = false;
  #pressed = false;
  #changing = false;
  #replacing = false;
  /** Keys of the buttons whose handler is running, so that a re-rendered button still ignores clicks. */
  readonly #running = new Set<string>();
  #keepInput = true;
  readonly #pace = new RefreshPace();

  /** Renders again if `view()` has changed. */
  readonly refresh = (): void => {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    queueMicrotask(() => {
      this.#refreshQueued = false;
      // A render between press and release would lose the click, and one during `change` would lose its Tab or Enter.
      if (this.#pressed || this.#changing || this.state <= ApplicationV2.RENDER_STATES.NONE) return;
      void attempt(async () => {
        const start = performance.now();
        const view = this.view();
        this.#pace.worked(start, performance.now());
        if (!view) await this.close();
        else if (JSON.stringify(view) !== this.#renderedView) await this.render();
      });
    });
  };

  /** A window with a costly view shows a run of changes in a few steps. The user's own input never waits. */
  readonly #onWorldChanged = (): void => {
    if (this.#pace.waitAt(performance.now())) this.#lookAgain();
    else this.refresh();
  };
  readonly #lookAgain: () => void = foundry.utils.debounce(this.#onWorldChanged, LOOK_AGAIN_MS);

  override render(options: object | boolean = {}, more: object = {}): Promise<this> {
    return super.render(besideUser(this, options, more));
  }

  protected override _initializeApplicationOptions(given: object): Configuration {
    const options = super._initializeApplicationOptions(given);
    const { width } = options.position;
    if (typeof width === "number") options.position.width = forFontSize(width);
    for (const [name, action] of Object.entries(options.actions)) {
      if (typeof action !== "function") continue;
      options.actions[name] = (event, target) => this.#run(() => action.call(this, event, target), target);
    }
    if (options.form?.handler) {
      const submit = options.form.handler;
      const handler: typeof submit = (event, form, data) =>
        this.#run(() => submit.call(this, event, form, data), "submitter" in event ? event.submitter : null);
      options.form = { ...options.form, handler };
    }
    return options;
  }

  /** Renders again, and drops unsaved input. */
  protected async reset(): Promise<void> {
    this.#keepInput = false;
    await this.render();
  }

  /** Core's handlers lack this: the button is busy until the work ends, and an error becomes a notification. */
  #run(work: () => unknown, control: HTMLElement | null): void {
    const button = control?.closest("button");
    const key = button ? JSON.stringify([button.name, { ...button.dataset }]) : "";
    if (this.#replacing || this.#running.has(key)) return;
    if (button) this.#running.add(key);
    void attempt(async () => work(), button).finally(() => {
      this.#running.delete(key);
      this.refresh();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadSharedTemplates();
    const view = this.view() ?? {};
    this.#renderedView = JSON.stringify(view);
    return view;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const restore = saveFormState(content, this.#keepInput);
    this.#keepInput = true;
    // Removing a field that is being typed in makes the browser report the half-typed text as a change.
    this.#replacing = true;
    try {
      super._replaceHTML(result, content, options);
      restore();
    } finally {
      this.#replacing = false;
    }
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    this.#changing = true;
    setTimeout(() => {
      this.#changing = false;
      this.refresh();
    });
    const field = fieldOf(event.target);
    const name = field.closest<HTMLElement>("[data-change]")?.dataset.change ?? "";
    this.#run(() => (name === "field" ? this.liveForm?.enter(field) : this.changeHandlers[name]?.(field)), field);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of REFRESH_HOOKS) hooks.on(hook, this.#onWorldChanged);
    const { element } = this;
    guardKeys(element);
    element.addEventListener("pointerdown", (event) => {
      this.#pressed = targetOf(event).closest("button:enabled, summary, [type=checkbox], [type=radio]") !== null;
    });
    const release = (): void => {
      if (this.#pressed) this.refresh();
      this.#pressed = false;
    };
    for (const type of ["click", "pointerleave", "pointercancel", "contextmenu"])
      element.addEventListener(type, release);
    // A click that the press guard drops never arrives here.
    element.addEventListener("mouseup", () => setTimeout(release));
    this.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of REFRESH_HOOKS) hooks.off(hook, this.#onWorldChanged);
    if (opened.get(this.id) === this) opened.delete(this.id);
  }
}

const opened = new Map<string, HouseWindow>();

/** Opens the window of this key, or brings it to the front. `create` must give the window the id that it is handed. */
export async function showWindow(key: string, create: (id: string) => HouseWindow): Promise<void> {
  const id = `house-damage-${key.replace(/\W/g, "-")}`;
  const app = opened.get(id) ?? create(id);
  opened.set(id, app);
  await app.render({ force: true });
}
