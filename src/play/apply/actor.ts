// The one way in which a patient changes: read, let the rules work on a copy, and write the difference.
// Hit points, the ledger and the list of all else to write go in a single update.
import { gmIds } from "../../foundry/chat.js";
import { findActor, findToken, update } from "../../foundry/documents.js";
import { recordFields, UNREADABLE } from "../../foundry/records.js";
import { Refusal } from "../../foundry/text.js";
import type { Damage } from "../../rules/hits/attack.js";
import { same } from "../../rules/ids.js";
import { totalBleed } from "../../rules/wounds/bleeding.js";
import { startCounting } from "../../rules/wounds/catch-up.js";
import { type PatientDraft, deathWaits, startDraft, woundsOf } from "../../rules/wounds/draft.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { CONDITIONS, type HitPoints, type Ledger, type Patient } from "../../rules/wounds/patient.js";
import { expire, isIdle } from "../../rules/wounds/time.js";
import { activeSystem } from "../../systems/registry.js";
import type { Fields } from "../../systems/types.js";
import { writeHarms } from "../actors/harm-store.js";
import { readStored, type Stored } from "../actors/ledger.js";
import { aliasOf, publicRef } from "../actors/names.js";
import { draftAt, readPatient } from "../actors/patients.js";
import { type NoticeRow, rowsFor, withdrawQuestion } from "../chat/notices.js";
import { reportTime } from "../chat/running-notices.js";
import { assertWriter } from "../sync/writer.js";
import { type ClockSnapshot, clockFor } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";
import { finishPendingWrites, type PendingWrite } from "./pending-writes.js";

const KEPT_REQUESTS = 8;

/** A patient, caught up and ready to be changed. */
export interface ActorTransaction {
  actor: Actor.Implementation;
  draft: PatientDraft;
  /** The receipts and requests to store with it. */
  stored: Stored;
  /** What to write besides what the course itself calls for. */
  tasks: PendingWrite[];
  /** The id and audience of the card that tests the stop-gaps, should they be strained. */
  strain: { id: string; whisper: string[] } | null;
  /** As it was read. */
  readonly before: { patient: Patient; stored: Stored };
}

export const exists = (actor: Actor.Implementation): boolean => findActor(actor.uuid) !== null;

async function read(actor: Actor.Implementation, time: ClockSnapshot): Promise<ActorTransaction> {
  await finishPendingWrites(actor, () => exists(actor));
  const stored = readStored(actor);
  if (stored === UNREADABLE) throw new Refusal("refused.unreadable", { name: aliasOf(actor) });
  const patient = readPatient(actor, stored.ledger);
  return {
    actor,
    draft: draftAt(actor, patient, time),
    stored: structuredClone(stored),
    tasks: [],
    strain: null,
    before: { patient, stored },
  };
}

/** The task that turns one list of harms into another; none where they are the same. */
export function harmWrites(before: Harm[], after: Harm[]): PendingWrite[] {
  const put = after.filter((harm) => !before.some((old) => same(old, harm)));
  const remove = before.flatMap(({ id }) => (after.some((harm) => harm.id === id) ? [] : id));
  return put.length || remove.length ? [{ kind: "harms", put, remove }] : [];
}

function writesOf({ actor, draft, tasks, strain, before: { patient } }: ActorTransaction): PendingWrite[] {
  const toggled = CONDITIONS.filter(
    (condition) => draft.conditions.includes(condition) !== patient.conditions.includes(condition),
  );
  const all: PendingWrite[] = [
    ...harmWrites(patient.harms, draft.harms),
    // Prone goes on first and comes off last, because some systems count it as part of being unconscious.
    ...toggled
      .filter((condition) => !draft.conditions.includes(condition))
      .map((condition) => ({ kind: "condition", condition, active: false }) as const),
    ...toggled
      .filter((condition) => draft.conditions.includes(condition))
      .reverse()
      .map((condition) => ({ kind: "condition", condition, active: true }) as const),
    ...tasks,
  ];
  if (!draft.strain) return all;
  const whisper = findToken(publicRef(actor).token)?.hidden ? gmIds() : (strain?.whisper ?? []);
  return [...all, { kind: "strain", cause: draft.strain, id: strain?.id ?? foundry.utils.randomID(), whisper }];
}

/** Whether the ledger must be stored. Time in which nothing happened can be counted again from the old one. */
function isWorthStoring(old: Ledger, draft: PatientDraft): boolean {
  const { ledger, options } = draft;
  const urgent = totalBleed(draft) > 0 || woundsOf(draft).some(({ clocks }) => clocks.length);
  const timed =
    !ledger.idle && (!!old.combat || !!ledger.combat || (urgent && ledger.age - old.age >= options.roundSeconds));
  const { age, bledTo, world, combat, seenHp, care } = old;
  const cared = draft.harms.length > 0 || ledger.causes.length > 0;
  return !same(old, { ...ledger, ...(!timed && { age, bledTo, world, combat }), ...(!cared && { seenHp, care }) });
}

/** The fields that store a visit; null when there is nothing to store. */
function fieldsOf(transaction: ActorTransaction): Fields | null {
  const { actor, draft, stored, before } = transaction;
  expire(draft);
  draft.ledger.idle = isIdle(draft);
  if (draft.ledger.idle) draft.ledger.held = 0;
  const tasks = writesOf(transaction);
  const unchanged = same(stored, before.stored) && same(draft.vitals.hp, before.patient.vitals.hp);
  if (unchanged && !tasks.length && !isWorthStoring(before.stored.ledger, draft)) return null;
  return {
    ...recordFields("ledger", { ...stored, ledger: draft.ledger, seen: stored.seen.slice(-KEPT_REQUESTS) }),
    ...(tasks.length && recordFields("todo", { actor: actor.uuid, tasks })),
  };
}

async function finish({ actor, draft, before: { patient } }: ActorTransaction): Promise<void> {
  await finishPendingWrites(actor, () => exists(actor));
  if (deathWaits(patient) && !deathWaits(draft)) await withdrawQuestion(actor.uuid, "death");
  if (patient.ledger.held && !draft.ledger.held) await withdrawQuestion(actor.uuid, "jump");
}

/** Writes a visit. */
export async function commit(transaction: ActorTransaction): Promise<void> {
  const { actor, draft, before } = transaction;
  const fields = fieldsOf(transaction);
  const { hp } = draft.vitals;
  if (!fields) return;
  assertWriter();
  if (hp && !same(hp, before.patient.vitals.hp)) await activeSystem().setHitPoints(actor, hp, fields);
  else await update(actor, fields);
  await finish(transaction);
}

/** Writes a visit along with damage that the game system deals. `step` gets the hit points that this leaves. */
export async function commitWithDamage(
  transaction: ActorTransaction,
  damage: Damage[],
  step: (dealt?: HitPoints) => void,
): Promise<void> {
  const { actor, draft } = transaction;
  const stamp: { fields?: Fields } = {};
  if (!draft.vitals.hp || !damage.length) {
    step();
    return commit(transaction);
  }
  assertWriter();
  await activeSystem().deal(actor, damage, (after) => {
    step(after);
    return (stamp.fields = fieldsOf(transaction) ?? {});
  });
  if (stamp.fields) {
    assertWriter();
    const now = findActor(actor.uuid);
    const stored = now && readStored(now);
    if (stored && same(stored, transaction.before.stored) && !same(stored, transaction.stored))
      throw new Refusal("refused.vetoed");
    return finish(transaction);
  }
  // Another module has vetoed the damage. The rest of the hit still happens.
  step(draft.vitals.hp);
  return commit(transaction);
}

/** Brings an actor up to date with the time and with whatever others did to it. Returns what is worth telling. */
export async function catchUpActor(actor: Actor.Implementation, time: ClockSnapshot): Promise<NoticeRow[]> {
  if (readStored(actor) === UNREADABLE) return [];
  const transaction = await read(actor, time);
  await commit(transaction);
  assertWriter();
  if (exists(actor)) await writeHarms(actor, [], []);
  return rowsFor(actor, transaction.draft);
}

/** Starts a change to an actor, after settling whatever was due before it. */
export async function openTransaction(actor: Actor.Implementation, time: ClockSnapshot): Promise<ActorTransaction> {
  const due = await read(actor, time);
  await commit(due);
  await reportTime(rowsFor(actor, due.draft), time);
  return read(actor, time);
}

/** Has an actor's clock count from now, with no time passed. */
export async function restartClock(actor: Actor.Implementation, time: ClockSnapshot): Promise<void> {
  const stored = readStored(actor);
  if (stored === UNREADABLE || stored.ledger.idle || !exists(actor)) return;
  const draft = startDraft(readPatient(actor, stored.ledger), currentOptions());
  startCounting(draft, clockFor(actor.uuid, draft.ledger, time));
  assertWriter();
  await update(actor, recordFields("ledger", { ...stored, ledger: draft.ledger }));
}
