// All that the rules know of one actor's health.
import * as v from "valibot";
import { amount, count, flag, text } from "../fields.js";
import type { Harm } from "./harm.js";

/** The game system's own conditions that the rules set. */
export const CONDITIONS = ["dead", "unconscious", "prone", "blind", "paralyzed"] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface HitPoints {
  value: number;
  temp: number;
  max: number;
  /** Down, but no longer dying, on a system that tells the two apart. Any loss ends it. */
  stable?: true;
  /** The death saves that it has failed and made at 0 hit points, where there are any. */
  failed?: number;
  made?: number;
}

/** Hit points, temporary ones included. */
export const totalHp = (hp: HitPoints | null): number => (hp ? hp.value + hp.temp : 0);

export const hitPointsSchema = v.nullable(
  v.object({
    value: amount,
    temp: amount,
    max: amount,
    stable: v.exactOptional(v.literal(true)),
    failed: v.exactOptional(count),
    made: v.exactOptional(count),
  }),
);

/**
 * What happens at 0 hit points by fifth edition's rules. A form with hit points of its own only `reverts`. One who is
 * `dying` falls unconscious, and the rest is left to the game system.
 */
export const AT_ZERO = ["deathSaves", "defeated", "reverts", "dying"] as const;
export type AtZero = (typeof AT_ZERO)[number];

/** What the game system and the profile say about a body. */
export interface Vitals {
  /** Null for an actor without hit points. */
  hp: HitPoints | null;
  /** The hit points at which the system calls it dead; null where hit points stop at 0. */
  deadAt: number | null;
  con: number | null;
  /** Walking speed in feet, wounds included. */
  speed: number | null;
  /** Defeated at 0 hit points, where they stop there. */
  npc: boolean;
  /** Null or left out where fifth edition's rules do not hold. */
  atZero?: AtZero | null;
  playerOwned: boolean;
  /** Its death waits for the GM as a player character's does. */
  important?: boolean;
  /** Neither bleeds nor runs death clocks. */
  bloodless: boolean;
  immune: Condition[];
}

/** What a hit, or a wound's bleeding, has cost: all that undoing it gives back. */
export const hpLossSchema = v.object({
  hp: amount,
  temp: amount,
  /** Blood lost. */
  blood: amount,
  /** Bleeding taken at 0 hit points, where they stop there. */
  under: amount,
});
export type HpLoss = v.InferOutput<typeof hpLossSchema>;

export const causeSchema = v.object({
  condition: v.picklist(CONDITIONS),
  reason: v.picklist([
    "chart",
    "knockout",
    "faint",
    "clock",
    "bledOut",
    "defeated",
    "harm",
    "dying",
    "outright",
    "deathSaves",
  ]),
  hit: v.nullable(text),
  /** When it ends by itself. */
  until: v.nullable(amount),
  /** A death that waits for the GM. */
  waiting: flag,
  /** The actor had the condition before we set it, so we never clear it. */
  foreign: flag,
});
/** Why an actor has one of the system's conditions. */
export type Cause = v.InferOutput<typeof causeSchema>;

/** The running totals, kept in one flag on the actor so that they change in the same update as its hit points. */
export const ledgerSchema = v.object({
  /** The patient's own clock, in seconds. In combat it stands at the start of the current round. */
  age: amount,
  /** The `age` up to which bleeding has been applied. */
  bledTo: amount,
  /** The latest world time counted. */
  world: amount,
  /**
   * The combat whose rounds drive the clock, and its latest round counted. `step` is the seconds by which the world
   * clock is ahead of that round, or behind it, while only one of the two has arrived.
   */
  combat: v.nullable(v.object({ id: text, round: count, step: v.optional(amount) })),
  /** The seconds of a time jump that wait for the GM's decision. */
  held: amount,
  /** Nothing bleeds or runs out, so the clock stands still. */
  idle: flag,
  /** Hit points, temporary ones included, as last seen. A difference is damage or healing from elsewhere. */
  seenHp: v.nullable(amount),
  /** The totals of `HpLoss.blood` and `HpLoss.under`. */
  blood: amount,
  under: amount,
  /** What each wound has cost since its hit, by `lossId`. `tolls` is their stored key. */
  tolls: v.array(v.object({ id: text, ...hpLossSchema.entries })),
  causes: v.array(causeSchema),
  /** The ids of the hits whose killing blow waits for the GM. */
  blows: v.optional(v.array(text)),
  /** Roll-under damage by zone id. */
  tallies: v.array(v.object({ zone: text, points: count })),
  /** Feet moved in the round or drag named by `stretch`, and what that has already cost. `since` is in real time. */
  moved: v.nullable(v.object({ stretch: text, since: v.optional(amount), feet: amount, hurt: flag, strained: flag })),
  /** Set in a form that has hit points of its own: what corrections owe the own body's, and whether those are full. */
  parked: v.optional(v.object({ value: amount, temp: amount, full: flag })),
  luckSpent: count,
  /** The combat round of this actor's last Treat Injury attempt, and of its last pull at a weapon. */
  tried: v.object({ treat: text, pull: text }),
  /** How many of the system's healings and long rests have been acted on. */
  care: v.object({ healed: count, rested: count }),
});
export type Ledger = v.InferOutput<typeof ledgerSchema>;

export const talliesByZone = (tallies: Ledger["tallies"]): Record<string, number> =>
  Object.fromEntries(tallies.map(({ zone, points }) => [zone, points]));

/** The conditions that we have set. */
export const ourConditions = ({ causes }: Ledger): Condition[] =>
  causes.flatMap(({ condition, foreign, waiting }) => (foreign || waiting ? [] : condition));

export interface Patient {
  vitals: Vitals;
  /** The harms in force, and those whose effects are disabled. */
  harms: Harm[];
  suspended?: Harm[];
  conditions: Condition[];
  ledger: Ledger;
}

export function newLedger(): Ledger {
  return {
    age: 0,
    bledTo: 0,
    world: 0,
    combat: null,
    held: 0,
    idle: true,
    seenHp: null,
    blood: 0,
    under: 0,
    tolls: [],
    causes: [],
    tallies: [],
    moved: null,
    luckSpent: 0,
    tried: { treat: "", pull: "" },
    care: { healed: 0, rested: 0 },
  };
}

/** What wounds take off one speed. It is scaled and halved first, then capped, then reduced, and stops at 0. */
export interface Slowing {
  /** The share of its legs that a many-legged creature can still use; left out if it has them all. */
  legsLeft?: number;
  halfSpeed: boolean;
  /** The most feet left, if there is a limit. */
  speedCap: number | null;
  feet: number;
}

/** The speeds besides walking. */
export const OTHER_SPEEDS = ["fly", "swim", "climb", "burrow"] as const;
export type OtherSpeed = (typeof OTHER_SPEEDS)[number];

/** What wounds take off an actor's numbers. As a `Slowing`, it is that of walking. */
export interface Penalty extends Slowing {
  /** The other speeds that are slowed, whether or not the actor has them. */
  speeds?: Partial<Record<OtherSpeed, Slowing>>;
  /** Points off attack rolls. */
  attack: number;
  charisma: number;
}

/** A speed in feet under a penalty. */
export function slowed(feet: number, penalty: Slowing | Penalty): number {
  const share = (penalty.legsLeft ?? 1) * (penalty.halfSpeed ? 0.5 : 1);
  const base = share < 1 ? Math.floor(feet * share + 1e-9) : feet;
  return Math.max(0, Math.min(base, penalty.speedCap ?? base) - penalty.feet);
}
