// Damage through dnd5e's own methods, and its healing and rests.
import { update } from "../../foundry/documents.js";
import { sum } from "../../rules/dice.js";
import type { Damage } from "../../rules/hits/attack.js";
import { type HitPoints, totalHp } from "../../rules/wounds/patient.js";
import { checkedReport } from "../outside-changes.js";
import { replacedBy } from "../shots.js";
import type { Fields, Host, Stamp } from "../types.js";
import { holdBackSave, noteKeptOff } from "./concentration.js";
import { deathSaveFields, dyingOf, leaveDownedToSystem } from "./downed.js";
import { isTakenBack } from "./midi/support.js";
import { actor5e, type ApplyOptions, type Damage5e, guarded, on } from "./shapes.js";
import { shotsBehind } from "./suppress.js";

const VALUE = "system.attributes.hp.value";
const TEMP = "system.attributes.hp.temp";

/** The options of our own calls to `applyDamage`. */
const ownCalls = new WeakSet<ApplyOptions>();

const afterUpdates = ({ stable, ...before }: HitPoints, updates: Fields): HitPoints => ({
  ...before,
  ...(stable && updates[VALUE] === before.value && { stable }),
  value: Number(updates[VALUE]),
  temp: Number(updates[TEMP]),
});

export function hitPoints(actor: Actor.Implementation): HitPoints | null {
  const hp = actor5e(actor).system.attributes?.hp;
  if (!hp?.effectiveMax) return null;
  return { value: hp.value ?? 0, temp: hp.temp ?? 0, max: hp.effectiveMax, ...dyingOf(actor) };
}

/** The arguments for `applyDamage`. dnd5e can ignore resistances only per call, so mixed damage is resisted first. */
function request(actor: Actor.Implementation, damage: Damage[]): [Damage5e[], ApplyOptions] {
  const those = (direct: boolean): Damage5e[] =>
    damage
      .filter((part) => part.direct === direct)
      .map(({ points, type, properties }) => ({ value: points, type, properties: new Set(properties) }));
  const [direct, resistible] = [those(true), those(false)];
  if (!direct.length) return [resistible, {}];
  const resisted = (resistible.length && actor5e(actor).calculateDamage(resistible, {})) || [];
  return [[...direct, ...resisted], { ignore: true }];
}

export function preview(actor: Actor.Implementation, damage: Damage[]): number {
  const taken = actor5e(actor).calculateDamage(...request(actor, damage)) || [];
  return Math.max(0, Math.floor(sum(taken.map(({ value }) => value))));
}

export async function deal(actor: Actor.Implementation, damage: Damage[], stamp: Stamp): Promise<void> {
  const before = hitPoints(actor);
  if (!before) return update(actor, stamp({ value: 0, temp: 0, max: 0 }));
  const [damages, options] = request(actor, damage);
  ownCalls.add(options);
  const seen: { stamped?: true; failure?: { error: unknown }; release?: () => void } = {};
  // Registered last, so that it sees what other modules made of the update.
  const stop = on("dnd5e.preApplyDamage", (_actor, _amount, updates, given) => {
    if (given !== options) return true;
    try {
      const after = afterUpdates(before, updates);
      Object.assign(updates, stamp(after));
      seen.stamped = true;
      const lost = totalHp(before) - totalHp(after);
      noteKeptOff(actor, () => (after.value > 0 ? preview(actor, damage) - lost : 0));
      seen.release = holdBackSave(actor);
    } catch (error) {
      // Core would log it and go on, and the damage would land without its stamp.
      seen.failure = { error };
    }
    return !seen.failure;
  });
  try {
    await actor5e(actor).applyDamage(damages, options);
  } finally {
    stop();
    seen.release?.();
  }
  if (seen.failure) throw seen.failure.error;
  // Another module cancelled the damage, so the hit took nothing.
  if (!seen.stamped) {
    noteKeptOff(actor, () => Infinity);
    return update(actor, stamp(before));
  }
  if (before.value === hitPoints(actor)?.value) return;
  await leaveDownedToSystem(actor);
  if (before.stable) await actor.toggleStatusEffect("stable", { active: false });
}

export async function setHitPoints(
  actor: Actor.Implementation,
  hp: HitPoints,
  fields: Fields,
  restoring = false,
): Promise<void> {
  const before = hitPoints(actor);
  const changes = { [VALUE]: hp.value, [TEMP]: hp.temp, ...deathSaveFields(actor, hp), ...fields };
  await update(actor, changes, { dnd5e: { concentrationCheck: false } });
  if (restoring) return;
  if (hp.value !== before?.value || hp.failed !== before.failed) await leaveDownedToSystem(actor);
  if (hp.stable !== before?.stable) await actor.toggleStatusEffect("stable", { active: !!hp.stable });
}

/** Notes the whole amount of damage and healing that is not ours, since dnd5e stops at 0 and at the maximum. */
export function reportDamage(host: Host): void {
  guarded(host, "dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    const before = !ownCalls.has(options) && options.isDelta !== false && hitPoints(actor);
    if (!before || (amount < 0 && isTakenBack(options))) return;
    const report = { points: amount, ...(amount > 0 && replacedBy(shotsBehind(options), actor)) };
    const change = { before, after: afterUpdates(before, updates), negative: false };
    Object.assign(updates, checkedReport(actor, report, change));
  });
}

export function reportCare(host: Host): void {
  guarded(host, "dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    // A bare number, as typed into the token's bar, is a correction and no healing.
    const typed = options.ignore === true && !options.multiplier;
    if (amount < 0 && !typed && !isTakenBack(options)) Object.assign(updates, host.care(actor, "healed"));
  });

  // Written after the rest's own update, since dnd5e lists every number changed in that one on its rest card.
  guarded(host, "dnd5e.restCompleted", async (actor, { longRest }) => {
    const fields = longRest ? host.care(actor, "rested") : {};
    if (Object.keys(fields).length) await update(actor, fields);
  });
}
