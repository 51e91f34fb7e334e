// A change to one actor that is not stored yet, and the update that would store it. Nothing is written here.
import { gmIds } from "../../foundry/chat.js";
import { findToken } from "../../foundry/documents.js";
import { recordFields } from "../../foundry/records.js";
import { same } from "../../rules/ids.js";
import { totalBleed } from "../../rules/wounds/bleeding.js";
import { endChange } from "../../rules/wounds/change.js";
import { type PatientDraft, woundsOf } from "../../rules/wounds/draft.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { CONDITIONS, type Ledger, type Patient } from "../../rules/wounds/patient.js";
import type { Fields } from "../../systems/types.js";
import type { Stored } from "../actors/ledger.js";
import { publicRef } from "../actors/names.js";
import type { PendingWrite } from "./pending-writes.js";

const KEPT_REQUESTS = 8;

export interface ActorTransaction {
  actor: Actor.Implementation;
  /** The patient, up to date. The rules change this copy. */
  draft: PatientDraft;
  /** The receipts and request ids to store with it. */
  stored: Stored;
  /** What to write besides the draft's own harms and conditions. */
  writes: PendingWrite[];
  /** The id and audience of the card that tests the stop-gaps, should the change strain them. */
  strain: { id: string; whisper: string[] } | null;
  /** The actor as it was read. */
  readonly before: { patient: Patient; stored: Stored };
}

/** The write that turns one list of harms into another; none where they are the same. */
export function harmWrites(before: Harm[], after: Harm[]): PendingWrite[] {
  const put = after.filter((harm) => !before.some((old) => same(old, harm)));
  const remove = before.flatMap(({ id }) => (after.some((harm) => harm.id === id) ? [] : id));
  return put.length || remove.length ? [{ kind: "harms", put, remove }] : [];
}

/** Prone goes on first and comes off last, because some systems count it as part of being unconscious. */
function conditionWrites(before: Patient, after: Patient): PendingWrite[] {
  const onlyIn = (one: Patient, other: Patient): Patient["conditions"] =>
    CONDITIONS.filter((condition) => one.conditions.includes(condition) && !other.conditions.includes(condition));
  return [
    ...onlyIn(before, after).map((condition) => ({ kind: "condition", condition, active: false }) as const),
    ...onlyIn(after, before)
      .reverse()
      .map((condition) => ({ kind: "condition", condition, active: true }) as const),
  ];
}

function writesOf({ actor, draft, writes, strain, before: { patient } }: ActorTransaction): PendingWrite[] {
  const all = [...harmWrites(patient.harms, draft.harms), ...conditionWrites(patient, draft), ...writes];
  if (!draft.strain) return all;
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

/** Ends the draft's change, and gives the actor's update fields: the ledger and the pending writes. Null for no change. */
export function closeTransaction(transaction: ActorTransaction): Fields | null {
  const { actor, draft, stored, before } = transaction;
  endChange(draft);
  const tasks = writesOf(transaction);
  const unchanged = same(stored, before.stored) && same(draft.vitals.hp, before.patient.vitals.hp);
  if (unchanged && !tasks.length && !isWorthStoring(before.stored.ledger, draft)) return null;
  return {
    ...recordFields("ledger", { ...stored, ledger: draft.ledger, seen: stored.seen.slice(-KEPT_REQUESTS) }),
    ...(tasks.length && recordFields("todo", { actor: actor.uuid, tasks })),
  };
}
