// What an attack would deal, as dnd5e's own damage roll and the features that it leaves to the table have it.
import { update } from "../../foundry/documents.js";
import type { RollHighShot } from "../../rules/hits/attack.js";
import { type Extra, readCritical, readDamage } from "./formula.js";
import { type Activity, type AttackChoices, type DamageRollConfig, item5e } from "./shapes.js";

export type AttackDamage = Pick<RollHighShot, "parts" | "criticalParts" | "mastery"> & { extras: Extra[] };

/** An attack's damage rolls, as they are for an ordinary hit and for a critical. */
export interface DamageRolls {
  ordinary: DamageRollConfig[];
  critical: DamageRollConfig[];
}

/** The ability modifier of the attack. */
const modifierOf = (roll: DamageRollConfig | undefined): number => Math.max(0, Math.floor(Number(roll?.data.mod) || 0));

/** dnd5e's Two-Weapon Fighting has no effect of its own. A table that has written the modifier in gets it only once. */
function withFightingStyle(roll: DamageRollConfig, { actor }: Activity, attackMode = ""): DamageRollConfig {
  const applies =
    roll.base &&
    attackMode.endsWith("offhand") &&
    modifierOf(roll) &&
    !roll.parts.some((part) => /@(abilities\.\w+\.)?mod\b/.test(part)) &&
    actor?.items.some((item) => item5e(item).identifier.endsWith("two-weapon-fighting"));
  return applies ? { ...roll, parts: [...roll.parts, "@mod"] } : roll;
}

/** `spent` stands in for ammunition that the attack has used up and deleted. */
export function damageRolls(activity: Activity, choices: AttackChoices, spent?: Item.Implementation): DamageRolls {
  const { ability, attackMode, ammunition: id } = choices;
  const ammunition = id ? (activity.actor?.items.get(id) ?? spent) : undefined;
  const rollsFor = (isCritical: boolean): DamageRollConfig[] =>
    activity.getDamageConfig({ ability, attackMode, ammunition, isCritical }).rolls.map((roll, index) => ({
      ...withFightingStyle(roll, activity, attackMode),
      choice: `${activity.id}.${index}`,
    }));
  return { ordinary: rollsFor(false), critical: rollsFor(true) };
}

/** Graze deals the ability modifier, and Cleave goes without it. Neither means anything where that is not positive. */
function masteryOf(rolls: DamageRollConfig[], kind: string | undefined): RollHighShot["mastery"] {
  const [first] = rolls;
  const points = modifierOf(first);
  const counts = kind === "graze" || (kind === "cleave" && first?.parts.some((part) => /@mod\b/.test(part)));
  return points && counts ? { kind, points } : undefined;
}

export function readAttackDamage({ ordinary, critical }: DamageRolls, choices: AttackChoices): AttackDamage {
  const criticalParts = readCritical(ordinary, critical);
  const mastery = masteryOf(ordinary, choices.mastery);
  return { ...readDamage(ordinary), ...(criticalParts.length > 0 && { criticalParts }), ...(mastery && { mastery }) };
}

/** Writes the flag that dnd5e's own damage dialog keeps, so that both go by the same choice. */
export async function rememberDamageType(item: Item.Implementation, choice: string, type: string): Promise<void> {
  const [, activity, index] = /^(\w+)\.(\d+)$/.exec(choice) ?? [];
  if (activity) await update(item, { [`flags.dnd5e.last.${activity}.damageType.${index}`]: type });
}
