// Pathfinder 2e's four degrees of success.
import type { Line } from "../lines.js";

export const DEGREES = ["criticalFailure", "failure", "success", "criticalSuccess"] as const;
export type Degree = (typeof DEGREES)[number];

/** The rank of a roll among `DEGREES`. Ten either side of the DC is critical, and a natural 20 or 1 moves it a step. */
export function rankOf(natural: number | null, total: number, dc: number): number {
  const byTotal = total >= dc + 10 ? 3 : total >= dc ? 2 : total > dc - 10 ? 1 : 0;
  return Math.min(3, Math.max(0, byTotal + Number(natural === 20) - Number(natural === 1)));
}

/** `shift` is the steps by which a feat or a rune has raised the result. */
export const degreeOf = (natural: number | null, total: number, dc: number, shift = 0): Degree =>
  DEGREES[Math.min(3, Math.max(0, rankOf(natural, total, dc) + shift))] ?? "failure";

export const degreeLine = (degree: Degree): Line => ({ key: `degrees.is.${degree}` });

export const succeeds = (degree: Degree): boolean => degree === "success" || degree === "criticalSuccess";

/** The chance of a success or better, from 0 to 1. */
export function successChance(bonus: number, dc: number): number {
  const faces = Array.from({ length: 20 }, (_, index) => index + 1);
  return faces.filter((natural) => succeeds(degreeOf(natural, natural + bonus, dc))).length / 20;
}
