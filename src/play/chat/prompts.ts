// Whispers that stand in for a card: for an owner who cannot see it, and about a request that may be far up the log.
import * as v from "valibot";
import { gmIds, post } from "../../foundry/chat.js";
import { actorAt, firstUuid } from "../../foundry/documents.js";
import { isFromGm, pack, readRecord, type UNREADABLE } from "../../foundry/records.js";
import { t } from "../../foundry/text.js";
import { text } from "../../rules/fields.js";
import type { Hit } from "../../rules/hits/card.js";
import { deriveId } from "../../rules/ids.js";
import { assertWriter } from "../sync/writer.js";
import type { ResolvedCard } from "./cards.js";

const promptSchema = v.union([
  v.object({ card: text, hit: text, who: v.picklist(["target", "attacker"]) }),
  /** A player's request, by its id: the question to the GMs, or the answer to the player. */
  v.object({ card: text, hit: text, request: text, to: v.picklist(["gm", "player"]) }),
]);
export type Prompt = v.InferOutput<typeof promptSchema>;

export function readPrompt(message: ChatMessage.Implementation): Prompt | null | typeof UNREADABLE {
  return isFromGm(message) ? readRecord(message, "prompt", promptSchema) : null;
}

/** Harmless to repeat. */
export async function promptOutsiders(message: ChatMessage.Implementation, { hits }: ResolvedCard): Promise<void> {
  if (!message.id || !message.whisper.length) return;
  for (const { card, hit, outcome } of hits) {
    const { checks } = outcome;
    const choices = outcome.choices.filter(({ optional }) => !optional);
    for (const who of ["target", "attacker"] as const) {
      const figure = who === "target" ? hit.target : card.attacker;
      const actor = figure && actorAt(figure);
      if (!actor || ![...checks, ...choices].some((asked) => asked.who === who && !asked.answer)) continue;
      const id = deriveId(hit.id, who, firstUuid(actor.uuid));
      const outsiders = game.users.filter(
        (user) => !user.isGM && !message.whisper.includes(user.id) && actor.testUserPermission(user, "OWNER"),
      );
      if (!outsiders.length || game.messages.has(id)) continue;
      const prompt: Prompt = { card: message.id, hit: hit.id, who };
      assertWriter();
      await post({
        id,
        text: t("fallback.prompt"),
        whisper: outsiders.map((user) => user.id),
        flags: { prompt: pack(prompt) },
      });
    }
  }
}

/** Tells the GMs of a request that waits, or its player how someone else has ended it. Harmless to repeat. */
export async function promptAboutRequest(
  message: ChatMessage.Implementation,
  hit: Hit,
  request: string,
): Promise<void> {
  const ended = hit.adjustments?.find((entry) => entry.request?.id === request);
  const waits = hit.requests?.some(({ id }) => id === request);
  const player = ended && ended.request?.by !== ended.by && game.users.has(ended.by) ? [ended.by] : [];
  // The answer names both sides, which a player who cannot see the card must not read.
  const whisper = waits ? gmIds() : player.filter((id) => !message.whisper.length || message.whisper.includes(id));
  const to = waits ? "gm" : "player";
  const id = deriveId(hit.id, request, to);
  if (!message.id || !whisper.length || game.messages.has(id)) return;
  const prompt: Prompt = { card: message.id, hit: hit.id, request, to };
  assertWriter();
  await post({ id, text: t(`card.request.fallback.${to}`), whisper, flags: { prompt: pack(prompt) } });
}
