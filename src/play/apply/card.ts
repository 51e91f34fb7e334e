// Applies a card's hits. A change is stored on the card first and applied after, so that whichever GM tab finds a card
// that is not applied in full can finish it.
import { type MessageChange, recipientsOf } from "../../foundry/chat.js";
import { actorAt } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { notify, t } from "../../foundry/text.js";
import { type Card, cardFor, type Hit } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { Refusal } from "../../rules/refusal.js";
import { isApplied, readCard, type ResolvedCard, saveCard } from "../chat/cards.js";
import { promptOutsiders } from "../chat/prompts.js";
import type { ClockSnapshot } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";
import { actorsOf, applyHit, receiptOn } from "./hit.js";
import { afterHit, beforeHit, hitEvent, type HitEvent } from "./hit-hooks.js";
import { orderInitiative } from "./initiative.js";
import { updateMelees } from "./melee.js";
import { factsFor, revise, rollMissingDice } from "./new-card.js";
import { rollSaves, settleResistances } from "./saves.js";

/** Applies one hit's latest revision. Returns its event for the public hooks if it has landed for the first time. */
async function applyRevision(
  message: ChatMessage.Implementation,
  card: Card,
  hit: Hit,
  time: ClockSnapshot,
): Promise<HitEvent | null> {
  const id = message.id ?? "";
  let outcome = resolveHit(card, hit, null);
  const target = hit.target && actorAt(hit.target);
  const lands =
    !outcome.withheld && outcome.damageOwner === "ours" && ["hit", "critical", "rep"].includes(outcome.result);
  // In a Rep melee it can be the attacker who is hurt.
  const struck = [hit.target?.actor, outcome.result === "rep" && card.attacker.actor];
  const isNew = lands && !hit.receipts.some(({ actor }) => struck.includes(actor));
  const event = target && isNew ? hitEvent(message, card, hit, outcome) : null;
  const begunByAnotherTab = target && (receiptOn(target, hit)?.revision ?? 0) >= hit.revision;
  const apply = (): Promise<void> => applyHit({ id, card, hit, outcome, time, whisper: recipientsOf(message) });
  const cancel = (): void => {
    hit.answers.undone = { by: game.user.id };
    outcome = resolveHit(card, hit, null);
  };
  if (event && !begunByAnotherTab && !beforeHit(event)) cancel();
  // Applying it can take a former target off its receipts.
  const actors = actorsOf({ card, hit, outcome });
  try {
    await apply();
  } catch (error) {
    // A hit that cannot land must not look applied, hold up the card's other hits, or land by surprise days later.
    if (!event || !(error instanceof Refusal)) throw error;
    notify("warn", t("failed.hit", { reason: error.message }));
    cancel();
    revise(hit);
    await apply();
  }
  await settleResistances({ card, hit, outcome }, actors);
  await updateMelees(hit, time, { id, card, hit: hit.id });
  hit.settled = hit.revision;
  return outcome.withheld ? null : event;
}

/**
 * Applies each hit that is due, once, and rolls the NPCs' saves. The card is stored once for them all. An actor keeps
 * only its last few receipts, so a hit on someone whom this pass has changed waits for the next.
 */
async function applyDueHits(message: ChatMessage.Implementation, card: Card, time: ClockSnapshot): Promise<HitEvent[]> {
  const events = [];
  const changed = new Set<unknown>();
  const waiting = [];
  for (const hit of card.hits.filter(({ settled, revision }) => settled < revision)) {
    const own = cardFor(card, hit);
    const { attacker } = resolveHit(own, hit, null).consequences;
    const actors = [hit.target?.actor, attacker.length > 0 && own.attacker.actor].filter(Boolean);
    if (actors.some((actor) => changed.has(actor))) {
      waiting.push(hit);
      continue;
    }
    for (const actor of actors) changed.add(actor);
    events.push(await applyRevision(message, own, hit, time));
    if (currentOptions().autoNpcSaves) await rollSaves(card, hit, "npcs");
  }
  // A later shot meets its target as the earlier ones have left it.
  for (const hit of waiting.filter(({ settled }) => !settled))
    hit.target &&= factsFor(cardFor(card, hit), hit.shot, hit.target) ?? hit.target;
  return events.filter((event) => event !== null);
}

/** Applies all that a card has not applied yet. `also` is written along with the card's first update. */
export async function applyCard(id: string, time: ClockSnapshot, also: MessageChange | null = null): Promise<void> {
  const message = game.messages.get(id);
  const card = message && readCard(message);
  if (!message || !card || card === UNREADABLE || isApplied(card)) return;
  for (; !isApplied(card); also = null) {
    const events = await applyDueHits(message, card, time);
    const resolved = rollMissingDice(card);
    await promptOutsiders(message, resolved);
    await saveCard(id, resolved, also);
    events.forEach(afterHit);
  }
  await orderInitiative();
}

/** Stores a changed card, and applies the change. */
export async function saveAndApply(
  id: string,
  resolved: ResolvedCard,
  time: ClockSnapshot,
  also: MessageChange | null = null,
): Promise<void> {
  await saveCard(id, resolved, also);
  await applyCard(id, time);
}
