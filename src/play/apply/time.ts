// Applies what happens without a request: time passes, tokens move, others change an actor.
import { UNREADABLE } from "../../foundry/records.js";
import { rollDice } from "../../foundry/rolls.js";
import { walk } from "../../rules/wounds/movement.js";
import { showRepStatus } from "../actors/rep-status.js";
import { woundedActors } from "../actors/wounded-index.js";
import { type NoticeRow, readNotice, rowsOf, saveNotice } from "../chat/notices.js";
import { reportTime } from "../chat/running-notices.js";
import { Displaced, reportAndGoOn } from "../sync/writer.js";
import { type ClockSnapshot, roundOf } from "../world/clock.js";
import { catchUpActor, commit, openTransaction } from "./actor.js";
import { orderInitiative } from "./initiative.js";
import { exists } from "./pending-writes.js";

// Exported here so that `events.ts` loads one file for all these jobs.
export { restartClock } from "./actor.js";

/** What made time pass. */
export type Cause = "turn" | "round" | "clock";

/** A new round and its step of the world clock arrive within this many milliseconds, and share one notice. */
const SAME_TURN = 1500;

let lastNotice: { id: string; byClock: boolean; at: number } | null = null;

/** An error with one actor stops nobody else's bleeding. */
async function catchUpActors(actors: Actor.Implementation[], time: ClockSnapshot): Promise<NoticeRow[]> {
  const rows = [];
  for (const actor of actors) {
    try {
      if (exists(actor)) rows.push(...(await catchUpActor(actor, time)));
      if (exists(actor)) await showRepStatus(actor);
    } catch (error) {
      if (error instanceof Displaced) throw error;
      if (exists(actor)) reportAndGoOn(error);
    }
  }
  return rows;
}

async function announce(rows: NoticeRow[], cause: Cause, time: ClockSnapshot, at: number): Promise<void> {
  if (!rows.length) return;
  const byClock = cause === "clock";
  const paired =
    lastNotice && lastNotice.byClock !== byClock && at - lastNotice.at < SAME_TURN
      ? game.messages.get(lastNotice.id)
      : null;
  const notice = paired && !paired.whisper.length && readNotice(paired);
  lastNotice = null;
  if (
    paired &&
    notice &&
    notice !== UNREADABLE &&
    !rows.some(({ ref }) => notice.rows.some((row) => row.ref.actor === ref.actor))
  ) {
    return saveNotice(paired.id, { rows: [...notice.rows, ...rows] });
  }
  const id = await reportTime(rows, time);
  if (id) lastNotice = { id, byClock, at };
}

/** Brings everyone who is wounded up to a time. `at` is when this client heard of it, by `performance.now()`. */
export async function passTime(cause: Cause, time: ClockSnapshot, at: number): Promise<void> {
  await announce(await catchUpActors(woundedActors(), time), cause, time, at);
  await orderInitiative(cause === "round");
}

/** Acts on what others have done to an actor: damage, healing, conditions, or a harm's effect deleted or disabled. */
export async function syncActor(actor: Actor.Implementation, time: ClockSnapshot): Promise<void> {
  await reportTime(await catchUpActors([actor], time), time);
  await orderInitiative();
}

export async function applyMovement(
  actor: Actor.Implementation,
  { feet, drag }: { feet: number; drag: string },
  time: ClockSnapshot,
): Promise<void> {
  if (!exists(actor)) return;
  const transaction = await openTransaction(actor, time);
  const { draft, history } = transaction;
  const points = walk(draft, { feet, drag, round: roundOf(actor.uuid, time), stamp: time.stamp }, rollDice);
  if (points) history.record({ kind: "moved", points });
  await commit(transaction);
  await reportTime(rowsOf(actor, history), time);
}
