// What a stored card of format 1 leaves out. Stored cards depend on these exact values, so they never change, whatever
// becomes of the built-in body plans and the settings' defaults.
import type { BodyPlan, Side, Zone, ZoneRole } from "./charts/types.js";

export const FORMAT_1_OPTIONS = {
  marginChart: true,
  criticalCharts: true,
  lethality: "printed",
  firearmTotal: 20,
  twentyBeatsArmor: true,
  criticalLocation: "mixed",
  saveDc: 15,
  saveDcFromWound: false,
  oneIsHeadShot: true,
  shotsMissFrom: 17,
  luckyShot: true,
  criticalMargin: 0,
  repGame: "gunpowder",
  confirmDeath: "players",
  holdResults: "never",
  roundSeconds: 6,
} as const;

const zone = (id: string, role: ZoneRole, side: Side | null = null): Zone => ({ id, role, side });
const body = (id: string, zones: Zone[], digits: string): BodyPlan => ({
  kind: "body",
  id,
  zones,
  digits: digits.split(" "),
});

const HEAD = zone("head", "head");
const TRUNK = [HEAD, zone("chest", "chest"), zone("abdomen", "abdomen")];
const LEGS = [zone("leftLeg", "leg", "left"), zone("rightLeg", "leg", "right")];
const QUARTERS = [zone("forequarter", "foreleg"), zone("hindquarter", "leg")];
const WINGS = [zone("leftWing", "wing", "left"), zone("rightWing", "wing", "right")];
const TAIL = zone("tail", "tail");

/** The body of a target whose card names none. */
export const FORMAT_1_BIPED = body(
  "biped",
  [...TRUNK, zone("leftArm", "arm", "left"), zone("rightArm", "arm", "right"), ...LEGS],
  "head leftLeg leftLeg rightLeg rightLeg abdomen abdomen chest leftArm rightArm",
);

/** The bodies that a card stores by their id alone. */
export const FORMAT_1_BODIES: BodyPlan[] = [
  FORMAT_1_BIPED,
  body(
    "quadruped",
    [...TRUNK, ...QUARTERS],
    "head hindquarter hindquarter hindquarter abdomen chest chest forequarter forequarter forequarter",
  ),
  body(
    "winged",
    [...TRUNK, ...QUARTERS, ...WINGS, TAIL],
    "head tail hindquarter hindquarter abdomen chest chest forequarter leftWing rightWing",
  ),
  body(
    "avian",
    [...TRUNK, ...WINGS, ...LEGS],
    "head leftLeg rightLeg abdomen chest chest leftWing leftWing rightWing rightWing",
  ),
  body("serpentine", [HEAD, zone("body", "coils"), TAIL], "head tail tail tail body body body body body body"),
  body(
    "manyLegged",
    [HEAD, zone("body", "chest"), ...["frontLegs", "middleLegs", "hindLegs"].map((id) => zone(id, "leg"))],
    "head hindLegs hindLegs middleLegs middleLegs body body body frontLegs frontLegs",
  ),
  body("formless", [zone("body", "mass")], "body body body body body body body body body body"),
];
