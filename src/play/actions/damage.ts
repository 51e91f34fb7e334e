// What an attacker's owner does about a hit's damage that also touches the attacker: its features and its weapon.
import * as v from "valibot";
import { actorAt, findItem, update } from "../../foundry/documents.js";
import { flagFields, rawFlag } from "../../foundry/records.js";
import type { Card } from "../../rules/hits/card.js";
import { activeSystem } from "../../systems/registry.js";
import type { DamageFeature } from "../../systems/types.js";

const KEPT_FEATURES = 8;

const lastFeatures = (actor: Actor.Implementation): string[] =>
  v.parse(v.fallback(v.array(v.string()), []), rawFlag(actor, "lastFeatures"));

/** The features that a card's attacker can add to its hits, the last used first. */
export function featuresOf({ attacker, weapon }: Card): DamageFeature[] {
  const actor = actorAt(attacker);
  if (!actor) return [];
  const used = lastFeatures(actor);
  const rank = ({ id }: DamageFeature): number => (used.includes(id) ? used.indexOf(id) : used.length);
  const features = activeSystem().damageFeatures?.(actor, findItem(weapon.item)) ?? [];
  return features.toSorted((one, other) => rank(one) - rank(other));
}

/** Pays what a feature costs, and notes it as the last used. False if the game system refuses. */
export async function useFeature({ attacker }: Card, { id, cost }: DamageFeature): Promise<boolean> {
  const actor = actorAt(attacker);
  if (!actor || (cost && !(await cost.pay()))) return false;
  const used = lastFeatures(actor);
  const latest = [id, ...used.filter((other) => other !== id)].slice(0, KEPT_FEATURES);
  if (used[0] !== id) await update(actor, flagFields("lastFeatures", latest));
  return true;
}

/** Has the card's weapon deal this type the next time too. */
export async function rememberType({ weapon }: Card, choice: string, type: string): Promise<void> {
  const item = findItem(weapon.item);
  if (item?.isOwner && !item.pack) await activeSystem().rememberDamageType?.(item, choice, type);
}
