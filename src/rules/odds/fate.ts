// What becomes of a target that takes one hit and no treatment.
import type { Consequence } from "../hits/consequence.js";
import { applyOutcome, blankReceipt } from "../wounds/apply.js";
import { isDown, startDraft, woundsOf } from "../wounds/draft.js";
import { harmsOf } from "../wounds/harm.js";
import { rulesOf } from "../wounds/kinds/index.js";
import { newLedger, type Patient } from "../wounds/patient.js";
import { passSeconds } from "../wounds/time.js";
import type { Duel } from "./duel.js";

export const ROUNDS_UNTREATED = 10;

export const FATES = ["dropped", "maimed", "dead", "doomed"] as const;
export type Fate = (typeof FATES)[number];

export interface Aftermath {
  /** Dead or defeated at once, and so rolls no saves. */
  down: boolean;
  /** A bit for each of `FATES`. */
  fates: number;
}

export const hasFate = (fates: number, fate: Fate): boolean => (fates & (1 << FATES.indexOf(fate))) !== 0;

/** Whether the hit maims, or kills whatever the treatment. */
export const killsOrMaims = (fates: number): boolean => hasFate(fates, "maimed") || hasFate(fates, "doomed");

function isDropped({ vitals: { hp }, conditions, harms }: Patient): boolean {
  return (
    (!!hp && hp.value <= 0) ||
    conditions.some((condition) => condition === "dead" || condition === "unconscious" || condition === "paralyzed") ||
    harmsOf(harms, "repStatus").some(({ status }) => status !== "duckBack")
  );
}

/** Killed outright, or on a clock that nothing stops. An NPC that is only defeated can be brought round. */
function isDoomed(patient: Patient): boolean {
  const { hp, deadAt, bloodless } = patient.vitals;
  return (
    (!!hp && deadAt !== null && hp.value <= deadAt) ||
    patient.ledger.causes.some(({ condition, reason }) => condition === "dead" && reason !== "defeated") ||
    (!bloodless && woundsOf(patient).some(({ clocks }) => clocks.some(({ certain }) => certain)))
  );
}

/** Where a wound lies changes nothing about how it bleeds or kills. */
function withoutPlace(consequence: Consequence): object {
  if (consequence.kind !== "harm" || consequence.harm.kind !== "wound") return consequence;
  return { ...consequence.harm, zone: "", location: null, limb: null, dc: 0 };
}

/** Returns a memoised function that gives the aftermath of a hit's damage and consequences. */
export function aftermaths({ vitals, options }: Duel): (points: number, consequences: Consequence[]) => Aftermath {
  const whole: Patient = { vitals, harms: [], conditions: [], ledger: newLedger() };
  const known = new Map<string, Aftermath>();
  return (points, consequences) => {
    const key = points + JSON.stringify(consequences.map(withoutPlace));
    const seen = known.get(key);
    if (seen) return seen;

    const hurt = startDraft(whole, options);
    applyOutcome(hurt, { hit: "odds", points, consequences }, blankReceipt("odds", whole));
    const met: Record<Fate, boolean> = {
      dropped: isDropped(hurt),
      maimed: hurt.harms.some((harm) => rulesOf(harm).maims(harm)),
      dead: isDown(passSeconds(hurt, ROUNDS_UNTREATED * options.roundSeconds, options)),
      doomed: isDoomed(hurt),
    };
    const fates = FATES.reduce((bits, fate, index) => bits | (Number(met[fate]) << index), 0);
    const aftermath = { down: isDown(hurt), fates };
    known.set(key, aftermath);
    return aftermath;
  };
}
