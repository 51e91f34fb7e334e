// Parses, formats and rolls simple dice formulas.

/** Rolls `count` dice and returns their faces. It is the rules' only source of randomness. */
export type Dice = (count: number, faces: number) => number[];

/** Dice of one size. A negative count is subtracted. */
export interface DiceTerm {
  count: number;
  faces: number;
}

/** A parsed formula: its dice and the sum of its plain numbers. */
export interface DiceSum {
  dice: DiceTerm[];
  flat: number;
}

export const MAX_DICE = 1000;
const MAX_NUMBER = 1_000_000;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Reads a formula such as `10 + 2d4`, or says why it is not valid. */
export function readFormula(formula: string): DiceSum | "syntax" | "tooManyDice" {
  const text = formula.toLowerCase().replace(/−/g, "-").trim();
  const result: DiceSum = { dice: [], flat: 0 };
  for (const term of text.split(/(?=[+-])/)) {
    const [, sign, first, size] = /^([+-]?) *(\d*)(?:d(\d+))?$/.exec(term.trimEnd()) ?? [];
    if (!first && !size) return "syntax";
    const number = (sign === "-" ? -1 : 1) * Number(first || 1);
    const faces = Number(size ?? 1);
    if (size && Math.abs(number) > MAX_DICE) return "tooManyDice";
    if (faces < 1 || faces > MAX_NUMBER || Math.abs(number) > MAX_NUMBER) return "syntax";
    if (!size) result.flat += number;
    else if (number) result.dice.push({ count: number, faces });
  }
  return sum(result.dice.map(({ count }) => Math.abs(count))) > MAX_DICE ? "tooManyDice" : result;
}

/** Reads a formula that has already been checked. */
export function parseFormula(formula: string): DiceSum {
  const result = readFormula(formula);
  if (typeof result === "string") throw new RangeError(`formula must be dice and whole numbers, not "${formula}"`);
  return result;
}

export function formatFormula({ dice, flat }: DiceSum): string {
  const terms = [...dice.map(({ count, faces }) => `${count}d${faces}`), ...(flat || !dice.length ? [flat] : [])];
  return terms.join("+").replaceAll("+-", "-");
}

export function rollSum({ dice: terms, flat }: DiceSum, dice: Dice): number {
  return flat + sum(terms.map(({ count, faces }) => Math.sign(count) * sum(dice(Math.abs(count), faces))));
}

/** The most that some dice can roll. */
export const highestRoll = (terms: readonly DiceTerm[]): number =>
  sum(terms.map(({ count, faces }) => (count > 0 ? count * faces : count)));
