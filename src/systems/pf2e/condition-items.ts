// pf2e's conditions are items, and one can bring others with it: Dying brings Unconscious, and that Blinded and Prone.
import { at, textAt } from "../data.js";
import type { Fields } from "../types.js";
import { itemsOf, pf2eActor, pf2eGame, systemFlag } from "./api.js";

export const conditionItems = (actor: Actor.Implementation, slug: string): Item.Implementation[] =>
  itemsOf(actor, "condition").filter((item) => textAt(item, "system.slug") === slug);

/** The item that has brought a condition, and without which it would not be there. */
export const granterOf = (item: Item.Implementation): Item.Implementation | undefined =>
  item.actor?.items.get(String(systemFlag(item, "grantedBy.id")));

export async function addCondition(actor: Actor.Implementation, slug: string, fields: Fields = {}): Promise<void> {
  if (pf2eActor(actor).isImmuneTo(slug)) return;
  const data = foundry.utils.mergeObject(pf2eGame().ConditionManager.getCondition(slug).toObject(), fields);
  // The typings know no system's items.
  await actor.createEmbeddedDocuments("Item", [data as never]);
}

const isHeldInPlace = (item: Item.Implementation): boolean =>
  Object.values(systemFlag(granterOf(item), "itemGrants") ?? {}).some(
    (grant) => at(grant, "id") === item.id && at(grant, "onDelete") === "restrict",
  );

/** Leaves those that another item holds in place, which pf2e would refuse to delete. */
export async function removeConditions(actor: Actor.Implementation, items: Item.Implementation[]): Promise<void> {
  const free = items.filter((item) => !isHeldInPlace(item));
  if (free.length)
    await actor.deleteEmbeddedDocuments(
      "Item",
      free.map(({ id }) => id ?? ""),
    );
}
