// Joins the bridge to Midi-QOL to our cards.
import { gmIds, post } from "../../foundry/chat.js";
import { refusalOn } from "../../foundry/chat-words.js";
import { pack, rawFlag, UNREADABLE } from "../../foundry/records.js";
import { messageOf, notify } from "../../foundry/text.js";
import { handOverOf, isWaitingForHandOver } from "../../rules/hand-over.js";
import type { ResolvedHit } from "../../rules/history/hit-plan.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { listenToMidi } from "../../systems/dnd5e/midi/index.js";
import type { CardHit, Cards } from "../../systems/dnd5e/midi/shapes.js";
import type { Host } from "../../systems/types.js";
import { amend } from "../actions/card.js";
import { submit } from "../actions/submit.js";
import { damageFor } from "../actors/hit-damage.js";
import { isHeldToo } from "../apply/hand-over.js";
import { findCard, readCard } from "../chat/cards.js";

/** How long Midi's workflow waits for the writer. That leaves time for 3D dice and for another tab to take over. */
const SECONDS = 10;

function answered(source: ChatMessage.Implementation): Promise<void> {
  return new Promise((resolve, reject) => {
    const finish = (refusal: Refusal | null): void => {
      clearTimeout(timer);
      Hooks.off("updateChatMessage", look);
      if (refusal) reject(refusal);
      else resolve();
    };
    const look = (): void => {
      const reason = refusalOn(source);
      if (rawFlag(source, "done")) finish(reason ? new Refusal("refused.because", { reason }) : null);
    };
    const timer = setTimeout(() => finish(new Refusal("midi.tooLate", { seconds: SECONDS })), SECONDS * 1000);
    Hooks.on("updateChatMessage", look);
    look();
  });
}

function stateOf({ hit, outcome }: ResolvedHit): CardHit["state"] {
  const { result, damageOwner, withheld } = outcome;
  if (isWaitingForHandOver({ hit, outcome })) return "waiting";
  const wasDelivered = handOverOf(hit)?.shift !== undefined;
  if (withheld === "undone") return wasDelivered ? "undone" : "theirs";
  if (wasDelivered) return "landed";
  if (!["hit", "critical", "rep"].includes(result) || damageOwner === "system") return "theirs";
  return damageOwner === "ours" ? "landed" : "theirsNoCritical";
}

function hitOn(source: string, actor: Actor.Implementation): CardHit | null {
  const message = game.messages.get(cardIdFor(source));
  const card = message && readCard(message);
  if (!card || card === UNREADABLE) return null;
  // A hit that has been given another target since still answers for the damage that Midi applied.
  const hit =
    card.hits.find(({ target }) => target?.actor === actor.uuid) ??
    card.hits.find(({ shot }) => shot.kind === "rollHigh" && shot.handOver?.actor === actor.uuid);
  if (!hit) return null;
  if (hit.target?.actor !== actor.uuid) return { id: hit.id, state: "landed", damage: [], held: false };
  const resolved = { card, hit, outcome: resolveHit(card, hit, null) };
  return {
    id: hit.id,
    state: stateOf(resolved),
    damage: damageFor(actor, resolved.outcome),
    held: isHeldToo(resolved),
  };
}

/** A refusal is an answer to the user who clicked, and no failure. */
function showRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  notify("warn", messageOf(error));
}

const cards: Cards = {
  answered,
  hitOn,
  async withdraw(source, text) {
    await post({ text, whisper: gmIds(), flags: { request: pack({ kind: "handOver", source, delivery: null }) } });
  },
  deliver: (source, delivery) => submit({ kind: "handOver", source, delivery }).catch(showRefusal),
  undo: (source, hit, undone) =>
    amend(findCard(cardIdFor(source)).message, hit, { kind: "undo", undone }).catch(showRefusal),
};

export const start = (host: Host): void => listenToMidi(host, cards);
