// What a change of shape does to hit points. It is neither healing nor damage.
import * as v from "valibot";
import { flag } from "../fields.js";
import { setStable } from "../wounds/bleeding.js";
import { addDeathSaves } from "../wounds/damage/dying.js";
import { checkDefeat, type PatientDraft } from "../wounds/draft.js";
import { type HitPoints, hitPointsSchema, totalHp } from "../wounds/patient.js";

export const reshapeSchema = v.object({
  /** The hit points that the old body and the new one showed at that moment. */
  from: hitPointsSchema,
  to: hitPointsSchema,
  /** Whether hit points go along. If not, each body has its own. */
  kept: flag,
  /** Whether the new body is the creature's own. */
  home: flag,
  /** Whether the old body's temporary hit points end with it. */
  dropsTemp: v.optional(flag),
});
export type Reshape = v.InferOutput<typeof reshapeSchema>;

const shifted = (hp: HitPoints, by: { value: number; temp: number }): HitPoints => ({
  value: Math.max(0, Math.min(hp.max, hp.value + by.value)),
  temp: Math.max(0, hp.temp + by.temp),
  max: hp.max,
});

/**
 * After a correction the patient's hit points differ from those that the old body showed. That difference goes along
 * if hit points do, waits if they are the creature's own, and is lost with a form's.
 */
export function playReshape(draft: PatientDraft, { from, to, kept, home, dropsTemp }: Reshape): void {
  const { vitals, ledger } = draft;
  const { hp } = vitals;
  const { parked } = ledger;
  const corrected = hp && from ? { value: hp.value - from.value, temp: hp.temp - from.temp } : { value: 0, temp: 0 };
  if (kept)
    vitals.hp = to && shifted(to, { ...corrected, temp: !dropsTemp && to.temp === from?.temp ? corrected.temp : 0 });
  else vitals.hp = to && (home && parked ? shifted(to, parked) : { ...to });
  if (kept && hp && vitals.hp) {
    addDeathSaves(vitals.hp, hp);
    setStable(vitals, !!hp.stable);
  }
  if (home) {
    checkDefeat(draft);
    delete ledger.parked;
  } else if (!kept) ledger.parked ??= { ...corrected, full: !!hp && hp.value >= hp.max };
  if (ledger.seenHp !== null) ledger.seenHp += totalHp(vitals.hp) - totalHp(hp);
}
