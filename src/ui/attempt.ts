// Runs a user's click: marks its button busy, and reports what goes wrong.
import { messageOf, notify } from "../foundry/text.js";
import { Refusal } from "../rules/refusal.js";
import { MissingStat } from "../systems/stat-lookup.js";

type Button = Element | null | undefined;

const GUARDED = "hd-guarded";
const isPaused = (button: Element): boolean => button.matches(`[aria-busy], .${GUARDED}`);

/** Uses `aria-disabled`, because a `disabled` button would lose the keyboard focus. */
function pause(button: Button, change: (button: Element) => void): void {
  // Leave alone a button that is disabled for another reason.
  if (!button || (button.hasAttribute("aria-disabled") && !isPaused(button))) return;
  change(button);
  button.ariaDisabled = isPaused(button) ? "true" : null;
}

/** Disables a button while its work is under way. */
export const setBusy = (button: Button, busy: boolean): void =>
  pause(button, (element) => (element.ariaBusy = busy ? "true" : null));

/** Disables a button while it ignores stray clicks. It looks no different. */
export const setGuarded = (button: Button, guarded: boolean): void =>
  pause(button, ({ classList }) => classList.toggle(GUARDED, guarded));

/** Runs the work, and again after each missing value that the user supplies. False when they decline to. */
async function withStats(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof MissingStat) || !error.actor.isOwner) throw error;
    const { askStat } = await import("./ask-stat.js");
    return (await askStat(error.actor, error.stat)) && withStats(work);
  }
}

/**
 * Does what a user clicked for, and says whether it was done. The button is busy meanwhile and ignores further
 * clicks; a refusal becomes a notification; a missing value is asked for.
 */
export async function attempt(work: () => Promise<unknown>, button?: Element | null): Promise<boolean> {
  if (button?.getAttribute("aria-busy") === "true") return false;
  setBusy(button, true);
  try {
    return await withStats(work);
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    notify(error instanceof Refusal ? "warn" : "error", messageOf(error));
    return false;
  } finally {
    setBusy(button, false);
  }
}
