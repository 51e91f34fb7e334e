// A snapshot of the world clock and the combats, taken when an event fires, since its job may run a little later.
import { presentUuid } from "../../foundry/bodies.js";
import { findToken } from "../../foundry/documents.js";
import { same } from "../../rules/ids.js";
import type { ActorClock } from "../../rules/wounds/catch-up.js";
import type { Ledger } from "../../rules/wounds/patient.js";

interface Fight {
  id: string;
  round: number;
  turn: number;
  /** The actors' UUIDs in turn order. */
  order: (string | undefined)[];
}

export interface ClockSnapshot {
  /** Real time in milliseconds. No two snapshots on one tab share it, so it puts events in order. */
  stamp: number;
  world: number;
  fights: Fight[];
}

/** A token that is replaced on a change of shape is gone a moment before its combatant names the new one. */
function fighterOf({ token, actor, sceneId, tokenId }: Combatant.Implementation): string | undefined {
  const successor = !token && tokenId ? findToken(`Scene.${sceneId}.Token.${tokenId}`) : null;
  return (successor?.actor ?? actor)?.uuid;
}

let lastStamp = 0;

export function readClock(): ClockSnapshot {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  const combats = [...game.combats].sort((a, b) => Number(b.active) - Number(a.active));
  return {
    stamp: lastStamp,
    world: game.time.worldTime,
    fights: combats.map(({ id, round, turn, turns }) => ({
      id,
      round: round ?? 0,
      turn: turn ?? 0,
      order: turns.map(fighterOf),
    })),
  };
}

/** How many of the latest steps of time are remembered. */
const KEPT_STEPS = 150;
const steps: ClockSnapshot[] = [];

/**
 * Remembers a new turn or a move of the world clock, until the page is closed. Nothing is written for a patient whom
 * time does not change, yet a correction may show that it did.
 */
export function noteClockStep(step: ClockSnapshot): void {
  const gist = (each?: ClockSnapshot): unknown => each && [each.world, each.fights.map(({ id, round }) => [id, round])];
  // Of a round's later turns only the last is kept. It says who had bled already, should a jump follow.
  if ([-1, -2].every((place) => same(gist(step), gist(steps.at(place))))) steps.pop();
  steps.push(step);
  if (steps.length > KEPT_STEPS) steps.shift();
}

/** The remembered steps between two stamps. */
export const clockSteps = (after: number, before: number): ClockSnapshot[] =>
  steps.filter(({ stamp }) => stamp > after && stamp < before);

/** An actor's place in a fight, or -1. It may have changed shape since the snapshot. */
const placeIn = ({ order }: Fight, actor: string): number => order.findIndex((uuid) => presentUuid(uuid) === actor);

/** The seconds by which a round of a fight moves the world clock. */
export const worldPerRound = ({ order }: Fight): number => CONFIG.time.roundTime + CONFIG.time.turnTime * order.length;

/** A snapshot as it concerns one actor: the world clock, and the combat whose rounds it goes by. */
export function clockFor(actor: string, { combat }: Ledger, { world, fights }: ClockSnapshot): ActorClock {
  // The combat that already drives its clock comes first, even when it is rewound to before round 1.
  const running = [...fights.filter(({ id }) => id === combat?.id), ...fights.filter(({ round }) => round > 0)];
  // Where rounds do not move the world clock, bystanders have only the rounds to go by.
  const fight = running.find((each) => placeIn(each, actor) >= 0) ?? running.find((other) => !worldPerRound(other));
  return {
    world,
    worldPerRound: fight ? worldPerRound(fight) : CONFIG.time.roundTime,
    combat: fight ? { id: fight.id, round: fight.round, turnStarted: placeIn(fight, actor) <= fight.turn } : null,
  };
}

/** Names the combat round that an actor is in; empty outside combat. */
export function roundOf(actor: string, { fights }: ClockSnapshot): string {
  const fight = fights.find((each) => each.round > 0 && placeIn(each, actor) >= 0);
  return fight ? `${fight.id}.${fight.round}` : "";
}
