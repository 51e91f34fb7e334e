// What a body can still do, given its harms.
import type { Side } from "../charts/types.js";
import { nameOf, type Phrase } from "../lines.js";
import { type Finger, FINGERS, type Harm, harmsOf, type Limb, type Wound } from "./harm.js";

export const SURGERY_DC = 20;

export type FingerState = "whole" | "broken" | "splinted" | "severed" | "useless";

export const fingerNames = (fingers: readonly Finger[]): Phrase[] =>
  fingers.map((finger) => ({ key: `fingerName.${finger}` }));

/** The built-in zones whose two legs have names of their own. */
const LEG_PAIRS = ["frontLegs", "middleLegs", "hindLegs"] as const;

/** A limb from its struck part down. */
export function limbName({ role, side, part, zone }: Limb): Phrase {
  if (zone) {
    const pair = zone.pair && zone.name === undefined && LEG_PAIRS.find((id) => id === zone.id);
    if (pair) return { key: `body.limb.${pair}.${side}` };
    return { key: zone.pair ? `body.limb.ofPair.${side}` : "body.limb.ofZone", data: { zone: nameOf("zone", zone) } };
  }
  if (role === "tail") return { key: "names.zone.tail" };
  if (role === "wing") return { key: `body.limb.wing.${side}` };
  return { key: `limbName.${role === "foreleg" ? "fore." : ""}${part}`, data: { side: { key: `sideName.${side}` } } };
}

/** Feet lost to a wound, less what surgery has undone. */
export const slowOf = ({ slow, mended }: Wound): number => Math.ceil((slow * (100 - mended)) / 100);

/** The limbs that are lost, useless or broken. */
export function unusableLimbs(harms: readonly Harm[]): Limb[] {
  const broken = harmsOf(harms, "wound").flatMap(({ brokenLimb, limb }) => (brokenLimb && limb ? [limb] : []));
  return [...harmsOf(harms, "limb").map(({ limb }) => limb), ...broken];
}

export function fingerStates(harms: readonly Harm[], side: Side): Record<Finger, FingerState> {
  const isArm = (limb: Limb | null): boolean => limb?.role === "arm" && limb.side === side;
  const handLost = harmsOf(harms, "limb").some(({ limb, state }) => state === "lost" && isArm(limb));
  const severed = harmsOf(harms, "fingers").flatMap((harm) => (harm.side === side ? harm.fingers : []));
  const stateOf = (finger: Finger): FingerState => {
    if (handLost || severed.some((lost) => lost.finger === finger)) return "severed";
    const breaks = harmsOf(harms, "wound").filter((wound) => isArm(wound.limb) && wound.brokenFingers.includes(finger));
    if (breaks.length) return breaks.every(({ splinted }) => splinted) ? "splinted" : "broken";
    return unusableLimbs(harms).some(isArm) ? "useless" : "whole";
  };
  return {
    thumb: stateOf("thumb"),
    index: stateOf("index"),
    middle: stateOf("middle"),
    ring: stateOf("ring"),
    little: stateOf("little"),
  };
}

export function lostFingers(harms: readonly Harm[], side: Side): Finger[] {
  const states = fingerStates(harms, side);
  return FINGERS.filter((finger) => states[finger] === "severed");
}

export const lostEyes = (harms: readonly Harm[]): Side[] => [
  ...new Set(harmsOf(harms, "eyes").flatMap(({ eyes }) => eyes)),
];
