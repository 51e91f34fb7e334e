// A creature's numbers under its conditions. Modern20 never changes the printed ones, but adds effects at each roll.
import { at, listAt, numberAt, textAt } from "../data.js";

/** What the active effects add to one of the bonuses that a character would have. */
function bonus(actor: Actor.Implementation, key: string): number {
  return listAt(actor, "effects")
    .filter((effect) => at(effect, "active"))
    .flatMap((effect) => listAt(effect, at(effect, "system.changes") ? "system.changes" : "changes"))
    .filter((change) => at(change, "key") === `system.bonuses.${key}` && (textAt(change, "type") || "add") === "add")
    .reduce((total: number, change) => total + (numberAt(change, "value") ?? 0), 0);
}

/** An ability's modifier as printed, and as it is now. */
function modifiers(actor: Actor.Implementation, ability: string): [number, number] {
  const score = numberAt(actor.system, `abilities.${ability}`);
  if (score === null) return [0, 0];
  return [Math.floor(score / 2) - 5, Math.floor((score + bonus(actor, `abilities.${ability}`)) / 2) - 5];
}

/** What conditions add to an ability's modifier. */
export function abilityShift(actor: Actor.Implementation, ability: string): number {
  const [printed, now] = modifiers(actor, ability);
  return now - printed;
}

/** What conditions add to the printed number at a path. */
function conditionShift(actor: Actor.Implementation, path: string): number {
  if (path.startsWith("saves.")) return bonus(actor, path) + abilityShift(actor, path === "saves.ref" ? "dex" : "con");
  if (!path.startsWith("defense.")) return 0;
  const [printed, now] = modifiers(actor, "dex");
  return bonus(actor, "defense") + (bonus(actor, "loseDexBonus") > 0 ? Math.min(now, 0) : now) - printed;
}

/** A printed number as conditions leave it. */
export function printedNow(actor: Actor.Implementation, path: string): number | null {
  const value = numberAt(actor.system, path);
  return value === null ? null : value + conditionShift(actor, path);
}
