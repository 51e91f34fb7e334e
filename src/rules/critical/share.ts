// A share of hit points, turned into points. It stays a percentage on the card, which holds nobody's maximum.
import { type Damage, totalOf } from "../hits/attack.js";
import type { Outcome } from "../hits/outcome.js";
import { percentLoss } from "../margin/damage.js";

/** The points that are left of some damage after the victim's resistances. */
export type Resist = (damage: Damage[]) => number;

/**
 * All of an outcome's damage, with its share taken of `whole`. Where the outcome has a floor, that is dealt in place
 * of the share unless the share hurts more. Resistances count against the floor alone, so only `resist` can tell.
 */
export function damageWithShare(outcome: Outcome, whole: number | null, resist: Resist = totalOf): Damage[] {
  const { damage, share, shareCap = Infinity, shareFloor, halved } = outcome;
  const withRest = (parts: Damage[]): Damage[] =>
    [...parts.map((part) => (halved ? { ...part, points: Math.floor(part.points / 2) } : part)), ...damage].filter(
      ({ points }) => points > 0,
    );
  const points = share && whole && whole > 0 ? Math.min(shareCap, percentLoss(whole, share)) : 0;
  const shared = withRest([{ points, direct: true, type: "", properties: [] }]);
  if (!shareFloor) return shared;
  const ordinary = withRest(shareFloor);
  return resist(shared) > resist(ordinary) ? shared : ordinary;
}
