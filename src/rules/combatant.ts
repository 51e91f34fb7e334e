// What a card stores of its attacker and its targets.
import * as v from "valibot";
import { bodyPlanSchema } from "./charts/schema.js";
import { amount, count, flag, side, text, whole } from "./fields.js";
import { FORMAT_1_BIPED } from "./format-1.js";
import { refSchema } from "./hits/attack.js";
import { STATUS_ORDER } from "./rep/status.js";
import { FINGERS } from "./wounds/harm.js";
import { CONDITIONS } from "./wounds/patient.js";

/** A snapshot of the attacker or the target. Every client can read it, so it has no hidden name and no hit points. */
const combatantSchema = v.object({
  ...refSchema.entries,
  /** The name that everyone may see; empty when there is none. */
  name: text,
  playerOwned: flag,
  eyeProtection: flag,
  /** Its Rep numbers, if any. `figure` marks a Rep figure, which uses the Rep tables whatever hits it. */
  rep: v.object({
    figure: flag,
    rep: v.nullable(whole),
    lost: count,
    size: whole,
    traits: v.array(text),
    prone: flag,
    status: v.optional(v.picklist(STATUS_ORDER)),
  }),
  /** A legendary or otherwise important NPC. */
  important: v.optional(flag),
  /** Whether a push of one square away from the other side would meet something impassable. */
  cornered: flag,
  /** Its size category, where the system has them: Medium is 0, Small -1 and Large 1. */
  sizeCategory: v.optional(whole),
  /** Where DCs rise with level: what its level adds to those of the wounds that it causes. */
  dcShift: v.optional(whole),
});
export type CombatantSnapshot = v.InferOutput<typeof combatantSchema>;

export const attackerSchema = v.object({
  ...combatantSchema.entries,
  /** Whether its weapon was stuck in someone when it attacked. */
  weaponStuck: flag,
});
export type Attacker = v.InferOutput<typeof attackerSchema>;

export const targetSchema = v.object({
  ...combatantSchema.entries,
  body: v.optional(bodyPlanSchema, FORMAT_1_BIPED),
  /** The armoured zones' ids, each with its armour value. */
  armor: v.record(text, count),
  immuneToCriticals: flag,
  /** For one immune to the charts' criticals: what becomes of the game system's own. */
  onCritical: v.optional(v.picklist(["ordinary", "doubleDice"])),
  /** Unable to defend itself, and so near that every hit is a critical. */
  helpless: v.optional(flag),
  bloodless: flag,
  immuneToConditions: v.optional(v.array(v.picklist(CONDITIONS))),
  withinReach: flag,
  /** Whether the attacker would meet something impassable if it lost a melee round to this target. */
  cornersAttacker: flag,
  /** The fingers and eyes that it had lost before this hit. */
  lostFingers: v.object({ left: v.array(v.picklist(FINGERS)), right: v.array(v.picklist(FINGERS)) }),
  lostEyes: v.array(side),
  /** For the wound levels of roll-under games, where STR and CON are known. */
  capacity: v.nullable(v.object({ str: amount, con: amount, tallies: v.record(text, count) })),
});
export type Target = v.InferOutput<typeof targetSchema>;
