// How a volley is first drawn up, and how each field of its dialog changes it.
import { isArmed } from "../../../play/actions/own-attack/armed.js";
import {
  newOrder,
  newShot,
  type Order,
  targeted,
  weaponChoices,
  weaponsOf,
} from "../../../play/actions/own-attack/order.js";
import { pairsFor } from "../../../play/actions/own-attack/volley.js";
import { edit, type Field, retarget } from "../edit.js";
import { lastWeapon, recall } from "../memory.js";

/** Pairs the figures with whoever this user targets. */
export function pairUp(orders: Order[]): void {
  const pairs = pairsFor(orders, targeted());
  for (const order of orders) for (const shot of order.shots) retarget(shot, pairs.get(order) ?? null);
}

/** One order for each token, with the weapon that it used last. */
export function volleyOf(tokens: TokenDocument.Implementation[]): Order[] {
  const orders = tokens.flatMap((token) =>
    token.actor ? { ...newOrder(token.actor, null, token), shots: [newShot(null)] } : [],
  );
  // Whether a weapon without a profile is shot depends on its target, and the pairs depend on who shoots.
  pairUp(orders);
  for (const order of orders) recall(order, lastWeapon(order.actor));
  pairUp(orders);
  return orders;
}

/** Takes up a weapon that is made for shooting, or for melee, unless the one in hand is. */
function armFor(order: Order, missile: boolean): void {
  const fits = (item: Order["item"]): boolean => weaponChoices(order.actor, item).missile === missile;
  const other = weaponsOf(order.actor).find((item) => isArmed(item) && fits(item));
  if (other && !(order.item && fits(order.item))) editFigure(order, weaponField(other.uuid));
}

const weaponField = (value: string): Field => ({ name: "weapon", value, checked: false, dataset: {} });

/** A new weapon keeps the kind of attack, which a volley sets for everyone. */
function editFigure(order: Order, field: Field): void {
  const { kind } = order;
  edit(order, field);
  if (field.name === "weapon") order.kind = kind;
}

/** A field with `data-figure` is that figure's. Any other is for them all. */
export function editVolley(orders: Order[], field: Field): void {
  const { name, value, checked, dataset } = field;
  const own = orders[Number(dataset.figure)];
  if (own) return editFigure(own, field);
  for (const order of orders) {
    if (name === "manner") armFor(order, value !== "melee");
    const shots = name === "circumstance" || name === "modifier" ? [...order.shots.keys()].map(String) : [undefined];
    for (const shot of shots) edit(order, { name, value, checked, dataset: { shot } });
  }
  if (name === "manner") pairUp(orders);
}
