// What a stored card of format 1 leaves out. Stored cards depend on these exact values, so they never change, whatever
// becomes of the built-in body plans and the settings' defaults.
import type { BodyPlan } from "./charts/types.js";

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

const TRUNK: BodyPlan["zones"] = [
  { id: "head", role: "head", side: null },
  { id: "chest", role: "chest", side: null },
  { id: "abdomen", role: "abdomen", side: null },
];

/** The body of a target whose card names none. */
export const FORMAT_1_BIPED: BodyPlan = {
  kind: "body",
  id: "biped",
  zones: [
    ...TRUNK,
    { id: "leftArm", role: "arm", side: "left" },
    { id: "rightArm", role: "arm", side: "right" },
    { id: "leftLeg", role: "leg", side: "left" },
    { id: "rightLeg", role: "leg", side: "right" },
  ],
  digits: "head leftLeg leftLeg rightLeg rightLeg abdomen abdomen chest leftArm rightArm".split(" "),
};

/** The bodies that a card stores by their id alone. */
export const FORMAT_1_BODIES: BodyPlan[] = [
  FORMAT_1_BIPED,
  {
    kind: "body",
    id: "quadruped",
    zones: [
      ...TRUNK,
      { id: "forequarter", role: "foreleg", side: null },
      { id: "hindquarter", role: "leg", side: null },
    ],
    digits: "head hindquarter hindquarter hindquarter abdomen chest chest forequarter forequarter forequarter".split(
      " ",
    ),
  },
];
