// One part of an item's damage. Source: module/data/shared/damage-field.mjs.
import { DND5E } from "./config.js";

/** A stored part with its blanks filled in. */
export const damagePart = (stored = {}) => ({
  number: null,
  denomination: null,
  bonus: "",
  ...stored,
  types: new Set(stored.types),
  custom: { enabled: false, formula: "", ...stored.custom },
});

export function formulaOf({ number, denomination, bonus, custom }) {
  if (custom.enabled) return custom.formula;
  return [number && denomination && `${number}d${denomination}`, bonus].filter(Boolean).join(" + ");
}

/** The formula of a part that has grown by some steps, as a cantrip's does with its caster's level. */
export function scaledFormula(part, increase) {
  const { mode, number = 1, formula } = part.scaling ?? {};
  const steps = { whole: increase, half: Math.floor(increase / 2) }[mode];
  if (!steps) return formulaOf(part);
  const dice = formulaOf(part).replace(/^\d+(?=d)/, (count) => Number(count) + number * steps);
  return [dice, ...Array(steps).fill(formula)].filter(Boolean).join(" + ");
}

/** The two-handed damage. What the weapon leaves blank of it is the base damage with the next larger die. */
export const versatilePart = (base, versatile) => ({
  ...versatile,
  number: versatile.number || base.number,
  denomination: versatile.denomination || DND5E.dieSteps[DND5E.dieSteps.indexOf(base.denomination) + 1],
  types: base.types,
});
