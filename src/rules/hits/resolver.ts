import type { ChartSet } from "../charts/types.js";
import { type Dice, type DiceSum, parseFormula, rollSum } from "../dice.js";
import type { Line, Phrase } from "../lines.js";
import type { Card, Draws, Hit } from "./card.js";
import type { Consequence } from "./consequence.js";
import type { Check, Choice, Outcome, Party } from "./outcome.js";

/** Where a hit gets what it has not drawn yet. */
export interface Supply {
  dice: Dice;
  charts: ChartSet;
}

/** One working-out of one hit: it reads the record, draws what is missing, and gathers the outcome. */
export class HitResolver {
  readonly outcome: Outcome = {
    result: "open",
    damageOwner: "ours",
    zone: null,
    place: null,
    headline: null,
    damage: [],
    share: 0,
    halved: false,
    lines: [],
    working: [],
    checks: [],
    choices: [],
    missing: [],
    secondAttack: false,
    withheld: null,
    consequences: { target: [], attacker: [] },
  };

  /** With a supply, new draws are written into `hit.draws`. Without one, the record must be complete. */
  constructor(
    readonly card: Omit<Card, "hits">,
    readonly hit: Hit,
    private readonly source: Supply | null,
  ) {}

  private get supply(): Supply {
    if (!this.source) throw new Error("The card lacks a die or a chart row that its result needs.");
    return this.source;
  }

  /** A chart's row, as it was when first drawn. */
  keep<Key extends keyof Draws>(
    key: Key,
    draw: (charts: ChartSet) => NonNullable<Draws[Key]>,
  ): NonNullable<Draws[Key]> {
    return (this.hit.draws[key] ??= draw(this.supply.charts));
  }

  /** A chart's cell or a random pick, as it was at first. */
  cell(key: string, read: (charts: ChartSet, dice: Dice) => number): number {
    return (this.hit.draws.numbers[key] ??= read(this.supply.charts, this.supply.dice));
  }

  /** The total of a roll, which is thrown only once for each key. */
  roll(key: string, formula: string | DiceSum): number {
    const terms = typeof formula === "string" ? parseFormula(formula) : formula;
    if (!terms.dice.length) return terms.flat;
    return (this.hit.draws.numbers[key] ??= rollSum(terms, this.supply.dice));
  }

  /** Asks for a roll. Returns whether it succeeded, or null while it is open. */
  check(check: Omit<Check, "answer">): boolean | null {
    const answer = this.hit.answers.checks[check.key] ?? null;
    this.outcome.checks.push({ ...check, answer });
    return answer && answer.success;
  }

  /** Asks for a decision. Returns the option's id, or null while it is open. */
  choose(choice: Omit<Choice, "answer">): string | null {
    const given = this.hit.answers.choices[choice.key];
    const answer = given && choice.options.some(({ id }) => id === given.option) ? given : null;
    this.outcome.choices.push({ ...choice, answer });
    return answer && answer.option;
  }

  /** A number as someone corrected it, or else as known. If neither, the GM is asked and it is null. */
  value(key: string, known: number | null, prompt: Phrase): number | null {
    const value = this.hit.answers.values[key]?.value ?? known;
    if (value === null) this.outcome.missing.push({ key, prompt });
    return value;
  }

  /** Adds a line to the face of the card. */
  addLine(line: Line): void {
    this.outcome.lines.push(line);
  }

  /** Adds a line to the arithmetic. */
  addWorking(line: Line): void {
    this.outcome.working.push(line);
  }

  /** Adds a consequence, unless that side already has one of its key. */
  cause(party: Party, consequence: Consequence): void {
    const list = this.outcome.consequences[party];
    if (!list.some(({ key }) => key === consequence.key)) list.push(consequence);
  }
}
