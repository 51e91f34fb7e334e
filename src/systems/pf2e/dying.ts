// pf2e's Dying, for a character whom House Damage fells or hits while down. Recovery checks and death stay with the table.
import * as v from "valibot";
import { update } from "../../foundry/documents.js";
import { readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { count, flag, text } from "../../rules/fields.js";
import { numberAt } from "../data.js";
import type { HitDamage } from "../types.js";
import { pf2eActor } from "./api.js";
import { addCondition, conditionItems, removeConditions } from "./condition-items.js";

const VALUE = "system.value.value";

/** On the condition: whether we set it, and what each hit has added to its value. */
const blowsSchema = v.object({ ours: flag, hits: v.record(text, count) });
type Blows = v.InferOutput<typeof blowsSchema>;

function blowsOn(dying: Item.Implementation): Blows {
  const blows = readRecord(dying, "blows", blowsSchema);
  return blows && blows !== UNREADABLE ? blows : { ours: false, hits: {} };
}

const isDown = (actor: Actor.Implementation): boolean =>
  pf2eActor(actor).type === "character" && numberAt(actor, "system.attributes.hp.value") === 0;

const woundedOf = (actor: Actor.Implementation): number => numberAt(actor, "system.attributes.wounded.value") ?? 0;

async function addDying(actor: Actor.Implementation, value: number, hits: Blows["hits"]): Promise<void> {
  if (!isDown(actor) || actor.statuses.has("dead") || conditionItems(actor, "dying").length) return;
  await addCondition(actor, "dying", { [VALUE]: value, ...recordFields("blows", { ours: true, hits }) });
}

/** Does nothing unless the actor is a character at 0 hit points. */
export const beginDying = (actor: Actor.Implementation): Promise<void> => addDying(actor, 1 + woundedOf(actor), {});

/** Ends the Dying that we set. One who was `healed` becomes Wounded, as one whose fall is taken back does not. */
export async function endDying(actor: Actor.Implementation, healed: boolean): Promise<void> {
  const ours = conditionItems(actor, "dying").filter((dying) => blowsOn(dying).ours);
  await removeConditions(actor, ours);
  if (ours.length && healed && !isDown(actor)) await pf2eActor(actor).increaseCondition("wounded");
}

/** A hit counts 1 towards Dying, and a critical 2. The fall itself has counted the first. */
export async function afterDamage(actor: Actor.Implementation, damage: HitDamage): Promise<void> {
  const { hit, points, before, critical, drewBlood } = damage;
  if (points === before || !isDown(actor)) return;
  const steps = points ? (critical ? 2 : 1) : 0;
  const [dying] = conditionItems(actor, "dying");
  if (!dying) {
    const value = steps + woundedOf(actor);
    // A correction to an old hit does not fell again one who has become stable since.
    return steps && !before ? addDying(actor, value, { [hit]: value }) : undefined;
  }
  const { ours, hits } = blowsOn(dying);
  if (before && steps) return;
  const added = Math.max(0, steps - Number(!!drewBlood));
  const value = (numberAt(dying._source, VALUE) ?? 1) + added - (hits[hit] ?? 0);
  if (value <= 0) return removeConditions(actor, [dying]);
  if (added !== (hits[hit] ?? 0))
    await update(dying, { [VALUE]: value, ...recordFields("blows", { ours, hits: { ...hits, [hit]: added } }) });
}
