// Every change to a patient goes through here: open a transaction, record the change in its history, and commit it.
// Hit points are written nowhere else. They go in one update of the actor, with the ledger and the pending writes.
import { findActor, update } from "../../foundry/documents.js";
import { recordText, UNREADABLE } from "../../foundry/records.js";
import type { Damage } from "../../rules/hits/attack.js";
import { same } from "../../rules/ids.js";
import { Refusal } from "../../rules/refusal.js";
import { deathWaits } from "../../rules/wounds/draft.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import { writeHarms } from "../actors/harm-store.js";
import { fitShield } from "../actors/held-items.js";
import { openHistory } from "../actors/history.js";
import { readStored } from "../actors/ledger.js";
import { showZoneWounds } from "../actors/zone-effects.js";
import { type NoticeRow, rowsOf } from "../chat/notices.js";
import { reportTime } from "../chat/running-notices.js";
import { assertWriter } from "../sync/writer.js";
import type { ClockSnapshot } from "../world/clock.js";
import { followUp, reviseLaterHits } from "./follow-up.js";
import { clearPendingWrites, exists, perform, readPendingWrites, tryWrite } from "./pending-writes.js";
import { withdrawQuestions } from "./questions.js";
import { postStrainCard } from "./strain-card.js";
import { type ActorTransaction, closeTransaction } from "./transaction.js";

/** Makes the writes that an actor's last update listed, and clears the list. */
async function finishPendingWrites(actor: Actor.Implementation, open?: ActorTransaction["open"]): Promise<void> {
  const writes = readPendingWrites(actor);
  if (!writes) return;
  for (const write of writes) {
    if (write.kind === "laterHit") continue;
    await tryWrite(actor, () => (write.kind === "strain" ? postStrainCard(actor, write) : perform(actor, write)));
  }
  const laterHits = writes.filter((write) => write.kind === "laterHit");
  await tryWrite(actor, () => reviseLaterHits(actor, laterHits, open));
  await clearPendingWrites(actor);
}

async function finishAndRead(
  actor: Actor.Implementation,
  time: ClockSnapshot,
  skipped = false,
): Promise<ActorTransaction> {
  await finishPendingWrites(actor);
  const { history, patient, stored } = openHistory(actor, time, skipped);
  const copy = { ...stored, seen: [...stored.seen] };
  return { actor, history, draft: history.draft, stored: copy, writes: [], strain: null, before: { patient, stored } };
}

async function afterUpdate(transaction: ActorTransaction): Promise<void> {
  const { actor, draft, before, open } = transaction;
  await finishPendingWrites(actor, open);
  const { patient } = before;
  if (!same(patient.ledger.tallies, draft.ledger.tallies)) await tryWrite(actor, () => showZoneWounds(actor));
  if ((deathWaits(patient) && !deathWaits(draft)) || (patient.ledger.held && !draft.ledger.held)) withdrawQuestions();
  await followUp(transaction);
}

/** Writes a transaction. Hit points that its draft changed are set as they are, as for bleeding and undo. False if there was nothing to write. */
export async function commit(transaction: ActorTransaction): Promise<boolean> {
  const { actor, draft, before } = transaction;
  const fields = closeTransaction(transaction);
  const { hp } = draft.vitals;
  if (!fields) return false;
  assertWriter();
  if (hp && !same(hp, before.patient.vitals.hp)) await activeSystem().setHitPoints(actor, hp, fields);
  else await update(actor, fields);
  await afterUpdate(transaction);
  return true;
}

/**
 * Has the game system deal damage, and commits a change in that same update.
 *
 * The system tells the hit points that are left only in a hook just before its update, so the change is given as a
 * function of them. It must return a new transaction and alter nothing else. The one that was committed is returned.
 */
export async function commitWithDamage<Changed extends ActorTransaction>(
  { actor, draft }: ActorTransaction,
  damage: Damage[],
  change: (dealt?: HitPoints) => Changed,
): Promise<Changed> {
  const { hp } = draft.vitals;
  const deals = hp && damage.length > 0;
  const ledgerBefore = recordText(actor, "ledger");
  let dealt: Changed | undefined;
  if (deals) {
    assertWriter();
    await activeSystem().deal(actor, damage, (left) => closeTransaction((dealt = change(left))) ?? {});
  }
  if (!dealt) {
    // There was no damage to deal, or another module vetoed it. The rest of the change still happens.
    const changed = change(deals ? hp : undefined);
    await commit(changed);
    return changed;
  }
  assertWriter();
  const current = findActor(actor.uuid);
  // The ledger is as before, so another module cancelled the whole update.
  if (current && recordText(current, "ledger") === ledgerBefore) throw new Refusal("refused.vetoed");
  await afterUpdate(dealt);
  return dealt;
}

/** Brings an actor up to date with the time and with whatever others did to it. Returns what is worth telling. */
export async function catchUpActor(actor: Actor.Implementation, time: ClockSnapshot): Promise<NoticeRow[]> {
  if (readStored(actor) === UNREADABLE) return [];
  const transaction = await finishAndRead(actor, time);
  await commit(transaction);
  assertWriter();
  // Someone may have deleted or disabled a harm's effect, which changes the penalty.
  if (exists(actor)) await writeHarms(actor, [], []);
  if (exists(actor)) await fitShield(actor);
  if (exists(actor)) await showZoneWounds(actor);
  return rowsOf(actor, transaction.history);
}

/** Starts a change to an actor. Bleeding that was due is committed and reported first, apart from that change. */
export async function openTransaction(actor: Actor.Implementation, time: ClockSnapshot): Promise<ActorTransaction> {
  const due = await finishAndRead(actor, time);
  if (!(await commit(due)) && !due.history.span) return due;
  await reportTime(rowsOf(actor, due.history), time);
  return finishAndRead(actor, time);
}

/** Has an actor's clock count from now, with no time passed. */
export async function restartClock(actor: Actor.Implementation, time: ClockSnapshot): Promise<void> {
  const stored = readStored(actor);
  if (stored === UNREADABLE || stored.ledger.idle || !exists(actor)) return;
  const transaction = await finishAndRead(actor, time, true);
  transaction.history.mustStore = true;
  await commit(transaction);
}
