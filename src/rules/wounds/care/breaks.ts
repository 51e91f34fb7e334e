// Broken limbs and fingers, which knit in their own time.
import { DAY, placeName } from "../describe.js";
import { isScaled, type PatientDraft, tellSupplied, woundsOf } from "../draft.js";
import { needsClosing } from "../flow.js";
import type { Wound } from "../harm.js";

export const KNIT_DAYS = 21;

export const hasBreak = ({ brokenLimb, brokenFingers }: Wound): boolean => brokenLimb || brokenFingers.length > 0;

/** Whether a wound is closed around a break that can heal by itself. */
export const isKnitting = (wound: Wound): boolean =>
  hasBreak(wound) && !wound.permanent && !wound.stuck && !needsClosing(wound);

/** Starts the count for each break whose wound has been closed, and drops it for any that has opened again. */
export function timeBreaks(draft: PatientDraft): void {
  if (!isScaled(draft)) return;
  for (const wound of woundsOf(draft)) {
    if (isKnitting(wound)) wound.knitsAt ??= draft.ledger.age + KNIT_DAYS * DAY;
    else delete wound.knitsAt;
  }
}

export function knit(draft: PatientDraft, wound: Wound): void {
  Object.assign(wound, { brokenLimb: false, brokenFingers: [], splinted: false });
  delete wound.knitsAt;
  tellSupplied(draft, "knit", { place: placeName(wound) });
}
