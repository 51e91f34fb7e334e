// The listeners for Foundry's hooks. Each decides, cheaply and at once, whether an event matters, and then queues a job
// for the writer. The code behind those jobs loads with the first of them.
import { bodiesOf, changesBodies } from "../foundry/bodies.js";
import { diceShown } from "../foundry/chat.js";
import { findActor, inUse, isActor } from "../foundry/documents.js";
import { lazy } from "../foundry/module.js";
import { walked } from "../foundry/scenes.js";
import { harmsOf, mindsMoving } from "../rules/wounds/harm.js";
import { activeHarms } from "./actors/harm-store.js";
import { actorsOnlyOn, isTracked, updateIndex, woundedActors } from "./actors/wounded-index.js";
import type { Cause } from "./apply/time.js";
import { summaryOf } from "./chat/card-summary.js";
import { isOwnWrite, takeBackLateWrites } from "./sync/late-writes.js";
import { isWaiting, waitingMessages } from "./sync/outbox.js";
import { isWriter, watchWriter, write } from "./sync/writer.js";
import { noteClockStep, readClock } from "./world/clock.js";

const timeJobs = lazy(() => import("./apply/time.js"));
const dispatch = lazy(() => import("./handlers/dispatch.js"));

/** The actors for whom `syncActor` is already queued. */
const queued = new Set<string>();

const isUnapplied = (message: ChatMessage.Implementation): boolean => summaryOf(message)?.settled === false;

function processMessage(message: ChatMessage.Implementation): void {
  const time = readClock();
  write(async () => (await dispatch()).processMessage(message, time));
}

/** For a message that was created or changed. */
export function onMessage(message: ChatMessage.Implementation): void {
  if (!game.user.isGM || !(isWaiting(message) || isUnapplied(message))) return;
  const shown = isWriter() && isWaiting(message) && diceShown(message);
  if (shown) void shown.then(() => processMessage(message));
  else processMessage(message);
}

/** For a change of combat or of the world clock. */
export function onTime(cause: Cause): void {
  if (!game.user.isGM) return;
  const [time, at] = [readClock(), performance.now()];
  write(async () => {
    if (woundedActors().length) await (await timeJobs()).passTime(cause, time, at);
    noteClockStep(time);
  });
}

/** For a change to an actor or to one of its effects. */
export function onActorChanged(changed: unknown): void {
  if (!isActor(changed)) return;
  const actor = inUse(changed);
  updateIndex(actor);
  if (!game.user.isGM || !isTracked(actor)) return;
  const { uuid } = actor;
  if (!isWriter()) return watchWriter();
  if (queued.has(uuid)) return;
  queued.add(uuid);
  const time = readClock();
  write(async () => {
    queued.delete(uuid);
    const current = findActor(uuid);
    if (current) await (await timeJobs()).syncActor(current, time);
  });
}

/** For an update of an actor. One that this tab made as the writer has left the actor up to date. */
export function onActorUpdated(actor: Actor.Implementation, changes: object, options: object): void {
  if (isOwnWrite(options) && !changesBodies(changes)) updateIndex(actor);
  else onActorChanged(actor);
}

/** For a new actor, token or scene. Wounds that come from elsewhere count their time from now. */
export function onArrival(document: Actor.Implementation | TokenDocument.Implementation | Scene.Implementation): void {
  // A new body for a creature that was in play already, whose clock runs on.
  if (!(document instanceof Scene) && bodiesOf(document))
    return onActorChanged(document instanceof Actor ? document : document.actor);
  const actors =
    document instanceof Scene
      ? actorsOnlyOn(document)
      : document instanceof Actor
        ? [document]
        : document.actorLink
          ? []
          : [document.actor];
  for (const actor of actors) {
    if (!actor || !isTracked(actor)) continue;
    updateIndex(actor);
    const time = readClock();
    write(async () => (await timeJobs()).restartClock(actor, time));
  }
}

export const changesActor = (changes: object): boolean => "actorLink" in changes || "actorId" in changes;

/** For a changed token. One that is unlinked again, or given another actor, brings wounds that were out of play. */
export function onTokenChanged(token: TokenDocument.Implementation, changes: object): void {
  if (changesActor(changes)) onArrival(token);
}

export function onMove(token: TokenDocument.Implementation, movement: TokenDocument.MovementData): void {
  const actor = token.actor && inUse(token.actor);
  if (!game.user.isGM || !actor || !harmsOf(activeHarms(actor), "wound").some(mindsMoving)) return;
  const [steps, time] = [walked(token, movement), readClock()];
  if (steps.feet) write(async () => (await timeJobs()).applyMovement(actor, steps, time));
}

/** Takes up what the last writer left undone, then the time that has passed, then the requests that waited. */
export function resume(): void {
  queued.clear();
  write(takeBackLateWrites);
  onTime("turn");
  for (const message of [...game.messages.filter(isUnapplied), ...waitingMessages()]) processMessage(message);
}
