// The ledger's own record of what was asked of one card. The stored card must say the same, and so yields the outcome.
import assert from "node:assert/strict";
import { consequencesOf, damageOf } from "./events.js";
import { readCard } from "./evidence.js";

const mapValues = (record, map) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
const without = (record, prefix) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !key.startsWith(prefix)));

export class Card {
  undone = false;
  halved = false;
  /** Whether each save was made, the option taken in each choice, and the dice seen so far. */
  saves = {};
  choices = {};
  dice = {};
  /** Whether a GM has adjusted it, and whether it has left the log. */
  ruled = false;
  gone = false;
  #text;

  constructor(message, text) {
    this.message = message;
    this.#read(text);
  }

  #read(text) {
    if (text !== this.#text) Object.assign(this, readCard((this.#text = text)));
  }

  /** Only the first roll for a save counts. Gives whether this one did. */
  roll(key, total) {
    if (key in this.saves) return false;
    this.saves[key] = total >= this.outcome.checks.find((check) => check.key === key).dc;
    return true;
  }

  amend({ button, key, option }) {
    if (button === "undo" || button === "redo") this.undone = button === "undo";
    else if (button === "halve") this.halved = !!option;
    else if (button === "overrule") this.saves[key] = !!option;
    else if (button === "choose") this.choices[key] = option;
    else {
      const part = button === "rerollRow" ? "row." : "location.";
      [this.saves, this.dice] = [without(this.saves, part), without(this.dice, part)];
      this.choices = without(this.choices, "death");
    }
  }

  /** Reads the stored card, and throws unless it has every answer and keeps every die. Gives whether it has changed. */
  follow(text) {
    const changed = text !== this.#text;
    this.#read(text);
    const { answers, draws, outcome, victim } = this;
    // The writer rolls an NPC's saves without a message.
    for (const { key, answer } of victim.owner ? [] : outcome.checks) if (answer) this.roll(key, answer.total);
    const stored = {
      undone: !!answers.undone,
      halved: !!answers.halved,
      saves: mapValues(answers.checks, ({ success }) => success),
      choices: mapValues(answers.choices, ({ option }) => option),
      dice: draws.numbers,
    };
    const { undone, halved, saves, choices } = this;
    const due = { undone, halved, saves, choices, dice: (this.dice = { ...draws.numbers, ...this.dice }) };
    const both = `stored: ${JSON.stringify(stored)}\nledger: ${JSON.stringify(due)}`;
    assert.deepEqual(stored, due, `The card ${this.message} on ${victim.name} differs from the ledger.\n${both}`);
    return changed;
  }

  /** The kinds of all that it does besides damage. */
  get effects() {
    return consequencesOf(this.outcome).flatMap(({ kind, harm, condition }) => {
      if (harm?.kind !== "wound") return harm?.kind ?? condition ?? kind;
      return [
        kind,
        ...["stuck", "internal", "spray"].filter((field) => harm[field]),
        ...harm.clocks.map(() => "clock"),
      ];
    });
  }

  get summary() {
    const { message, undone, outcome, victim, effects } = this;
    return { message, undone, result: outcome.result, points: damageOf(outcome, victim.hp), effects };
  }
}
