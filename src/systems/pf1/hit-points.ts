// pf1's hit points. Under its Wounds and Vigor variant, both pools together stand for them.
import { update } from "../../foundry/documents.js";
import { foreignSetting } from "../../foundry/settings.js";
import { sum } from "../../rules/dice.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { OUR_CHANGE } from "../d20/healing.js";
import { at, numberAt, textAt } from "../data.js";
import type { HpChange } from "../outside-changes.js";
import type { Fields } from "../types.js";
import { kindsOf } from "./traits.js";

function usesVigor(actor: Actor.Implementation): boolean {
  const variant = textAt(actor, "type") === "npc" ? "npc" : "pc";
  return at(foreignSetting("pf1", "healthConfig"), `variants.${variant}.useWoundsAndVigor`) === true;
}

function pool(actor: Actor.Implementation, name: string): HitPoints {
  const part = (key: string): number => numberAt(actor, `system.attributes.${name}.${key}`) ?? 0;
  return { value: part("value"), temp: part("temp"), max: part("max") };
}

export function hitPoints(actor: Actor.Implementation): HitPoints | null {
  if (numberAt(actor, "system.attributes.hp.value") === null) return null;
  if (!usesVigor(actor)) return pool(actor, "hp");
  const [vigor, wounds] = [pool(actor, "vigor"), pool(actor, "wounds")];
  return { value: vigor.value + wounds.value, temp: vigor.temp, max: vigor.max + wounds.max };
}

/** What an update does to hit points; null for an update of something else. */
export function changeIn(actor: Actor.Implementation, changes: object): HpChange | null {
  const pools = (usesVigor(actor) ? ["vigor", "wounds"] : ["hp"]).map((name) => `system.attributes.${name}`);
  // Healing an unhurt actor sends an empty update.
  const empty = Object.keys(changes).every((key) => key === "_id");
  const before = empty || pools.some((path) => at(changes, path)) ? hitPoints(actor) : null;
  if (!before) return null;
  // pf1 has turned each new value into its offset from the maximum.
  const shifts = pools.map((path) => {
    const offset = numberAt(actor, `${path}.offset`) ?? 0;
    return (numberAt(changes, `${path}.offset`) ?? offset) - offset;
  });
  const temp = numberAt(changes, `${pools[0]}.temp`) ?? before.temp;
  return { before, after: { ...before, value: before.value + sum(shifts), temp }, negative: true };
}

/** Minus Constitution; the undead, constructs and whatever else has none are destroyed at 0. */
export function deadAt(actor: Actor.Implementation): number {
  if (usesVigor(actor) || kindsOf(actor).some((kind) => kind === "undead" || kind === "construct")) return 0;
  return 0 - (numberAt(actor, "system.abilities.con.total") ?? 0);
}

/** Vigor is lost first, and wounds are healed first. */
function vigorFields(actor: Actor.Implementation, { value, temp }: HitPoints): Fields {
  const [vigor, wounds] = [pool(actor, "vigor"), pool(actor, "wounds")];
  const left = Math.min(
    value,
    value < vigor.value + wounds.value ? wounds.value : Math.min(wounds.max, value - vigor.value),
  );
  return { vigor: { value: value - left, temp }, wounds: { value: left } };
}

/** Writes values, which pf1 turns into offsets. Its `applyDamage` would open a dialog while Shift is held. */
export function setHitPoints(actor: Actor.Implementation, hp: HitPoints, fields: Fields): Promise<void> {
  const attributes = usesVigor(actor) ? vigorFields(actor, hp) : { hp: { value: hp.value, temp: hp.temp } };
  return update(actor, { "system.attributes": attributes, ...fields }, { ...OUR_CHANGE });
}
