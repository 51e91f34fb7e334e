// Cards in the chat log: reading and storing their records.
import * as v from "valibot";
import { contentOf, type MessageChange, post, updateMessages } from "../../foundry/chat.js";
import { MODULE_ID } from "../../foundry/module.js";
import { isFromGm, pack, readRecord, storable, UNREADABLE } from "../../foundry/records.js";
import type { Packed } from "../../foundry/stored.js";
import { t } from "../../foundry/text.js";
import { compact, expand } from "../../rules/compact.js";
import { type Card, cardSchema, type Hit } from "../../rules/hits/card.js";
import { deriveId } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import type { Harm } from "../../rules/wounds/harm.js";
import type { ResolvedHit } from "../../rules/history/hit-plan.js";
import { publicLabel } from "../actors/names.js";
import { assertWriter } from "../sync/writer.js";
import type { Summary } from "./card-summary.js";

/** A card with each of its hits worked out. Whoever changes the card must work it out again. */
export interface ResolvedCard {
  card: Card;
  hits: ResolvedHit[];
}

const storedSchema = v.pipe(
  v.unknown(),
  v.transform((stored) => expand(cardSchema, stored)),
  cardSchema,
);

export function readCard(message: ChatMessage.Implementation): Card | null | typeof UNREADABLE {
  return isFromGm(message) ? readRecord(message, "card", storedSchema) : null;
}

export const isApplied = ({ hits }: Card): boolean => hits.every(({ settled, revision }) => settled >= revision);

/** The cards in the chat log that can be read, the newest first. */
export function* cardsInLog(): Generator<{ id: string; card: Card }> {
  for (const message of [...game.messages.contents].reverse()) {
    const card = readCard(message);
    if (card && card !== UNREADABLE) yield { id: message.id, card };
  }
}

/** Whether the hit that caused an actor's harm has been undone or corrected since, so that it no longer does. */
export function isTakenBack(actor: string, harm: Pick<Harm, "id" | "hit">): boolean {
  if (!harm.hit) return false;
  for (const { card } of cardsInLog()) {
    const hit = card.hits.find(({ id }) => id === harm.hit);
    const done = hit?.receipts.find((receipt) => receipt.actor === actor)?.done;
    if (hit) return !done?.some(({ key }) => deriveId(hit.id, key) === harm.id);
  }
  return false;
}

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

/** What the message says where the module is switched off. */
function fallbackLine({ card, hit, outcome: { result, place, headline, withheld } }: ResolvedHit): string {
  const data = {
    weapon: card.weapon.name || t("title"),
    target: hit.target ? publicLabel(hit.target, hit.target.name) : t("creature.unnamed"),
    what: [place, headline].flatMap((word) => word ?? []),
  };
  const state = withheld === "undone" ? "undone" : data.what.length ? "hit" : result === "miss" ? "miss" : "open";
  const line = t(`fallback.${state}`, data);
  return hit.striker ? t("volley.fallback", { attacker: publicLabel(card.attacker, card.attacker.name), line }) : line;
}

const fallbackText = ({ hits }: ResolvedCard): string => hits.map(fallbackLine).join("\n");

function cardFlags({ card, hits }: ResolvedCard): { card: Packed; summary: Summary } {
  const rulings = hits.map(({ outcome }) => outcome.damageOwner);
  const shots = hits.map(({ hit, outcome: { result, withheld } }) => ({
    actor: hit.target?.actor ?? null,
    hits: withheld === "undone" || result === "open" || result === "left" ? null : result !== "miss",
  }));
  return {
    card: pack(compact(cardSchema, storable(cardSchema, card))),
    summary: { settled: isApplied(card), rulings, shots },
  };
}

export async function postCard(id: string, resolved: ResolvedCard, whisper: string[]): Promise<void> {
  assertWriter();
  await post({ id, text: fallbackText(resolved), whisper, flags: cardFlags(resolved) });
}

/** Stores a changed card. `also` is a change to another message, made in the same write. */
export async function saveCard(id: string, resolved: ResolvedCard, also: MessageChange | null = null): Promise<void> {
  const change = { _id: id, content: contentOf(fallbackText(resolved)), flags: { [MODULE_ID]: cardFlags(resolved) } };
  assertWriter();
  await updateMessages(also ? [change, also] : [change]);
}
