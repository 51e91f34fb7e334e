// How bad the damage in one zone is, for roll-under games.
import { isCore } from "../bodies/anatomy.js";
import type { ZoneRole } from "../charts/types.js";

export type WoundLevel = "scratch" | "slight" | "serious" | "critical";

/** The damage that a zone can take before its wound is serious. */
export function capacityOf(role: ZoneRole, { str, con }: { str: number; con: number }): number {
  return role === "head" ? con * 2 : (str + con) * (isCore(role) ? 3 : 2);
}

/** How bad a zone's tally of damage is. */
export function woundLevel(role: ZoneRole, points: number, scores: { str: number; con: number }): WoundLevel {
  const capacity = capacityOf(role, scores);
  if (points * 2 <= capacity) return "scratch";
  if (points <= capacity) return "slight";
  return points <= capacity * 2 ? "serious" : "critical";
}
