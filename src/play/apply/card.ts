// Bringing a card's hits into force. A change is stored on the card first and applied after, so that whichever GM
// tab finds an unsettled card can finish it.
import { recipientsOf, updateMessages } from "../../foundry/chat.js";
import { actorAt } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { notify, Refusal, t } from "../../foundry/text.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { judge, rollerOf, rollFor } from "../actors/checks.js";
import { lossesOf } from "../actors/snapshot.js";
import { rollMissingDice, factsFor, isApplied, readCard, saveCard } from "../chat/cards.js";
import { promptOutsiders } from "../chat/prompts.js";
import { assertWriter } from "../sync/writer.js";
import type { ClockSnapshot } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";
import { applyHit, receiptOn } from "./hit.js";
import { afterHit, beforeHit, hitEvent, type HitEvent } from "./hit-hooks.js";
import { orderInitiative } from "./initiative.js";
import { updateMelees } from "./melee.js";

/** A card's message and its record, or a refusal that says why not. */
export function findCard(id: string): { message: ChatMessage.Implementation; card: Card } {
  const message = game.messages.get(id);
  const card = message && readCard(message);
  if (card === UNREADABLE) throw new Refusal("refused.unreadableCard");
  if (!message || !card) throw new Refusal("refused.cardGone");
  return { message, card };
}

export function findHit(card: Card, id: string): Hit {
  const hit = card.hits.find((candidate) => candidate.id === id);
  if (!hit) throw new Refusal("refused.notAsked");
  return hit;
}

/** Marks a hit as changed. Other hits may have taken fingers or eyes since it was last worked out. */
export function revise(hit: Hit): void {
  const actor = hit.target && actorAt(hit.target);
  if (actor && hit.target) Object.assign(hit.target, lossesOf(actor, hit.id));
  hit.revision++;
}

async function rollOpenSaves(card: Card, hit: Hit, all: boolean): Promise<boolean> {
  let rolled = false;
  for (const check of resolveHit(card, hit, null).checks) {
    const actor = rollerOf(card, hit, check);
    if (check.answer || check.kind === "luck" || !actor || (actor.hasPlayerOwner && !all)) continue;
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

/**
 * Rolls a hit's open saves, and those that their failures ask for: all of them, or only the NPCs'. One whose bonus
 * nobody knows stays open.
 */
export async function rollSaves(card: Card, hit: Hit, all: boolean): Promise<void> {
  while (await rollOpenSaves(card, hit, all)) {
    revise(hit);
    hit.draws = findHit(await rollMissingDice(card), hit.id).draws;
  }
}

/** Applies one hit. Returns its event if it has landed for the first time. */
async function apply(
  message: ChatMessage.Implementation,
  card: Card,
  hit: Hit,
  time: ClockSnapshot,
): Promise<HitEvent | null> {
  let outcome = resolveHit(card, hit, null);
  const target = hit.target && actorAt(hit.target);
  const lands =
    !outcome.withheld && outcome.damageOwner === "ours" && ["hit", "critical", "rep"].includes(outcome.result);
  // In a Rep melee it can be the attacker who is hurt.
  const struck = [hit.target?.actor, outcome.result === "rep" && card.attacker.actor];
  const isNew = lands && !hit.receipts.some(({ actor }) => struck.includes(actor));
  const event = target && isNew ? hitEvent(message, card, hit, outcome) : null;
  const begun = target && (receiptOn(target, hit)?.revision ?? 0) >= hit.revision;
  const land = (): Promise<void> => applyHit({ card, hit, outcome, time, whisper: recipientsOf(message) });
  const cancel = (): void => {
    hit.answers.undone = { by: game.user.id };
    outcome = resolveHit(card, hit, null);
  };
  if (event && !begun && !beforeHit(event)) cancel();
  try {
    await land();
  } catch (error) {
    // A hit that cannot land must not look applied, hold up the card's other hits, or land by surprise days later.
    if (!event || !(error instanceof Refusal)) throw error;
    notify("warn", t("failed.hit", { reason: error.message }));
    cancel();
    revise(hit);
    await land();
  }
  await updateMelees(hit, time);
  hit.settled = hit.revision;
  return outcome.withheld ? null : event;
}

/** Applies all that a card has not applied yet. `along` goes into its first write. */
export async function applyCard(id: string, time: ClockSnapshot, along: { _id: string }[] = []): Promise<void> {
  const message = game.messages.get(id);
  let card = message && readCard(message);
  if (!message || !card || card === UNREADABLE || isApplied(card)) {
    assertWriter();
    return updateMessages(along);
  }
  for (let hit; (hit = card.hits.find(({ settled, revision }) => settled < revision));) {
    const event = await apply(message, card, hit, time);
    if (currentOptions().autoNpcSaves) await rollSaves(card, hit, false);
    // A later shot meets its target as the earlier ones have left it.
    const next = hit.settled === hit.revision ? card.hits.find(({ settled }) => !settled) : undefined;
    if (next?.target) next.target = factsFor(card, next.shot, next.target) ?? next.target;
    card = await rollMissingDice(card);
    await promptOutsiders(message, card);
    await saveCard(id, card, along.splice(0));
    if (event) afterHit(event);
  }
  await orderInitiative();
}

/** Stores a changed card with whatever dice it now needs, and applies the change. */
export async function saveAndApply(
  id: string,
  card: Card,
  time: ClockSnapshot,
  along: { _id: string }[] = [],
): Promise<void> {
  await saveCard(id, await rollMissingDice(card), along);
  await applyCard(id, time);
}
