// Whether a hit is recent enough for a player to adjust it without the GM.
import type { CardTime } from "./card.js";

const FRESH_MILLISECONDS = 10 * 60 * 1000;
const FRESH_WORLD_SECONDS = 60;

/** When a player asked for an adjustment. */
export interface AskedAt {
  /** Real time in milliseconds, by the same clock as the card's. */
  stamp: number;
  world: number;
  /** Every combat. `own` says that the attacker or the target is in it; `seconds` is the world time of one round. */
  fights: { id: string; round: number; own: boolean; seconds: number }[];
}

/** A hit is fresh in its own round or, outside combat, for ten minutes in which the world clock moves less than one. */
export function isFresh(made: CardTime | undefined, asked: AskedAt): boolean {
  if (!made) return false;
  const moved = Math.abs(asked.world - made.world);
  const fights = made.fights.map(({ id, round }) => ({ round, now: asked.fights.find((fight) => fight.id === id) }));
  const own = fights.flatMap(({ round, now }) => (now?.own ? { ...now, isSameRound: now.round === round } : []));
  // A round that is left open while the world clock runs on is over all the same.
  if (own.length) return own.every(({ isSameRound, seconds }) => isSameRound && moved < seconds + FRESH_WORLD_SECONDS);
  // Nothing says who was in a combat that has ended, so it is taken for the hit's own.
  if (fights.some(({ now }) => !now)) return false;
  return asked.stamp - made.stamp <= FRESH_MILLISECONDS && moved < FRESH_WORLD_SECONDS;
}

/**
 * The round in which a request was made. Players can end a round while their request waits for a GM, so the sender's
 * word counts for the round before the present one, provided that the combat has changed since the request was posted.
 */
export function roundAskedIn(present: number, claimed: number | undefined, changedSince: boolean): number {
  return changedSince && claimed === present - 1 ? claimed : present;
}
