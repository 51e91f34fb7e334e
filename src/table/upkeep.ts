// The writer's side of what happens without a request: time passes, tokens move, others change an actor.
import { UNREADABLE } from "../foundry/records.js";
import { withDice } from "../foundry/rolls.js";
import { startCourse } from "../rules/wounds/course.js";
import { walk } from "../rules/wounds/movement.js";
import { checkUp, commit, exists, visitPatient } from "./commit.js";
import { orderInitiative } from "./initiative.js";
import { type Moment, roundOf } from "./moment.js";
import { type NoticeRow, readNotice, rowsFor, saveNotice } from "./notices.js";
import { woundedActors } from "./roster.js";
import { reportTime } from "./running-notices.js";
import { Displaced, reportFailure } from "./writer.js";

export { restartClock } from "./commit.js";

/** What made time pass. */
export type Cause = "turn" | "round" | "clock";

/** A round and the step of the world clock that it brings arrive this close together, and share a notice. */
const SAME_TURN = 1500;

let lastNotice: { id: string; byClock: boolean; at: number } | null = null;

/** Checks on each actor. A fault in one stops nobody else's bleeding. */
async function checkOn(actors: Actor.Implementation[], moment: Moment): Promise<NoticeRow[]> {
  const rows = [];
  for (const actor of actors) {
    try {
      if (exists(actor)) rows.push(...(await checkUp(actor, moment)));
    } catch (error) {
      if (error instanceof Displaced) throw error;
      if (exists(actor)) reportFailure(error);
    }
  }
  return rows;
}

async function announce(rows: NoticeRow[], cause: Cause, moment: Moment, at: number): Promise<void> {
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
  const id = await reportTime(rows, moment);
  if (id) lastNotice = { id, byClock, at };
}

/** Brings everyone who is wounded up to a moment. `at` is when this client heard of it. */
export async function passTime(cause: Cause, moment: Moment, at: number): Promise<void> {
  await announce(await checkOn(woundedActors(), moment), cause, moment, at);
  await orderInitiative(cause === "round");
}

export async function lookAfter(actor: Actor.Implementation, moment: Moment): Promise<void> {
  await reportTime(await checkOn([actor], moment), moment);
  await orderInitiative();
}

export async function takeSteps(
  actor: Actor.Implementation,
  { feet, drag }: { feet: number; drag: string },
  moment: Moment,
): Promise<void> {
  if (!exists(actor)) return;
  const visit = await visitPatient(actor, moment);
  visit.course = await withDice((dice) => {
    const course = startCourse(visit.course, visit.course.options);
    walk(course, roundOf(actor.uuid, moment) || drag, feet, dice);
    return course;
  });
  await commit(visit);
  await reportTime(rowsFor(actor, visit.course), moment);
}
