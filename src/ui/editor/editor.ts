// The chart editor's window.
import { notify, t } from "../../foundry/text.js";
import { currentCharts } from "../../play/world/charts.js";
import { allCharts } from "../../rules/charts/built-in.js";
import { listOf, type Path, valueAt } from "../../rules/charts/loose.js";
import { TABLES } from "../../rules/charts/tables.js";
import { isBranch } from "../../rules/charts/vocabulary.js";
import { Refusal } from "../../rules/refusal.js";
import { fieldOf } from "../dom.js";
import { type ChangeHandlers, HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { enterCell, pickedBeside } from "./cell-input.js";
import { pathFrom, pathName } from "./cell-view.js";
import { askName, clearUnreadable, copyChart, download, resetChart } from "./chart-commands.js";
import type { ChartDraft } from "./chart-draft.js";
import {
  assignDamageType,
  assignWeapon,
  draftOf,
  dropDraft,
  hasUnsaved,
  savedChart,
  saveDraft,
  validChart,
} from "./chart-store.js";
import { savedMessage } from "./chart-use.js";
import { editorView, type Tab, tableOf, TABS } from "./editor-view.js";
import { openImport } from "./import-window.js";
import { chartName } from "./names.js";
import { loadPartials } from "./partials.js";
import { openTestRoll } from "./test-window.js";

const pathOf = (control: HTMLElement): Path => pathFrom(control.dataset.path);

class ChartEditor extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<ChartEditor> = {
    classes: ["hd-editor"],
    window: { title: "HOUSE_DAMAGE.editor.title", icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 1120, height: 740 },
    actions: {
      select(_event, { dataset }) {
        return this.#show(dataset.id ?? "");
      },
      page(_event, { dataset }) {
        const tab = TABS.find((id) => id === dataset.id);
        return this.#show(this.#id, tab);
      },
      unfold(_event, { dataset }) {
        this.#unfolded = this.#unfolded === dataset.path ? "" : (dataset.path ?? "");
      },
      async showProblem(_event, control) {
        const path = pathOf(control);
        const branch = path.findIndex(isBranch);
        this.#tab = TABS.find((tab) => tab === path[0]) ?? "use";
        if (branch >= 0) this.#unfolded = pathName(path.slice(0, branch + 1));
        await this.render();
        const near = path.map((_key, index) => `[name^="${pathName(path.slice(0, path.length - index))}"]`);
        near.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
      },

      resetCell(_event, control) {
        this.#draft.reset(pathOf(control));
        return this.#redraw(`[name="${control.dataset.path}"]`, `[data-path="${control.dataset.path}"]`);
      },
      async addRow() {
        const draft = this.#draft;
        const table = tableOf(draft.saved, this.#tab);
        const name = table === TABLES.margin ? "" : await askName("row");
        if (name === null) return;
        draft.addRow(table, name);
        await this.#redraw(`[name^="${table.list}.${listOf(draft.data[table.list]).length - 1}."]:not([name$=name])`);
      },
      removeRow(_event, control) {
        this.#draft.put(pathOf(control), undefined);
        this.#unfolded = "";
        return this.#redraw(`[name^="${control.dataset.path}."]`, "[data-action=addRow]");
      },
      addEffect(_event, control) {
        const path = pathOf(control);
        this.#draft.addEffect(path, pickedBeside(control));
        const added = pathName([...path, listOf(valueAt(this.#draft.data, path)).length - 1]);
        return this.#redraw(`[name^="${added}."]`);
      },
      removeEffect(_event, control) {
        const path = pathOf(control);
        this.#draft.put(path, undefined);
        return this.#redraw(`select[data-path="${pathName(path.slice(0, -1))}"]`);
      },
      raiseEffect(_event, control) {
        this.#draft.raise(pathOf(control));
        return this.#redraw();
      },

      async save() {
        const draft = this.#draft;
        await saveDraft(draft);
        notify("info", savedMessage(savedChart(draft.saved.id) ?? draft.saved));
        // Saving puts the rows in the order of the die.
        this.#unfolded = "";
        await this.#redraw();
      },
      discard() {
        dropDraft(this.#draft.saved.id);
        this.#unfolded = "";
        return this.#redraw();
      },

      async copy() {
        const id = await copyChart(validChart(this.#draft));
        if (id) await this.#show(id, "rows");
      },
      async resetChart() {
        await resetChart(this.#draft.saved);
        await this.#show(this.#id);
      },
      clearUnreadable,
      exportCsv() {
        download(validChart(this.#draft), tableOf(this.#draft.saved, this.#tab));
      },
      exportJson() {
        download(validChart(this.#draft));
      },
      import() {
        return openImport(this.#draft.saved.id, (id) => (this.rendered ? this.#show(id) : undefined));
      },
      test() {
        return openTestRoll(() => this.#draft);
      },
      assignWeapon(_event, button) {
        return assignWeapon(pickedBeside(button), this.#draft.saved.id);
      },
      releaseWeapon: (_event, { dataset }) => assignWeapon(dataset.uuid ?? "", null),
    },
  };

  static override PARTS = parts("editor/editor");

  #id = "";
  #tab: Tab = "rows";
  /** The path of the effect list that is unfolded for editing. */
  #unfolded = "";

  get #draft(): ChartDraft {
    const charts = currentCharts();
    return draftOf(savedChart(this.#id) ?? charts.critical[0] ?? charts.margin);
  }

  protected view(): object {
    return editorView(this.#draft, this.#tab, this.#unfolded);
  }

  /** Renders without unsaved input, since rows may have moved, and focuses the first selector that matches. */
  async #redraw(...focus: string[]): Promise<void> {
    await this.reset();
    focus.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
  }

  async #show(id: string, tab: Tab = this.#tab): Promise<void> {
    [this.#id, this.#tab, this.#unfolded] = [id, tab, ""];
    await this.#redraw();
    this.element.querySelector(".hd-scroll")?.scrollTo(0, 0);
  }

  protected override readonly changeHandlers: ChangeHandlers = {
    assignType: ({ value, checked }) => assignDamageType(value, checked ? this.#draft.saved.id : null),
  };

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // The draft follows each keystroke, and `_onChangeForm` would report only a finished entry.
    const take = (event: Event): void => {
      const control = fieldOf(event.target);
      // A render would interrupt IME composition.
      if (!("cell" in control.dataset) || ("isComposing" in event && event.isComposing)) return;
      enterCell(this.#draft, control);
      this.refresh();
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
