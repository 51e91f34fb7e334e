// What it means when one hit has the same effect twice. The card says what the hit does, and says it once.
import type { Effect } from "../charts/types.js";
import type { Consequence } from "../hits/consequence.js";
import type { Strike } from "./strike.js";

/** The effects to which a second of their kind adds nothing. */
const ONCE: readonly Effect["kind"][] = [
  "kill",
  "knockDown",
  "internalBleeding",
  "bruise",
  "severLimb",
  "disableLimb",
  "permanent",
  "coma",
  "paralysis",
  "followThrough",
  "vital",
  "stick",
];

/** Whether the hit has already done all that this effect could do. */
export function isSpent({ legacy, played, severed, wound }: Strike, kind: Effect["kind"]): boolean {
  if (legacy) return false;
  if (kind === "breakLimb") return wound.brokenLimb;
  return (kind === "disableLimb" && severed) || (ONCE.includes(kind) && played.has(kind));
}

/** Takes back the target's consequence of this key and its line under `outcome`, for an effect that restates both. */
export function takeBack({ legacy, resolver: { outcome } }: Strike, key: string, line: string): Consequence | null {
  const list = outcome.consequences.target;
  const earlier = legacy ? undefined : list.find((consequence) => consequence.key === key);
  if (!earlier) return null;
  list.splice(list.indexOf(earlier), 1);
  const told = outcome.lines.findIndex((each) => each.key === `outcome.${line}`);
  if (told >= 0) outcome.lines.splice(told, 1);
  return earlier;
}

/** The parts of `pool` that no earlier effect of this kind has picked. */
export const unpicked = <Part extends string>(
  { legacy, picked }: Strike,
  kind: Effect["kind"],
  pool: Part[],
): Part[] => (legacy ? pool : pool.filter((part) => !picked.has(`${kind} ${part}`)));

/** Notes the fingers or eyes that an effect has picked, and returns them. */
export function notePicked<Part extends string>({ picked }: Strike, kind: Effect["kind"], parts: Part[]): Part[] {
  for (const part of parts) picked.add(`${kind} ${part}`);
  return parts;
}
