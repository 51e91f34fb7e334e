// Modern20's hit points, and the states that they bring. Its own way to apply damage is closed to modules,
// so this sets what that would set, and tells the system not to set it again.
import { update } from "../../foundry/documents.js";
import { getSetting } from "../../foundry/settings.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { OUR_CHANGE } from "../d20/healing.js";
import { at, numberAt } from "../data.js";
import generic from "../generic/index.js";
import { givenValue } from "../given.js";
import type { HpChange } from "../outside-changes.js";
import type { Fields } from "../types.js";
import { isCharacter, typeOf } from "./creature.js";

/** Null where the GM gave hit points by profile or path, and for an actor in a shape that we do not know. */
function ownHitPoints(actor: Actor.Implementation): HitPoints | null {
  const part = (key: string): number | null => numberAt(actor.system, `hp.${key}`);
  const value = part("value") ?? part("max");
  if (value === null || givenValue(actor, "hp")) return null;
  const stable = value < 0 && value > deadAt(actor) && actor.statuses.has("stable");
  return { value, temp: part("temp") ?? 0, max: part("max") ?? value, ...(stable && { stable }) };
}

export const hitPoints = (actor: Actor.Implementation): HitPoints | null =>
  ownHitPoints(actor) ?? generic.hitPoints(actor);

export const deadAt = (actor: Actor.Implementation): number =>
  ["construct", "undead"].includes(typeOf(actor)) ? 0 : -10;

/** What an update does to hit points; null if it leaves them out. */
export function changeIn(actor: Actor.Implementation, changes: object): HpChange | null {
  const before = at(changes, "system.hp") ? ownHitPoints(actor) : null;
  if (!before) return null;
  const part = (key: "value" | "temp"): number => numberAt(changes, `system.hp.${key}`) ?? before[key];
  return { before, after: { ...before, value: part("value"), temp: part("temp") }, negative: true };
}

/** The statuses that some hit points bring, each on or off. */
function statusesAt(actor: Actor.Implementation, value: number, stable: boolean): Record<string, boolean> {
  const dead = value <= deadAt(actor);
  const down = !dead && value < 0;
  // A stable character who has come round is disabled.
  const awake = down && stable && actor.statuses.has("stable") && !actor.statuses.has("unconscious");
  const disabled = awake || (!dead && value === 0);
  return { dead, disabled, dying: down && !stable, stable: down && stable, unconscious: down && !awake };
}

export async function setHitPoints(
  actor: Actor.Implementation,
  hp: HitPoints,
  fields: Fields,
  restoring = false,
): Promise<void> {
  const before = ownHitPoints(actor);
  if (!before) return generic.setHitPoints(actor, hp, fields);
  const lost = !restoring && hp.value < before.value;
  const recovering = hp.value < 0 && !lost && at(actor.system, "hp.recovering") === true;
  const own = { value: hp.value, ...(isCharacter(actor) && { temp: hp.temp, recovering }) };
  const stable = actor.statuses.has("stable");
  const writer = getSetting("writer");
  await update(actor, { "system.hp": own, ...fields }, { ...OUR_CHANGE, modern20HitPoints: true });
  // A write that arrived after another tab had taken over is taken back, so it must bring no statuses.
  if (restoring || getSetting("writer") !== writer) return;

  const was = statusesAt(actor, before.value, stable);
  for (const [id, active] of Object.entries(statusesAt(actor, hp.value, !!hp.stable))) {
    // Leave alone a status that has another cause, such as a chart's death or a sleep spell.
    const changed = was[id] !== active || (lost && active);
    if (changed && actor.statuses.has(id) !== active)
      await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
  }
}
