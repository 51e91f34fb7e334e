// The state of one hit while it is resolved: its stored rolls and answers, and the outcome so far.
import type { ChartSet } from "../charts/types.js";
import { type Dice, type DiceSum, parseFormula, rollSum } from "../dice.js";
import type { Line, Phrase } from "../lines.js";
import type { Card, StoredRolls, Hit } from "./card.js";
import type { Consequence } from "./consequence.js";
import type { Check, Choice, Outcome, Party } from "./outcome.js";

/** The dice and charts for whatever a hit has not yet rolled or looked up. */
export interface RollSource {
  dice: Dice;
  charts: ChartSet;
  /** The hit will never be stored, as in the odds, so its outcome need not be checked. */
  simulated?: boolean;
}

/** Reads a hit's record, rolls the dice that it lacks, and collects the outcome. */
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

  /** With a roll source, new rolls are stored in `hit.draws`. Without one, the record must be complete. */
  constructor(
    readonly card: Omit<Card, "hits">,
    readonly hit: Hit,
    private readonly rollSource: RollSource | null,
  ) {}

  private get source(): RollSource {
    if (!this.rollSource) throw new Error("The card lacks a die or a chart row that its result needs.");
    return this.rollSource;
  }

  /** The stored copy of a chart or a row. The first call looks it up and stores it. */
  storedRow<Key extends keyof StoredRolls>(
    key: Key,
    read: (charts: ChartSet) => NonNullable<StoredRolls[Key]>,
  ): NonNullable<StoredRolls[Key]> {
    return (this.hit.draws[key] ??= read(this.source.charts));
  }

  /** The stored value of a chart's cell or a random pick. The first call reads it and stores it. */
  storedNumber(key: string, read: (charts: ChartSet, dice: Dice) => number): number {
    return (this.hit.draws.numbers[key] ??= read(this.source.charts, this.source.dice));
  }

  /** The total of a roll, which is rolled only once for each key. */
  roll(key: string, formula: string | DiceSum): number {
    const terms = typeof formula === "string" ? parseFormula(formula) : formula;
    if (!terms.dice.length) return terms.flat;
    return (this.hit.draws.numbers[key] ??= rollSum(terms, this.source.dice));
  }

  /** Asks for a roll. Returns whether it succeeded, or null until it is rolled. */
  check(check: Omit<Check, "answer">): boolean | null {
    const answer = this.hit.answers.checks[check.key] ?? null;
    this.outcome.checks.push({ ...check, answer });
    return answer && answer.success;
  }

  /** Asks for a decision. Returns the option's id, or null until one is picked. */
  choose(choice: Omit<Choice, "answer">): string | null {
    const given = this.hit.answers.choices[choice.key];
    const answer = given && choice.options.some(({ id }) => id === given.option) ? given : null;
    this.outcome.choices.push({ ...choice, answer });
    return answer && answer.option;
  }

  /** The number that a user entered, or else `known`. If both are missing, asks the GM and returns null. */
  value(key: string, known: number | null, prompt: Phrase): number | null {
    const value = this.hit.answers.values[key]?.value ?? known;
    if (value === null) this.outcome.missing.push({ key, prompt });
    return value;
  }

  /** Adds a line to the face of the card. */
  addLine(line: Line): void {
    this.outcome.lines.push(line);
  }

  /** Adds a line to the card's breakdown of dice and arithmetic. */
  addWorking(line: Line): void {
    this.outcome.working.push(line);
  }

  /** Adds a consequence, unless that side already has one with the same key. */
  addConsequence(party: Party, consequence: Consequence): void {
    const list = this.outcome.consequences[party];
    if (!list.some(({ key }) => key === consequence.key)) list.push(consequence);
  }
}
