// The two hooks by which macros and modules see a hit. Both fire on the GM's client that applies it.
import { actorAt } from "../../foundry/documents.js";
import { MODULE_ID } from "../../foundry/module.js";
import { totalOf } from "../../rules/hits/attack.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import type { Outcome } from "../../rules/hits/outcome.js";

export interface HitEvent {
  message: ChatMessage.Implementation;
  attacker: Actor.Implementation | null;
  target: Actor.Implementation | null;
  result: Outcome["result"];
  zone: string | null;
  /** The ids of a critical's chart and rows. */
  critical: { chart: string; location: string; row: string } | null;
  /** Points before resistances, and the percentage of maximum hit points lost besides. */
  damage: number;
  percent: number;
}

export function hitEvent(
  message: ChatMessage.Implementation,
  card: Card,
  { target, draws }: Hit,
  outcome: Outcome,
): HitEvent {
  const { chart, location, row } = draws;
  return {
    message,
    attacker: actorAt(card.attacker),
    target: target && actorAt(target),
    result: outcome.result,
    zone: outcome.zone?.id ?? null,
    critical:
      outcome.result === "critical" && chart && location && row
        ? { chart: chart.id, location: location.row.id, row: row.id }
        : null,
    damage: totalOf(outcome.damage),
    percent: outcome.share,
  };
}

/** False when a listener cancels the hit. */
export const beforeHit = (event: HitEvent): boolean => Hooks.call(`${MODULE_ID}.preApplyHit`, event);

export const afterHit = (event: HitEvent): void => void Hooks.callAll(`${MODULE_ID}.applyHit`, event);
