// What the writer does about saves: it rolls the NPCs', or everyone's when the GM asks, and pays for resisted ones.
import type { Card, Hit } from "../../rules/hits/card.js";
import { Refusal } from "../../rules/refusal.js";
import type { ResolvedHit } from "../../rules/history/hit-plan.js";
import { judge, rollerOf, rollFor } from "../actors/checks.js";
import { payForResisted } from "../actors/resistances.js";
import { assertWriter } from "../sync/writer.js";
import { exists } from "./pending-writes.js";
import { revise, rollMissingDiceOf } from "./new-card.js";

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

/** Rolls a hit's open saves, and those that their failures ask for. */
export async function rollSaves(card: Card, hit: Hit, whose: Whose): Promise<void> {
  while (await rollOpenSaves(rollMissingDiceOf(card, hit), whose)) revise(hit);
}

/** Makes the Legendary Resistance that these actors have spent on a hit match its outcome. Harmless to repeat. */
export async function settleResistances(
  { card, hit, outcome }: ResolvedHit,
  actors: Actor.Implementation[],
): Promise<void> {
  const resisted = outcome.withheld === "undone" ? [] : outcome.checks.filter(({ answer }) => answer?.resisted);
  for (const actor of actors.filter(exists)) {
    assertWriter();
    await payForResisted(
      actor,
      hit.id,
      resisted.filter((check) => rollerOf(card, hit, check)?.uuid === actor.uuid).length,
    );
  }
}
