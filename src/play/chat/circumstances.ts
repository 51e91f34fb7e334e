// What the table can tell about a player's adjustment: when it was asked for, and whether a death hangs on it.
import { actorAt } from "../../foundry/documents.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import { isFresh, roundAskedIn } from "../../rules/hits/freshness.js";
import type { Circumstances } from "../../rules/hits/rights.js";
import { needsConfirming } from "../../rules/wounds/draft.js";
import { ledgerOf } from "../actors/ledger.js";
import { viewPatient } from "../actors/patients.js";
import { type ClockSnapshot, worldPerRound } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";

type Message = ChatMessage.Implementation;

/** A request that came through the chat log, where it may have waited for a GM. */
export interface Posted {
  request: Message;
  card: Message;
  /** The round of each combat, by its id, as the sender saw it. */
  rounds: Record<string, number>;
}

/** The real time of a request. The server dates both messages, so neither the wait nor anyone's own clock counts. */
function stampOf({ time }: Card, { request, card }: Posted): number | null {
  const [from, to] = [card._stats.createdTime, request._stats.createdTime];
  return time && from && to ? time.stamp + to - from : null;
}

function roundOf({ id, round }: { id: string; round: number }, { request, rounds }: Posted): number {
  const [changed, asked] = [game.combats.get(id)?._stats.modifiedTime, request._stats.createdTime];
  return roundAskedIn(round, rounds[id], !!changed && !!asked && changed >= asked);
}

/** Whether a hit's target is dead in a way that had to wait for the GM's click. */
function isDeathConfirmed({ target }: Hit): boolean {
  const actor = target && actorAt(target);
  const vitals = actor && viewPatient(actor)?.vitals;
  if (!vitals || !needsConfirming({ options: currentOptions(), vitals })) return false;
  return ledgerOf(actor).causes.some(
    ({ condition, reason, waiting }) => condition === "dead" && reason !== "defeated" && !waiting,
  );
}

/** The circumstances of an adjustment that is asked for `now`, or that was `posted` before. */
export function circumstancesOf(card: Card, hit: Hit, now: ClockSnapshot, posted: Posted | null): Circumstances {
  const sides = [card.attacker.actor, hit.target?.actor];
  const fights = now.fights.map((fight) => ({
    id: fight.id,
    round: posted ? roundOf(fight, posted) : fight.round,
    own: fight.order.some((actor) => !!actor && sides.includes(actor)),
    seconds: worldPerRound(fight),
  }));
  const stamp = (posted && stampOf(card, posted)) ?? now.stamp;
  return { fresh: isFresh(card.time, { stamp, world: now.world, fights }), deathConfirmed: isDeathConfirmed(hit) };
}
