// What maimed hands and a blind eye take off an attack. All of it is supplied.
import type { Side } from "../charts/types.js";
import { sum } from "../dice.js";
import { type FingerState, fingerStates, lostEyes, unusableLimbs } from "../wounds/body.js";
import { type Finger, FINGERS, type Harm } from "../wounds/harm.js";
import type { Grip, Hindrance } from "./hindrance.js";

/** How much of a finger is lost in each state. */
const LOSS: Record<FingerState, number> = { whole: 0, splinted: 0.5, broken: 1, severed: 1, useless: 1 };
const worthOf = (finger: Finger): number => (finger === "thumb" ? 2 : 1);

const HOLDS_NOTHING_FROM = 5;
export const BLIND_EYE = 2;

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

/** What one hand can still do. */
export interface Hand {
  side: Side;
  /** Its fingers that are severed, broken or useless. A thumb counts two, and a splinted finger half. */
  count: number;
  /** What attacks with the thing that it holds lose. */
  points: number;
  holds: boolean;
}

export function handOf(harms: readonly Harm[], side: Side): Hand {
  const states = fingerStates(harms, side);
  // A splint is no help to a finger on an arm that cannot be used.
  const armless = unusableLimbs(harms).some((limb) => limb.role === "arm" && limb.side === side);
  const count = sum(FINGERS.map((finger) => worthOf(finger) * (armless ? 1 : LOSS[states[finger]])));
  return { side, count, points: count >= 3 ? 2 : count >= 2 ? 1 : 0, holds: count < HOLDS_NOTHING_FROM };
}

/** The hands that a grip takes. */
export function sidesOf(grip: Grip, leading: Side): Side[] {
  switch (grip) {
    case "lead":
      return [leading];
    case "off":
      return [otherSide(leading)];
    case "both":
      return [leading, otherSide(leading)];
    case "none":
      return [];
  }
}

/** How an attack is made. */
export interface Stance {
  leading: Side;
  grip: Grip;
  missile: boolean;
  /** Whether the roll is the game system's, whose own condition then stands for two blind eyes. */
  systemRolls: boolean;
}

/** What a body's harms do to an attack. A weapon in both hands goes by the worse one. */
export function bodyHindrance(harms: readonly Harm[], { leading, grip, missile, systemRolls }: Stance): Hindrance {
  const [worst] = sidesOf(grip, leading)
    .map((side) => handOf(harms, side))
    .sort((a, b) => b.count - a.count);
  const eyes = lostEyes(harms).length;
  return {
    ...(worst?.points && { hand: { side: worst.side, points: worst.points } }),
    ...(missile && (systemRolls ? eyes === 1 : eyes > 0) && { eye: BLIND_EYE }),
    ...(worst && !worst.holds && { unready: { why: "noHand", side: worst.side } }),
  };
}
