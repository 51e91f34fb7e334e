// What walking does to internal bleeding and to stop-gaps.
import { type Dice, sum } from "../dice.js";
import { recordLoss, isAtRisk, takePoints, lossId } from "./bleeding.js";
import { checkDefeat, type PatientDraft, strain, tell, woundsOf } from "./draft.js";
import { CAREFUL_FEET } from "./flow.js";
import { mindsMoving, type Wound } from "./harm.js";
import type { Ledger } from "./patient.js";

/** One move of a token. `round` names the combat round and is empty outside combat; `stamp` is real time. */
export interface Move {
  feet: number;
  round: string;
  drag: string;
  stamp: number;
}

/** Where no speed is known, a slow walk is half of a human's 30 feet. */
const slowWalk = ({ vitals }: PatientDraft): number => (vitals.speed ?? 30) / 2;

/** Feet add up within a combat round. Outside combat they do within a drag, and over short moves in a round of real time. */
function stretchOf(draft: PatientDraft, { feet, round, drag, stamp }: Move): NonNullable<Ledger["moved"]> {
  const { moved } = draft.ledger;
  const soonAfter = stamp - (moved?.since ?? -Infinity) < draft.options.roundSeconds * 1000;
  const goesOn = moved?.stretch === (round || drag) || (!round && soonAfter && feet <= slowWalk(draft));
  const fresh = { feet: 0, hurt: false, strained: false, ...(!round && { since: stamp }) };
  return { ...(moved && goesOn ? moved : fresh), stretch: round || drag };
}

/** The patient walks. Returns the damage that internal bleeding is to do, for `bleedInside`. */
export function walk(draft: PatientDraft, move: Move, dice: Dice): number {
  if (!woundsOf(draft).some(mindsMoving)) return 0;
  const moved = (draft.ledger.moved = stretchOf(draft, move));
  moved.feet += move.feet;
  if (!moved.strained && moved.feet > slowWalk(draft)) {
    strain(draft, "moved");
    moved.strained = draft.strain !== null;
  }
  const hurts = !moved.hurt && moved.feet > CAREFUL_FEET && !!internalWound(draft);
  moved.hurt ||= hurts;
  return hurts ? sum(dice(1, 4)) : 0;
}

const internalWound = (draft: PatientDraft): Wound | undefined =>
  isAtRisk(draft) ? woundsOf(draft).find(({ internal }) => internal) : undefined;

export function bleedInside(draft: PatientDraft, points: number): void {
  const wound = internalWound(draft);
  if (!wound) return;
  recordLoss(draft, lossId(wound.id, "internal"), { ...takePoints(draft, points), under: 0 });
  const instead = { key: "course.unwell", data: { points } };
  draft.lines.push({ key: "course.internal", data: { points }, secret: "gm", instead });
  if (checkDefeat(draft)) tell(draft, "defeated");
}
