// Holding a chat log still while core draws a message that would throw it to its end.

/** Pixels from the end that still count as the end. */
const SLACK = 4;

/** Milliseconds: for core to draw a message, and then for the scroll that it makes once images have loaded. */
const WAIT = { drawing: 5000, scrolling: 500 };

/** For each log whose place is held: what extends the hold to one more message, and what ends it. */
const holds = new Map<HTMLElement, { add(id: string): void; release(): void }>();

export const isHeld = (scroller: HTMLElement): boolean => holds.has(scroller);

export const releaseHolds = (): void => holds.forEach(({ release }) => release());

/** The scroll position from which a log shows its end. */
export const endOf = ({ scrollHeight, clientHeight }: HTMLElement): number => scrollHeight - clientHeight - SLACK;

export const elementOf = (scroller: HTMLElement, id: string | null): Element | null =>
  scroller.querySelector(`[data-message-id="${id}"]`);

/** Does the work once core has put something into the log, unless it never does. */
export function onceDrawn(scroller: HTMLElement, isDrawn: () => unknown, work: () => void): void {
  const observer = new MutationObserver(() => {
    if (!isDrawn()) return;
    observer.disconnect();
    work();
  });
  observer.observe(scroller, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), WAIT.drawing);
}

const isMessage = (target: EventTarget): boolean => "dataset" in target && "messageId" in Object(target.dataset);

/** Takes back the jump to the end that core makes for a message. The reader's own scrolling is left alone. */
export function holdPlace(scroller: HTMLElement, id: string): void {
  const current = holds.get(scroller);
  if (current) return current.add(id);
  const stop = new AbortController();
  const undrawn = new Set<string>();
  let top = scroller.scrollTop;
  const firstEnd = endOf(scroller);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const release = (): void => {
    if (!stop.signal.aborted) holds.delete(scroller);
    stop.abort();
  };
  const onScroll = (): void => {
    if (stop.signal.aborted) return;
    // A card can grow between the jump and its event, so the end as it was counts too.
    if (scroller.scrollTop < Math.min(firstEnd, endOf(scroller))) return void (top = scroller.scrollTop);
    scroller.scrollTo({ top, behavior: "instant" });
    if (!undrawn.size) release();
  };
  const releaseIn = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A tab in the background gets no scroll events.
      onScroll();
      release();
    }, delay);
  };
  const add = (next: string): void => {
    undrawn.add(next);
    releaseIn(WAIT.drawing);
    onceDrawn(
      scroller,
      () => elementOf(scroller, next),
      () => undrawn.delete(next) && !undrawn.size && releaseIn(WAIT.scrolling),
    );
  };

  // Capturing runs before core's own listener, which then never sees the log at its end.
  const options = { signal: stop.signal, capture: true, passive: true };
  scroller.addEventListener("scroll", onScroll, options);
  scroller.addEventListener("wheel", ({ deltaY }) => deltaY > 0 && release(), options);
  // The scroll bar, or core's button that jumps to the end.
  const onPress = (event: Event): unknown => !event.composedPath().some(isMessage) && release();
  scroller.parentElement?.addEventListener("pointerdown", onPress, options);
  holds.set(scroller, { add, release });
  add(id);
}
