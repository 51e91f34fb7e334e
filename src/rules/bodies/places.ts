// Where on a body a wound is: its zone, its limb, and what the place is called.
import type { BodyPart, BodyPlan, LocationRow, Named, Side, Zone } from "../charts/types.js";
import type { Limb, Wound } from "../wounds/harm.js";
import { hasTorso, isLeg, isManyLegged, isOn, legCount } from "./anatomy.js";

export type Place = Pick<Wound, "zone" | "location" | "limb" | "coils">;

/** The printed plans' legs, which are named by their parts whatever the GM calls the zone. */
const PRINTED_LEGS = ["leftLeg", "rightLeg", "forequarter", "hindquarter"];

export const namedAs = ({ id, name }: Named): Named => ({ id, ...(name !== undefined && { name }) });

/** Whether a zone's limbs go by its name: the GM has given one, or there are more of their kind. */
function goesByZone(body: BodyPlan, zone: Zone): boolean {
  if (zone.role === "arm") return false;
  const twins = body.zones.some((other) => other.id !== zone.id && other.role === zone.role && isOn(other, zone.side));
  return twins || (zone.name !== undefined && !PRINTED_LEGS.includes(zone.id));
}

/** The limb of a zone on one side, from `part` down; null where the zone or the part is no limb. */
export function limbOn(body: BodyPlan, zone: Zone, side: Side | null, part: BodyPart | "hand"): Limb | null {
  const { role } = zone;
  if (role === "head" || role === "chest" || role === "abdomen" || role === "coils" || role === "mass") return null;
  if (!side || part === "torso" || part === "neck" || part === "head") return null;
  return {
    role,
    side,
    part,
    ...(goesByZone(body, zone) && { zone: { ...namedAs(zone), pair: !zone.side && role !== "tail" } }),
    ...(isLeg(zone) && isManyLegged(body) && { legs: legCount(body) }),
  };
}

/** Whether a limb has one name, where an arm or a leg has one for each part. */
export const isOnePiece = ({ role, zone }: Limb): boolean => role === "wing" || role === "tail" || !!zone;

/** Tells a body's limbs apart, whatever part of them is struck. */
export const limbKey = ({ role, side, zone }: Limb): string =>
  [role, role === "tail" ? "" : side, ...(zone ? [zone.id] : [])].join(".");

/** A location row's place in a zone. It keeps the row's name only where the body has that part. */
export function placeOn(body: BodyPlan, zone: Zone, side: Side | null, row: Named & Pick<LocationRow, "part">): Place {
  const limb = limbOn(body, zone, zone.side ?? side, row.part);
  const { role } = zone;
  const hasPart = limb
    ? !isOnePiece(limb)
    : role === "head" || ((role === "chest" || role === "abdomen") && hasTorso(body));
  return { zone: zone.id, location: namedAs(hasPart ? row : zone), limb, ...(role === "coils" && { coils: true }) };
}
