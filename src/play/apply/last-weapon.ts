// What a hand holds where the game system cannot tell: the weapon of the actor's latest attack.
import { findItem } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import type { Side } from "../../rules/charts/types.js";
import { sidesOf } from "../../rules/hands/grip.js";
import { cardFor } from "../../rules/hits/card.js";
import { actorProfile } from "../../systems/profile.js";
import { gripFor } from "../../systems/grips.js";
import { isDropped } from "../actors/hands.js";
import { readCard } from "../chat/cards.js";

/** How far back in the chat log an attack counts. */
const RECENT = 60;

export function lastWeaponIn(actor: Actor.Implementation, side: Side): Item.Implementation | null {
  for (const message of game.messages.contents.slice(-RECENT).reverse()) {
    const card = readCard(message);
    if (!card || card === UNREADABLE) continue;
    const own = card.hits.map((hit) => cardFor(card, hit)).find(({ attacker }) => attacker.actor === actor.uuid);
    if (!own) continue;
    const item = findItem(own.weapon.item);
    if (item?.actor?.uuid !== actor.uuid || isDropped(item)) return null;
    return sidesOf(gripFor({ item }), actorProfile(actor).leadingHand).includes(side) ? item : null;
  }
  return null;
}
