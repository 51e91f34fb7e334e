// Finding and writing documents.
import type { Ref } from "../rules/hits/attack.js";
import { bodiesOf, homeOf, isVacant, presentUuid } from "./bodies.js";

/** A creature that has changed shape is found where it now is. */
function byUuid(uuid: string | null): unknown {
  if (!uuid) return null;
  try {
    return fromUuidSync(presentUuid(uuid));
  } catch {
    // A malformed UUID, or one inside a compendium.
    return null;
  }
}

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;

export function findActor(uuid: string | null): Actor.Implementation | null {
  const document = byUuid(uuid);
  return document instanceof Actor ? document : null;
}

/** The body that an actor's creature is using: the actor itself, unless it has changed shape. */
export const inUse = (actor: Actor.Implementation): Actor.Implementation =>
  (isVacant(actor) && findActor(actor.uuid)) || actor;

/** A creature's first UUID, for an id that must stay the same when it changes shape. */
export function firstUuid(uuid: string): string {
  const actor = findActor(uuid);
  if (!actor?.token) return actor && bodiesOf(actor) ? homeOf(actor).uuid : uuid;
  return bodiesOf(actor.token)?.list.find((former) => former.includes(".Actor.")) ?? uuid;
}

export function findToken(uuid: string | null): TokenDocument.Implementation | null {
  const document = byUuid(uuid);
  return document instanceof TokenDocument ? document : null;
}

export function findItem(uuid: string | null): Item.Implementation | null {
  const document = byUuid(uuid);
  return document instanceof Item ? document : null;
}

/** An actor's token: its own if it is unlinked, otherwise a selected one, or one on the viewed or the active scene. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const selected = canvas.tokens?.controlled.find((token) => token.actor?.uuid === actor.uuid);
  if (selected) return selected.document;
  const linked = (scene: Scene.Implementation | null | undefined): TokenDocument.Implementation | undefined =>
    scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  return linked(game.scenes.viewed) ?? linked(game.scenes.active) ?? null;
}

/** The actor that a reference means. A token that has been deleted takes an unlinked actor with it. */
export function actorAt(ref: Ref): Actor.Implementation | null {
  const actor = findToken(ref.token)?.actor;
  return actor ? inUse(actor) : findActor(ref.actor);
}

/** The UUIDs of a token or an actor. */
export function refOf(document: TokenDocument.Implementation | Actor.Implementation): Ref {
  if (document instanceof TokenDocument) return { actor: document.actor?.uuid ?? null, token: document.uuid };
  return { actor: document.uuid, token: tokenOf(document)?.uuid ?? null };
}

interface Updatable {
  update(data: never, options?: never): Promise<unknown>;
}

/** Updates a document by dotted paths. */
export async function update(document: Updatable, fields: object, options: object = {}): Promise<void> {
  // The typings know neither a system's data nor paths that are built at run time.
  await document.update(fields as never, options as never);
}
