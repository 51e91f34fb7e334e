// Core's key bindings run unless the focus is in a field or on a form's button. On any other control, Space would pause
// the game, Tab would select a token, and the arrows and Delete would move and delete it.
import { targetOf } from "./dom.js";

const OWN_KEYS = /^( |Enter|Tab|Delete|Backspace|Arrow.+|Home|End|PageUp|PageDown)$/;

/** Any control of ours in a chat message or on the token HUD. */
const OURS = ".house-damage, .hd-hud-button";

function keepKey(event: KeyboardEvent): void {
  if (OWN_KEYS.test(event.key)) event.stopPropagation();
}

function keepKeyIfOurs(event: KeyboardEvent): void {
  if (targetOf(event).closest(OURS)) keepKey(event);
}

/** A control that the mouse presses takes the focus from whatever had it, and does not keep it. */
function refuseFocus(event: MouseEvent): void {
  const control = targetOf(event).closest("button, [role=link]");
  if (!control?.closest(OURS)) return;
  event.preventDefault();
  control.ownerDocument.querySelector<HTMLElement>(":focus")?.blur();
}

/** A card itself can take the focus too. It gives it up only after the click, so that its text can be selected. */
function releaseFocus(event: MouseEvent): void {
  // A click that a key made counts no presses of the mouse.
  if (event.detail) targetOf(event).closest<HTMLElement>(OURS)?.blur();
}

/** Leaves these keys to whatever has the focus in a window of ours. */
export function guardKeys(window: HTMLElement): void {
  window.addEventListener("keydown", keepKey);
}

/**
 * The same for our controls within core's own interface, which a user clicks between moves on the canvas.
 * The mouse leaves no focus on them, so the next key is the canvas's, and cannot press a button by surprise.
 */
export function guardKeysInPassing(element: HTMLElement): void {
  element.addEventListener("keydown", keepKeyIfOurs);
  element.addEventListener("mousedown", refuseFocus);
  element.addEventListener("click", releaseFocus, { capture: true });
}
