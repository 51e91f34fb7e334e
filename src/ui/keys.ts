// Keeps keys that are pressed on our controls from core's key bindings.
// Those run unless the focus is in a field or on a form's button. On any other control, Space would pause
// the game, Tab would select a token, and the arrows and Delete would move and delete it.
import { targetOf } from "./dom.js";
import { guardPresses } from "./press-guard.js";

const OWN_KEYS = /^( |Enter|Tab|Delete|Backspace|Arrow.+|Home|End|PageUp|PageDown)$/;

/** Any control of ours in a chat message or on the token HUD. */
const OURS = ".house-damage, .hd-hud-button";

function keepKey(event: KeyboardEvent): void {
  if (OWN_KEYS.test(event.key)) event.stopPropagation();
}

function keepKeyIfOurs(event: KeyboardEvent): void {
  if (targetOf(event).closest(OURS)) keepKey(event);
}

/** A mouse press on our control clears the focus, and does not move it to the control. */
function refuseFocus(event: MouseEvent): void {
  const control = targetOf(event).closest("button, [role=link]");
  if (!control?.closest(OURS)) return;
  event.preventDefault();
  control.ownerDocument.querySelector<HTMLElement>(":focus")?.blur();
}

/** A clicked card is blurred only after the click, so that its text can still be selected. */
function releaseFocus(event: MouseEvent): void {
  // `detail` is 0 for a click made with the keyboard.
  if (event.detail) targetOf(event).closest<HTMLElement>(OURS)?.blur();
}

/** Stops `OWN_KEYS` that are pressed in one of our windows from reaching core's key bindings, and guards its buttons. */
export function guardKeys(window: HTMLElement): void {
  guardPresses(window);
  window.addEventListener("keydown", keepKey);
}

/**
 * The same for our controls inside core's interface, such as chat cards and HUD buttons.
 * A mouse click leaves no focus on them, so the next key goes to the canvas and cannot press a button again.
 */
export function guardEmbeddedKeys(element: HTMLElement): void {
  guardPresses(element);
  element.addEventListener("keydown", keepKeyIfOurs);
  element.addEventListener("mousedown", refuseFocus);
  element.addEventListener("click", releaseFocus, { capture: true });
}
