// The shooting and melee rolls. The source replaces damage only, so these are supplied.
import type { RepChart, RepModifier } from "../charts/types.js";
import type { RepShot } from "../hits/attack.js";
import type { CombatantSnapshot } from "../combatant.js";
import type { Party } from "../hits/outcome.js";
import { ARMS, armsOf, modifiersFor, pointsOf, type RepSide } from "./traits.js";

/** The circumstances under which a total of 9 misses, and the further ones under which an 8 does. */
const SPOILS_NINE = ["cover", "rush", "thirdTarget"];
const SPOILS_EIGHT = ["fast", "concealed", "prone", "charging", "secondTarget"];

/** What a shooter can declare. */
export const SHOOTING_CIRCUMSTANCES = ["cover", "concealed", "prone", "charging", "rush", "fast"] as const;

/** The cap on one side's melee dice, whatever Rep was typed. */
const MOST_DICE = 50;

/** The total that hits, and the circumstances that raised it from 8. */
export function shootingNeeds({ circumstances, order }: RepShot, prone: boolean): { total: number; reasons: string[] } {
  const all = [...circumstances, prone && "prone", order > 1 && "secondTarget", order > 2 && "thirdTarget"];
  const among = (spoilers: string[]): string[] => spoilers.filter((id) => all.includes(id));
  const [nine, eight] = [among(SPOILS_NINE), among(SPOILS_EIGHT)];
  return nine.length ? { total: 10, reasons: nine } : { total: eight.length ? 9 : 8, reasons: eight };
}

/** A side as it stands in one round. Circumstances such as `attacker.twoHanded` say how it is armed. */
export function sideOf(
  party: Party,
  { rep }: Pick<CombatantSnapshot, "rep">,
  circumstances: RepShot["circumstances"],
): RepSide {
  const arms = ARMS.find((id) => circumstances.includes(`${party}.${id}`)) ?? armsOf(rep.traits);
  const prone = rep.prone || (party === "target" && circumstances.includes("prone"));
  const rest = rep.traits.filter((trait) => !ARMS.some((id) => id === trait));
  return { size: rep.size, traits: [...rest, arms, ...(prone ? ["prone"] : [])] };
}

/** The dice that a side rolls in melee, from its Rep as it stands. */
export function meleeDice(
  chart: RepChart,
  rep: number,
  side: RepSide,
  opponent: RepSide,
): { dice: number; modifiers: RepModifier[] } {
  const modifiers = modifiersFor(chart, "meleeDice", side, opponent);
  return { dice: Math.min(MOST_DICE, Math.max(1, rep + pointsOf(modifiers))), modifiers };
}
