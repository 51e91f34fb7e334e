// Dropping items and taking them up again. Each of these writes is harmless to repeat.
import { update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import type { Side } from "../../rules/charts/types.js";
import { actorProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { currentOptions } from "../world/settings.js";
import { isDropped, isShield, offHandOf } from "./hands.js";

/** What one of an actor's hands holds. Adapters call the leading hand the right one. */
export const heldIn = (actor: Actor.Implementation, side: Side): Item.Implementation | null =>
  activeSystem().held(actor, side === actorProfile(actor).leadingHand ? "right" : "left");

/** Whether a shield would have to go in a hand that holds nothing. */
export const lacksShieldHand = (actor: Actor.Implementation): boolean =>
  currentOptions().handsAndEyes && !offHandOf(actor).holds;

/** `why` is the id of the hit that makes the hand let go, or `noHand` for a shield that nothing can hold. */
export async function drop(item: Item.Implementation, why: string): Promise<void> {
  if (rawFlag(item, "dropped") !== why) await update(item, flagFields("dropped", why));
  await activeSystem().setHeld(item, false);
}

/** A shield without a hand for it stays where it is, until that hand can hold it. */
export async function takeUp(item: Item.Implementation): Promise<void> {
  if (item.actor && isShield(item) && lacksShieldHand(item.actor)) return drop(item, "noHand");
  await activeSystem().setHeld(item, true);
  if (isDropped(item)) await update(item, flagFields("dropped", null));
}

/** Takes back what a hit made a hand drop, unless that has been picked up since, and dropped again by another. */
export async function undoDrop(item: Item.Implementation, hit: string): Promise<void> {
  if (!isDropped(item) || rawFlag(item, "dropped") === hit) await takeUp(item);
}

/** Takes a shield from a hand that holds nothing, and so from the AC, and gives it back once there is a hand for it. */
export async function fitShield(actor: Actor.Implementation): Promise<void> {
  if (lacksShieldHand(actor)) {
    const shield = activeSystem().held(actor, "left");
    if (shield && isShield(shield)) await drop(shield, "noHand");
    return;
  }
  const waiting = actor.items.find((item) => rawFlag(item, "dropped") === "noHand");
  if (waiting) await takeUp(waiting);
}
