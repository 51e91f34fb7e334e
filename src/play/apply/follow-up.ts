// After a correction, brings in line what the chat log says of the patient's other events: later hits, tests of
// stop-gaps, and notices.
import { UNREADABLE } from "../../foundry/records.js";
import { sum } from "../../rules/dice.js";
import type { Correction } from "../../rules/history/correction.js";
import type { Replay } from "../../rules/history/replay.js";
import { same } from "../../rules/ids.js";
import { addLosses } from "../../rules/wounds/bleeding.js";
import { everyHarm, woundsOf } from "../../rules/wounds/draft.js";
import { talliesByZone } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import { showRepStatus } from "../actors/rep-status.js";
import { cardsInLog, readCard, saveCard } from "../chat/cards.js";
import { editRows, type NoticeRow, rowsFor } from "../chat/notices.js";
import { endRunningNotices } from "../chat/running-notices.js";
import { rollMissingDice } from "./new-card.js";
import { type PendingWrite, tryWrite } from "./pending-writes.js";
import type { ActorTransaction } from "./transaction.js";

/** Marks as changed the later hits that a correction has reached, each card in one write. The writer then applies them. */
export async function reviseLaterHits(
  actor: Actor.Implementation,
  writes: Extract<PendingWrite, { kind: "laterHit" }>[],
  open: ActorTransaction["open"],
): Promise<void> {
  for (const id of new Set(writes.map(({ card }) => card))) {
    const message = game.messages.get(id);
    const card = id === open?.id ? open.card : message && readCard(message);
    if (!card || card === UNREADABLE) continue;
    for (const hit of card.hits) {
      const write = writes.find((each) => each.hit === hit.id);
      // An owner can write to the list too, so it reaches no hit that has not touched this actor.
      if (!write || !hit.receipts.some((receipt) => receipt.actor === actor.uuid)) continue;
      const { points, tallies, helpless, fallen } = write;
      if (points) await activeSystem().afterDamage?.(actor, { hit: hit.id, points, before: points });
      const target = hit.target?.actor === actor.uuid ? hit.target : null;
      if (target?.capacity) target.capacity.tallies = talliesByZone(tallies);
      if (target?.helpless !== undefined) target.helpless = helpless ?? target.helpless;
      if (target && fallen !== undefined) target.rep.status = fallen ?? undefined;
      hit.revision++;
    }
    if (id !== open?.id) await saveCard(id, rollMissingDice(card));
  }
}

/** Withdraws the open saves for stop-gaps that are gone, and brings back those for stop-gaps that have returned. */
async function reviseStrainTests({ actor, open }: ActorTransaction, { before, after }: Correction): Promise<void> {
  const stopGaps = ({ draft }: Replay): string[] =>
    woundsOf(draft).flatMap(({ id, state }) => (state === "stopGap" ? id : []));
  const [was, now] = [stopGaps(before), stopGaps(after)];
  if (same(was, now)) return;
  for (const { id, card } of cardsInLog()) {
    const [hit] = card.hits;
    if (id === open?.id || hit?.shot.kind !== "strain" || hit.target?.actor !== actor.uuid) continue;
    const moot = hit.shot.wounds
      .map((wound) => wound.id)
      .filter(
        (key) => !hit.answers.checks[key] && !now.includes(key) && (was.includes(key) || hit.moot?.includes(key)),
      );
    if (same(moot, hit.moot ?? [])) continue;
    hit.moot = moot;
    await saveCard(id, rollMissingDice(card));
  }
}

/** What a replay tells of the events that a row is about. */
function retold({ told }: Replay, [first, last]: [number, number]): Pick<NoticeRow, "lines" | "tolls"> {
  const events = told.filter(({ stamp }) => stamp >= first && stamp <= last);
  return { lines: events.flatMap(({ lines }) => lines), tolls: events.map(({ tolls }) => tolls).reduce(addLosses, []) };
}

function correctedRow(row: NoticeRow, { actor, history }: ActorTransaction, { before, after }: Correction): NoticeRow {
  if (!row.span && !row.tolls.length) {
    // It tells the news of an earlier correction, such as a death that followed from it.
    const tellsIt = ({ told }: Replay): boolean =>
      told.some(({ lines }) => lines.some(({ key }) => row.lines.some((line) => line.key === key)));
    return tellsIt(before) && !tellsIt(after) ? { ...row, moot: true } : row;
  }
  if (!row.span || row.span[0] <= history.start.stamp) {
    // The history no longer holds its events, but its bleeding names the wounds.
    const bledFrom = ({ draft }: Replay): boolean =>
      row.tolls.some((toll) => everyHarm(draft).some(({ id }) => toll.id.startsWith(id)));
    return bledFrom(before) === bledFrom(after) ? row : { ...row, moot: bledFrom(before) };
  }
  const [was, now] = [retold(before, row.span), retold(after, row.span)];
  if (same(was, now)) return row;
  const [fresh] = rowsFor(actor, { ...now, ask: null });
  if (!fresh) return { ...row, moot: true };
  const secret = row.lines.every((line) => line.secret === "gm" && !line.instead);
  const lines = fresh.lines.map((line) => (secret ? { key: line.key, data: line.data, secret: "gm" as const } : line));
  const gist = (each: Pick<NoticeRow, "lines" | "tolls">): unknown[] => [
    each.lines.map(({ key }) => key),
    sum(each.tolls.map(({ blood }) => blood)),
  ];
  const corrected = !!row.corrected || !same(gist(row), gist(fresh));
  return { ...row, lines, tolls: fresh.tolls, moot: false, corrected };
}

/** Gives the hit that is being applied the zones' damage as it met them, which its card may have known otherwise. */
function noteTalliesMet({ actor, history, open }: ActorTransaction): void {
  const target = open?.card.hits.find(({ id }) => id === open.hit)?.target;
  const met = open && history.receipts.get(open.hit);
  if (met && target?.capacity && target.actor === actor.uuid) target.capacity.tallies = talliesByZone(met.tallies);
}

/** Brings the open card and a Rep status in line and, after a correction, the tests of stop-gaps and the notices. */
export async function followUp(transaction: ActorTransaction): Promise<void> {
  const { actor, history } = transaction;
  const { correction } = history;
  noteTalliesMet(transaction);
  await tryWrite(actor, () => showRepStatus(actor));
  if (!correction) return;
  await reviseStrainTests(transaction, correction);
  const { before, after } = correction;
  if (same(before.told, after.told) && same(before.draft.ledger.tolls, after.draft.ledger.tolls)) return;
  if (transaction.open) await endRunningNotices();
  await editRows((row) =>
    row.ref.actor === actor.uuid && !row.undone ? correctedRow(row, transaction, correction) : row,
  );
}
