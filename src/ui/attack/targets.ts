// The tokens that the Attack dialog offers as targets.
import { refOf } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { type Order, targeted } from "../../play/actions/own-attack/order.js";
import { distanceTo } from "../../play/actions/own-attack/plan.js";
import { labelFor } from "../../play/actors/names.js";

/** A list of every token on a crowded scene would help nobody. Any other can be targeted on the map. */
const NEAREST = 30;

/** Changes whenever this user's targets do. */
export const targetIds = (): string => String(targeted().map(({ uuid }) => uuid));

/** Players are offered only what they can see. */
const isOffered = (token: TokenDocument.Implementation): boolean =>
  token.actorId !== null && (game.user.isGM || (!token.hidden && token.object?.isVisible === true));

/** The order's own targets and the tokens nearest to the attacker, nearest first, as UUIDs and labels. */
export function targetChoices(order: Order): [uuid: string, label: string][] {
  const scene = order.token?.parent ?? game.scenes.viewed;
  const chosen = order.shots.flatMap(({ target }) => target ?? []);
  const around = scene?.tokens.filter((token) => token !== order.token && isOffered(token)) ?? [];
  return [...new Set([...chosen, ...around])]
    .map((token) => ({ token, distance: distanceTo(order, token) }))
    .sort((one, other) => (one.distance ?? 0) - (other.distance ?? 0))
    .filter(({ token }, index) => index < NEAREST || chosen.includes(token))
    .map(({ token, distance }) => {
      const name = labelFor(refOf(token));
      const units = token.parent?.grid.units ?? "";
      return [token.uuid, distance === null ? name : t("attack.targetAt", { name, distance, units })];
    });
}
