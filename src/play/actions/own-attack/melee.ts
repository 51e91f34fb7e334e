// A Rep melee between its rounds: whether it goes on, and fighting the next.
import { findActor } from "../../../foundry/documents.js";
import { UNREADABLE } from "../../../foundry/records.js";
import { t } from "../../../foundry/text.js";
import { type Attack, attacksIn, type Ref, weaponWord } from "../../../rules/hits/attack.js";
import { type Card, cardFor, type Hit } from "../../../rules/hits/card.js";
import type { Outcome } from "../../../rules/hits/outcome.js";
import { hasFallen } from "../../../rules/rep/status.js";
import { harmsOf } from "../../../rules/wounds/harm.js";
import { activeHarms } from "../../actors/harm-store.js";
import { repStatusOf } from "../../actors/rep-status.js";
import { readCard } from "../../chat/cards.js";
import { isWaiting, readRequest } from "../../sync/outbox.js";
import { postAttack } from "../index.js";

/** A hit as it stands on its card. */
export interface Round {
  message: ChatMessage.Implementation | null;
  card: Card;
  hit: Hit;
  outcome: Outcome;
}

/** How far an arm reaches, in feet. */
export const REACH = 5;

/** Older cards offer nothing more, so that drawing a long log stays cheap. */
const RECENT = 50;

/** The messages after a round's card; null if that is no longer recent. */
function laterMessages({ message }: Round): ChatMessage.Implementation[] | null {
  const recent = game.messages.contents.slice(-RECENT);
  const at = recent.findIndex(({ id }) => id === message?.id);
  return at < 0 ? null : recent.slice(at + 1);
}

/** Whether a card's buttons depend on later rounds, so that it must be drawn again when one is fought or undone. */
export const isRecentRound = (round: Round): boolean =>
  round.outcome.result === "rep" && !round.outcome.withheld && !round.card.weapon.missile && !!laterMessages(round);

/** Whether an attack on these targets is another round between the same two sides. */
function isRematch({ card, hit }: Round, next: Pick<Attack, "attacker" | "weapon">, targets: (Ref | null)[]): boolean {
  const sides = [card.attacker.actor, hit.target?.actor];
  if (next.weapon.missile || !sides.includes(next.attacker.actor)) return false;
  return targets.some((target) => target && sides.includes(target.actor));
}

/** Whether no later round stands. One that was undone does not count. */
function isLatest(round: Round): boolean {
  return !laterMessages(round)?.some((later) => {
    const next = readCard(later);
    if (!next || next === UNREADABLE) return false;
    return next.hits.some((hit) => !hit.answers.undone && isRematch(round, cardFor(next, hit), [hit.target]));
  });
}

/** Whether the next round has been asked for, and waits for the GM's client. */
function isRefought(round: Round): boolean {
  return !!laterMessages(round)?.some((later) => {
    const request = isWaiting(later) && readRequest(later);
    if (!request || request === "newer" || request.kind !== "attack") return false;
    return attacksIn(request.attack).some((attack) =>
      isRematch(
        round,
        attack,
        attack.shots.map(({ target }) => target),
      ),
    );
  });
}

/** Whether this is the latest round of a melee that still goes on; and if so, whether either has lost Rep to the other. */
export function meleeOf(round: Round): { repLost: boolean } | null {
  const { card, hit, outcome } = round;
  if (!isRecentRound(round) || !isLatest(round)) return null;
  const sides = [card.attacker, hit.target].flatMap((side) => findActor(side?.actor ?? null) ?? []);
  // Rep that was lost to a third figure belongs to the melee with that one.
  const losses = harmsOf(sides.flatMap(activeHarms), "repLost");
  const repLost = losses.some(({ opponent }) => opponent === card.attacker.actor || opponent === hit.target?.actor);
  const tied = !outcome.consequences.attacker.length && !outcome.consequences.target.length;
  const fallen = sides.some((actor) => hasFallen(repStatusOf(actor)));
  return !fallen && (repLost || tied) ? { repLost } : null;
}

/** Whether a round can be fought again. The target's owner refights as the attacker, so not a round that had a modifier. */
export function mayRefight(round: Round, asAttacker: boolean): boolean {
  const { shot } = round.hit;
  return shot.kind === "rep" && (asAttacker || !shot.modifier) && meleeOf(round) !== null && !isRefought(round);
}

/** Fights the next round with the same arms. Who is prone is read afresh. */
export async function refight({ card, hit }: Round, asAttacker: boolean): Promise<void> {
  const { shot, target } = hit;
  if (shot.kind !== "rep" || !target) return;
  const [from, at] = asAttacker ? [card.attacker, target] : [target, card.attacker];
  const swap = (id: string): string => id.replace(/^\w+/, (party) => (party === "target" ? "attacker" : "target"));
  const circumstances = shot.circumstances.filter((id) => id.includes(".")).map((id) => (asAttacker ? id : swap(id)));
  const weapon = asAttacker
    ? card.weapon
    : { ...card.weapon, name: t("attack.unnamedBlow"), called: "attack.unnamedBlow", item: null };
  const next = { ...shot, target: { actor: at.actor, token: at.token }, damageOnly: false, circumstances };
  const attack = { attacker: { actor: from.actor, token: from.token }, weapon, reach: REACH, shots: [next] };
  await postAttack(attack, { flavor: { key: "attack.flavor.refight", data: { weapon: weaponWord(weapon) } } });
}
