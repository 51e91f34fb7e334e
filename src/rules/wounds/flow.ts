// What a wound costs each round, and what it takes to stop that.
import { sum } from "../dice.js";
import type { Clock, Wound } from "./harm.js";

export const STOP_GAP_DC = 12;
export const SPRAY_BLEED = 2;

/** One of the fixed DCs, as the level of what caused a wound has moved it. */
export const dcFor = ({ dcShift = 0 }: Wound, dc: number): number => Math.max(0, dc + dcShift);

/** Internal bleeding hurts beyond this many feet a round. */
export const CAREFUL_FEET = 5;

/** What a wound costs each round by itself, and by its spray. */
export function flows({ state, stuck, bleed, spray }: Wound): { bleed: number; spray: number } {
  const open = state === "open";
  return { bleed: open && !stuck ? bleed : 0, spray: open && spray ? SPRAY_BLEED : 0 };
}

/** Hit points that a wound costs each round as it stands. */
export const bleedOf = (wound: Wound): number => sum(Object.values(flows(wound)));

export const stopsWithTreatment = ({ unit, certain }: Clock): boolean => unit === "rounds" && !certain;
export const stopsWithSurgery = ({ unit, certain }: Clock): boolean => unit !== "rounds" && !certain;

/** Whether a wound has bleeding or a clock that closing it would end. */
export const needsClosing = (wound: Wound): boolean =>
  (wound.state !== "closed" && (wound.bleed > 0 || wound.spray)) || wound.clocks.some(stopsWithTreatment);
