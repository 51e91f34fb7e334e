// The editor's test roll: the card that the chart on screen would give, saved or not.
import { t } from "../../foundry/text.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import { idWords, tidy } from "../../rules/charts/cells.js";
import { recordsOf, textOf } from "../../rules/charts/loose.js";
import type { Chart } from "../../rules/charts/types.js";
import { type Dice, readFormula } from "../../rules/dice.js";
import { Refusal } from "../../rules/refusal.js";
import { cardHtml } from "../card/html.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import type { ChartDraft } from "./chart-draft.js";
import { validChart } from "./chart-store.js";
import { chartName, choiceName, rowName } from "./names.js";
import { testCard, type TestRollInput } from "./test-card.js";

const WIDTH = 340;

/** Uses `Math.random`, so that no dice are shown, prompted for or logged. */
const dice: Dice = (count, faces) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * faces));

/** Gives the draft that the editor shows. */
let currentDraft: () => ChartDraft;

type Option = { id: string; label: string };

/** The fields for a kind of chart: a list of options, or the text that a field starts with. */
function fieldsFor(chart: Chart, draft: ChartDraft): Record<string, Option[] | string> {
  const rolled = { id: "", label: t("editor.test.rolled") };
  const rows = (list: string): Option[] => [
    rolled,
    ...recordsOf(draft.data[list]).map((row, index) => ({ id: textOf(row.id), label: rowName(list, row, index) })),
  ];
  if (chart.kind === "critical") {
    return {
      row: rows("rows"),
      location: rows("locations"),
      saves: ["failed", "made", "open"].map((id) => ({ id, label: t(`editor.test.${id}`) })),
      body: currentCharts().bodies.map((body) => ({ id: body.id, label: chartName(body) })),
      damage: "2d6",
    };
  }
  if (chart.kind !== "rep") {
    const faces = Array.from({ length: 20 }, (_, index) => String(index + 1)).map((id) => ({ id, label: id }));
    return { natural: [rolled, ...faces], dice: "3", margin: "5" };
  }
  const traits = (side: string): Option[] => [
    { id: "", label: t("editor.none") },
    ...[...new Set(recordsOf(draft.data.modifiers).map((row) => textOf(row[side])))]
      .filter(Boolean)
      .map((id) => ({ id, label: idWords(id) })),
  ];
  const mode = ["shooting", "melee"].map((id) => ({ id, label: choiceName("applies", id) }));
  const size = ["same", "smaller"].map((id) => ({ id, label: t(`editor.test.size.${id}`) }));
  return { mode, rep: "4", size, attacker: traits("attacker"), target: traits("target") };
}

function readInput(data: Record<string, unknown>): TestRollInput {
  const text = (name: string): string => tidy(textOf(data[name]));
  const number = (name: string, low: number, high: number): number => {
    const value = name in data ? Number(text(name) || NaN) : low;
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    throw new Refusal("editor.refused.number", { field: t(`editor.test.field.${name}`), low, high });
  };
  const damage = text("damage") || "0";
  if (typeof readFormula(damage) === "string") throw new Refusal("editor.refused.formula", { value: damage });
  return {
    row: text("row"),
    location: text("location"),
    body: text("body"),
    saves: (["made", "open"] as const).find((each) => each === text("saves")) ?? "failed",
    damage,
    dice: number("dice", -1, 1000),
    margin: number("margin", 0, 1000),
    natural: Number(text("natural")) || null,
    mode: text("mode") === "melee" ? "melee" : "shooting",
    rep: number("rep", 1, 20),
    size: text("size") === "smaller" ? -2 : 0,
    attackerTraits: [text("attacker")].filter(Boolean),
    targetTraits: [text("target")].filter(Boolean),
  };
}

class TestWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<TestWindow> = {
    classes: ["hd-test-roll"],
    window: { title: "HOUSE_DAMAGE.editor.test.title", icon: "fa-solid fa-dice-d20", resizable: true },
    position: { width: WIDTH, height: 740 },
    form: {
      handler() {
        return this.roll();
      },
    },
  };

  static override PARTS = parts("editor/test-roll");

  #card = "";

  protected view(): object {
    const draft = currentDraft();
    const fields = Object.entries(fieldsFor(draft.saved, draft)).map(([name, given]) => ({
      name,
      label: t(`editor.test.field.${name}`),
      ...(typeof given === "string" ? { value: given } : { options: given }),
    }));
    return { name: chartName(draft.data), fields, card: this.#card };
  }

  /** Rolls on the chart that the editor shows now. It renders first, since that chart may need other fields. */
  async roll(): Promise<void> {
    const chart = validChart(currentDraft());
    await this.render();
    if (!this.form) return;
    const { object } = new foundry.applications.ux.FormDataExtended(this.form);
    const names = { attacker: t("editor.test.attacker"), target: t("editor.test.target"), weapon: chartName(chart) };
    const context = { charts: currentCharts(), options: currentOptions(), dice, names, user: game.user.id };
    this.#card = cardHtml(testCard(chart, readInput(object), context), "inert");
    await this.render();
  }
}

let latest: TestWindow | undefined;

export async function openTestRoll(draft: () => ChartDraft): Promise<void> {
  validChart(draft());
  currentDraft = draft;
  // It opens over the chat log, where it hides least of the editor.
  const position = { left: Math.max(0, window.innerWidth - WIDTH - 10) };
  await showWindow("chart-test", (id) => (latest = new TestWindow({ id, position })));
  await latest?.roll();
}
