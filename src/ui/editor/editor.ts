// The chart editor's window.
import { findItem } from "../../foundry/documents.js";
import { notify, t } from "../../foundry/text.js";
import { currentCharts } from "../../play/world/charts.js";
import { allCharts } from "../../rules/charts/built-in.js";
import { listOf, type Path, textOf, valueAt } from "../../rules/charts/loose.js";
import { TABLES } from "../../rules/charts/tables.js";
import { CHOICES, isBranch } from "../../rules/charts/vocabulary.js";
import { Refusal } from "../../rules/refusal.js";
import { saveItemProfile } from "../../systems/profile.js";
import { fieldOf } from "../dom.js";
import { type Command, HouseWindow, parts, showWindow } from "../window.js";
import { pathFrom, pathName } from "./cell-view.js";
import { askName, clearUnreadable, copyChart, download, resetChart } from "./chart-commands.js";
import type { ChartDraft } from "./chart-draft.js";
import { assignDamageType, draftOf, dropDraft, hasUnsaved, savedChart, saveDraft, soundChart } from "./chart-store.js";
import { editorView, type Tab, tableOf, TABS } from "./editor-view.js";
import { openImport } from "./import-window.js";
import { builtInChartName, builtInRowName, chartName } from "./names.js";
import { loadPartials } from "./partials.js";
import { openTestRoll } from "./test-window.js";

const pathOf = (control: HTMLElement): Path => pathFrom(control.dataset.path);

class ChartEditor extends HouseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["hd-editor"],
    window: { title: "HOUSE_DAMAGE.editor.title", icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 1120, height: 740 },
  };

  static override PARTS = parts("editor/editor");

  #id = "";
  #tab: Tab = "rows";
  /** The path of the effects that are being built. */
  #unfolded = "";

  get #draft(): ChartDraft {
    const charts = currentCharts();
    return draftOf(savedChart(this.#id) ?? charts.critical[0] ?? charts.margin);
  }

  protected view(): object {
    return editorView(this.#draft, this.#tab, this.#unfolded);
  }

  /** Draws afresh after rows have moved, and puts the focus on the first of the selectors that matches. */
  async #redraw(...focus: string[]): Promise<void> {
    await this.reset();
    focus.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
  }

  async #show(id: string, tab: Tab = this.#tab): Promise<void> {
    [this.#id, this.#tab, this.#unfolded] = [id, tab, ""];
    await this.#redraw();
    this.element.querySelector(".hd-scroll")?.scrollTo(0, 0);
  }

  /** Takes a control's value into the draft, at each keystroke. */
  #enter({ name, type, value, checked }: HTMLInputElement): void {
    const draft = this.#draft;
    const path = pathFrom(name);
    if (path.at(-1) === "tests") {
      const before = listOf(valueAt(draft.data, path));
      draft.put(
        path,
        CHOICES.tests.filter((test) => (test === value ? checked : before.includes(test))),
      );
    } else if (path.at(-1) === "name") {
      const id = textOf(valueAt(draft.data, [...path.slice(0, -1), "id"]));
      const builtIn = path.length > 1 ? builtInRowName(textOf(path[0]), id) : builtInChartName(draft.data);
      const typed = value.trim() || builtIn || id;
      draft.put(path, typed === builtIn ? undefined : typed);
    } else if (type === "checkbox") draft.put(path, checked);
    else draft.enter(path, value);
    this.refresh();
  }

  /** What is picked in the list beside a button. */
  #picked(button: HTMLElement): string {
    const value = button.parentElement?.querySelector("select")?.value;
    if (!value) throw new Refusal("editor.refused.pickFirst");
    return value;
  }

  protected readonly commands: Record<string, Command> = {
    select: ({ dataset }) => this.#show(dataset.id ?? ""),
    page: ({ dataset }) =>
      this.#show(
        this.#id,
        TABS.find((tab) => tab === dataset.id),
      ),
    unfold: ({ dataset }) => (this.#unfolded = this.#unfolded === dataset.path ? "" : (dataset.path ?? "")),
    showProblem: async (control) => {
      const path = pathOf(control);
      const branch = path.findIndex(isBranch);
      this.#tab = TABS.find((tab) => tab === path[0]) ?? "use";
      if (branch >= 0) this.#unfolded = pathName(path.slice(0, branch + 1));
      await this.render();
      const near = path.map((_key, index) => `[name^="${pathName(path.slice(0, path.length - index))}"]`);
      near.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
    },

    resetCell: (control) => {
      this.#draft.reset(pathOf(control));
      return this.#redraw(`[name="${control.dataset.path}"]`, `[data-path="${control.dataset.path}"]`);
    },
    addRow: async () => {
      const draft = this.#draft;
      const table = tableOf(draft.saved, this.#tab);
      const name = table === TABLES.margin ? "" : await askName("row");
      if (name === null) return;
      draft.addRow(table, name);
      await this.#redraw(`[name^="${table.list}.${listOf(draft.data[table.list]).length - 1}."]:not([name$=name])`);
    },
    removeRow: (control) => {
      this.#draft.put(pathOf(control), undefined);
      this.#unfolded = "";
      return this.#redraw(`[name^="${control.dataset.path}."]`, "[data-action=addRow]");
    },
    addEffect: (control) => {
      const path = pathOf(control);
      this.#draft.addEffect(path, this.#picked(control));
      const added = pathName([...path, listOf(valueAt(this.#draft.data, path)).length - 1]);
      return this.#redraw(`[name^="${added}."]`);
    },
    removeEffect: (control) => {
      const path = pathOf(control);
      this.#draft.put(path, undefined);
      return this.#redraw(`select[data-path="${pathName(path.slice(0, -1))}"]`);
    },
    raiseEffect: (control) => {
      this.#draft.raise(pathOf(control));
      return this.#redraw();
    },

    save: async () => {
      const draft = this.#draft;
      await saveDraft(draft);
      notify("info", t("editor.saved", { name: chartName(draft.data) }));
      // Saving puts the rows in the order of the die.
      this.#unfolded = "";
      await this.#redraw();
    },
    discard: () => {
      dropDraft(this.#draft.saved.id);
      this.#unfolded = "";
      return this.#redraw();
    },
    copy: async () => {
      const id = await copyChart(soundChart(this.#draft));
      if (id) await this.#show(id, "rows");
    },
    resetChart: async () => {
      await resetChart(this.#draft.saved);
      await this.#show(this.#id);
    },
    clearUnreadable,
    exportCsv: () => download(soundChart(this.#draft), tableOf(this.#draft.saved, this.#tab)),
    exportJson: () => download(soundChart(this.#draft)),
    import: () => openImport(this.#draft.saved.id, (id) => (this.rendered ? this.#show(id) : undefined)),
    test: () => openTestRoll(() => this.#draft),

    assignType: (control) =>
      assignDamageType(fieldOf(control).value, fieldOf(control).checked ? this.#draft.saved.id : null),
    assignWeapon: (control) => this.#assign(this.#picked(control), this.#draft.saved.id),
    releaseWeapon: ({ dataset }) => this.#assign(dataset.uuid ?? "", null),
  };

  async #assign(uuid: string, chart: string | null): Promise<void> {
    const item = findItem(uuid);
    if (!item) throw new Refusal("editor.refused.noItem");
    await saveItemProfile(item, { chart });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const take = (event: Event): void => {
      const control = fieldOf(event.target);
      // A redraw would break off a character that is being composed.
      if ("cell" in control.dataset && !("isComposing" in event && event.isComposing)) this.#enter(control);
    };
    for (const type of ["input", "compositionend"]) this.element.addEventListener(type, take);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    const names = allCharts(currentCharts()).flatMap((chart) => (hasUnsaved(chart.id) ? chartName(chart) : []));
    if (names.length) notify("warn", t("editor.closedUnsaved", { names }));
  }
}

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("editor.refused.gmOnly");
  await loadPartials();
  await showWindow("charts", (id) => new ChartEditor({ id }));
}
