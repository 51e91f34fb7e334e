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

interface Term {
  sign: number;
  formula: string;
  /** The type that a term names for itself, as in `1d6[fire]`. */
  type: string | null;
}

/** Splits a formula at each plus and minus outside brackets. */
function termsOf(formula: string, data: Record<string, unknown>): Term[] {
  const texts: string[] = [];
  let text = "";
  let depth = 0;
  for (const mark of Roll.create(formula, data).formula) {
    depth += Number("([{".includes(mark)) - Number(")]}".includes(mark));
    if (!depth && "+-".includes(mark) && /[^\s+*/-]\s*$/.test(text)) {
      texts.push(text);
      text = "";
    }
    text += mark;
  }
  return [...texts, text].map((term) => {
    const [, signs = "", body = "", flavor = ""] = /^([\s+-]*)(.*?)(?:\[([^[]*)])?\s*$/s.exec(term) ?? [];
    const type = flavor.trim().toLowerCase();
    const sign = signs.split("-").length % 2 ? 1 : -1;
    return { sign, formula: body || "0", type: Object.hasOwn(config5e().damageTypes, type) ? type : null };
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
    const addExtra = ({ sign, formula, type }: Term, hit: boolean): void => {
      const signed = sign < 0 ? `0 - ${formula}` : formula;
      extras.push({ hit: hit ? signed : "0", critical: signed, type: type ?? own.type, properties });
    };

    formulas.forEach((formula, index) => {
      for (const term of termsOf(String(formula), data)) {
        const roll = Roll.create(term.formula);
        const random = !roll.isDeterministic;
        if (random && index > 0 && term.sign > 0) {
          addExtra(term, true);
          continue;
        }
        const type = term.type ?? own.type;
        const part = byType.get(type) ?? { dice: [], flat: 0, type, properties };
        byType.set(type, part);
        // dnd5e turns dice with modifiers into a number when it maximizes them.
        const [die] = roll.dice;
        const most = Math.floor(roll.evaluateSync({ maximize: true }).total);
        const { number = 1, faces = 0 } = die ?? {};
        // Dice that come with levels, such as True Strike's, can still number none.
        if (!most) continue;
        if (!random) part.flat += term.sign * most;
        else if (number * faces === most) part.dice.push({ count: term.sign * number, faces });
        // The chart asks only for the most that dice can roll, so one die can stand for `2d8kh`.
        else if (most > 0) part.dice.push({ count: term.sign, faces: most });
      }
    });

    const { bonusDice, bonusDamage } = (critical && options.critical) || {};
    const bonuses = [bonusDice && own.dice[0] && `${bonusDice}d${own.dice[0].faces}`, bonusDamage];
    for (const bonus of bonuses) if (bonus) for (const term of termsOf(bonus, data)) addExtra(term, false);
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
