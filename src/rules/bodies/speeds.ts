// Which speeds a part of the body serves, and the words for what a harm there does to them.
import type { Line } from "../lines.js";
import type { Limb, Wound } from "../wounds/harm.js";
import { OTHER_SPEEDS, type OtherSpeed } from "../wounds/patient.js";

export type Speed = "walk" | OtherSpeed;
export const SPEEDS: readonly Speed[] = ["walk", ...OTHER_SPEEDS];

type Spot = Pick<Wound, "limb" | "coils">;

/** How a part moves its body. A wound anywhere else slows walking, as the charts print it. */
const gaitOf = ({ limb, coils }: Spot): "walk" | "fly" | "all" | "legs" =>
  limb?.role === "wing" ? "fly" : limb?.role === "tail" || coils ? "all" : limb?.legs ? "legs" : "walk";

const GAITS = { walk: ["walk"], fly: ["fly"], all: SPEEDS, legs: ["walk", "climb"] } as const;

export const speedsOf = (spot: Spot): readonly Speed[] => GAITS[gaitOf(spot)];

/** The feet that a row's lost movement comes to. The rows are written for two legs. */
export const feetLost = ({ limb }: Spot, feet: number): number =>
  limb?.legs ? Math.ceil((feet * 2) / limb.legs) : feet;

/** Feet lost, for a card or a sheet; null where it is plain walking speed. */
export function slowLine(spot: Spot, feet: number): Line | null {
  const gait = gaitOf(spot);
  return gait === "walk" ? null : { key: `body.slowed.${gait}`, data: { feet }, provenance: "supplied" };
}

/** What failing a save against lost movement would cost. */
export function slowStake(spot: Spot, feet: string): Line {
  const gait = gaitOf(spot);
  return { key: gait === "walk" ? "stake.slow" : `body.stake.${gait}`, data: { feet } };
}

/** What it means to be without a limb; null for an arm and for one of two or four legs. */
export function lossLine(limb: Limb): Line | null {
  const gait = gaitOf({ limb });
  return gait === "walk"
    ? null
    : { key: `body.without.${gait}`, data: { legs: limb.legs ?? 0 }, provenance: "supplied" };
}
