// Stores the body plan that the GM has picked on a card.
import { actorProfile, saveActorProfile } from "../../systems/profile.js";

/** The actor that an unlinked token was made from; null for an actor that is its tokens' only one. */
export const baseOf = (actor: Actor.Implementation): Actor.Implementation | null => actor.token?.baseActor ?? null;

/** With `all`, the plan goes to the token's base actor, and so to every token of that, present and future. */
export async function saveBodyPlan(actor: Actor.Implementation, body: string, all = false): Promise<void> {
  const base = all ? baseOf(actor) : null;
  await saveActorProfile(base ?? actor, { body });
  if (!base) return;
  // A token with a profile of its own does not see the base actor's.
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === base.id));
  for (const { actor: own } of tokens)
    if (own && actorProfile(own).body !== body) await saveActorProfile(own, { body });
}
