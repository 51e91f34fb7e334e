// One click is one act. For a moment, a button of ours ignores a press that cannot have been meant for it:
// the second half of a double click, a click on a button that has just come under a resting pointer, or a second Enter.
// Moving the pointer or the focus on purpose ends that moment, so nobody in a hurry waits. Scripts' clicks always count.
import { setGuarded } from "./attempt.js";
import { isElement } from "./dom.js";

/** Longer than a double click, and about as long as it takes to notice that a button has changed. */
const GUARD_MS = 400;
/** How far a hand may slip between the halves of a double click. */
const SLIP_PIXELS = 6;

const BUTTONS = ".house-damage button, button.hd-hud-button";
/** These only change what is shown. */
const HARMLESS = "[aria-expanded], [data-action=page], [data-action=select], .window-header *";

type Point = Pick<MouseEvent, "clientX" | "clientY">;

const distance = (a: Point, b: Point): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function buttonOf({ target }: Event): HTMLElement | null {
  const button = isElement(target) ? target.closest<HTMLElement>(BUTTONS) : null;
  return button && !button.matches(HARMLESS) ? button : null;
}

/** What a button would do, and to whom. A redrawn button has the same meaning as the one that it replaces. */
function meaningOf(button: HTMLElement): string {
  const holders = [button, button.closest<HTMLElement>("[data-hit]"), button.closest<HTMLElement>("[data-card]")];
  return JSON.stringify([
    button.closest(".application")?.id,
    button.getAttribute("name"),
    button.ariaLabel ?? button.textContent,
    holders.map((holder) => ({ ...holder?.dataset })),
  ]);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Times are the events' own, so a page that is slow to handle a double click still sees it as one. */
class PointerGuard {
  #pointer: Point | null = null;
  /** The meaning of the button under the pointer. */
  #meaning: string | null = null;
  /** Presses near this spot are ignored until that time. */
  #guarded: { spot: Point; until: number } | null = null;
  #marked: HTMLElement | null = null;
  /** Runs while the button under the pointer is marked as disabled. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pressIgnored = false;

  #mark(button: HTMLElement | null): void {
    setGuarded(this.#marked, false);
    setGuarded((this.#marked = button), true);
  }

  #guard(event: MouseEvent, button: HTMLElement): void {
    this.#guarded = { spot: event, until: event.timeStamp + GUARD_MS };
    this.#mark(button);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stopMarking(), GUARD_MS);
  }

  #stopMarking(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#mark(null);
  }

  onMove(event: MouseEvent): void {
    this.#pointer = event;
    if (!this.#guarded || distance(event, this.#guarded.spot) <= SLIP_PIXELS) return;
    this.#guarded = null;
    this.#stopMarking();
  }

  /** Browsers also send `pointerover` when a scroll or a redraw puts something else under a pointer that rests. */
  onOver(event: PointerEvent): void {
    const resting = event.pointerType === "mouse" && !!this.#pointer && distance(event, this.#pointer) === 0;
    const [button, before] = [buttonOf(event), this.#meaning];
    this.#meaning = button && meaningOf(button);
    this.onMove(event);
    if (button && resting && this.#meaning !== before) this.#guard(event, button);
    else if (this.#timer) this.#mark(button);
  }

  onPress(event: MouseEvent): void {
    this.onMove(event);
    this.#pressIgnored = !!this.#guarded && event.timeStamp < this.#guarded.until;
  }

  /** `detail` is 2 for a double click by the user's own system settings, which may allow a slower one. */
  onClick(event: MouseEvent, button: HTMLElement): void {
    if (this.#pressIgnored || event.detail === 2) drop(event);
    else this.#guard(event, button);
  }
}

class KeyGuard {
  #until = 0;

  end(): void {
    this.#until = 0;
  }

  onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return this.end();
    // A held Enter would press a button, or submit a field's form, again and again.
    const presses = buttonOf(event) ?? (isElement(event.target) && event.target.matches(".house-damage input"));
    if (event.key === "Enter" && event.repeat && presses) event.preventDefault();
  }

  /** A focus that a redraw restores comes from nowhere, and one that a dialog takes comes from another window. */
  onFocus({ target, relatedTarget }: FocusEvent): void {
    if (!isElement(target) || !isElement(relatedTarget)) return;
    if (target.closest(".application") === relatedTarget.closest(".application")) this.end();
  }

  onClick(event: MouseEvent): void {
    if (event.timeStamp < this.#until) drop(event);
    else this.#until = event.timeStamp + GUARD_MS;
  }
}

const guardedPages = new WeakSet<Document>();

/** Guards all our buttons in one browser window, present and future. Harmless to repeat. */
export function guardPage(page: Document): void {
  if (guardedPages.has(page)) return;
  guardedPages.add(page);
  const [pointer, keys] = [new PointerGuard(), new KeyGuard()];
  const on = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void => page.addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
  on("pointermove", (event) => pointer.onMove(event));
  on("pointerover", (event) => pointer.onOver(event));
  on("pointerdown", (event) => pointer.onPress(event));
  on("keydown", (event) => keys.onKey(event));
  on("focusin", (event) => keys.onFocus(event));
  on("input", () => keys.end());
  on("click", (event) => {
    const button = buttonOf(event);
    // `detail` is 0 for a click made with the keyboard.
    if (button && event.detail) pointer.onClick(event, button);
    else if (button) keys.onClick(event);
  });
}

/** Guards whichever browser window an element is used in, since core can move it into a detached one. */
export function guardPresses(element: HTMLElement): void {
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, () => guardPage(element.ownerDocument));
}
