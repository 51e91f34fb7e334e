// What all our windows share. Import it only from code that is loaded when a window opens.
import { besideUser } from "../foundry/pages.js";
import { loadSharedTemplates, templatePath } from "../foundry/templates.js";
import { attempt } from "./attempt.js";
import { targetOf } from "./dom.js";
import { keepDraft } from "./draft.js";
import { guardKeys } from "./keys.js";
import { forFontSize } from "./size.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Configuration = foundry.applications.api.ApplicationV2.Configuration;
type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** What a control does. It is busy until the promise settles, and whatever is thrown is shown to the user. */
export type Command = (control: HTMLElement, event: Event) => unknown;

/** Everything after which a window may have something else to show. */
const CHANGES = [
  ...["Actor", "ActiveEffect", "Item", "Token", "Scene", "Combat", "Setting"].flatMap((type) =>
    ["create", "update", "delete"].map((action) => action + type),
  ),
  "updateWorldTime",
  "canvasReady",
  "targetToken",
  "controlToken",
];

// The typings want each hook's name spelled out.
const hooks = Hooks as unknown as Record<"on" | "off", (hook: string, listener: () => void) => unknown>;

/** A window's `PARTS`, from file names under templates/. Its root and its `hd-scroll` keep their place. */
export const parts = (template: string, ...partials: string[]): Record<string, Part> => ({
  body: { template: templatePath(template), templates: partials.map(templatePath), scrollable: ["", ".hd-scroll"] },
});

/** A window that draws `view()`, and draws it again whenever a change to the world alters it. */
export abstract class HouseWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["house-damage", "hd-window"],
  };

  /** By name: a button's `data-action`, a field's or its ancestor's `data-change`, a form's `data-submit`. */
  protected abstract readonly commands: Record<string, Command>;

  /** What the template shows, as plain JSON. Null closes the window: its subject is gone. */
  protected abstract view(): object | null;

  #drawn = "";
  #due = false;
  #pressed = false;
  #changing = false;
  #replacing = false;
  /** The buttons at work, which stay busy although a redraw replaces them. */
  readonly #running = new Set<string>();
  #keepEntries = true;

  /** Draws again if there is something new to show. */
  readonly refresh = (): void => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      // A redraw between press and release would swallow the click, and one during a change its Tab or Enter.
      if (this.#pressed || this.#changing || this.state <= ApplicationV2.RENDER_STATES.NONE) return;
      void attempt(async () => {
        const view = this.view();
        if (!view) await this.close();
        else if (JSON.stringify(view) !== this.#drawn) await this.render();
      });
    });
  };

  override render(options: object | boolean = {}, more: object = {}): Promise<this> {
    return super.render(besideUser(this, options, more));
  }

  protected override _initializeApplicationOptions(given: object): Configuration {
    const options = super._initializeApplicationOptions(given);
    const { width } = options.position;
    if (typeof width === "number") options.position.width = forFontSize(width);
    return options;
  }

  /** Draws again, dropping what was typed and not saved. */
  protected async reset(): Promise<void> {
    this.#keepEntries = false;
    await this.render();
  }

  #run(name: string | undefined, control: HTMLElement, event: Event): void {
    const command = this.commands[name ?? ""];
    const button = control.closest("button") ?? undefined;
    const key = button ? JSON.stringify([name, button.name, { ...button.dataset }]) : "";
    if (!command || this.#replacing || this.#running.has(key)) return;
    if (button) this.#running.add(key);
    void attempt(async () => command(control, event), button).finally(() => {
      this.#running.delete(key);
      this.refresh();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadSharedTemplates();
    const view = this.view() ?? {};
    this.#drawn = JSON.stringify(view);
    return view;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const restore = keepDraft(content, this.#keepEntries);
    this.#keepEntries = true;
    // Removing a field that is being typed in makes the browser report the half-typed text as a change.
    this.#replacing = true;
    try {
      super._replaceHTML(result, content, options);
      restore();
    } finally {
      this.#replacing = false;
    }
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) this.#run(target.dataset.action, target, event);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of CHANGES) hooks.on(hook, this.refresh);
    const { element } = this;
    guardKeys(element);
    element.addEventListener("change", (event) => {
      const field = targetOf(event);
      this.#changing = true;
      setTimeout(() => {
        this.#changing = false;
        this.refresh();
      });
      this.#run(field.closest<HTMLElement>("[data-change]")?.dataset.change, field, event);
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#run(targetOf(event).dataset.submit, event.submitter ?? targetOf(event), event);
    });
    element.addEventListener("pointerdown", (event) => {
      this.#pressed = targetOf(event).closest("button:enabled, summary, [type=checkbox], [type=radio]") !== null;
    });
    for (const type of ["click", "pointerleave", "pointercancel", "contextmenu"]) {
      element.addEventListener(type, () => {
        if (this.#pressed) this.refresh();
        this.#pressed = false;
      });
    }
    this.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of CHANGES) hooks.off(hook, this.refresh);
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
