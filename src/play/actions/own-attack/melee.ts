// A Rep melee between its rounds: whether it goes on, and fighting the next.
import { findActor } from "../../../foundry/documents.js";
import { UNREADABLE } from "../../../foundry/records.js";
import { t } from "../../../foundry/text.js";
import type { Card, Hit } from "../../../rules/hits/card.js";
import type { Outcome } from "../../../rules/hits/outcome.js";
import { type Harm, harmsOf } from "../../../rules/wounds/harm.js";
import { activeHarms } from "../../actors/harm-store.js";
import { readCard } from "../../chat/cards.js";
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

/** The hits that this client has refought. Their buttons go at once, without waiting for the GM's client. */
const refought = new Set<string>();

function isLatest({ message, card, hit }: Round): boolean {
  const sides = [card.attacker.actor, hit.target?.actor];
  const recent = game.messages.contents.slice(-RECENT);
  const at = recent.findIndex(({ id }) => id === message?.id);
  const isRematch = (later: ChatMessage.Implementation): boolean => {
    const next = readCard(later);
    if (!next || next === UNREADABLE || next.weapon.missile || !sides.includes(next.attacker.actor)) return false;
    return next.hits.some(({ target, answers }) => target && sides.includes(target.actor) && !answers.undone);
  };
  return at >= 0 && !recent.slice(at + 1).some(isRematch);
}

/** Whether this is the latest round of a melee that still goes on; and if so, whether anyone has Rep to get back. */
export function meleeOf(round: Round): { repLost: boolean } | null {
  const { card, hit, outcome } = round;
  if (outcome.result !== "rep" || outcome.withheld || card.weapon.missile || !isLatest(round)) return null;
  const harms = [card.attacker, hit.target].flatMap((side): Harm[] => {
    const actor = findActor(side?.actor ?? null);
    return actor ? activeHarms(actor) : [];
  });
  const repLost = harmsOf(harms, "repLost").length > 0;
  const tied = !outcome.consequences.attacker.length && !outcome.consequences.target.length;
  const fallen = harmsOf(harms, "repStatus").some(({ status }) => status !== "duckBack");
  return !fallen && (repLost || tied) ? { repLost } : null;
}

/** Whether a round can be fought again. The target's owner refights as the attacker, so not a round that had a modifier. */
export function mayRefight(round: Round, asAttacker: boolean): boolean {
  const { id, shot } = round.hit;
  return shot.kind === "rep" && (asAttacker || !shot.modifier) && !refought.has(id) && meleeOf(round) !== null;
}

/** Fights the next round with the same arms. Who is prone is read afresh. */
export async function refight({ card, hit }: Round, asAttacker: boolean): Promise<void> {
  const { shot, target } = hit;
  if (shot.kind !== "rep" || !target) return;
  const [from, at] = asAttacker ? [card.attacker, target] : [target, card.attacker];
  const swap = (id: string): string => id.replace(/^\w+/, (party) => (party === "target" ? "attacker" : "target"));
  const circumstances = shot.circumstances.filter((id) => id.includes(".")).map((id) => (asAttacker ? id : swap(id)));
  const weapon = asAttacker ? card.weapon : { ...card.weapon, name: t("attack.unnamedBlow"), item: null };
  const next = { ...shot, target: { actor: at.actor, token: at.token }, damageOnly: false, circumstances };
  const attack = { attacker: { actor: from.actor, token: from.token }, weapon, reach: REACH, shots: [next] };
  await postAttack(attack, { flavor: t("attack.flavor.refight", { weapon: weapon.name }) });
  refought.add(hit.id);
}
