// A Rep figure has one status: the worst that it has been dealt.
import type { Consequence } from "../hits/consequence.js";
import type { Harm } from "../wounds/harm.js";

/** The mildest first. */
export const STATUS_ORDER = ["duckBack", "outOfFight", "dead"] as const;
export type RepStatus = (typeof STATUS_ORDER)[number];

/** Whether a figure with this status can no longer shoot or fight. */
export const hasFallen = (status: RepStatus | null | undefined): status is "outOfFight" | "dead" =>
  status === "outOfFight" || status === "dead";

/** Whether a consequence leaves a figure with such a status. */
export const fellsFigure = (each: Consequence): boolean =>
  each.kind === "harm" && each.harm.kind === "repStatus" && hasFallen(each.harm.status);

export const statusAmong = (harms: readonly Harm[]): RepStatus | null =>
  STATUS_ORDER.findLast((status) => harms.some((harm) => harm.kind === "repStatus" && harm.status === status)) ?? null;

/** One who is dead by the game system's condition is as dead as one by the tables. */
export const statusOf = (harms: readonly Harm[], dead: boolean): RepStatus | null =>
  dead ? "dead" : statusAmong(harms);

/** These harms with only one status left, the worst. */
export function withOneStatus(harms: Harm[]): Harm[] {
  const worst = statusAmong(harms);
  const kept = harms.find((harm) => harm.kind === "repStatus" && harm.status === worst);
  return kept ? harms.filter((harm) => harm.kind !== "repStatus" || harm === kept) : harms;
}
