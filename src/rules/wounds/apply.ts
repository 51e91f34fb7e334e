// Making a patient match a hit's outcome. A hit in the patient's history starts from a blank receipt. For one that is
// older than the history, only the difference from its receipt can be applied.
import { damageWithShare, type Resist } from "../critical/share.js";
import type { Damage } from "../hits/attack.js";
import { type Consequence, knocksOut, type Receipt } from "../hits/consequence.js";
import type { Outcome } from "../hits/outcome.js";
import { deriveId, same } from "../ids.js";
import { LOSS_SOURCES, lossId, noLoss, refund } from "./bleeding.js";
import { addCause, endCauses, isDown, type PatientDraft, removeHarms, strain } from "./draft.js";
import type { Clock, Finger, Harm, Wound } from "./harm.js";
import { applyDamage } from "./damage/hurt.js";
import { rulesOf } from "./kinds/index.js";
import type { HitPoints, Patient } from "./patient.js";
import { closeWound } from "./recovery.js";
import { undoReopen, reopen } from "./stop-gap.js";
import { expire } from "./time.js";

/** What one hit should have done to one patient. */
export interface HitChanges {
  /** The hit's id. */
  hit: string;
  consequences: Consequence[];
  /** Damage after resistances. */
  points: number;
  /** Whether it counts twice against one who is dying. */
  critical?: boolean;
}

/** The receipt of a hit that has done nothing yet. */
export function blankReceipt(actor: string, { ledger }: Patient): Receipt {
  const inCombat = ledger.combat !== null;
  return {
    actor,
    revision: 0,
    at: ledger.age,
    inCombat,
    basis: "",
    points: 0,
    toll: noLoss(),
    done: [],
    down: false,
    dropped: [],
    moved: null,
    scene: null,
  };
}

/** All of an outcome's damage, with its share of maximum hit points turned into points. */
export const damageOf = (outcome: Outcome, hp: HitPoints | null, resist?: Resist): Damage[] =>
  outcome.withheld ? [] : damageWithShare(outcome, hp && hp.max, resist);

/** A harm with its ids, and with its times on the patient's clock. */
function place(draft: PatientDraft, harm: Harm, key: string, hit: string, { at, inCombat }: Receipt): Harm {
  const placed = { ...structuredClone(harm), id: deriveId(hit, key), hit };
  const { roundSeconds } = draft.options;
  const { age, bledTo } = draft.ledger;
  const nextTurn = bledTo > age ? age + roundSeconds : age;
  rulesOf(placed).startClock?.(placed, { at, inCombat, roundSeconds, nextTurn });
  return placed;
}

function reviseWound(draft: PatientDraft, wound: Wound, was: Wound, now: Wound, clocks: Clock[]): void {
  const among = (list: Clock[], clock: Clock): boolean => list.some((other) => same(other, clock));
  const dropped = was.clocks.filter((clock) => !among(now.clocks, clock));
  wound.clocks = [
    ...clocks.filter((clock) => !among(dropped, clock)),
    ...now.clocks.filter((clock) => !among(was.clocks, clock)),
  ];
  if (wound.state === "closed") closeWound(wound);
  if (dropped.length) endCauses(draft, ({ reason, hit }) => reason === "clock" && hit === wound.hit);
  if (now.bleed !== was.bleed) refund(draft, lossId(wound.id, "bleed"));
  if (!now.spray) refund(draft, lossId(wound.id, "spray"));
  if (!now.internal) refund(draft, lossId(wound.id, "internal"));
}

/** Copies to an existing harm only the fields that the hit has changed. A healed one stays healed. */
function revise(draft: PatientDraft, was: Harm, now: Harm): void {
  const harm = draft.harms.find(({ id }) => id === now.id);
  if (!harm) return;
  const { clocks, stuck } = harm.kind === "wound" ? harm : { clocks: [], stuck: null };
  if (harm.kind === "fingers" && was.kind === "fingers" && now.kind === "fingers" && was.side === now.side) {
    const lists = ({ fingers }: typeof harm, finger: Finger): boolean => fingers.some((lost) => lost.finger === finger);
    now.fingers = now.fingers.filter(({ finger }) => lists(harm, finger) || !lists(was, finger));
    if (!now.fingers.length) return removeHarms(draft, (other) => other === harm);
  }
  const old = new Map(Object.entries(was));
  Object.assign(harm, Object.fromEntries(Object.entries(now).filter(([field, value]) => !same(value, old.get(field)))));
  if (harm.kind !== "wound" || was.kind !== "wound" || now.kind !== "wound") return;
  if (was.stuck && !stuck) harm.stuck = null;
  reviseWound(draft, harm, was, now, clocks);
}

function addTally({ ledger }: PatientDraft, zone: string, points: number): void {
  const total = points + (ledger.tallies.find((tally) => tally.zone === zone)?.points ?? 0);
  ledger.tallies = [
    ...ledger.tallies.filter((tally) => tally.zone !== zone),
    ...(total > 0 ? [{ zone, points: total }] : []),
  ];
}

function applyConsequence(draft: PatientDraft, consequence: Consequence, hit: string, receipt: Receipt): void {
  switch (consequence.kind) {
    case "harm":
      draft.harms.push(place(draft, consequence.harm, consequence.key, hit, receipt));
      return;
    case "condition": {
      const { condition, seconds } = consequence;
      const until = seconds === null ? null : receipt.at + seconds;
      addCause(draft, { condition, reason: until === null ? "chart" : "knockout", hit, until });
      return condition === "prone" ? strain(draft, "shoved") : undefined;
    }
    case "tally":
      return addTally(draft, consequence.zone, consequence.points);
    case "reopen":
      return reopen(draft, consequence.wound, hit);
    case "luck":
      draft.ledger.luckSpent++;
      return;
    case "fatal":
      (draft.ledger.blows ??= []).push(hit);
      return;
    case "push":
      return strain(draft, "shoved");
    // A knockout comes with the damage. The others act on items, tokens and scenes, not on the patient.
    case "knockOut":
    case "drop":
    case "follow":
    case "suspicion":
  }
}

function revertConsequence(draft: PatientDraft, consequence: Consequence, hit: string): void {
  switch (consequence.kind) {
    case "harm": {
      const id = deriveId(hit, consequence.key);
      removeHarms(draft, (harm) => harm.id === id);
      if (consequence.harm.kind !== "wound") return;
      for (const source of LOSS_SOURCES) refund(draft, lossId(id, source));
      endCauses(draft, (cause) => cause.reason === "clock" && cause.hit === hit);
      return;
    }
    case "condition":
      endCauses(
        draft,
        (cause) => cause.hit === hit && cause.condition === consequence.condition && cause.reason !== "clock",
      );
      return;
    case "tally":
      return addTally(draft, consequence.zone, -consequence.points);
    case "reopen":
      return undoReopen(draft, consequence.wound, hit);
    case "luck":
      draft.ledger.luckSpent = Math.max(0, draft.ledger.luckSpent - 1);
      return;
    case "fatal":
      draft.ledger.blows = draft.ledger.blows?.filter((other) => other !== hit);
      return;
    case "push":
    case "knockOut":
    case "drop":
    case "follow":
    case "suspicion":
  }
}

/** Brings the patient from what `receipt` says was done to what `changes` says should be, and updates the receipt. */
export function applyOutcome(draft: PatientDraft, changes: HitChanges, receipt: Receipt): void {
  const { hit, consequences } = changes;
  // The hit's suspended harms are corrected too, but stay suspended.
  const suspended = draft.suspended.filter((harm) => harm.hit === hit);
  const isSuspended = ({ id }: Harm): boolean => suspended.some((harm) => harm.id === id);
  applyDamage(draft, { ...changes, merciful: knocksOut(consequences) }, receipt);
  draft.harms.push(...suspended);
  for (const was of receipt.done) {
    if (!consequences.some(({ key }) => key === was.key)) revertConsequence(draft, was, hit);
  }
  for (const now of consequences) {
    const was = receipt.done.find(({ key }) => key === now.key);
    if (was && same(was, now)) continue;
    if (was?.kind === "harm" && now.kind === "harm" && was.harm.kind === now.harm.kind) {
      revise(draft, place(draft, was.harm, was.key, hit, receipt), place(draft, now.harm, now.key, hit, receipt));
      continue;
    }
    if (was) revertConsequence(draft, was, hit);
    applyConsequence(draft, now, hit, receipt);
  }
  draft.suspended = [...draft.suspended.filter((harm) => !isSuspended(harm)), ...draft.harms.filter(isSuspended)];
  removeHarms(draft, isSuspended);
  expire(draft);
  receipt.done = structuredClone(consequences);
  receipt.down = isDown(draft);
}
