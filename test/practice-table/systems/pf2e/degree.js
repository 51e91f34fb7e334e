// After pf2e's system/degree-of-success.ts.

export const OUTCOMES = ["criticalFailure", "failure", "success", "criticalSuccess"];

const within = (degree) => Math.min(3, Math.max(0, degree));

/** `adjustments` holds the steps that a feature adds, by the outcome that it changes or under `all`. */
export function degreeOfSuccess(die, total, dc, adjustments = {}) {
  const difference = total - dc;
  const plain = [difference > -10, difference >= 0, difference >= 10].filter(Boolean).length;
  const unadjusted = within(plain + ({ 1: -1, 20: 1 }[die] ?? 0));
  const moves = (steps) => steps && !(steps === 1 && unadjusted === 3) && !(steps === -1 && unadjusted === 0);
  const steps = [adjustments.all?.amount, adjustments[OUTCOMES[unadjusted]]?.amount].find(moves) ?? 0;
  return { unadjusted, value: within(unadjusted + steps) };
}
