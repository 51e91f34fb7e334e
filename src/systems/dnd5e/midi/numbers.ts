// What the bridge notes on Midi's rolls and in its options, since those travel to the GM and are stored with its cards.
import * as v from "valibot";
import { count, flag, text } from "../../../rules/fields.js";
import { type Damage, damageSchema } from "../../../rules/hits/attack.js";
import { at } from "../../data.js";
import type { CardHit, DamageOptions, Workflow } from "./shapes.js";

const damages = v.array(damageSchema);

/** `shared` is what the card's rolls say for all targets. `own` is what Midi rolled, and `plain` that without a critical. */
const numbersSchema = v.object({ source: text, shared: damages, own: damages, plain: damages });
export type Numbers = v.InferOutput<typeof numbersSchema>;

/** The numbers on some damage rolls; null if the attack was left to Midi. */
export const numbersOn = (rolls: readonly unknown[]): Numbers | null =>
  rolls.map((roll) => at(roll, "options.houseDamage")).find((value) => v.is(numbersSchema, value)) ?? null;

/** The same for a workflow on this client, whose rolls a macro may yet replace. */
export const workflowNumbers = new WeakMap<Workflow, Numbers>();

/** What stands for the weapon's damage to one target. */
export function weaponDamage({ own, plain }: Omit<Numbers, "shared">, hit: CardHit | null): Damage[] {
  if (!hit || hit.state === "theirs") return own;
  return hit.state === "theirsNoCritical" ? plain : hit.damage;
}

/** One target's damage as it was calculated. `points` is its total after resistances, and `temp` the temporary hit points that it met. */
const markSchema = v.object({ source: text, given: damages, added: damages, halved: flag, points: count, temp: count });
export type Mark = v.InferOutput<typeof markSchema>;

/** The marks of calls that come from dnd5e's tray, whose options never leave this client. */
const local = new WeakMap<DamageOptions, Mark>();

export function setMark(options: DamageOptions, mark: Mark): void {
  if (options.midi) options.midi.houseDamage = mark;
  local.set(options, mark);
}

export function clearMark(options: DamageOptions): void {
  delete options.midi?.houseDamage;
  local.delete(options);
}

export function markOf(options: DamageOptions): Mark | null {
  const stored = options.midi?.houseDamage;
  return local.get(options) ?? (v.is(markSchema, stored) ? stored : null);
}
