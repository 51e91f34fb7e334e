// Harms and their penalty as pf2e's effect items. The penalty's numbers are rule elements.
import type { Harm } from "../../rules/wounds/harm.js";
import { OTHER_SPEEDS, type Penalty, slowed } from "../../rules/wounds/patient.js";
import type { Fields, GameSystem, PenaltyCarrier } from "../types.js";
import { pf2eGame, takeOff } from "./api.js";
import { hindranceRules } from "./strikes/hindrance.js";
import { SLOWED, speedOf } from "./speeds.js";

const effect = (showIcon: boolean, system: Fields): { type: string; system: Fields } => ({
  type: "effect",
  system: { duration: { value: -1, unit: "unlimited", expiry: null }, tokenIcon: { show: showIcon }, ...system },
});

export const harmItem: NonNullable<GameSystem["harmItem"]> = ({ description, showIcon }) =>
  effect(showIcon, { description: { value: description } });

function speedRules(actor: Actor.Implementation, penalty: Penalty): Fields[] {
  const speeds = (["land", ...OTHER_SPEEDS] as const).flatMap((speed) => {
    const [whole, slowing] = [speedOf(actor, speed, false), speed === "land" ? penalty : penalty.speeds?.[speed]];
    return whole ? { speed, whole, left: slowing ? slowed(whole, slowing) : whole } : [];
  });
  const rules = speeds.flatMap(({ speed, whole, left }) => takeOff(SLOWED, `${speed}-speed`, whole - left));
  // No modifier takes a speed under 5 feet, so one who has none left is Immobilized.
  const stuck = speeds.length > 0 && speeds.every(({ left }) => !left);
  const uuid = stuck && pf2eGame().ConditionManager.conditions.get("immobilized")?.uuid;
  return uuid ? [...rules, { key: "GrantItem", uuid, inMemoryOnly: true }] : rules;
}

export function penaltyEffect(
  actor: Actor.Implementation,
  penalty: Penalty,
  harms: readonly Harm[] = [],
): PenaltyCarrier {
  const rules = [
    ...speedRules(actor, penalty),
    ...takeOff("house-damage-attack", "attack-roll", penalty.attack),
    ...hindranceRules(actor, harms),
    // pf2e has no scores, and two points of one make a point of its modifier.
    ...takeOff("house-damage-charisma", "cha-based", Math.ceil(penalty.charisma / 2)),
  ];
  return rules.length ? { item: effect(false, { rules }) } : { changes: [] };
}
