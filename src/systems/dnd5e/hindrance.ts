// Puts what hinders an attacker into dnd5e's own attack roll, whoever posts that roll.
import { penaltyIn } from "../../rules/hands/hindrance.js";
import type { Host } from "../types.js";
import { guarded } from "./shapes.js";
import { gripOf } from "./weapons.js";

const PART = "@houseDamageHindrance";

/** The roll keeps the hindrance in its options, as `houseDamageHindrance`, for the report of the attack. */
export function hinderAttacks(host: Host): void {
  // This fires once without the dialog, and with it at every change of the attack mode.
  guarded(host, "dnd5e.postBuildAttackRollConfig", (process, roll) => {
    const activity = process.subject;
    if (!activity?.actor) return;
    const { actor, item } = activity;
    const mode = roll.options?.attackMode;
    const missile = activity.getActionType(mode).startsWith("r");
    const hindrance = host.hinder({ actor, item, missile, grip: gripOf(item, activity, mode) }, process);
    const points = penaltyIn(hindrance);
    roll.parts = [...(roll.parts ?? []).filter((part) => part !== PART), ...(points ? [PART] : [])];
    if (points) roll.data = { ...roll.data, houseDamageHindrance: -points };
    if (hindrance ?? roll.options?.houseDamageHindrance) (roll.options ??= {}).houseDamageHindrance = hindrance;
  });
}
