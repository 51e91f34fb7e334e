// Handles a reaction, a choice or a correction on a card, and the GM's answer to a player's request.
import { actorAt } from "../../foundry/documents.js";
import { fileRequest, findRequest, noteChange, refuseRequest } from "../../rules/hits/adjustments.js";
import { amendHit, changesNothing } from "../../rules/hits/amend.js";
import type { Change } from "../../rules/hits/amendment.js";
import { type Card, cardFor, type Hit, type PlayerRequest } from "../../rules/hits/card.js";
import type { Outcome } from "../../rules/hits/outcome.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { isRuledOut, mayAmend, whyAsk } from "../../rules/hits/rights.js";
import { Refusal } from "../../rules/refusal.js";
import { actorProfile, saveActorProfile } from "../../systems/profile.js";
import { saveBodyPlan } from "../actors/body-plan.js";
import { knownStat } from "../actors/patients.js";
import { applyCard, saveAndApply } from "../apply/card.js";
import { changeHit } from "../apply/change-hit.js";
import { rollMissingDice } from "../apply/new-card.js";
import { findCard, findHit, saveCard } from "../chat/cards.js";
import { circumstancesOf } from "../chat/circumstances.js";
import { promptAboutRequest } from "../chat/prompts.js";
import type { RequestOf } from "../sync/request.js";
import { owns, type RequestContext } from "./context.js";
import { setStrainUndone } from "./strain.js";

const KEPT_REQUESTS = 4;

/** The hit that an amendment is about, with the id of its card's message and its outcome before the change. */
interface Amended {
  id: string;
  card: Card;
  hit: Hit;
  outcome: Outcome;
  rolled: RequestOf<"amend">["rolled"];
}

/** The UUID of the actor on whom a hit is in force. */
function victimOf(card: Card, hitId: string): string | null {
  const hit = findHit(card, hitId);
  const { withheld, result } = resolveHit(card, hit, null);
  return withheld || result === "miss" ? null : (hit.target?.actor ?? null);
}

/** Saves a number that had to be asked for to the profile, so that it is asked only once. */
async function remember(card: Card, hit: Hit, { key, value }: { key: string; value: number }): Promise<void> {
  const figure = key === "attackerRep" ? cardFor(card, hit).attacker : hit.target;
  const actor = figure && actorAt(figure);
  const stat = key === "ac" ? "defense" : "rep";
  if (!actor || knownStat(actor, stat) !== null) return;
  await saveActorProfile(actor, { values: { ...actorProfile(actor).values, [stat]: value } });
}

/** Makes a change to a hit, whoever asked for it. */
async function carryOut(
  { id, card, hit, outcome, rolled }: Amended,
  change: Change,
  grants: PlayerRequest | undefined,
  context: RequestContext,
): Promise<void> {
  const { user, time } = context;
  const target = hit.target && actorAt(hit.target);
  const was = victimOf(card, hit.id);
  if (!grants && changesNothing(hit, change)) return;
  noteChange(hit, change, outcome, { id: user.id, gm: user.isGM, grants });

  if (rolled && rolled.revision !== hit.revision) throw new Refusal("preview.outdated");
  if (
    !changeHit({ card: cardFor(card, hit), hit, outcome }, change, {
      by: grants?.by ?? user.id,
      byPlayer: !!grants || !user.isGM,
    })
  )
    return;
  if (rolled) hit.draws = rolled.draws;
  // The rules can still refuse while the dice are rolled, so nothing is written before that.
  const resolved = rollMissingDice(card);
  if (change.kind === "body" && target) await saveBodyPlan(target, change.id, change.all);
  if (change.kind === "value" && outcome.missing.some(({ key }) => key === change.key))
    await remember(card, hit, change);

  const now = victimOf(card, hit.id);
  if (was && was !== now) await setStrainUndone(hit.id, was, true, context);
  if (now && was !== now) await setStrainUndone(hit.id, now, false, context);
  await saveAndApply(id, resolved, time);
  // A hook may have cancelled the hit as it landed.
  if (now && was !== now && !victimOf(findCard(id).card, hit.id)) await setStrainUndone(hit.id, now, true, context);
}

/** Stores a player's change as a request. One that could never be granted is refused now, and not put to the GM. */
async function askGm({ id, card, hit, outcome }: Amended, request: PlayerRequest): Promise<void> {
  const { change, by } = request;
  if (changesNothing(hit, change) || change.kind === "target" || change.kind === "body") return;
  if (!hit.target || !actorAt(hit.target)) throw new Refusal("refused.targetGone");
  amendHit(structuredClone(hit), change, outcome, { by, byPlayer: true, doublesDice: false });
  fileRequest(hit, request);
  await saveCard(id, rollMissingDice(card));
}

/** Carries an amendment out, or puts it to the GM, or refuses it. */
async function decide(
  { card: id, hit: hitId, amendment, rounds = {}, rolled }: RequestOf<"amend">,
  context: RequestContext,
): Promise<void> {
  const { user, time } = context;
  const { message, card } = findCard(id);
  if (card.seen.includes(context.id)) return applyCard(id, time);
  card.seen = [...card.seen, context.id].slice(-KEPT_REQUESTS);
  const hit = findHit(card, hitId);
  const outcome = resolveHit(card, hit, null);
  const amended = { id, card, hit, outcome, rolled: user.isGM ? rolled : undefined };
  const target = hit.target && actorAt(hit.target);
  const own = cardFor(card, hit);
  const roles = { gm: user.isGM, attacker: owns(user, actorAt(own.attacker)), target: owns(user, target) };
  if (!mayAmend(amendment, outcome, roles)) throw new Refusal("refused.notYours");

  if (amendment.kind === "verdict") {
    const request = findRequest(hit, amendment.request);
    if (amendment.granted) return carryOut(amended, request.change, request, context);
    refuseRequest(hit, request, user.id);
    return saveCard(id, rollMissingDice(card));
  }
  if (!user.isGM) {
    if (isRuledOut(hit, amendment)) throw new Refusal("card.refused.ruled");
    const posted = context.message && { request: context.message, card: message, rounds };
    const why = whyAsk(hit, outcome, amendment, circumstancesOf(own, hit, time, posted));
    if (why) return askGm(amended, { id: context.id, by: user.id, change: amendment, why });
  }
  return carryOut(amended, amendment, undefined, context);
}

export async function onAmend(request: RequestOf<"amend">, context: RequestContext): Promise<void> {
  const { amendment } = request;
  const waited = findHit(findCard(request.card).card, request.hit).requests?.map(({ id }) => id) ?? [];
  await decide(request, context);

  // The whispers come last, and also when another writer takes the request up again.
  if (!game.messages.has(request.card)) return;
  const { message, card } = findCard(request.card);
  const hit = findHit(card, request.hit);
  const ended = waited.filter((id) => !hit.requests?.some((waiting) => waiting.id === id));
  for (const id of [...ended, amendment.kind === "verdict" ? amendment.request : context.id])
    await promptAboutRequest(message, hit, id);
}
