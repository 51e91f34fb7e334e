// The words from which charts are made, and the limits on them.
import type { Effect } from "./types.js";

export const MAX_BYTES = 1_000_000;
export const MAX_ROWS = 1000;
export const MAX_DEPTH = 16;
/** The most that a stored wound can bleed in a round. */
export const MAX_BLEED = 1_000_000;

/** The values that each field with a fixed set of them can take. */
export const CHOICES = {
  kind: ["critical", "margin", "body", "rep"],
  unit: ["rounds", "hours", "days"],
  save: ["fort", "reflex"],
  tests: ["torso", "neck", "head", "limb", "extremity", "hand", "canSever", "passesThrough"],
  zone: ["head", "chest", "abdomen", "leftArm", "rightArm", "leftLeg", "rightLeg"],
  part: ["torso", "neck", "head", "thigh", "shin", "foot", "shoulder", "forearm"],
  role: ["head", "chest", "abdomen", "arm", "leg", "foreleg", "wing", "tail", "coils", "mass"],
  side: ["left", "right"],
  applies: ["shooting", "melee", "meleeDice"],
} as const;

/** Each effect's fields, in the order in which they are written. */
export const EFFECT_FIELDS = {
  multiply: ["times"],
  share: ["tenths"],
  bleed: ["points"],
  slow: ["feet"],
  clock: ["time", "unit", "certain"],
  kill: [],
  push: ["feet", "follow"],
  knockDown: [],
  knockOut: ["hours"],
  drop: [],
  spray: ["attackerBonus"],
  internalBleeding: [],
  winded: ["rounds"],
  bruise: [],
  severFingers: ["count"],
  breakFingers: ["count"],
  disfigure: ["charisma"],
  blind: ["eyes"],
  severLimb: [],
  disableLimb: [],
  breakLimb: [],
  permanent: [],
  flaw: ["preventable"],
  coma: [],
  paralysis: [],
  followThrough: ["pin"],
  vital: [],
  stick: [],
  note: ["text"],
  save: ["save", "bonus", "effects"],
  chance: ["oneIn", "effects"],
  when: ["tests", "effects", "otherwise"],
} satisfies { [Each in Effect as Each["kind"]]: (keyof Each)[] };

const fieldsByKind = new Map<unknown, string[]>(Object.entries(EFFECT_FIELDS));
const choicesByField = new Map<string, readonly string[]>(Object.entries(CHOICES));

/** An effect's fields; none for an unknown effect. */
export const fieldsOf = (kind: unknown): string[] => fieldsByKind.get(kind) ?? [];
export const choicesFor = (field: string): readonly string[] | undefined => choicesByField.get(field);

export const isFlag = (field: string): boolean => /^(firearm|push|smaller|certain|follow|preventable|pin)$/.test(field);
export const isFormula = (field: string): boolean => /^(dc|tenths|feet|time|hours|rounds|count|eyes)$/.test(field);
export const isBonus = (field: string): boolean => field === "bonus" || field === "attackerBonus";

/** Whether a field holds a list of effects. */
export const isBranch = (field: unknown): boolean => field === "effects" || field === "otherwise";
