// Keeps the keyboard focus in place when a card is redrawn.

const CONTROLS = "button[data-hd], [data-hd-token]";

/** A key that finds the same button or token link after a redraw. */
export function buttonId(button: HTMLElement): string {
  const { hd, key, option, hdToken } = button.dataset;
  return [button.closest<HTMLElement>("[data-hit]")?.dataset.hit, hd, key, option, hdToken].join(" ");
}

export const buttonsIn = (root: Element): HTMLElement[] => [...root.querySelectorAll<HTMLElement>("button[data-hd]")];

/** Focuses the same button, or if it is gone the first open task's button, or else the card. */
export function refocus(root: Element, id: string): void {
  const same = [...root.querySelectorAll<HTMLElement>(CONTROLS)].find((button) => buttonId(button) === id);
  const first = (selector: string): HTMLElement | null => root.querySelector(selector);
  (same ?? first(".hd-task button") ?? first(".hd-card"))?.focus({ preventScroll: true });
}

/** Core is about to replace a message's element. If the focus is in the old one, it moves to the new one. */
export function carryFocus(page: Document, messageId: string): void {
  const focused = page.activeElement?.closest<HTMLElement>(`.hd-card, .hd-card :is(${CONTROLS})`);
  const old = focused?.closest<HTMLElement>("[data-message-id]");
  const log = old?.parentElement;
  if (!focused || !log || old.dataset.messageId !== messageId) return;
  const id = buttonId(focused);
  const observer = new MutationObserver(() => {
    if (old.isConnected) return;
    observer.disconnect();
    const replacement = log.querySelector(`[data-message-id="${messageId}"]`);
    if (replacement && page.activeElement === page.body) refocus(replacement, id);
  });
  observer.observe(log, { childList: true });
}
