// Cards in the chat log: making, reading and storing their records.
import * as v from "valibot";
import { contentOf, post, updateMessages } from "../../foundry/chat.js";
import { actorAt } from "../../foundry/documents.js";
import { MODULE_ID } from "../../foundry/module.js";
import { pack, type Packed, readRecord, UNREADABLE } from "../../foundry/records.js";
import { withDice } from "../../foundry/rolls.js";
import { t, unlessRefused } from "../../foundry/text.js";
import { expand, compact } from "../../rules/compact.js";
import { type Attack, damageTypeOf, type Ref, type Shot } from "../../rules/hits/attack.js";
import { type Card, cardSchema, type Hit, newHit, type Target } from "../../rules/hits/card.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { deriveId } from "../../rules/ids.js";
import { hitOptionsSchema } from "../../rules/options.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { defenseOf } from "../../systems/stats.js";
import { publicLabel } from "../actors/names.js";
import { attackerFacts, targetFacts } from "../actors/snapshot.js";
import { assertWriter } from "../sync/writer.js";
import { currentCharts } from "../world/charts.js";
import { currentOptions } from "../world/settings.js";
import { isFromGm, type Summary } from "./card-summary.js";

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

/** A copy of a card in which every hit has drawn all its dice and rows. */
export function rollMissingDice(card: Card): Promise<Card> {
  return withDice((dice) => {
    const drawn = structuredClone(card);
    for (const hit of drawn.hits) resolveHit(drawn, hit, { dice, charts: currentCharts() });
    return drawn;
  });
}

/** What the message says where the module is switched off. */
function fallbackText(card: Card): string {
  const line = (hit: Hit): string => {
    const { result, place, headline, withheld } = resolveHit(card, hit, null);
    const data = {
      weapon: card.weapon.name || t("title"),
      target: hit.target ? publicLabel(hit.target, hit.target.name) : t("creature.unnamed"),
      what: [place, headline].flatMap((word) => word ?? []),
    };
    return t(
      `fallback.${withheld === "undone" ? "undone" : data.what.length ? "hit" : result === "miss" ? "miss" : "open"}`,
      data,
    );
  };
  return card.hits.map(line).join("\n");
}

/** The flags that store a card. */
function cardFlags(card: Card): { card: Packed; summary: Summary } {
  const rulings = card.hits.map((hit) => resolveHit(card, hit, null).damageOwner);
  return { card: pack(compact(cardSchema, card)), summary: { settled: isApplied(card), rulings } };
}

/** Posts the card for an attack, with its dice thrown and nothing applied. An attack that stays with the system gets none. */
export async function openCard(id: string, source: string | null, attack: Attack, whisper: string[]): Promise<void> {
  if (game.messages.has(id)) return;
  const options = currentOptions();
  const known = currentCharts().critical.some((chart) => chart.id === attack.weapon.chart);
  const facts: Omit<Card, "hits"> = {
    source,
    attacker: attackerFacts(attack.attacker, attack.weapon),
    weapon: { ...attack.weapon, chart: known ? attack.weapon.chart : null },
    reach: attack.reach,
    options: { ...v.parse(hitOptionsSchema, options), roundSeconds: options.roundSeconds },
    seen: [],
  };
  const hits = structuredClone(attack.shots).map((shot, index) => {
    const target = factsFor(facts, shot, shot.target);
    if (target && shot.kind === "rollHigh" && shot.own && shot.ac === null) aimAt(shot, target);
    const hit = newHit(deriveId(id, index), shot, target);
    if (shot.kind === "inflicted")
      Object.assign(hit.answers, { location: shot.location ?? undefined, row: shot.row ?? undefined });
    return hit;
  });
  const card = await rollMissingDice({ ...facts, hits });
  if (card.hits.every((hit) => resolveHit(card, hit, null).result === "left")) return;
  assertWriter();
  await post({ id, text: fallbackText(card), whisper, flags: cardFlags(card) });
}

/** Stores a card, in one write with changes to other messages. */
export async function saveCard(id: string, card: Card, along: { _id: string }[] = []): Promise<void> {
  const change = { _id: id, content: contentOf(fallbackText(card)), flags: { [MODULE_ID]: cardFlags(card) } };
  assertWriter();
  await updateMessages([change, ...along]);
}
