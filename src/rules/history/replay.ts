// Plays events on a patient. The present and a corrected past both go through here, so they cannot disagree.
import type { Receipt } from "../hits/consequence.js";
import { hasFallen, statusAmong } from "../rep/status.js";
import { applyOutcome, blankReceipt } from "../wounds/apply.js";
import { applyCure } from "../wounds/care/cures.js";
import { type ActorClock, catchUp, startCounting } from "../wounds/catch-up.js";
import { endChange } from "../wounds/change.js";
import { decide, healByHand, rally } from "../wounds/decisions.js";
import { isHelpless, type PatientDraft, removeHarms } from "../wounds/draft.js";
import { bleedInside } from "../wounds/movement.js";
import type { Ledger } from "../wounds/patient.js";
import { noticeConditions } from "../wounds/recovery.js";
import { attemptTreatment } from "../wounds/treatments.js";
import type { EventOf, PatientEvent } from "./event.js";
import { playOutside, putHarm } from "./outside.js";

/** What came of one event. */
export type Told = Pick<PatientDraft, "lines" | "tolls" | "strain"> & { stamp: number };

export interface PlayedHit extends Receipt, Pick<PatientDraft, "strain"> {
  /** The zones' damage before it, whether it found its victim helpless, and whether it left any hit points. */
  tallies: Ledger["tallies"];
  helpless: boolean;
  standing: boolean;
  /** Set where it found a Rep figure down. */
  fallen: "outOfFight" | "dead" | null;
}

/** A patient part of the way through its history. */
export interface Replay {
  draft: PatientDraft;
  /** Null until the first step of time. */
  clock: ActorClock | null;
  /** What each hit so far has done, by its id. */
  receipts: Map<string, PlayedHit>;
  /** The events of which there was something to tell. */
  told: Told[];
}

export const startReplay = (draft: PatientDraft, clock: ActorClock | null): Replay => ({
  draft,
  clock,
  receipts: new Map(),
  told: [],
});

function playHit({ draft, clock, receipts }: Replay, event: EventOf<"hit">): void {
  const { hit, consequences, points, critical, absorbed = 0, moved } = event;
  const { ledger, vitals } = draft;
  const status = statusAmong(draft.harms);
  const met = { tallies: ledger.tallies, helpless: isHelpless(draft), fallen: hasFallen(status) ? status : null };
  const receipt = blankReceipt("", draft);
  // A hit means that play has resumed, so a world clock that was turned back counts from here.
  if (clock && (points || consequences.length)) ledger.world = Math.min(ledger.world, clock.world);
  applyOutcome(draft, { hit, consequences, critical, points: points && Math.max(0, points - absorbed) }, receipt);
  receipts.set(hit, {
    ...receipt,
    points,
    moved,
    strain: draft.strain,
    ...met,
    standing: (vitals.hp?.value ?? 1) > 0,
  });
}

/** Does some work, and with `spared` lets the time that passes in it cost nothing. */
function sparing(draft: PatientDraft, spared: boolean | undefined, work: () => void): void {
  const { options } = draft;
  if (spared) draft.options = { ...options, spared };
  work();
  draft.options = options;
}

function playTime(replay: Replay, { clock, gradual, skipped, undone }: EventOf<"time">): void {
  const { draft } = replay;
  replay.clock = clock;
  if (skipped) return startCounting(draft, clock);
  sparing(draft, undone, () => catchUp(draft, clock, gradual));
}

function playEvent(replay: Replay, event: PatientEvent): void {
  const { draft, receipts } = replay;
  if (event.kind !== "time" && "undone" in event && event.undone) return;
  switch (event.kind) {
    case "hit":
      return playHit(replay, event);
    case "time":
      return playTime(replay, event);
    case "outside":
      return playOutside(draft, event, (hit) => receipts.get(hit)?.points);
    case "treat":
      return attemptTreatment(draft, { ...event, kind: event.treatment });
    case "cure":
      return applyCure(draft, event.cure, event.item);
    case "moved":
      return bleedInside(draft, event.points);
    case "heal":
      return healByHand(draft, event.harm);
    case "decide":
      return decide(draft, event.decision);
    case "rally":
      if (!rally(draft)) return;
      // The hits since it fell count as having left it standing, so that their saves are rolled after all.
      for (const receipt of [...receipts.values()].reverse()) {
        const felling = receipt.toll.hp > 0;
        receipt.down = false;
        if (felling) return;
      }
      return;
    case "putHarm":
      return putHarm(draft, event);
    case "endMelee":
      return removeHarms(
        draft,
        (harm) =>
          harm.kind === "repLost" &&
          (event.harms.includes(harm.id) || (event.opponents?.includes(harm.opponent ?? "") ?? true)),
      );
    case "editLedger": {
      const { ledger } = draft;
      const { blood = ledger.blood, luckSpent = ledger.luckSpent, tallies = ledger.tallies } = event.changes;
      Object.assign(ledger, { blood, luckSpent, tallies: tallies.filter(({ points }) => points > 0) });
    }
  }
}

/** Lets all follow that follows from a patient's state by itself. */
export function settle({ draft, clock }: Replay): void {
  // Stored harms are read in this order, and it decides which of two equal wounds a healing closes.
  for (const harms of [draft.harms, draft.suspended]) harms.sort((a, b) => (a.id < b.id ? -1 : 1));
  noticeConditions(draft);
  endChange(draft);
  if (!clock) return;
  catchUp(draft, clock);
  endChange(draft);
}

/** Plays one event. Returns what there is to tell of it, if anything; the draft's own lines and losses stay as they were. */
export function play(replay: Replay, event: PatientEvent): Told | null {
  const { draft } = replay;
  const { lines, tolls, strain } = draft;
  Object.assign(draft, { lines: [], tolls: [], strain: null });
  playEvent(replay, event);
  sparing(draft, event.spared, () => settle(replay));
  const told = { stamp: event.stamp, lines: draft.lines, tolls: draft.tolls, strain: draft.strain };
  Object.assign(draft, { lines, tolls, strain: strain ?? told.strain });
  if (!told.lines.length && !told.tolls.length) return null;
  replay.told.push(told);
  return told;
}
