// Rolling and judging what a card asks for.
import { actorAt } from "../../foundry/documents.js";
import { naturalOf } from "../../foundry/rolls.js";
import { DEGREES } from "../../rules/degrees/degree.js";
import type { Answers, Card, Hit } from "../../rules/hits/card.js";
import type { Check } from "../../rules/hits/outcome.js";
import { numberAt } from "../../systems/data.js";
import { activeSystem } from "../../systems/registry.js";
import { requireStat } from "../../systems/stats.js";
import { ledgerOf } from "./ledger.js";

/** The actor who must roll a check; null if it is gone. */
export function rollerOf(card: Pick<Card, "attacker">, hit: Hit, { who }: Check): Actor.Implementation | null {
  const figure = who === "target" ? hit.target : card.attacker;
  return figure && actorAt(figure);
}

/** The highest d20 that passes a Luck roll. */
export const luckLeft = (actor: Actor.Implementation): number => requireStat(actor, "luck") - ledgerOf(actor).luckSpent;

/** Rolls a check without posting it; null when the user cancels. */
export function rollFor(
  actor: Actor.Implementation,
  { kind, dc, bonus }: Check,
  interactive: boolean,
): Promise<Roll | null> {
  if (kind !== "luck") return activeSystem().check(actor, { kind, dc, bonus, interactive });
  requireStat(actor, "luck");
  return new Roll("1d20").evaluate();
}

/** Whether a roll passes a check. Its total is taken as it was rolled. */
export function judge(
  actor: Actor.Implementation,
  { kind, dc }: Check,
  roll: Roll,
  by: string,
): Answers["checks"][string] {
  const total = Math.floor(roll.total ?? 0);
  const natural = activeSystem().naturalSaves ? naturalOf(roll) : null;
  // Where the system has degrees of success, its roll says which one it came to.
  const degree = numberAt(roll, "options.degreeOfSuccess");
  const made =
    degree === null ? natural === 20 || (natural !== 1 && total >= dc) : degree >= DEGREES.indexOf("success");
  const success = kind === "luck" ? total <= luckLeft(actor) : made;
  return { total, success, overruled: false, by };
}
