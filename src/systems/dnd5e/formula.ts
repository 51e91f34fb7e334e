// Reads dnd5e's damage formulas into chart dice, flat points and extra damage.
import type { DiceSum } from "../../rules/dice.js";
import type { DamagePart, RollHighShot } from "../../rules/hits/attack.js";
import { modifierBonus } from "../../rules/weapon/die-modifiers.js";
import { config5e, type DamageRollConfig } from "./shapes.js";

type Typed = Pick<DamagePart, "type" | "properties" | "choice">;

/** Damage outside the charts, still to be rolled: once for any hit, and again for a critical. */
export type Extra = Typed & { formula: string };

/** One of the things that a formula adds or subtracts: a single term, or a product such as `1d6 * 2`. */
interface Summand {
  sign: number;
  formula: string;
  /** The damage type that its last term's flavour names, as in `1d6[fire]`. */
  type: string | null;
}

type RollTerm = foundry.dice.terms.RollTerm;

const operatorOf = (term: RollTerm | undefined): string | null =>
  term instanceof foundry.dice.terms.OperatorTerm ? term.operator : null;

/** Groups a formula's terms at each plus and minus. Brackets and functions are single terms, and so stay whole. */
function summandsOf(formula: string, data: Record<string, unknown>): Summand[] {
  if (!Roll.create(formula, data).terms.length) return [];
  // Core reads a leading `-1d4` as `(1d4 * -1)`. After `0 +` the minus stays an operator, as in dnd5e's own roll.
  const [, ...terms] = Roll.create(`0 + ${formula}`, data).terms;
  const groups: { sign: number; terms: RollTerm[] }[] = [];
  let group: (typeof groups)[number] = { sign: 1, terms: [] };
  for (const term of terms) {
    const operator = operatorOf(term);
    // A sign that follows `*`, `/` or `%` belongs to the product.
    if ((operator !== "+" && operator !== "-") || operatorOf(group.terms.at(-1))) {
      group.terms.push(term);
      continue;
    }
    if (group.terms.length) {
      groups.push(group);
      group = { sign: 1, terms: [] };
    }
    if (operator === "-") group.sign *= -1;
  }
  return [...groups, group].map(({ sign, terms }) => {
    const type = terms.at(-1)?.flavor.trim().toLowerCase() ?? "";
    return { sign, formula: Roll.getFormula(terms), type: Object.hasOwn(config5e().damageTypes, type) ? type : null };
  });
}

const maximumOf = (formula: string): number => Math.floor(Roll.create(formula).evaluateSync({ maximize: true }).total);

/** A summand as plain dice and a number. What a die's modifiers add to its average goes into the number. */
function plainTerms({ sign, formula }: Summand): DiceSum {
  const roll = Roll.create(formula);
  const most = maximumOf(formula);
  if (roll.isDeterministic) return { dice: [], flat: sign * most };
  // Dice that scale with level, such as True Strike's, number 0 at low levels.
  if (most <= 0) return { dice: [], flat: 0 };
  // The die is read first, since dnd5e turns dice with modifiers into a number when it maximizes them.
  const [die] = roll.dice;
  const modifiers = die?.modifiers.join("") ?? "";
  roll.evaluateSync({ maximize: true });
  const { number = 1, faces = 0 } = die ?? {};
  const bonus = modifierBonus(number, faces, modifiers);
  const factor = bonus && roll.terms.length > 1 ? most / maximumOf(`${number}d${faces}${modifiers}`) : 1;
  // The chart asks only for the most that dice can roll, so one die can stand for `2d8kh`.
  const dice = number * faces === most ? { count: sign * number, faces } : { count: sign, faces: most };
  // The small addend keeps an exact half from falling short by a rounding error.
  return { dice: [dice], flat: sign * Math.round(bonus * factor + 1e-9) };
}

/** The type of a summand in one of an activity's rolls. Unless its flavour names one, it follows the roll's choice. */
function typeOf({ type }: Pick<Summand, "type">, { options = {}, choice }: DamageRollConfig): Typed {
  const properties = [...(options.properties ?? [])];
  const { types = [] } = options;
  if (type || !choice || types.length < 2) return { type: type ?? options.type ?? "", properties };
  return { type: options.type ?? "", properties, choice: { id: choice, types: [...types] } };
}

/** Adds summands up into one part for each type, the roll's own type first. */
function partsOf(summands: Summand[], roll: DamageRollConfig): DamagePart[] {
  const parts: DamagePart[] = [{ dice: [], flat: 0, ...typeOf({ type: null }, roll) }];
  for (const summand of summands) {
    const [typed, { dice, flat }] = [typeOf(summand, roll), plainTerms(summand)];
    const part = parts.find(({ type, choice }) => type === typed.type && !choice === !typed.choice);
    if (part) Object.assign(part, { dice: [...part.dice, ...dice], flat: part.flat + flat });
    else parts.push({ dice, flat: flat || 0, ...typed });
  }
  return parts.filter(({ dice, flat }) => dice.length || flat);
}

const summandsIn = (formulas: unknown[], { data }: DamageRollConfig): Summand[] =>
  formulas.flatMap((formula) => summandsOf(String(formula), data));

/** The item's own dice are read from the chart. Dice that a bonus adds, such as Hunter's Mark, are extra damage. */
export function readDamage(rolls: DamageRollConfig[]): { parts: DamagePart[]; extras: Extra[] } {
  const read = rolls.map((roll) => {
    const [own, bonuses] = [summandsIn(roll.parts.slice(0, 1), roll), summandsIn(roll.parts.slice(1), roll)];
    const rolled = bonuses.filter(({ sign, formula }) => sign > 0 && !Roll.create(formula).isDeterministic);
    return {
      parts: partsOf([...own, ...bonuses.filter((bonus) => !rolled.includes(bonus))], roll),
      extras: rolled.map((bonus) => ({ formula: bonus.formula, ...typeOf(bonus, roll) })),
    };
  });
  return { parts: read.flatMap(({ parts }) => parts), extras: read.flatMap(({ extras }) => extras) };
}

/** All of a roll as plain dice and numbers. */
export const readWhole = (roll: DamageRollConfig): DamagePart[] => partsOf(summandsIn(roll.parts, roll), roll);

/**
 * What only a critical deals, from an attack's rolls as they are for an ordinary hit and for a critical. That is
 * dnd5e's extra critical dice and damage and, from 6.0, each bonus that only the critical has, with its dice doubled.
 */
export function readCritical(ordinary: DamageRollConfig[], critical: DamageRollConfig[]): DamagePart[] {
  const usual = ordinary.flatMap((roll) => summandsIn(roll.parts, roll));
  const isNew = ({ sign, formula }: Summand): boolean => {
    const at = usual.findIndex((other) => other.sign === sign && other.formula === formula);
    if (at >= 0) usual.splice(at, 1);
    return at < 0;
  };
  return critical.flatMap((roll) => {
    const bonuses = summandsIn(roll.parts, roll).filter(isNew);
    const again = bonuses.filter(({ formula }) => !Roll.create(formula).isDeterministic);
    const { bonusDice, bonusDamage } = roll.options?.critical ?? {};
    const [die] = Number(bonusDice) ? (partsOf(summandsIn(roll.parts.slice(0, 1), roll), roll)[0]?.dice ?? []) : [];
    const own = [die && `${bonusDice}d${die.faces}`, bonusDamage].filter(Boolean);
    return partsOf([...bonuses, ...again, ...summandsIn(own, roll)], roll);
  });
}

export async function rollExtras(extras: Extra[]): Promise<RollHighShot["extra"]> {
  const total = async (formula: string): Promise<number> =>
    Math.max(0, Math.floor((await Roll.create(formula).evaluate()).total));
  const rolled: RollHighShot["extra"] = [];
  for (const { formula, ...typed } of extras) {
    rolled.push({ points: await total(formula), critical: await total(formula), ...typed });
  }
  return rolled;
}
