// `game.keyboard`. Source: client/helpers/interaction/keyboard-manager.d.mts in the typings.
import { strict } from "./strict.js";

const downKeys = new Set();

export const keyboard = strict("game.keyboard", {
  downKeys,
  /** Whether the focused element keeps the keys for itself. Anywhere else, they go to core's bindings. */
  get hasFocus() {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    const { keyboardFocus } = focused.dataset;
    if (["", "true", "false"].includes(keyboardFocus)) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
});

addEventListener("keydown", ({ code }) => keyboard.hasFocus || downKeys.add(code));
addEventListener("keyup", ({ code }) => downKeys.delete(code));
