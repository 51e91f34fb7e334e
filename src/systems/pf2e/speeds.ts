// A pf2e creature's speeds. They moved from `attributes.speed` to `movement.speeds` during version 7.
import { sum } from "../../rules/dice.js";
import type { OtherSpeed } from "../../rules/wounds/patient.js";
import { at, listAt, numberAt, textAt } from "../data.js";

export type Speed = "land" | OtherSpeed;

/** The slug of our modifier to a speed. */
export const SLOWED = "house-damage-slowed";

function statisticOf(actor: Actor.Implementation, speed: Speed): unknown {
  if (at(actor, "system.movement.speeds")) return at(actor, `system.movement.speeds.${speed}`);
  const land = at(actor, "system.attributes.speed");
  return speed === "land" ? land : listAt(land, "otherSpeeds").find((other) => textAt(other, "type") === speed);
}

/**
 * A speed in feet, with wounds or without; null for one that the creature lacks. It is added up here, because pf2e
 * shows no speed under 5 feet.
 */
export function speedOf(actor: Actor.Implementation, speed: Speed, wounds: boolean): number | null {
  const statistic = statisticOf(actor, speed);
  const base = numberAt(statistic, "base") ?? numberAt(statistic, "value");
  if (base === null) return null;
  const total = (ours: boolean): number =>
    sum(
      listAt(statistic, "modifiers")
        .filter((modifier) => at(modifier, "enabled") !== false && (textAt(modifier, "slug") === SLOWED) === ours)
        .map((modifier) => numberAt(modifier, "modifier") ?? 0),
    );
  const whole = base && Math.max(5, base + total(false));
  return wounds ? Math.max(0, whole + total(true)) : whole;
}
