// What every handler is given, and the checks of permission that they share.
import type { MessageChange } from "../../foundry/chat.js";
import { Refusal } from "../../rules/refusal.js";
import { findReachable } from "../actors/patients.js";
import type { ClockSnapshot } from "../world/clock.js";

/** Who made a request, when and how. */
export interface RequestContext {
  /** Stays the same when another writer takes the request up again. */
  id: string;
  /** Who asks, as the server has it. */
  user: User.Stored;
  /** The message that carried it; null when the writer's own user asks. */
  message: ChatMessage.Implementation | null;
  time: ClockSnapshot;
  /**
   * The change that marks that message as done. A handler that stores a card can make it in the same write; otherwise
   * it is made when the handler returns. Null where there is no message to keep.
   */
  doneMark: MessageChange | null;
}

export const owns = (user: User.Implementation, actor: Actor.Implementation | null): boolean =>
  user.isGM || !!actor?.testUserPermission(user, "OWNER");

export function requireGm({ user }: RequestContext): void {
  if (!user.isGM) throw new Refusal("refused.gmOnly");
}

export function requireActor(uuid: string): Actor.Implementation {
  const actor = findReachable(uuid);
  if (!actor) throw new Refusal("refused.targetGone");
  if (actor.pack) throw new Refusal("refused.inCompendium");
  return actor;
}

/** Who may see what follows from a whispered roll: its recipients, the GMs and, unless blind, the roller. Empty for all. */
export function audienceAfter(message: ChatMessage.Implementation | null | undefined): string[] {
  if (!message?.whisper.length) return [];
  const seen = game.users.filter(
    (user) => user.isGM || (user === message.author ? !message.blind : message.whisper.includes(user.id)),
  );
  return seen.map(({ id }) => id);
}
