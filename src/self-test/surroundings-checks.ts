// What we assume of the interface around our cards and windows: the chat log, the keys, the settings and the icons.
import { MODULE_ID } from "../foundry/module.js";
import { pages } from "../foundry/pages.js";
import { t } from "../foundry/text.js";
import { STATUSES } from "../play/actors/statuses.js";
import { at } from "../systems/data.js";
import { guardEmbeddedKeys } from "../ui/keys.js";
import { expectSame, Skipped, waitFor } from "./check.js";
import type { Checks } from "./scratch.js";

/** Long enough for core to scroll the log once it has drawn a message. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 300));

function chatScroller(): HTMLElement {
  const scroller = ui.chat?.element?.querySelector<HTMLElement>(".chat-scroll");
  expectSame("ui.chat: [.chat-scroll, isAtBottom]", [!!scroller, typeof at(ui.chat, "isAtBottom")], [true, "boolean"]);
  if (!scroller?.clientHeight) throw new Skipped("chatHidden");
  return scroller;
}

/** Whether core hears a key that is pressed on this button. Nothing is bound to Enter. */
function coreHears(button: HTMLElement): boolean {
  const send = (type: string): boolean =>
    button.dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter", bubbles: true }));
  button.focus({ preventScroll: true });
  send("keydown");
  const heard = game.keyboard.downKeys.has("Enter");
  send("keyup");
  return heard;
}

export const SURROUNDINGS_CHECKS: Checks = {
  async chatPlace(scratch) {
    const scroller = chatScroller();
    const before = scroller.scrollTop;
    const drawn = ({ id }: { id: string | null }): Promise<Element> =>
      waitFor("the message in the log", () => scroller.querySelector(`[data-message-id="${id}"]`));
    // Room to scroll in, however empty the log is.
    const room = scroller.appendChild(document.createElement("div"));
    room.style.cssText = `flex: none; height: ${scroller.clientHeight * 3 + scroller.scrollHeight / 10}px`;
    try {
      scroller.scrollTo({ top: scroller.scrollHeight - scroller.clientHeight - room.offsetHeight / 2 });
      await waitFor("ui.chat.isAtBottom === false", () => at(ui.chat, "isAtBottom") === false);
      await pause();
      const top = scroller.scrollTop;
      await drawn(await scratch.whisper());
      await pause();
      expectSame("the log kept its place", Math.abs(scroller.scrollTop - top) < scroller.clientHeight / 2, true);
    } finally {
      room.remove();
      scroller.scrollTo({ top: before });
    }
  },
  keys() {
    const focused = document.querySelector<HTMLElement>(":focus");
    const card = document.body.appendChild(Object.assign(document.createElement("div"), { className: MODULE_ID }));
    const button = card.appendChild(document.createElement("button"));
    const unguarded = coreHears(button);
    guardEmbeddedKeys(card);
    const guarded = coreHears(button);
    card.remove();
    focused?.focus({ preventScroll: true });
    expectSame("core hears a key on a button of ours", guarded, false);
    return unguarded ? "" : t("selfTest.keysUnheard");
  },
  async settingsWindow() {
    const { sheet } = game.settings;
    const wasOpen = sheet.rendered;
    const field = `form [name="${MODULE_ID}.marginChart"]`;
    try {
      if (!wasOpen) await sheet.render({ force: true });
      await waitFor(field, () => [...pages()].some((page) => page.querySelector(field)));
    } finally {
      if (!wasOpen) await sheet.close();
    }
  },
  async icons() {
    const isMissing = async ({ img }: { img: string }): Promise<string[]> => ((await fetch(img)).ok ? [] : [img]);
    expectSame("icons that core lacks", (await Promise.all(STATUSES.map(isMissing))).flat(), []);
  },
};
