// The card that tests a patient's stop-gaps is undone and redone with the hit or treatment that strained them.
import { saveAndApply } from "../apply/card.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import { strainIdFor } from "../apply/strain-card.js";
import { findCard } from "../chat/cards.js";
import type { RequestContext } from "./context.js";

/** Undoes or redoes the test that a hit or a treatment, by its id, brought on an actor. */
export async function setStrainUndone(
  cause: string,
  actor: string,
  undone: boolean,
  context: RequestContext,
): Promise<void> {
  const id = strainIdFor(cause, actor);
  if (!game.messages.has(id)) return;
  const { card } = findCard(id);
  const changed = card.hits.filter(({ answers }) => !!answers.undone !== undone);
  for (const hit of changed) {
    hit.answers.undone = undone ? { by: context.user.id } : undefined;
    revise(hit);
  }
  if (changed.length) await saveAndApply(id, rollMissingDice(card), context.time);
}
