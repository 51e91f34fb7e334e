// A change to one actor that is not stored yet, and the update that would store it. Nothing is written here.
import { gmIds } from "../../foundry/chat.js";
import { findToken } from "../../foundry/documents.js";
import { recordFields, storable } from "../../foundry/records.js";
import { hitEvents } from "../../rules/history/event.js";
import type { History } from "../../rules/history/history.js";
import type { PlayedHit } from "../../rules/history/replay.js";
import { pastSchema } from "../../rules/history/stored.js";
import type { Card } from "../../rules/hits/card.js";
import { same } from "../../rules/ids.js";
import { totalBleed } from "../../rules/wounds/bleeding.js";
import { everyHarm, isDown, type PatientDraft, woundsOf } from "../../rules/wounds/draft.js";
import { CONDITIONS, type Ledger, ourConditions, type Patient } from "../../rules/wounds/patient.js";
import type { Fields } from "../../systems/types.js";
import { type Stored, storedSchema } from "../actors/ledger.js";
import { publicRef } from "../actors/names.js";
import { type PendingWrite, pendingWritesSchema } from "./pending-writes.js";

const KEPT_REQUESTS = 8;

export interface ActorTransaction {
  actor: Actor.Implementation;
  /** Every change is recorded in it, apart from the attempts and the feet that the ledger counts for a round. */
  history: History;
  /** The history's patient. */
  draft: PatientDraft;
  /** The receipts and request ids to store with it. */
  stored: Stored;
  /** What to write besides the draft's own harms and conditions. */
  writes: PendingWrite[];
  /** The id and audience of the card that tests the stop-gaps, should the change strain them. */
  strain: { id: string; whisper: string[] } | null;
  /** The card that is being applied, and the id of its hit. Whoever applies it stores it. */
  open?: { id: string; card: Card; hit: string };
  /** The actor as it was read. */
  readonly before: { patient: Patient; stored: Stored };
}

/** The write that turns a patient's harms into another's; none where they are the same. */
function harmWrites(before: Patient, after: Patient): PendingWrite[] {
  const old = new Map(everyHarm(before).map((harm) => [harm.id, harm]));
  const put = everyHarm(after).filter((harm) => !same(old.get(harm.id), harm));
  for (const { id } of everyHarm(after)) old.delete(id);
  const suspend = (after.suspended ?? []).flatMap(({ id }) =>
    before.suspended?.some((harm) => harm.id === id) ? [] : id,
  );
  return put.length || old.size
    ? [{ kind: "harms", put, remove: [...old.keys()], ...(suspend.length && { suspend }) }]
    : [];
}

/** Prone goes on first and comes off last, because some systems count it as part of being unconscious. */
function conditionWrites(before: Patient, after: Patient): PendingWrite[] {
  const onlyIn = (one: Patient, other: Patient): Patient["conditions"] =>
    CONDITIONS.filter((condition) => one.conditions.includes(condition) && !other.conditions.includes(condition));
  // A system whose hit points bring these conditions clears them as hit points rise, whatever else has caused them.
  const was = before.vitals.hp?.value ?? 0;
  const rises = (after.vitals.deadAt !== null || was === 0) && (after.vitals.hp?.value ?? 0) > was;
  const kept = rises ? ourConditions(after.ledger) : [];
  return [
    ...onlyIn(before, after).map((condition) => ({ kind: "condition", condition, active: false }) as const),
    ...CONDITIONS.filter((condition) => onlyIn(after, before).includes(condition) || kept.includes(condition))
      .reverse()
      .map((condition) => ({ kind: "condition", condition, active: true }) as const),
  ];
}

/** The other hits that, after a correction, find their victim in another state or leave it in one. */
function laterHitWrites({ history, open }: ActorTransaction): PendingWrite[] {
  const { correction } = history;
  if (!correction) return [];
  return hitEvents(history.events).flatMap(({ card, hit, points, consequences }): PendingWrite[] => {
    const [was, now] = [correction.before.receipts.get(hit), correction.after.receipts.get(hit)];
    if (!was || !now || hit === open?.hit || !(points || consequences.length)) return [];
    const zone = consequences.find((each) => each.kind === "tally")?.zone;
    const gist = ({ down, fall, helpless, fallen, standing, moved, tallies }: PlayedHit): unknown[] => [
      down,
      fall,
      helpless,
      fallen,
      standing,
      moved,
      tallies.find((tally) => tally.zone === zone),
    ];
    if (same(gist(was), gist(now))) return [];
    const { tallies, helpless, fallen, standing } = now;
    const changes = {
      ...(was.standing !== standing && { points }),
      ...(was.helpless !== helpless && { helpless }),
      ...(was.fallen !== fallen && { fallen }),
    };
    return [{ kind: "laterHit", card, hit, tallies, ...changes }];
  });
}

function writesOf(transaction: ActorTransaction): PendingWrite[] {
  const { actor, draft, writes, strain, before } = transaction;
  const { patient } = before;
  const all = [
    ...harmWrites(patient, draft),
    ...conditionWrites(patient, draft),
    ...writes,
    ...laterHitWrites(transaction),
  ];
  if (!draft.strain || isDown(draft)) return all;
  const whisper = findToken(publicRef(actor).token)?.hidden ? gmIds() : (strain?.whisper ?? []);
  return [...all, { kind: "strain", cause: draft.strain, id: strain?.id ?? foundry.utils.randomID(), whisper }];
}

/** Whether the ledger must be stored. Time in which nothing happened need not be: it is counted again from the old one. */
function isWorthStoring(old: Ledger, draft: PatientDraft): boolean {
  const { ledger, options } = draft;
  const urgent = totalBleed(draft) > 0 || woundsOf(draft).some(({ clocks }) => clocks.length);
  const timeMatters =
    !ledger.idle && (!!old.combat || !!ledger.combat || (urgent && ledger.age - old.age >= options.roundSeconds));
  const careMatters = draft.harms.length > 0 || ledger.causes.length > 0;
  const { age, bledTo, world, combat, seenHp, care } = old;
  return !same(old, {
    ...ledger,
    ...(!timeMatters && { age, bledTo, world, combat }),
    ...(!careMatters && { seenHp, care }),
  });
}

/** The actor's update fields: the ledger, the history and the pending writes. Null for no change. */
export function closeTransaction(transaction: ActorTransaction): Fields | null {
  const { actor, history, draft, stored, before } = transaction;
  const tasks = writesOf(transaction);
  const unchanged =
    !history.mustStore && same(stored, before.stored) && same(draft.vitals.hp, before.patient.vitals.hp);
  if (unchanged && !tasks.length && !isWorthStoring(before.stored.ledger, draft)) return null;
  const { recent, past } = history.close();
  const seen = stored.seen.slice(-KEPT_REQUESTS);
  return {
    ...recordFields("ledger", storable(storedSchema, { ...stored, ledger: draft.ledger, seen, recent })),
    ...(past && recordFields("history", storable(pastSchema, past))),
    ...(tasks.length && recordFields("todo", storable(pendingWritesSchema, { actor: actor.uuid, tasks }))),
  };
}
