// Closing, healing and waking, and what follows from a patient's state by itself.
import { sum } from "../dice.js";
import { totalBleed } from "./bleeding.js";
import { slowOf } from "./body.js";
import { hasBreak, isKnitting, knit, timeBreaks } from "./care/breaks.js";
import { closableWounds, healedTallies, healingToClose } from "./care/healing.js";
import { HOUR, placeName } from "./describe.js";
import {
  addCause,
  endCauses,
  isDown,
  isScaled,
  type PatientDraft,
  removeHarms,
  strain,
  tell,
  tellSupplied,
  woundsOf,
} from "./draft.js";
import { DEATH_SAVES } from "./damage/dying.js";
import { needsClosing, stopsWithTreatment } from "./flow.js";
import { type Harm, harmsOf, type Wound } from "./harm.js";
import { rulesOf } from "./kinds/index.js";
import { CONDITIONS, type Ledger, type Patient, totalHp } from "./patient.js";

/** How many losses of healed wounds are kept, so that a recent hit can still be undone in full. */
const SPARE_LOSSES = 12;

export function closeWound(wound: Wound): void {
  wound.state = "closed";
  wound.clocks = wound.clocks.filter((clock) => !stopsWithTreatment(clock));
}

/** Ends a knockout or a faint. Returns whether there was one. */
export const wake = (draft: PatientDraft): boolean =>
  endCauses(draft, ({ reason }) => reason === "knockout" || reason === "faint");

/** Removes harms as healed. Once its wound has healed, a Flaw is there to stay. */
export function healHarms(draft: PatientDraft, which: (harm: Harm) => boolean): void {
  const hits = woundsOf(draft)
    .filter(which)
    .map(({ hit }) => hit);
  for (const flaw of harmsOf(draft.harms, "flaw")) flaw.preventable &&= !flaw.hit || !hits.includes(flaw.hit);
  removeHarms(draft, which);
}

const atFullHealth = ({ vitals: { hp }, ledger }: Patient): boolean =>
  !!hp && hp.value >= hp.max && ledger.parked?.full !== false;

/** At full hit points, closed wounds heal, all but their breaks. */
export function mend(draft: PatientDraft): void {
  if (!atFullHealth(draft) || isDown(draft)) return;
  for (const wound of woundsOf(draft)) {
    if (needsClosing(wound) || wound.stuck || wound.clocks.length || wound.internal) continue;
    wound.bruised = false;
    if (wound.permanent && (slowOf(wound) || hasBreak(wound))) continue;
    if (hasBreak(wound) && isScaled(draft)) {
      if (wound.slow) tellSupplied(draft, "onlyBreakLeft", { place: placeName(wound) });
      wound.slow = 0;
      continue;
    }
    healHarms(draft, (harm) => harm === wound);
    tell(draft, "healed", { place: placeName(wound) });
  }
}

/** Drops the causes of conditions that someone cleared by hand. Clearing death also removes the death clocks. */
export function noticeConditions(draft: PatientDraft): void {
  const { ledger } = draft;
  const cleared = ledger.causes.filter(
    ({ condition, waiting, reason }) => !waiting && reason !== "harm" && !draft.conditions.includes(condition),
  );
  ledger.causes = ledger.causes.filter((cause) => !cleared.includes(cause));
  if (cleared.some(({ condition, reason }) => condition === "dead" && reason !== "defeated")) {
    for (const wound of woundsOf(draft)) wound.clocks = [];
    ledger.under = 0;
  }
  const unexplained =
    draft.conditions.includes("dead") &&
    !ledger.causes.some(({ condition, waiting }) => condition === "dead" && !waiting);
  if (unexplained) endCauses(draft, ({ waiting }) => waiting);
  if (unexplained && woundsOf(draft).length) addCause(draft, { condition: "dead", reason: "chart" });
}

const seenHp = ({ vitals: { hp } }: Patient): number | null => hp && totalHp(hp);

/** One healing closes the worst wound that it is enough for. If a worse one stays open, the table is told why. */
function closeByHealing(draft: PatientDraft, points: number): void {
  const wounds = closableWounds(woundsOf(draft));
  const [worst] = wounds;
  const closed = wounds.find((wound) => points >= healingToClose(wound));
  if (worst && worst !== closed)
    tellSupplied(draft, "staysOpen", { place: placeName(worst), needed: healingToClose(worst), points });
  if (!closed) return;
  closeWound(closed);
  tell(draft, "closed", { place: placeName(closed) });
}

function rest(draft: PatientDraft): void {
  for (const wound of woundsOf(draft).filter(({ state, stuck }) => state === "stopGap" && !stuck)) {
    closeWound(wound);
    tell(draft, "closed", { place: placeName(wound) });
  }
  if (draft.options.lethality === "heroic") for (const wound of woundsOf(draft).filter(isKnitting)) knit(draft, wound);
}

/**
 * Acts on the damage, the healing and the rest that the game system has applied since the ledger was last written.
 * `amounts` are the hit points of the latest healings, as far as they are known, the oldest first.
 */
export function noticeCare(draft: PatientDraft, care: Ledger["care"], amounts: number[] = []): void {
  const { ledger } = draft;
  const [healings, rested] = [care.healed - ledger.care.healed, care.rested > ledger.care.rested];
  const change = (seenHp(draft) ?? 0) - (ledger.seenHp ?? seenHp(draft) ?? 0);
  const { deadAt, hp } = draft.vitals;
  const revived = deadAt !== null && ledger.seenHp !== null && ledger.seenHp <= deadAt && change > 0 && !isDown(draft);
  for (const wound of revived ? woundsOf(draft) : []) wound.clocks = [];
  ledger.care = { ...care };
  ledger.seenHp = seenHp(draft);
  if (healings > 0 && wake(draft)) tell(draft, "wakes");
  // Healings of unknown size share what is left of the rise. One that reached the maximum may have been any size.
  const known = healings > 0 ? amounts.slice(-healings) : [];
  const share = Math.floor(Math.max(0, change - sum(known)) / (healings - known.length));
  const guess = share > 0 && atFullHealth(draft) ? Infinity : share;
  const most = draft.options.healingClosesWound ? Math.min(healings, known.length + draft.harms.length) : 0;
  for (let index = 0; index < most; index++)
    closeByHealing(draft, isScaled(draft) ? (known[index] ?? guess) : Infinity);
  if (rested) rest(draft);
  if (hp && change > 0 && isScaled(draft))
    ledger.tallies = healedTallies(ledger.tallies, change, hp.max - hp.value + change);
  if (change > 0 || healings > 0 || rested) mend(draft);
  else if (change < 0) strain(draft, "hurt");
}

/** Brings the conditions and counts in line with the harms. Harmless to repeat. */
export function reconcile(draft: PatientDraft): void {
  const { ledger, harms } = draft;
  const { hp } = draft.vitals;
  timeBreaks(draft);
  const caused = harms.map((harm) => rulesOf(harm).condition?.(harm, harms));
  for (const condition of CONDITIONS) {
    const byHarm = (cause: Ledger["causes"][number]): boolean =>
      cause.reason === "harm" && cause.condition === condition;
    if (!caused.includes(condition)) endCauses(draft, byHarm);
    else if (!ledger.causes.some(byHarm)) addCause(draft, { condition, reason: "harm" });
  }
  if (hp && hp.value > 0) {
    ledger.under = 0;
    endCauses(
      draft,
      ({ reason, waiting }) => reason === "defeated" || reason === "dying" || (reason === "bledOut" && waiting),
    );
  }
  if (hp?.failed !== DEATH_SAVES) endCauses(draft, ({ reason, waiting }) => reason === "deathSaves" && waiting);
  if (atFullHealth(draft) && !woundsOf(draft).some(needsClosing)) ledger.blood = 0;
  for (const cause of ledger.causes) {
    if (cause.reason === "faint") cause.until = totalBleed(draft) ? null : (cause.until ?? ledger.age + HOUR);
  }
  const present = new Set(harms.map(({ id }) => id));
  const spare = ledger.tolls.filter(({ id }) => !present.has(id.slice(0, id.indexOf(".")))).slice(0, -SPARE_LOSSES);
  ledger.tolls = ledger.tolls.filter((loss) => !spare.includes(loss));
  ledger.seenHp = seenHp(draft);
}
