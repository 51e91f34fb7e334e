// Whispers to owners who must answer something on a card that they cannot see.
import * as v from "valibot";
import { post } from "../../foundry/chat.js";
import { actorAt } from "../../foundry/documents.js";
import { pack, readRecord, type UNREADABLE } from "../../foundry/records.js";
import { t } from "../../foundry/text.js";
import { text } from "../../rules/fields.js";
import { deriveId } from "../../rules/ids.js";
import { assertWriter } from "../sync/writer.js";
import { isFromGm } from "./card-summary.js";
import type { ResolvedCard } from "./cards.js";

const promptSchema = v.object({ card: text, hit: text, who: v.picklist(["target", "attacker"]) });
export type Prompt = v.InferOutput<typeof promptSchema>;

export function readPrompt(message: ChatMessage.Implementation): Prompt | null | typeof UNREADABLE {
  return isFromGm(message) ? readRecord(message, "prompt", promptSchema) : null;
}

/** Harmless to repeat. */
export async function promptOutsiders(message: ChatMessage.Implementation, { hits }: ResolvedCard): Promise<void> {
  if (!message.id || !message.whisper.length) return;
  for (const { card, hit, outcome } of hits) {
    const { checks, choices } = outcome;
    for (const who of ["target", "attacker"] as const) {
      const figure = who === "target" ? hit.target : card.attacker;
      const actor = figure && actorAt(figure);
      if (!actor || ![...checks, ...choices].some((asked) => asked.who === who && !asked.answer)) continue;
      const id = deriveId(hit.id, who, actor.uuid);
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
