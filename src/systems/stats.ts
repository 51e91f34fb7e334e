// The numbers that the rules ask for: from the profile, else by the world's path, else from the adapter in force.
import { activeSystem } from "./registry.js";
import { requireStatUnder, statUnder } from "./stat-lookup.js";
import type { Stat } from "./types.js";

/** One of an actor's numbers; null where nobody knows it. */
export const statOf = (actor: Actor.Implementation, stat: Stat): number | null =>
  statUnder(activeSystem(), actor, stat);

/** Throws `MissingStat` where nobody knows it. */
export const requireStat = (actor: Actor.Implementation, stat: Stat): number =>
  requireStatUnder(activeSystem(), actor, stat);

/** The number that a roll-high attack must reach. */
export const defenseOf = (actor: Actor.Implementation, touch = false): number | null =>
  (touch ? activeSystem().touchDefense?.(actor) : null) ?? statOf(actor, "defense");
