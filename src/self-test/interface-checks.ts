// What we assume of the way in which Foundry serves the module and draws its interface.
import { wounds } from "../api/actors.js";
import { MODULE_ID } from "../foundry/module.js";
import { pages } from "../foundry/pages.js";
import { notify, t } from "../foundry/text.js";
import { at, listAt, textAt } from "../systems/data.js";
import { registerSystem } from "../systems/registry.js";
import { ask } from "../ui/ask.js";
import { openWoundSheet } from "../ui/windows.js";
import { MARKUP_NAME } from "./chat-checks.js";
import { expectSame, withHooks, waitFor } from "./check.js";
import { criticalOf } from "./critical-checks.js";
import type { Checks } from "./scratch.js";

/** Calls a method that only some kinds of sheet have. */
function call(sheet: unknown, name: string, ...args: unknown[]): unknown {
  const method = at(sheet, name);
  return typeof method === "function" ? Reflect.apply(method, sheet, args) : undefined;
}

export const INTERFACE_CHECKS: Checks = {
  files() {
    const running = at(game.modules.get(MODULE_ID), "api.registerSystem");
    expectSame("a window shares the code that was loaded at start", running === registerSystem, true);
    expectSame("lang/en.json is loaded", game.i18n.has("HOUSE_DAMAGE.title"), true);
    const trial = document.body.appendChild(Object.assign(document.createElement("div"), { className: MODULE_ID }));
    const ink = getComputedStyle(trial).getPropertyValue("--hd-ink");
    trial.remove();
    expectSame("styles/house-damage.css is loaded", ink !== "", true);
  },
  async notifications() {
    const mark = t("selfTest.notification");
    notify("info", `${mark} ${MARKUP_NAME}`);
    const notices = (): Element[] => [...document.querySelectorAll("#notifications .notification")];
    const notice = await waitFor(".notification", () =>
      notices().find(({ textContent }) => textContent?.includes(mark)),
    );
    const text = notice.textContent?.trim();
    if (notice instanceof HTMLElement) notice.click();
    expectSame("ui.notifications", text, t("notification", { text: `${mark} ${MARKUP_NAME}` }));
  },
  async dialogs() {
    const title = t("selfTest.title");
    const answers = ask({ title, fields: [{ name: "selfTest", label: title, value: MARKUP_NAME }], ok: title });
    const field = await waitFor("DialogV2", () =>
      [...pages()].map((page) => page.querySelector(".hd-ask [name=selfTest]")).find(Boolean),
    );
    const dialog = field.closest(".application");
    const button = dialog?.querySelector<HTMLElement>("[data-action=ok]");
    (button ?? dialog?.querySelector<HTMLElement>("[data-action=close]"))?.click();
    expectSame("DialogV2.input", await answers, { selfTest: MARKUP_NAME });
  },
  async sheetHeader(scratch) {
    const { sheet } = scratch.actor("attacker");
    const offered: string[] = [];
    const note = (...args: unknown[]): unknown =>
      args[0] === sheet &&
      offered.push(...listAt(args, "1").map((entry) => textAt(entry, "action") || textAt(entry, "class")));
    await withHooks(["getHeaderControlsDocumentSheetV2", "getActorSheetHeaderButtons"], note, async () => {
      await call(sheet, "render", true);
      await waitFor("actor.sheet.rendered", () => at(sheet, "rendered"));
      // A sheet may list its controls only when their menu opens.
      call(call(sheet, "_headerControlButtons"), "next");
    }).finally(() => call(sheet, "close"));
    expectSame("the header has our Wounds entry", offered.includes(`${MODULE_ID}-wounds`), true);
  },
  sceneTools() {
    const tool = at(ui.controls, `controls.tokens.tools.${MODULE_ID}-triage.name`);
    expectSame("ui.controls.controls.tokens.tools", tool, `${MODULE_ID}-triage`);
  },
};

/** These look at the scripted critical. */
export const DRAWING_CHECKS: Checks = {
  async card(scratch) {
    const element = await criticalOf(scratch).message.renderHTML();
    await waitFor(".message-content .hd-card", () => element.querySelector(".message-content .hd-card [data-hit]"));
    expectSame("data-message-id", element.dataset.messageId, scratch.card);
  },
  async woundSheet(scratch) {
    const actor = scratch.actor("victim");
    await openWoundSheet(actor);
    const isIt = ({ id }: { id: string }): boolean => id.startsWith(MODULE_ID) && id.includes(actor.token?.id ?? "-");
    const sheet = await waitFor("ApplicationV2", () => [...foundry.applications.instances.values()].find(isIt));
    const listed = sheet.element.querySelectorAll(".hd-harm").length;
    await sheet.close();
    expectSame("wounds listed", listed, wounds(actor).length);
  },
};
