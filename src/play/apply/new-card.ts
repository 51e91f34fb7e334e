// Fills in a card's record, new or revised: the facts about both sides, and the dice. Nothing is applied here.
import * as v from "valibot";
import { actorAt } from "../../foundry/documents.js";
import { rollDice } from "../../foundry/rolls.js";
import type { ResolvedHit } from "../../rules/history/hit-plan.js";
import { type Attack, attacksIn, damageTypeOf, type Ref, type Shot } from "../../rules/hits/attack.js";
import type { Target } from "../../rules/combatant.js";
import { type Card, cardFor, type Hit, newHit, type Striker } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { deriveId } from "../../rules/ids.js";
import { hitOptionsSchema } from "../../rules/options.js";
import { unlessRefused } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { defenseOf } from "../../systems/stats.js";
import { findReachable } from "../actors/patients.js";
import { attackerFacts, lossesOf, targetFacts } from "../actors/snapshot.js";
import { postCard, type ResolvedCard } from "../chat/cards.js";
import { currentCharts } from "../world/charts.js";
import type { ClockSnapshot } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";

/** The facts about a shot's target as they stand; null if it has none, or it is gone. */
export function factsFor(card: Omit<Card, "hits">, shot: Shot, ref: Ref | null): Target | null {
  if (!ref || !actorAt(ref)) return null;
  const { type, properties } = damageTypeOf(shot);
  const missile = shot.kind === "rep" ? shot.mode === "shooting" : card.weapon.missile;
  const target = targetFacts(ref, card.attacker, {
    reach: card.reach ?? 0,
    damageType: type,
    properties,
    missile,
    rep: shot.kind === "rep",
  });
  return shot.kind === "rollUnder" ? target : { ...target, capacity: null };
}

/** Sets a roll-high shot's AC to its target's. */
export function aimAt(shot: Shot, target: Target): void {
  if (shot.kind !== "rollHigh") return;
  const actor = actorAt(target);
  const defense = actor && unlessRefused(() => defenseOf(actor, shot.touch));
  shot.ac = defense === null ? null : Math.round(defense);
}

/** Marks a hit as changed, unless the change could not reach everyone whom the hit has touched. */
export function revise(hit: Hit): void {
  for (const receipt of hit.receipts) findReachable(receipt.actor);
  // Other hits may have taken fingers or eyes since it was last worked out.
  const actor = hit.target && actorAt(hit.target);
  if (actor && hit.target) Object.assign(hit.target, lossesOf(actor, hit.id));
  hit.revision++;
}

/** Works out a hit. The dice and chart rows that it still lacks are rolled, and written into it. */
export const rollMissingDiceOf = (card: Card, hit: Hit): ResolvedHit => ({
  card: cardFor(card, hit),
  hit,
  outcome: resolveHit(card, hit, { dice: rollDice, charts: currentCharts() }),
});

/** Works out every hit of a card in that way. */
export const rollMissingDice = (card: Card): ResolvedCard => ({
  card,
  hits: card.hits.map((hit) => rollMissingDiceOf(card, hit)),
});

function strikerOf({ attacker, weapon, reach, hindrance }: Attack): Striker {
  const known = currentCharts().critical.some((chart) => chart.id === weapon.chart);
  return {
    attacker: attackerFacts(attacker, weapon),
    weapon: { ...weapon, chart: known ? weapon.chart : null },
    reach,
    hindrance,
  };
}

/** Posts the card for an attack, unless it exists or the attack stays with the game system. */
export async function openCard(
  id: string,
  source: string | null,
  attack: Attack,
  whisper: string[],
  { stamp, world, fights }: ClockSnapshot,
): Promise<void> {
  if (game.messages.has(id)) return;
  const options = currentOptions();
  const facts: Omit<Card, "hits"> = {
    source,
    ...strikerOf(attack),
    options: { ...v.parse(hitOptionsSchema, options), roundSeconds: options.roundSeconds },
    time: { stamp, world, fights: fights.flatMap(({ id, round, turn }) => (round ? { id, round, turn } : [])) },
    seen: [],
  };
  const shots = attacksIn(structuredClone(attack)).flatMap((each) => {
    const own = attack.others?.length ? { striker: strikerOf(each) } : {};
    return each.shots.map((shot) => ({ shot, own }));
  });
  const hits = shots.map(({ shot, own }, index) => {
    const target = factsFor(cardFor(facts, own), shot, shot.target);
    if (target && shot.kind === "rollHigh" && shot.own && shot.ac === null) aimAt(shot, target);
    if (shot.kind === "rollHigh" && shot.own && activeSystem().degrees) shot.degreeShift = 0;
    const hit = { ...newHit(deriveId(id, index), shot, target), ...own };
    if (shot.kind === "inflicted")
      Object.assign(hit.answers, { location: shot.location ?? undefined, row: shot.row ?? undefined });
    return hit;
  });
  const resolved = rollMissingDice({ ...facts, hits });
  if (resolved.hits.some(({ outcome }) => outcome.result !== "left")) await postCard(id, resolved, whisper);
}
