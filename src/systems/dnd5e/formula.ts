// Reads dnd5e's damage formulas into chart dice, flat points and extra damage.
import type { DamagePart, RollHighShot } from "../../rules/hits/attack.js";
import { config5e, type DamageRollConfig } from "./shapes.js";

/** Damage outside the charts, still to be rolled: on any hit, and on top of that for a critical. */
export interface Extra {
  hit: string;
  critical: string;
  type: string;
  properties: string[];
}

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

/** The item's own dice are read from the chart. Dice that a bonus adds, such as Hunter's Mark, are extra damage. */
export function readDamage(rolls: DamageRollConfig[], critical: boolean): { parts: DamagePart[]; extras: Extra[] } {
  const parts: DamagePart[] = [];
  const extras: Extra[] = [];
  for (const { parts: formulas, data, options = {} } of rolls) {
    const properties = [...(options.properties ?? [])];
    const own: DamagePart = { dice: [], flat: 0, type: options.type ?? "", properties };
    const byType = new Map([[own.type, own]]);
    const addExtra = ({ sign, formula, type }: Summand, hit: boolean): void => {
      const signed = sign < 0 ? `0 - ${formula}` : formula;
      extras.push({ hit: hit ? signed : "0", critical: signed, type: type ?? own.type, properties });
    };

    formulas.forEach((formula, index) => {
      for (const summand of summandsOf(String(formula), data)) {
        const roll = Roll.create(summand.formula);
        const random = !roll.isDeterministic;
        if (random && index > 0 && summand.sign > 0) {
          addExtra(summand, true);
          continue;
        }
        const type = summand.type ?? own.type;
        const part = byType.get(type) ?? { dice: [], flat: 0, type, properties };
        byType.set(type, part);
        // dnd5e turns dice with modifiers into a number when it maximizes them.
        const [die] = roll.dice;
        const most = Math.floor(roll.evaluateSync({ maximize: true }).total);
        const { number = 1, faces = 0 } = die ?? {};
        // Dice that scale with level, such as True Strike's, number 0 at low levels.
        if (!most) continue;
        if (!random) part.flat += summand.sign * most;
        else if (number * faces === most) part.dice.push({ count: summand.sign * number, faces });
        // The chart asks only for the most that dice can roll, so one die can stand for `2d8kh`.
        else if (most > 0) part.dice.push({ count: summand.sign, faces: most });
      }
    });

    const { bonusDice, bonusDamage } = (critical && options.critical) || {};
    const bonuses = [bonusDice && own.dice[0] && `${bonusDice}d${own.dice[0].faces}`, bonusDamage];
    for (const bonus of bonuses) if (bonus) for (const summand of summandsOf(bonus, data)) addExtra(summand, false);
    parts.push(...[...byType.values()].filter((part) => part.dice.length || part.flat));
  }
  return { parts, extras };
}

export async function rollExtras(extras: Extra[]): Promise<RollHighShot["extra"]> {
  const total = async (formula: string): Promise<number> =>
    Math.max(0, Math.floor((await Roll.create(formula).evaluate()).total));
  const rolled: RollHighShot["extra"] = [];
  for (const { hit, critical, ...typed } of extras) {
    rolled.push({ points: await total(hit), critical: await total(critical), ...typed });
  }
  return rolled;
}
