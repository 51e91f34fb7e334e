// A card's Pick up and Pull out: for what its hit left on the ground or in the wound, and for a weapon not at hand.
import { findItem } from "../../foundry/documents.js";
import { isDropped, type StuckWeapon, whereStuck } from "../../play/actors/hands.js";
import type { Card } from "../../rules/hits/card.js";
import { receiptOf } from "./applied-lines.js";
import type { HitContext } from "./context.js";

/** Whether the card's weapon was not at hand for this reason when it attacked. */
const was = ({ hindrance }: Card, why: "dropped" | "stuck"): boolean => hindrance?.unready?.why === why;

const sticks = ({ outcome }: HitContext): boolean =>
  !outcome.withheld &&
  outcome.consequences.target.some((done) => done.kind === "harm" && done.harm.kind === "wound" && done.harm.stuck);

/** Whether a hit's buttons depend on where a weapon is now. */
export const followsWeapons = (context: HitContext): boolean =>
  !!context.card.hindrance?.unready || !!receiptOf(context)?.dropped.length || sticks(context);

/** The items of this hit that still lie on the ground, and that this user owns. */
export function itemsToPickUp(context: HitContext): Item.Implementation[] {
  const { card, target } = context;
  const items = [
    ...(receiptOf(context)?.dropped.map(({ item }) => target.actor?.items.get(item)) ?? []),
    was(card, "dropped") ? findItem(card.weapon.item) : null,
  ];
  return items.flatMap((item) => (item?.isOwner && isDropped(item) ? item : []));
}

/** The wound that this hit's weapon is still in. */
export function weaponToPullOut(context: HitContext): StuckWeapon | undefined {
  const { card, hit, attacker } = context;
  if (!attacker.actor || !(was(card, "stuck") || sticks(context))) return undefined;
  const found = whereStuck(attacker.actor, card.weapon.item, card.weapon.name);
  // It may have come out of this wound, and gone into another.
  return was(card, "stuck") || found?.hit === hit.id ? found : undefined;
}
