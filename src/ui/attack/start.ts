// Starting an attack from a button, or from a d20 in the chat log.
import { d20sOf, type MadeRoll } from "../../play/actions/own-attack/made-rolls.js";
import { newOrder, type Order, requireFewShots, targeted, weaponsOf } from "../../play/actions/own-attack/order.js";
import { cardIdFor } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { showDialog } from "./dialog.js";
import { addShot, aimAt, trim } from "./edit.js";
import { lastWeapon, recall } from "./memory.js";

type Message = ChatMessage.Implementation;

/** Opens the Attack dialog: for this actor, or for all the selected tokens if it is one of several. */
export async function attackWith(actor: Actor.Implementation): Promise<void> {
  const selected = canvas.tokens?.controlled.flatMap(({ document }) => (document.actor?.isOwner ? document : [])) ?? [];
  if (selected.length > 1 && selected.some((token) => token.actor?.uuid === actor.uuid))
    return (await import("./volley/dialog.js")).showVolley(selected);
  const order = newOrder(actor, null);
  recall(order, lastWeapon(actor));
  await showDialog(order);
}

/** Who made a message's roll: its speaker's token or actor. */
export function speakerOf({ speaker }: Message): TokenDocument.Implementation | Actor.Implementation | undefined {
  return game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "") ?? game.actors.get(speaker.actor ?? "");
}

/** The weapon that a message's flavor names, as a sheet's roll buttons do. */
export function weaponNamedIn({ flavor }: Message, actor: Actor.Implementation): Order["item"] {
  const text = new DOMParser().parseFromString(flavor, "text/html").body.textContent;
  const named = weaponsOf(actor).filter(({ name }) => text.includes(name));
  return named.sort((one, other) => other.name.length - one.name.length)[0] ?? null;
}

/** Gives an order one shot for each d20 that was rolled elsewhere. */
export function useRolls(order: Order, made: MadeRoll[]): void {
  if (!made.length) throw new Refusal("attack.noD20");
  requireFewShots(made.length);
  while (order.shots.length < made.length) addShot(order);
  order.shots.length = made.length;
  order.made = made;
  trim(order);
}

/** Opens the dialog on a message's d20s. A roll without a speaker is taken as the selected token's. */
export async function resolveMessage(message: Message): Promise<void> {
  if (game.messages.has(cardIdFor(message.id ?? ""))) throw new Refusal("refused.alreadyResolved");
  const attacker = speakerOf(message) ?? canvas.tokens?.controlled[0]?.document ?? message.author?.character;
  const actor = attacker instanceof TokenDocument ? attacker.actor : attacker;
  if (!actor) throw new Refusal("attack.selectAttacker");
  const order = newOrder(actor, null, attacker instanceof TokenDocument ? attacker : undefined);
  recall(order, weaponNamedIn(message, actor) ?? lastWeapon(actor));
  useRolls(order, d20sOf(message.rolls));
  // Prefer the targets of the user who rolled.
  if (message.author) aimAt(order, targeted(message.author));
  await showDialog(Object.assign(order, { message }));
}
