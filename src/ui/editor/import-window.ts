// Importing a chart, pasted or from a file, with a preview of what changes.
import { notify, t } from "../../foundry/text.js";
import { readFile } from "../../rules/charts/files/read.js";
import type { Chart } from "../../rules/charts/types.js";
import { MAX_BYTES } from "../../rules/charts/vocabulary.js";
import { Refusal } from "../../rules/refusal.js";
import { type ChangeHandlers, HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { hasUnsaved, saveChart, savedChart } from "./chart-store.js";
import { savedMessage } from "./chart-use.js";
import { changesBetween, type ChangeView, destinations, imported, modelFor, problemsOf } from "./import-preview.js";
import { chartName } from "./names.js";

const MOST_CHANGES = 200;

interface Preview {
  into: { id: string; label: string; selected: boolean }[];
  notes: string[];
  problems: string[];
  changes: ChangeView[];
  /** Null when there is nothing to import. */
  chart: Chart | null;
}

/** From the latest caller: the id of the chart on screen, and the callback for a finished import. */
let opener: { selected: string; done: (id: string) => unknown };

class ImportWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<ImportWindow> = {
    classes: ["hd-import"],
    window: { title: "HOUSE_DAMAGE.editor.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 640, height: 600 },
    actions: {
      // The file input is hidden behind this button, because each render would clear the file name that it shows.
      browse() {
        this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      async apply() {
        const { chart } = this.#preview();
        if (!chart) throw new Refusal("editor.refused.nothingToImport");
        await saveChart(chart);
        notify("info", savedMessage(chart));
        await this.close();
        await opener.done(chart.id);
      },
    },
  };

  static override PARTS = parts("editor/import");

  #text = "";
  #file: { name: string; bytes: ArrayBuffer } | null = null;
  /** The destination that the GM picked; empty for a new chart. */
  #into: string | undefined;

  #preview(): Preview {
    const preview: Preview = { into: [], notes: [], problems: [], changes: [], chart: null };
    if (!this.#file && !this.#text.trim()) return preview;
    try {
      const file = readFile(this.#file?.bytes ?? this.#text);
      const choices = destinations(file, opener.selected);
      const index = choices.findIndex((each) => (each?.id ?? "") === this.#into);
      const into = choices[Math.max(0, index)] ?? null;
      preview.into = choices.map((each) => ({
        id: each?.id ?? "",
        label: each ? chartName(each) : t("editor.import.newChart"),
        selected: each === into,
      }));
      if (file.csv?.ignored.length)
        preview.notes.push(t("editor.import.ignored", { columns: file.csv.ignored.slice(0, 20) }));
      const chart = imported(file, into, savedChart(opener.selected));
      const changes = into ? changesBetween(into, chart) : [];
      const outcome = !into ? "adds" : !changes.length ? "same" : changes.length > 1 ? "changes" : "change";
      preview.notes.push(t(`editor.import.${outcome}`, { name: chartName(into ?? chart), count: changes.length }));
      const model = !into && modelFor(file, savedChart(opener.selected));
      if (model) preview.notes.push(t("editor.import.model", { name: chartName(model) }));
      if (outcome === "same") return preview;
      if (hasUnsaved(chart.id)) preview.notes.push(t("editor.import.dropsDraft"));
      return { ...preview, changes: changes.slice(0, MOST_CHANGES), chart };
    } catch (error) {
      return { ...preview, problems: problemsOf(error) };
    }
  }

  protected view(): object {
    const { chart, ...preview } = this.#preview();
    return { ...preview, text: this.#text, file: this.#file?.name, ready: !!chart };
  }

  protected override readonly changeHandlers: ChangeHandlers = {
    file: async ({ files }) => {
      const file = files?.[0];
      if (!file) return;
      // One byte over the limit is enough to have it refused.
      this.#file = { name: file.name, bytes: await file.slice(0, MAX_BYTES + 1).arrayBuffer() };
      [this.#text, this.#into] = ["", undefined];
      await this.reset();
    },
    into: ({ value }) => (this.#into = value),
  };

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const area = this.element.querySelector("textarea");
      if (!area || event.target !== area) return;
      [this.#text, this.#file] = [area.value, null];
      this.refresh();
    });
  }
}

export function openImport(selected: string, done: (id: string) => unknown): Promise<void> {
  opener = { selected, done };
  return showWindow("chart-import", (id) => new ImportWindow({ id }));
}
