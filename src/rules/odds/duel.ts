// One attacker, one weapon and one unhurt target: the question that the odds answer.
import type { ChartSet } from "../charts/types.js";
import type { DiceSum } from "../dice.js";
import type { Weapon } from "../hits/attack.js";
import type { Attacker, Target } from "../combatant.js";
import type { Options } from "../options.js";
import type { HitPoints, Vitals } from "../wounds/patient.js";

export interface RollHighAttack {
  kind: "rollHigh";
  bonus: number;
  ac: number;
  damage: DiceSum;
  /** The lowest natural roll that threatens the system's critical. */
  threat: number;
  /** The system's own critical: doubled dice, a multiplier that must be confirmed, or none. */
  critical: "dice" | "none" | number;
  /** It has degrees of success, which then take the place of `threat` and `critical`. */
  degrees?: boolean;
}

export interface RollUnderAttack {
  kind: "rollUnder";
  needed: number;
  /** -1 for a weapon rated 1d6-1. */
  dice: number;
  /** The shooter's Luck; 0 for one who never tries it. */
  luck: number;
}

export interface Duel {
  attack: RollHighAttack | RollUnderAttack | { kind: "rep" };
  weapon: Weapon & { chart: string };
  attacker: Attacker;
  target: Target;
  vitals: Vitals & { hp: HitPoints };
  /** The target's bonuses, and whether a natural 20 or 1 decides a save. */
  saves: { fort: number; reflex: number; naturals: boolean };
  /** Weapon damage counts by this percentage, rounded down, and then less the reduction. */
  resistance: { percent: number; reduction: number };
  options: Options;
  charts: ChartSet;
}

/** A combatant's Rep numbers, as a card holds them. */
export type RepFacts = Attacker["rep"];

export const NO_REP: RepFacts = { figure: false, rep: null, lost: 0, size: 0, traits: [], prone: false };

/** An attacker who is on no map. Blood in the eyes changes none of the odds, so nobody saves against it. */
export function plainAttacker(rep: RepFacts): Attacker {
  const nobody = { actor: null, token: null, name: "", playerOwned: false };
  return { ...nobody, eyeProtection: true, rep, cornered: false, weaponStuck: false };
}

/** An unhurt target that is on no map. */
export function plainTarget(facts: Pick<Target, "body"> & Partial<Target>): Target {
  return {
    ...plainAttacker(NO_REP),
    armor: {},
    immuneToCriticals: false,
    bloodless: false,
    withinReach: false,
    cornersAttacker: false,
    lostFingers: { left: [], right: [] },
    lostEyes: [],
    capacity: null,
    ...facts,
  };
}
