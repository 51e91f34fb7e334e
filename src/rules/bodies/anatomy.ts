// What a body has, read from its zones, so that a GM's plan is treated as a built-in one is.
import type { BodyPlan, Side, Zone, ZoneRole } from "../charts/types.js";
import { sum } from "../dice.js";

export const hasRole = ({ zones }: BodyPlan, ...roles: ZoneRole[]): boolean =>
  zones.some(({ role }) => roles.includes(role));

export const isLeg = ({ role }: Pick<Zone, "role">): boolean => role === "leg" || role === "foreleg";

/** A leg zone without a side is a pair. */
export const legCount = ({ zones }: BodyPlan): number => sum(zones.filter(isLeg).map(({ side }) => (side ? 1 : 2)));

/** With more than four legs, each one carries its share of the speed. */
export const isManyLegged = (body: BodyPlan): boolean => legCount(body) > 4;

/** Whether it has an upper and a lower torso, and so a neck under its head. */
export const hasTorso = (body: BodyPlan): boolean => hasRole(body, "chest") && hasRole(body, "abdomen");

/** The part that holds its life, as the chest does on a body that has one. */
export const isCore = (role: ZoneRole): boolean => role === "chest" || role === "coils" || role === "mass";

/** Whether a zone lies on a side. A zone without one lies on both. */
export const isOn = (zone: Zone, side: Side | null): boolean => !side || !zone.side || zone.side === side;

/** Whether the zone of this id has no parts at all. */
export const isMass = ({ zones }: BodyPlan, zone: string): boolean =>
  zones.some(({ id, role }) => id === zone && role === "mass");
