// What the game system's healing is enough for: which wound it closes, and how much of the zones' damage it takes away.
import { sum } from "../../dice.js";
import { bleedOf, needsClosing, stopsWithTreatment } from "../flow.js";
import type { Wound } from "../harm.js";
import type { Ledger } from "../patient.js";

/** The hit points that one healing must restore to close a wound. */
export const healingToClose = ({ dc }: Wound): number => Math.max(0, dc - 10);

/** The worst bleeding comes first. A death clock that counts in rounds breaks a tie. */
const urgency = (wound: Wound): number => bleedOf(wound) * 2 + Number(wound.clocks.some(stopsWithTreatment));

/** The wounds that a healing could close, the worst first. */
export const closableWounds = (wounds: Wound[]): Wound[] =>
  wounds.filter((wound) => needsClosing(wound) && !wound.stuck).sort((a, b) => urgency(b) - urgency(a));

/** The zones' damage after `gained` of the `missing` hit points have returned. Each zone heals by that same share. */
export function healedTallies(tallies: Ledger["tallies"], gained: number, missing: number): Ledger["tallies"] {
  if (gained >= missing) return [];
  // Rounding the running total, and not each zone, lets single hit points count.
  const healedOf = (zones: number): number =>
    Math.round((sum(tallies.slice(0, zones).map(({ points }) => points)) * gained) / missing);
  return tallies
    .map(({ zone, points }, index) => ({ zone, points: points - healedOf(index + 1) + healedOf(index) }))
    .filter(({ points }) => points > 0);
}
