// Handles the end of a hit's wait for another module: it lands with that module's total, or its card is withdrawn.
import { UNREADABLE } from "../../foundry/records.js";
import { type Delivery, handOverOf, isWaitingForHandOver } from "../../rules/hand-over.js";
import { isEmpty } from "../../rules/history/hit-plan.js";
import { adjustmentsOf } from "../../rules/hits/adjustments.js";
import type { Hit } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { midiSupport } from "../../systems/dnd5e/midi/support.js";
import { openHistory } from "../actors/history.js";
import { afterResistances, damageFor } from "../actors/hit-damage.js";
import { saveAndApply } from "../apply/card.js";
import { hasOutsideDamage } from "../apply/hand-over.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import { findCard, findHit, readCard } from "../chat/cards.js";
import type { HandOverRequest } from "../sync/hand-over.js";
import { assertWriter } from "../sync/writer.js";
import { owns, type RequestContext, requireActor, requireGm } from "./context.js";

/** Whatever does not fit on the card's list of extra damage still counts, in the shift. */
const MOST_ADDED = 10;

async function withdraw(source: string, context: RequestContext): Promise<void> {
  const message = game.messages.get(cardIdFor(source));
  const card = message && readCard(message);
  if (!card || card === UNREADABLE) return;
  if (midiSupport() !== "supported" || game.messages.get(source)?.author !== context.user) requireGm(context);
  const isOpen = (hit: Hit): boolean =>
    hit.revision === 1 && hit.shot.kind === "rollHigh" && hit.receipts.every(isEmpty);
  if (!card.hits.every(isOpen)) return;
  assertWriter();
  await message.delete();
}

async function land(id: string, delivery: Delivery, context: RequestContext): Promise<void> {
  const { card } = findCard(id);
  const hit = findHit(card, delivery.hit);
  const [handOver, before] = [handOverOf(hit), resolveHit(card, hit, null)];
  if (!handOver || !isWaitingForHandOver({ hit, outcome: before })) return;
  const actor = requireActor(handOver.actor);
  if (!owns(context.user, actor)) throw new Refusal("refused.notYours");

  const { answers } = hit;
  const by = context.user.id;
  // The card may have been corrected since the module was given its number.
  const corrected = afterResistances(actor, damageFor(actor, before)) - afterResistances(actor, delivery.given);
  const owed = delivery.halved && !answers.halved ? Math.trunc(corrected / 2) : corrected;
  const added = delivery.added
    .slice(0, MOST_ADDED)
    .map(({ points, type }) => ({ formula: String(points), type, doublesDice: false, name: handOver.to, by }));
  // Without a list of its own, the card would credit these answers to the user.
  hit.adjustments ??= adjustmentsOf(hit);
  if (added.length) answers.extra = [...(answers.extra ?? []), ...added];
  if (delivery.halved) answers.halved ??= { by };

  // Damage that the history cannot tell from other damage stays where it is, and the hit must not deal it again.
  const isLost = delivery.applied && !hasOutsideDamage(openHistory(actor, context.time).history, hit);
  const planned = afterResistances(actor, damageFor(actor, resolveHit(card, hit, null)));
  handOver.shift = (isLost ? 0 : delivery.points) + owed - planned;
  revise(hit);
  await saveAndApply(id, rollMissingDice(card), context.time, context.doneMark);
}

export const onHandOver = ({ source, delivery }: HandOverRequest, context: RequestContext): Promise<void> =>
  delivery ? land(cardIdFor(source), delivery, context) : withdraw(source, context);
