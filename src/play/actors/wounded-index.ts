// Who is wounded, kept as an index so that a turn costs the same in a world of any size.
import { isVacant } from "../../foundry/bodies.js";
import { findActor } from "../../foundry/documents.js";
import { rawFlag, UNREADABLE } from "../../foundry/records.js";
import { reportsOn } from "../../systems/reports.js";
import { hasHarms } from "./harm-store.js";
import { careOf, readStored, type Stored } from "./ledger.js";

let uuids: Set<string> | undefined;

/** Whether House Damage has anything stored on an actor. */
export const isTracked = (actor: Actor.Implementation): boolean =>
  !actor.pack && (!!rawFlag(actor, "ledger") || hasHarms(actor));

/** Whether damage or healing has been reported that its history does not hold yet. */
const hasNews = (actor: Actor.Implementation, { recent }: Stored): boolean =>
  recent?.actor === actor.uuid && (reportsOn(actor).at(-1)?.number ?? 0) > recent.reports;

/** Whether it waits on time, on the GM, or on a change that came while no tab was writing. */
function waits(actor: Actor.Implementation): boolean {
  const stored = readStored(actor);
  if (stored === UNREADABLE) return false;
  const { idle, blows, causes, care } = stored.ledger;
  return (
    !idle || !!blows?.length || (causes.length > 0 && careOf(actor).healed > care.healed) || hasNews(actor, stored)
  );
}

const needsWatching = (actor: Actor.Implementation): boolean =>
  !actor.pack &&
  !isVacant(actor) &&
  (hasHarms(actor) || !!rawFlag(actor, "todo") || (!!rawFlag(actor, "ledger") && waits(actor)));

/** The actors of a scene's unlinked tokens. */
export const actorsOnlyOn = (scene: Scene.Implementation): Actor.Implementation[] =>
  scene.tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []);

/** Adds or removes an actor that has changed. */
export function updateIndex(actor: Actor.Implementation): void {
  if (needsWatching(actor)) uuids?.add(actor.uuid);
  else uuids?.delete(actor.uuid);
}

/** Everyone with a harm or a running clock, on every scene, unlinked tokens included. */
export function woundedActors(): Actor.Implementation[] {
  // Tokens come first: one that inherits its base actor's wounds would otherwise bleed twice, as the base and as itself.
  uuids ??= new Set(
    [...game.scenes.contents.flatMap(actorsOnlyOn), ...game.actors].filter(needsWatching).map(({ uuid }) => uuid),
  );
  const actors = [];
  for (const uuid of uuids) {
    const actor = findActor(uuid);
    if (actor?.uuid === uuid) actors.push(actor);
    else uuids.delete(uuid);
  }
  return actors.sort((a, b) => Number(b.isToken) - Number(a.isToken));
}
