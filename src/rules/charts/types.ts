// The types of every chart, and of the effects in their rows.

/** Where a value came from: the source's print, its scrambled text, our default, or the GM. */
export type Provenance = "printed" | "inferred" | "supplied" | "custom";

/** Whole numbers and dice joined by `+` and `-`, such as `10+1d4`. */
export type Formula = string;

/** The lowest and highest face that select a row. */
export type Range = [from: number, to: number];

export type Side = "left" | "right";
export type BipedZone = "head" | "chest" | "abdomen" | "leftArm" | "rightArm" | "leftLeg" | "rightLeg";
export type BodyPart = "torso" | "neck" | "head" | "thigh" | "shin" | "foot" | "shoulder" | "forearm";
export type ClockUnit = "rounds" | "hours" | "days";
export type SaveKind = "fort" | "reflex";

/** What a `when` effect can ask about the struck part (`extremity` is a forearm or foot) or the weapon. */
export type Test = "torso" | "neck" | "head" | "limb" | "extremity" | "hand" | "canSever" | "passesThrough";

/** The vocabulary from which every chart row is built. */
export type Effect = { provenance: Provenance } & (
  | { kind: "multiply"; times: number }
  /** A share of maximum hit points, in tenths, in place of weapon damage. */
  | { kind: "share"; tenths: Formula }
  | { kind: "bleed"; points: number }
  | { kind: "slow"; feet: Formula }
  /** Death after a time. No treatment stops a `certain` clock. */
  | { kind: "clock"; time: Formula; unit: ClockUnit; certain: boolean }
  | { kind: "kill" }
  | { kind: "push"; feet: Formula; follow: boolean }
  | { kind: "knockDown" }
  | { kind: "knockOut"; hours: Formula }
  | { kind: "drop" }
  | { kind: "spray"; attackerBonus: number }
  | { kind: "internalBleeding" }
  | { kind: "winded"; rounds: Formula }
  | { kind: "bruise" }
  | { kind: "severFingers"; count: Formula }
  | { kind: "breakFingers"; count: Formula }
  | { kind: "disfigure"; charisma: number }
  | { kind: "blind"; eyes: Formula }
  /** These three act on a struck limb, and do nothing elsewhere. */
  | { kind: "severLimb" }
  | { kind: "disableLimb" }
  | { kind: "breakLimb" }
  /** The hit's movement loss and breaks never heal by themselves. */
  | { kind: "permanent" }
  | { kind: "flaw"; preventable: boolean }
  | { kind: "coma" }
  | { kind: "paralysis" }
  /** A second attack on a target in line or, with `pin`, pinning the victim instead. */
  | { kind: "followThrough"; pin: boolean }
  /** Failing the location's save doubles its effect. */
  | { kind: "vital" }
  /** The weapon stays in the wound, unless it is teeth or claws. */
  | { kind: "stick" }
  | { kind: "note"; text: string }
  /** `effects` happen when the save fails. */
  | { kind: "save"; save: SaveKind; bonus: number; effects: Effect[] }
  | { kind: "chance"; oneIn: number; effects: Effect[] }
  /** `effects` happen when any of the tests holds. */
  | { kind: "when"; tests: Test[]; effects: Effect[]; otherwise: Effect[] }
);

/** Anything with an id. Built-in things have no `name`: their names are in the language files. */
export interface Named {
  id: string;
  name?: string;
}

/** A row of a critical chart's d20 table. */
export interface LocationRow extends Named {
  range: Range;
  zone: BipedZone;
  part: BodyPart;
  /** The hit strikes the hand one time in this many; 0 for never. */
  handOneIn: number;
  effects: Effect[];
  provenance: { range: Provenance };
}

/** A row of a critical chart's d100 table. */
export interface CriticalRow extends Named {
  range: Range;
  /** The Treat Injury DC; null for the chart's dash, where DC 20 stops the bleeding. */
  dc: Formula | null;
  bleed: number;
  effects: Effect[];
  provenance: { range: Provenance; dc: Provenance; bleed: Provenance };
}

export interface CriticalChart extends Named {
  kind: "critical";
  /** Whether its weapons score criticals as firearms do. */
  firearm: boolean;
  /** What every critical on this chart does, whatever the rows. */
  effects: Effect[];
  locations: LocationRow[];
  rows: CriticalRow[];
}

/** One row of the margin chart. The last row serves every greater margin. */
export interface MarginRow {
  /** Damage for a weapon rated 1d6-1, then for 1, 2, 3… dice. */
  cells: number[];
  percent: number;
}

export interface MarginChart extends Named {
  kind: "margin";
  /** Indexed by margin. */
  rows: MarginRow[];
}

/**
 * What a zone does for its body. It decides the zone's armour, its capacity and the location rows that serve it.
 * `coils` is a trunk that the creature moves by, as a snake's is, and `mass` one with no parts at all.
 */
export type ZoneRole = "head" | "chest" | "abdomen" | "arm" | "leg" | "foreleg" | "wing" | "tail" | "coils" | "mass";

export interface Zone extends Named {
  role: ZoneRole;
  /** Null for the trunk, and for a pair of limbs that share one zone. */
  side: Side | null;
}

export interface BodyPlan extends Named {
  kind: "body";
  zones: Zone[];
  /** The zone id for each last digit of the d20, from 0 to 9. */
  digits: string[];
}

/** A circumstance that changes the Rep damage roll or the melee dice. */
export interface RepModifier extends Named {
  applies: "shooting" | "melee" | "meleeDice";
  /** The trait that the attacker (the winner, in melee) must have, if any. For `meleeDice`: the side that rolls. */
  attacker: string | null;
  /** The trait that the target (the loser, in melee) must have, if any. */
  target: string | null;
  /** Whether the target must be two or more Sizes smaller. */
  smaller: boolean;
  /** Points of Rep (dice, for `meleeDice`), or a second die. */
  effect: number | "best" | "worse";
  provenance: Provenance;
}

export interface RepChart extends Named {
  kind: "rep";
  /** Whether the loser of a melee round is pushed back. */
  push: boolean;
  modifiers: RepModifier[];
}

export type Chart = CriticalChart | MarginChart | BodyPlan | RepChart;

/** Every chart in play: the built-in ones with the GM's edits, and the GM's own. */
export interface ChartSet {
  critical: CriticalChart[];
  margin: MarginChart;
  bodies: BodyPlan[];
  rep: RepChart[];
  /** Critical chart ids by damage type, as the GM assigned them. They override a weapon's default. */
  byDamageType: Record<string, string>;
}
