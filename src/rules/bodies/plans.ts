// The body plans. The biped and the quadruped are as printed, and the others are ours.
import type { BodyPlan, Side, Zone, ZoneRole } from "../charts/types.js";

const zone = (id: string, role: ZoneRole, side: Side | null = null): Zone => ({ id, role, side });

/** `digits` has the zone ids for the last digits 0 to 9. */
const plan = (id: string, zones: Zone[], digits: string): BodyPlan => ({
  kind: "body",
  id,
  zones,
  digits: digits.split(" "),
});

const head = zone("head", "head");
const trunk = [head, zone("chest", "chest"), zone("abdomen", "abdomen")];
const arms = [zone("leftArm", "arm", "left"), zone("rightArm", "arm", "right")];
const legs = [zone("leftLeg", "leg", "left"), zone("rightLeg", "leg", "right")];
const quarters = [zone("forequarter", "foreleg"), zone("hindquarter", "leg")];
const wings = [zone("leftWing", "wing", "left"), zone("rightWing", "wing", "right")];
const tail = zone("tail", "tail");

const PRINTED: BodyPlan[] = [
  plan(
    "biped",
    [...trunk, ...arms, ...legs],
    "head leftLeg leftLeg rightLeg rightLeg abdomen abdomen chest leftArm rightArm",
  ),
  plan(
    "quadruped",
    [...trunk, ...quarters],
    "head hindquarter hindquarter hindquarter abdomen chest chest forequarter forequarter forequarter",
  ),
];

const SUPPLIED: BodyPlan[] = [
  plan(
    "winged",
    [...trunk, ...quarters, ...wings, tail],
    "head tail hindquarter hindquarter abdomen chest chest forequarter leftWing rightWing",
  ),
  plan(
    "avian",
    [...trunk, ...wings, ...legs],
    "head leftLeg rightLeg abdomen chest chest leftWing leftWing rightWing rightWing",
  ),
  plan("serpentine", [head, zone("body", "coils"), tail], "head tail tail tail body body body body body body"),
  plan(
    "manyLegged",
    [head, zone("body", "chest"), zone("frontLegs", "leg"), zone("middleLegs", "leg"), zone("hindLegs", "leg")],
    "head hindLegs hindLegs middleLegs middleLegs body body body frontLegs frontLegs",
  ),
  plan("formless", [zone("body", "mass")], "body body body body body body body body body body"),
];

export const BODY_PLANS = [...PRINTED, ...SUPPLIED];

/** Whether the plan of this id is one of ours. */
export const isSuppliedBody = (id: unknown): boolean => SUPPLIED.some((body) => body.id === id);
