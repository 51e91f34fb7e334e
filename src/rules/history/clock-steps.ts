// Keeps the steps of time in a history few. Short steps in which nothing happened count as one.
import { MOST_SHOTS } from "../hits/attack.js";
import { deriveId } from "../ids.js";
import type { ActorClock } from "../wounds/catch-up.js";
import type { EventOf, PatientEvent } from "./event.js";

export type ClockStep = Pick<EventOf<"time">, "stamp" | "clock" | "gradual" | "skipped">;

/** Whether the clock has only gone on as it does from turn to turn, or by less than a jump outside combat. */
function isShortStep(from: ActorClock, to: ActorClock, roundSeconds: number): boolean {
  const moved = to.world - from.world;
  if (moved < 0 || from.combat?.id !== to.combat?.id) return false;
  if (!from.combat || !to.combat) return moved < 2 * roundSeconds;
  const rounds = to.combat.round - from.combat.round;
  return rounds >= 0 && moved <= Math.max(1, rounds) * to.worldPerRound;
}

/** Adds a step to a list that begins at the clock `from`, in place of the last one if both are short. */
export function withStep(steps: ClockStep[], from: ActorClock | null, step: ClockStep, round: number): ClockStep[] {
  const [last, before] = [steps.at(-1), steps.at(-2)?.clock ?? from];
  const isShort = (start: ActorClock, { gradual, clock }: ClockStep): boolean =>
    !!gradual || isShortStep(start, clock, round);
  if (!last || !before || !isShort(before, last) || !isShort(last.clock, step)) return [...steps, step];
  return steps.with(-1, { ...step, gradual: true });
}

/** Adds a step of time in which nothing happened to a list of events. */
export function withQuietStep(events: PatientEvent[], step: EventOf<"time">, round: number): PatientEvent[] {
  const [last, quiet] = [events.at(-1), { ...step, quiet: true }];
  const before = events.slice(0, -1).findLast((event) => event.kind === "time");
  const mayMerge = last?.kind === "time" && last.quiet && !last.skipped && !last.undone && !step.skipped;
  if (!mayMerge || withStep([last], before?.clock ?? null, step, round).length > 1) return [...events, quiet];
  return events.with(-1, { ...quiet, gradual: true });
}

/** The hits of one card land within this many milliseconds of its time, unless they were held. */
const ONE_CARD = 1000;

/** Which shot of its card a hit is. */
const shotNumber = ({ card, hit }: EventOf<"hit">): number =>
  Array.from({ length: MOST_SHOTS }, (_, index) => deriveId(card, index)).indexOf(hit);

/** Where a late hit goes: by its time, and among the other hits of its card by the order of the shots. */
function placeFor(events: PatientEvent[], hit: EventOf<"hit">): { place: number; stamp: number } {
  const own = events.filter(
    (event): event is EventOf<"hit"> =>
      event.kind === "hit" && event.card === hit.card && event.stamp - hit.stamp < ONE_CARD,
  );
  const next = own.find((other) => shotNumber(other) > shotNumber(hit));
  const neighbour = next ?? own.at(-1);
  if (neighbour) return { place: events.indexOf(neighbour) + (next ? 0 : 1), stamp: neighbour.stamp };
  return { place: events.findLastIndex(({ stamp }) => stamp <= hit.stamp) + 1, stamp: hit.stamp };
}

/** Puts a hit where it belongs among later events, after a step to the clock at which it was made. */
export function withLateHit(events: PatientEvent[], hit: EventOf<"hit">, clock: ActorClock): PatientEvent[] {
  const { place, stamp } = placeFor(events, hit);
  const { gradual } = events.slice(place).find((event) => event.kind === "time") ?? {};
  return events.toSpliced(place, 0, { kind: "time", stamp, clock, gradual }, { ...hit, stamp });
}

/** Drops the steps that a later rewind took back. They were never stored, so every client has shown them as undone. */
export const withoutRewound = (steps: ClockStep[], now: ClockStep): ClockStep[] =>
  steps.filter(({ clock }, index) => [...steps.slice(index), now].every((later) => later.clock.world >= clock.world));
