// A volley: the orders of several figures, rolled at once and shown on one card.
import { boxOf } from "../../../foundry/scenes.js";
import { centreOf } from "../../../rules/geometry.js";
import { Refusal } from "../../../rules/refusal.js";
import { pairNearest } from "../../../rules/volley.js";
import { postAttack } from "../index.js";
import { d20sOf } from "./made-rolls.js";
import { type Order, requireFewShots } from "./order.js";
import { planShots } from "./plan.js";
import { attackOf, rollOrder } from "./roll.js";
import { attackerName, downNote, fallenRefusal, isInReach } from "./standing.js";

type Token = TokenDocument.Implementation;

/** Not the ruler's distance, by which a whole rank of a square grid can be equally far. */
function crowFlies(from: Token, to: Token): number {
  const [start, end] = [centreOf(boxOf(from)), centreOf(boxOf(to))];
  return Math.hypot(end.x - start.x, end.y - start.y);
}

/** Each figure's target, the nearest first. The fallen are attacked only if no other is targeted. */
export function pairsFor(orders: Order[], targets: Token[]): Map<Order, Token> {
  const enemies = targets.filter((target) => target.actor && !orders.some(({ token }) => token === target));
  const standing = enemies.filter((target) => !orders.some((order) => downNote(order, target)));
  return pairNearest(
    orders.filter((order) => !fallenRefusal(order)),
    standing.length ? standing : enemies,
    ({ token }, target) => (token ? crowFlies(token, target) : Infinity),
    (order, target) => order.missile || isInReach(order, target),
  );
}

/** The orders as they will be rolled: without the fallen, and without the shots that have no target. */
export const takingPart = (orders: Order[]): Order[] =>
  orders
    .map((order) => ({ ...order, shots: order.shots.filter(({ target }) => target) }))
    .filter((order) => order.shots.length && !fallenRefusal(order));

/** Refuses a volley in which some shot cannot be made, and says whose. */
export function checkVolley(orders: Order[]): void {
  if (!orders.length) throw new Refusal("volley.noPairs");
  requireFewShots(orders.flatMap(({ shots }) => shots).length);
  for (const order of orders) {
    try {
      if (!order.actor.isOwner) throw new Refusal("attack.notOwner");
      planShots(order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal("volley.cannot", { name: attackerName(order), reason: error.phrase });
    }
  }
}

/** Rolls the orders and posts them as one message. All d20s are one roll, in the order of the card's lines. */
export async function rollVolley(orders: Order[]): Promise<ChatMessage.Implementation> {
  checkVolley(orders);
  const [first, ...rest] = orders;
  if (!first) throw new Refusal("volley.noPairs");
  if (!rest.length) return rollOrder(first);
  const d20s = ({ kind, shots }: Order): number => (kind === "rep" ? 0 : shots.length);
  const count = orders.reduce((total, order) => total + d20s(order), 0);
  const rolls: Roll[] = count ? [await new Roll(`${count}d20`).evaluate()] : [];
  const faces = d20sOf(rolls).map(({ natural }) => ({ natural, total: null }));
  const rolled = (order: Order): ReturnType<typeof attackOf> =>
    attackOf({ ...order, made: d20s(order) ? faces.splice(0, d20s(order)) : null }, rolls);
  const attack = await rolled(first);
  attack.others = [];
  for (const order of rest) attack.others.push(await rolled(order));
  return postAttack(attack, { rolls, flavor: { key: "volley.flavor", data: { count: orders.length } } });
}
