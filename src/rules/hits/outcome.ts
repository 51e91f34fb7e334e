// A resolved hit: what happened, and what it still asks for.
import type { Provenance, SaveKind, Zone } from "../charts/types.js";
import type { Line, Phrase, Word } from "../lines.js";
import type { Damage } from "./attack.js";
import type { Answers } from "./card.js";
import type { Consequence } from "./consequence.js";

export type Party = "target" | "attacker";

/** Who deals an attack's damage: we do, the system does, or the system does without its own critical. */
export type DamageOwner = "ours" | "system" | "systemNoCritical";

/** A roll that the hit asks of one side. */
export interface Check {
  key: string;
  who: Party;
  kind: SaveKind | "luck";
  /** The total to reach; for Luck, 0. */
  dc: number;
  bonus: number;
  /** What is at stake. */
  stake: Line;
  /** The DC's provenance. */
  provenance: Provenance;
  /** Null while it is still to roll. */
  answer: Answers["checks"][string] | null;
}

/** A decision that the hit waits for, or offers. */
export interface Choice {
  key: string;
  /** The GM may always answer. */
  who: Party | "gm";
  /** An offer that nothing waits for. */
  optional?: boolean;
  prompt: Phrase;
  options: { id: string; label: Word }[];
  answer: Answers["choices"][string] | null;
}

/** A number that the hit lacks, asked of the GM. */
export interface MissingNumber {
  key: string;
  prompt: Phrase;
}

/** A resolved hit. */
export interface Outcome {
  /** `open` lacks a target or a number; `left` is an attack that stays with the system. */
  result: "open" | "left" | "miss" | "hit" | "critical" | "rep" | "strain";
  damageOwner: DamageOwner;
  /** Set on a `hit` that takes no chart, but is a critical by the game system's own rules. */
  systemCritical?: boolean;
  /** Set on a `hit` that is a miss with a Graze. It has no zone. */
  graze?: boolean;
  /** The struck zone. */
  zone: Zone | null;
  /** The struck place in words: the location row of a critical, otherwise the zone. */
  place: Word | null;
  /** The result in a few words: the d100 row of a critical, or the Rep result. */
  headline: Line | null;
  damage: Damage[];
  /** The percentage of maximum hit points that is lost besides `damage`; 0 for none. */
  share: number;
  /** The most points that `share` may come to, before any halving. Left out, there is no limit. */
  shareCap?: number;
  /** The ordinary hit's damage, before any halving. It is dealt in place of the share unless that hurts more. */
  shareFloor?: Damage[];
  /** Whether a reaction halved the damage. `damage` is halved already; the share is halved once it is in points. */
  halved: boolean;
  /** What happened, for the face of the card. */
  lines: Line[];
  /** The dice and the arithmetic. */
  working: Line[];
  checks: Check[];
  choices: Choice[];
  missing: MissingNumber[];
  /** Whether a second attack on a target in line is on offer. */
  secondAttack: boolean;
  /** Whether the result waits to be accepted, or was undone or discarded. Nothing is applied then. */
  withheld: "held" | "undone" | null;
  consequences: Record<Party, Consequence[]>;
}

/** Whether it is a critical, on a chart or only by the game system's own rules. */
export const isCritical = ({ result, systemCritical }: Outcome): boolean => result === "critical" || !!systemCritical;

/** The keys of the choices that hold a result until someone gives the word. */
export const HOLDS = ["fallen", "unready", "hold"] as const;
export type Hold = (typeof HOLDS)[number];
