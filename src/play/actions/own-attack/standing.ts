// Whether the two sides of an order are fit for it: on their feet, and near enough.
import { refOf } from "../../../foundry/documents.js";
import { t } from "../../../foundry/text.js";
import { Refusal } from "../../../rules/refusal.js";
import { hasFallen } from "../../../rules/rep/status.js";
import { actorProfile } from "../../../systems/profile.js";
import { labelFor } from "../../actors/names.js";
import { repStatusOf } from "../../actors/rep-status.js";
import { isWithinFeet, sceneDistance, sharedScene } from "../../world/geometry.js";
import { REACH } from "./melee.js";
import type { Order } from "./order.js";

type Token = TokenDocument.Implementation;

/** What this user calls the attacker. */
export const attackerName = ({ token, actor }: Order): string => token?.name ?? actor.name;

/** The status of one side of an order, where the Rep tables have a say. */
const statusIn = ({ kind }: Order, actor: Actor.Implementation | null): ReturnType<typeof repStatusOf> =>
  actor && (kind === "rep" || actorProfile(actor).repFigure) ? repStatusOf(actor) : null;

/** Why the attacker cannot attack at all; null if it can. A damage roll for dice that were thrown already is no attack. */
export function fallenRefusal(order: Order): Refusal | null {
  const status = order.damageOnly && order.kind === "rep" ? null : statusIn(order, order.actor);
  return hasFallen(status) ? new Refusal(`refused.fallen.${status}`, { figure: attackerName(order) }) : null;
}

/** Says that a target is down; null if it stands. */
export function downNote(order: Order, target: Token | null): string | null {
  const status = target && statusIn(order, target.actor);
  return target && hasFallen(status) ? t(`attack.down.${status}`, { name: labelFor(refOf(target)) }) : null;
}

/** Anyone who cannot be measured is within reach. */
export const isInReach = ({ token }: Order, target: Token): boolean =>
  !token || !sharedScene(token, target) || isWithinFeet(token, target, REACH);

function reachNote(order: Order, target: Token | null): string | null {
  if (order.missile || !order.token || !target || isInReach(order, target)) return null;
  const distance = Math.round(sceneDistance(order.token, target) * 10) / 10;
  return t("attack.outOfReach", { name: labelFor(refOf(target)), distance, units: target.parent?.grid.units ?? "" });
}

/** What the attacker should know before the dice, although the attack can be made. */
export function cautions(order: Order): string[] {
  const ducked = order.missile && !order.damageOnly && statusIn(order, order.actor) === "duckBack";
  const notes = order.shots.flatMap(({ target }) => [downNote(order, target), reachNote(order, target)]);
  const all = [ducked ? t("attack.duckedBack", { name: attackerName(order) }) : null, ...notes];
  return [...new Set(all.filter((note) => note !== null))];
}
