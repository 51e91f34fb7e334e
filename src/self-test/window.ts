// The self-test's window: it asks first, then lists each assumption as it is checked.
import { notify, t } from "../foundry/text.js";
import { Refusal } from "../rules/refusal.js";
import { loadSystem } from "../systems/registry.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../ui/window.js";
import { CHAT_CHECKS } from "./chat-checks.js";
import { CRITICAL_CHECKS, UNDO_CHECK } from "./critical-checks.js";
import { DOCUMENT_CHECKS } from "./document-checks.js";
import { DRAWING_CHECKS, INTERFACE_CHECKS } from "./interface-checks.js";
import { HEX_CHECK, MAP_CHECKS } from "./map-checks.js";
import { neighbourChecks } from "./neighbour-checks.js";
import { reportOf, tally, versions } from "./report.js";
import { type Result, runChecks, withCleanup } from "./run.js";
import { STATUS_CHECKS } from "./status-checks.js";
import { SURROUNDINGS_CHECKS } from "./surroundings-checks.js";
import { SYSTEM_CHECKS } from "./system-checks.js";

const CHECKS = withCleanup({
  ...DOCUMENT_CHECKS,
  ...STATUS_CHECKS,
  ...MAP_CHECKS,
  ...CHAT_CHECKS,
  ...INTERFACE_CHECKS,
  ...SURROUNDINGS_CHECKS,
  ...SYSTEM_CHECKS,
  ...neighbourChecks(),
  ...CRITICAL_CHECKS,
  ...DRAWING_CHECKS,
  ...UNDO_CHECK,
  ...HEX_CHECK,
});

const LOOKS = {
  failed: { mark: "✗", order: 0 },
  skipped: { mark: "–", order: 1 },
  passed: { mark: "✓", order: 2 },
};

/** Kept outside the window, so that a run finishes and cleans up even if the window is closed. */
let results: Result[] = [];
let running = false;
let shown: SelfTestWindow | undefined;

async function run(): Promise<void> {
  if (running) return;
  [results, running] = [[], true];
  try {
    await loadSystem();
    await runChecks(CHECKS, (result) => {
      results.push(result);
      shown?.refresh();
    });
    // Logged too, in case the window itself fails to render.
    console.info(reportOf(results));
  } finally {
    running = false;
    shown?.refresh();
  }
}

class SelfTestWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<SelfTestWindow> = {
    classes: ["hd-self-test"],
    window: { title: "HOUSE_DAMAGE.selfTest.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 640, top: 40 },
    actions: {
      run,
      async copy() {
        await game.clipboard.copyPlainText(reportOf(results));
        notify("info", t("selfTest.copied"));
      },
    },
  };
  static override PARTS = parts("self-test");

  protected override view(): object {
    const done = !running && results.length > 0;
    const listed = done ? results.toSorted((a, b) => LOOKS[a.state].order - LOOKS[b.state].order) : results;
    const progress = { done: results.length, all: Object.keys(CHECKS).length };
    return {
      running,
      versions: versions(),
      status: running ? t("selfTest.running", progress) : done ? tally(results) : "",
      failed: results.some(({ state }) => state === "failed"),
      report: done && reportOf(results),
      rows: listed.map(({ id, state, detail }) => ({
        id,
        state,
        detail,
        verdict: `${LOOKS[state].mark} ${t(`selfTest.state.${state}`)}`,
        assumption: t(`selfTest.check.${id}`),
      })),
    };
  }
}

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("window.gmOnly");
  await showWindow("self-test", (id) => (shown = new SelfTestWindow({ id })));
}
