// The saves that the writer rolls itself: the NPCs', or everyone's when the GM asks.
import type { Hit } from "../../rules/hits/card.js";
import { Refusal } from "../../rules/refusal.js";
import type { ResolvedHit } from "../../rules/wounds/hit-plan.js";
import { judge, rollerOf, rollFor } from "../actors/checks.js";
import type { ResolvedCard } from "../chat/cards.js";
import { revise, rollMissingDice } from "./new-card.js";

type Whose = "npcs" | "all";

/** Returns whether any was rolled. A save whose bonus nobody knows stays open. */
async function rollOpenSaves({ card, hit, outcome }: ResolvedHit, whose: Whose): Promise<boolean> {
  let rolled = false;
  for (const check of outcome.checks) {
    const actor = rollerOf(card, hit, check);
    if (check.answer || check.kind === "luck" || !actor || (actor.hasPlayerOwner && whose === "npcs")) continue;
    try {
      const roll = await rollFor(actor, check, false);
      if (roll) hit.answers.checks[check.key] = judge(actor, check, roll, game.user.id);
      rolled ||= !!roll;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return rolled;
}

/** Rolls a hit's open saves, and those that their failures ask for. Returns the card as it then works out. */
export async function rollSaves(resolved: ResolvedCard, hit: Hit, whose: Whose): Promise<ResolvedCard> {
  const current = resolved.hits.find((each) => each.hit === hit);
  if (!current || !(await rollOpenSaves(current, whose))) return resolved;
  revise(hit);
  return rollSaves(rollMissingDice(resolved.card), hit, whose);
}
