// What Foundry's hooks set in motion. Each event is sifted here, cheaply and at once, and what matters becomes a job
// for the writer. The code behind those jobs loads with the first of them.
import { diceShown } from "../foundry/chat.js";
import { findActor, isActor } from "../foundry/documents.js";
import { lazy } from "../foundry/module.js";
import { walked } from "../foundry/scenes.js";
import { harmsOf, mindsMoving } from "../rules/wounds/harm.js";
import { summaryOf } from "./card-summary.js";
import { activeHarms } from "./harm-effects.js";
import { takeBackLateWrites } from "./late-writes.js";
import { thisMoment } from "./moment.js";
import { isWaiting, waitingMessages } from "./outbox.js";
import { actorsOnlyOn, enrol, isTracked, woundedActors } from "./roster.js";
import type { Cause } from "./upkeep.js";
import { isWriter, watchWriter, write } from "./writer.js";

const upkeep = lazy(() => import("./upkeep.js"));
const inbox = lazy(() => import("./inbox.js"));

/** The actors whose check-up is already queued. */
const queued = new Set<string>();

const isUnsettled = (message: ChatMessage.Implementation): boolean => summaryOf(message)?.settled === false;

function attend(message: ChatMessage.Implementation): void {
  const moment = thisMoment();
  write(async () => (await inbox()).attend(message, moment));
}

/** For a message that was created or changed. */
export function onMessage(message: ChatMessage.Implementation): void {
  if (!game.user.isGM || !(isWaiting(message) || isUnsettled(message))) return;
  const shown = isWriter() && isWaiting(message) && diceShown(message);
  if (shown) void shown.then(() => attend(message));
  else attend(message);
}

/** For a change of combat or of the world clock. */
export function onTime(cause: Cause): void {
  if (!game.user.isGM) return;
  const [moment, at] = [thisMoment(), performance.now()];
  write(async () => woundedActors().length && (await upkeep()).passTime(cause, moment, at));
}

/** For a change to an actor or to one of its effects. */
export function onActorChanged(actor: unknown): void {
  if (!isActor(actor)) return;
  enrol(actor);
  if (!game.user.isGM || !isTracked(actor)) return;
  const { uuid } = actor;
  if (!isWriter()) return watchWriter();
  if (queued.has(uuid)) return;
  queued.add(uuid);
  const moment = thisMoment();
  write(async () => {
    queued.delete(uuid);
    const current = findActor(uuid);
    if (current) await (await upkeep()).lookAfter(current, moment);
  });
}

/** For a new actor, token or scene. Wounds that come from elsewhere count their time from now. */
export function onArrival(document: Actor.Implementation | TokenDocument.Implementation | Scene.Implementation): void {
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
    enrol(actor);
    const moment = thisMoment();
    write(async () => (await upkeep()).restartClock(actor, moment));
  }
}

/** For a changed token. One that is unlinked again, or given another actor, brings wounds that were out of play. */
export function onTokenChanged(token: TokenDocument.Implementation, changes: object): void {
  if ("actorLink" in changes || "actorId" in changes) onArrival(token);
}

export function onMove(token: TokenDocument.Implementation, movement: TokenDocument.MovementData): void {
  const { actor } = token;
  if (!game.user.isGM || !actor || !harmsOf(activeHarms(actor), "wound").some(mindsMoving)) return;
  const [steps, moment] = [walked(token, movement), thisMoment()];
  if (steps.feet) write(async () => (await upkeep()).takeSteps(actor, steps, moment));
}

/** Takes up what the last writer left undone, then the time that has passed, then the requests that waited. */
export function resume(): void {
  queued.clear();
  write(takeBackLateWrites);
  onTime("turn");
  for (const message of [...game.messages.filter(isUnsettled), ...waitingMessages()]) attend(message);
}
