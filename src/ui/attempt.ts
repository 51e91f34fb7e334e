// Runs a user's click: marks its button busy, and reports what goes wrong.
import { messageOf, notify } from "../foundry/text.js";
import { Refusal } from "../rules/refusal.js";
import { MissingStat } from "../systems/stat-lookup.js";

/** Uses `aria-disabled`, because a `disabled` button would lose the keyboard focus. */
export function setBusy(button: Element | null | undefined, busy: boolean): void {
  // Leave alone a button that is disabled for another reason.
  if (button?.hasAttribute("aria-disabled") !== button?.hasAttribute("aria-busy")) return;
  for (const state of ["aria-busy", "aria-disabled"]) {
    if (busy) button?.setAttribute(state, "true");
    else button?.removeAttribute(state);
  }
}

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
