// What walking does to internal bleeding and to stop-gaps.
import { type Dice, sum } from "../dice.js";
import { recordLoss, isAtRisk, takePoints, lossId } from "./bleeding.js";
import { checkDefeat, type PatientDraft, strain, tell, woundsOf } from "./draft.js";
import { CAREFUL_FEET } from "./flow.js";
import { mindsMoving } from "./harm.js";

/** The patient walks some feet. Feet add up within a `stretch`: one combat round, or one move outside combat. */
export function walk(draft: PatientDraft, stretch: string, feet: number, dice: Dice): void {
  const { ledger, vitals } = draft;
  if (!woundsOf(draft).some(mindsMoving)) return;
  const moved = (ledger.moved =
    ledger.moved?.stretch === stretch ? ledger.moved : { stretch, feet: 0, hurt: false, strained: false });
  moved.feet += feet;

  const internal = woundsOf(draft).find((wound) => wound.internal);
  if (internal && isAtRisk(draft) && !moved.hurt && moved.feet > CAREFUL_FEET) {
    const points = sum(dice(1, 4));
    moved.hurt = true;
    recordLoss(draft, lossId(internal.id, "internal"), { ...takePoints(draft, points), under: 0 });
    const instead = { key: "course.unwell", data: { points } };
    draft.lines.push({ key: "course.internal", data: { points }, secret: "gm", instead });
    if (checkDefeat(draft)) tell(draft, "defeated");
  }
  // Where no speed is known, a slow walk is half of a human's 30 feet.
  if (!moved.strained && moved.feet > (vitals.speed ?? 30) / 2) {
    strain(draft, "moved");
    moved.strained = draft.strain !== null;
  }
}
