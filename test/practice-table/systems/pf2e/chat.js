// After pf2e's chat-message/document.ts, its listeners for cards, and applyDamageFromMessage in its helpers.
import { flagsOf } from "./config.js";
import { CheckRoll } from "./dice.js";

export class ChatMessagePF2e extends ChatMessage {
  get actor() {
    return this.speakerActor;
  }

  get item() {
    return this._attack?.item ?? (flagsOf(this).origin ? fromUuidSync(flagsOf(this).origin.uuid) : null);
  }

  get _attack() {
    const [id, slug] = this.rolls.find((roll) => roll instanceof CheckRoll)?.options.identifier?.split(".") ?? [];
    return this.actor?.system.actions.find((strike) => strike.slug === slug && strike.item.id === id) ?? null;
  }
}

async function applyFrom(message) {
  const tokens = canvas.tokens.controlled.map(({ document }) => document);
  if (!tokens.length) ui.notifications.error("Select a token.");
  const rollOptions = new Set(flagsOf(message).context.options.map((option) => option.replace(/^self:/, "origin:")));
  for (const token of tokens)
    await token.actor.getContextualClone([]).applyDamage({ damage: message.rolls[0], token, rollOptions });
}

export function onChatClick(event) {
  const { action, outcome } = event.target.closest(".message-content button")?.dataset ?? {};
  const message = action && game.messages.get(event.target.closest("[data-message-id]").dataset.messageId);
  if (action === "applyDamage") void applyFrom(message);
  if (action !== "strike-damage" || !message.actor.isOwner) return;
  const { context } = flagsOf(message);
  const target = context.target && fromUuidSync(context.target.token)?.object;
  void message._attack[outcome === "success" ? "damage" : "critical"]({ event, target, checkContext: context });
}

export function addRerollEntry(_log, entries) {
  const messageAt = (element) => game.messages.get(element.dataset.messageId);
  const [label, v14] = ["Reroll using a Hero Point", game.release.generation >= 14];
  function visible(element) {
    const message = messageAt(element);
    const rerollable = message.rolls[0] instanceof CheckRoll && !flagsOf(message).context?.isReroll;
    return rerollable && !!message.actor?.isOwner && message.actor.system.resources.heroPoints.value > 0;
  }
  const reroll = (element) => game.pf2e.Check.rerollFromMessage(messageAt(element), { resource: "hero-points" });
  entries.push(
    v14
      ? { label, visible, onClick: (_event, element) => reroll(element) }
      : { name: label, condition: visible, callback: reroll },
  );
}
