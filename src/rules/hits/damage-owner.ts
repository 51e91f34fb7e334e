// Who deals a roll-high attack's damage.
import type { HitOptions } from "../options.js";
import type { RollHighShot, Weapon } from "./attack.js";
import type { DamageOwner } from "./outcome.js";

/** Whether the attack stays with its game system, unless it meets a Rep figure. */
export const staysWithSystem = (shot: RollHighShot, weapon: Weapon): boolean =>
  !shot.own && (shot.exempt || weapon.chart === null || !shot.parts.length);

/** Who deals the damage of a hit that takes no critical chart. */
export function ordinaryDamageOwner(
  shot: RollHighShot,
  { weapon, options }: { weapon: Weapon; options: HitOptions },
  systemCritical = shot.critical,
): DamageOwner {
  if (shot.own) return "ours";
  if (staysWithSystem(shot, weapon) || (systemCritical && !options.criticalCharts)) return "system";
  if (options.marginChart) return "ours";
  return options.criticalCharts ? "systemNoCritical" : "system";
}
