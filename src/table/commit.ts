// The one way in which a patient changes: read, let the rules work on a copy, and write the difference.
// Hit points, the ledger and the list of all else to write go in a single update.
import { gmIds } from "../foundry/chat.js";
import { findActor, findToken, update } from "../foundry/documents.js";
import { recordFields, UNREADABLE } from "../foundry/records.js";
import { Refusal } from "../foundry/text.js";
import type { Damage } from "../rules/hits/attack.js";
import { same } from "../rules/ids.js";
import { totalBleed } from "../rules/wounds/bleeding.js";
import { startCounting } from "../rules/wounds/catch-up.js";
import { type Course, deathWaits, startCourse, woundsOf } from "../rules/wounds/course.js";
import type { Harm } from "../rules/wounds/harm.js";
import { CONDITIONS, type HitPoints, type Ledger, type Patient } from "../rules/wounds/patient.js";
import { expire, isIdle } from "../rules/wounds/time.js";
import { activeSystem } from "../systems/registry.js";
import type { Fields } from "../systems/types.js";
import { aliasOf, publicRef } from "./names.js";
import { writeHarms } from "./harm-effects.js";
import { readStored, type Stored } from "./ledger.js";
import { type Moment, nowFor } from "./moment.js";
import { type NoticeRow, rowsFor, withdrawQuestion } from "./notices.js";
import { currentOptions } from "./options.js";
import { courseAt, readPatient } from "./patients.js";
import { reportTime } from "./running-notices.js";
import { finishTodo, type Task } from "./todo.js";
import { assertWriter } from "./writer.js";

const KEPT_REQUESTS = 8;

/** A patient, caught up and ready to be changed. */
export interface Visit {
  actor: Actor.Implementation;
  course: Course;
  /** The receipts and requests to store with it. */
  stored: Stored;
  /** What to write besides what the course itself calls for. */
  tasks: Task[];
  /** The id and audience of the card that tests the stop-gaps, should they be strained. */
  strain: { id: string; whisper: string[] } | null;
  /** As it was read. */
  readonly before: { patient: Patient; stored: Stored };
}

export const exists = (actor: Actor.Implementation): boolean => findActor(actor.uuid) !== null;

async function read(actor: Actor.Implementation, moment: Moment): Promise<Visit> {
  await finishTodo(actor, () => exists(actor));
  const stored = readStored(actor);
  if (stored === UNREADABLE) throw new Refusal("refused.unreadable", { name: aliasOf(actor) });
  const patient = readPatient(actor, stored.ledger);
  return {
    actor,
    course: courseAt(actor, patient, moment),
    stored: structuredClone(stored),
    tasks: [],
    strain: null,
    before: { patient, stored },
  };
}

/** The task that turns one list of harms into another; none where they are the same. */
export function harmTasks(before: Harm[], after: Harm[]): Task[] {
  const put = after.filter((harm) => !before.some((old) => same(old, harm)));
  const remove = before.flatMap(({ id }) => (after.some((harm) => harm.id === id) ? [] : id));
  return put.length || remove.length ? [{ kind: "harms", put, remove }] : [];
}

function tasksOf({ actor, course, tasks, strain, before: { patient } }: Visit): Task[] {
  const toggled = CONDITIONS.filter(
    (condition) => course.conditions.includes(condition) !== patient.conditions.includes(condition),
  );
  const all: Task[] = [
    ...harmTasks(patient.harms, course.harms),
    // Prone goes on first and comes off last, because some systems count it as part of being unconscious.
    ...toggled
      .filter((condition) => !course.conditions.includes(condition))
      .map((condition) => ({ kind: "condition", condition, active: false }) as const),
    ...toggled
      .filter((condition) => course.conditions.includes(condition))
      .reverse()
      .map((condition) => ({ kind: "condition", condition, active: true }) as const),
    ...tasks,
  ];
  if (!course.strain) return all;
  const whisper = findToken(publicRef(actor).token)?.hidden ? gmIds() : (strain?.whisper ?? []);
  return [...all, { kind: "strain", cause: course.strain, id: strain?.id ?? foundry.utils.randomID(), whisper }];
}

/** Whether the ledger must be stored. Time in which nothing happened can be counted again from the old one. */
function isWorthStoring(old: Ledger, course: Course): boolean {
  const { ledger, options } = course;
  const urgent = totalBleed(course) > 0 || woundsOf(course).some(({ clocks }) => clocks.length);
  const timed =
    !ledger.idle && (!!old.combat || !!ledger.combat || (urgent && ledger.age - old.age >= options.roundSeconds));
  const { age, bledTo, world, combat, seenHp, care } = old;
  const cared = course.harms.length > 0 || ledger.causes.length > 0;
  return !same(old, { ...ledger, ...(!timed && { age, bledTo, world, combat }), ...(!cared && { seenHp, care }) });
}

/** The fields that store a visit; null when there is nothing to store. */
function fieldsOf(visit: Visit): Fields | null {
  const { actor, course, stored, before } = visit;
  expire(course);
  course.ledger.idle = isIdle(course);
  if (course.ledger.idle) course.ledger.held = 0;
  const tasks = tasksOf(visit);
  const unchanged = same(stored, before.stored) && same(course.vitals.hp, before.patient.vitals.hp);
  if (unchanged && !tasks.length && !isWorthStoring(before.stored.ledger, course)) return null;
  return {
    ...recordFields("ledger", { ...stored, ledger: course.ledger, seen: stored.seen.slice(-KEPT_REQUESTS) }),
    ...(tasks.length && recordFields("todo", { actor: actor.uuid, tasks })),
  };
}

async function finish({ actor, course, before: { patient } }: Visit): Promise<void> {
  await finishTodo(actor, () => exists(actor));
  if (deathWaits(patient) && !deathWaits(course)) await withdrawQuestion(actor.uuid, "death");
  if (patient.ledger.held && !course.ledger.held) await withdrawQuestion(actor.uuid, "jump");
}

/** Writes a visit. */
export async function commit(visit: Visit): Promise<void> {
  const { actor, course, before } = visit;
  const fields = fieldsOf(visit);
  const { hp } = course.vitals;
  if (!fields) return;
  assertWriter();
  if (hp && !same(hp, before.patient.vitals.hp)) await activeSystem().setHitPoints(actor, hp, fields);
  else await update(actor, fields);
  await finish(visit);
}

/** Writes a visit along with damage that the game system deals. `step` gets the hit points that this leaves. */
export async function commitWithDamage(
  visit: Visit,
  damage: Damage[],
  step: (dealt?: HitPoints) => void,
): Promise<void> {
  const { actor, course } = visit;
  const stamp: { fields?: Fields } = {};
  if (!course.vitals.hp || !damage.length) {
    step();
    return commit(visit);
  }
  assertWriter();
  await activeSystem().deal(actor, damage, (after) => {
    step(after);
    return (stamp.fields = fieldsOf(visit) ?? {});
  });
  if (stamp.fields) {
    assertWriter();
    const now = findActor(actor.uuid);
    const stored = now && readStored(now);
    if (stored && same(stored, visit.before.stored) && !same(stored, visit.stored)) throw new Refusal("refused.vetoed");
    return finish(visit);
  }
  // Another module has vetoed the damage. The rest of the hit still happens.
  step(course.vitals.hp);
  return commit(visit);
}

/** Brings an actor up to date with the time and with whatever others did to it. Returns what is worth telling. */
export async function checkUp(actor: Actor.Implementation, moment: Moment): Promise<NoticeRow[]> {
  if (readStored(actor) === UNREADABLE) return [];
  const visit = await read(actor, moment);
  await commit(visit);
  assertWriter();
  if (exists(actor)) await writeHarms(actor, [], []);
  return rowsFor(actor, visit.course);
}

/** Starts a change to an actor, after settling whatever was due before it. */
export async function visitPatient(actor: Actor.Implementation, moment: Moment): Promise<Visit> {
  const due = await read(actor, moment);
  await commit(due);
  await reportTime(rowsFor(actor, due.course), moment);
  return read(actor, moment);
}

/** Has an actor's clock count from now, with no time passed. */
export async function restartClock(actor: Actor.Implementation, moment: Moment): Promise<void> {
  const stored = readStored(actor);
  if (stored === UNREADABLE || stored.ledger.idle || !exists(actor)) return;
  const course = startCourse(readPatient(actor, stored.ledger), currentOptions());
  startCounting(course, nowFor(actor.uuid, course.ledger, moment));
  assertWriter();
  await update(actor, recordFields("ledger", { ...stored, ledger: course.ledger }));
}
