// Source: client/dice/terms/*.d.mts in the typings, and the articles "dice" and "dice-modifiers".
import { strictInstances } from "../strict.js";
import { rollFaceNow, rollFaces } from "./faces.js";
import { addResults, applyFixedModifiers, applyModifiers, MOST_DICE } from "./modifiers.js";

export class RollTerm {
  constructor({ options = {}, evaluated = false } = {}) {
    this.options = options;
    this._evaluated = evaluated;
  }

  static fromData(data) {
    return new TERMS[data.class](data);
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  /** The rolls inside this term. */
  get _inner() {
    return [];
  }

  get dice() {
    return this._inner.flatMap((roll) => roll.dice);
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  async evaluate(options) {
    for (const roll of this._inner) await roll.evaluate(options);
    this._evaluated = true;
    return this;
  }

  _evaluateSync(options) {
    for (const roll of this._inner) roll.evaluateSync(options);
    this._evaluated = true;
  }

  toJSON() {
    const { _evaluated: evaluated, ...fields } = this;
    const name = Object.keys(TERMS).find((key) => this instanceof TERMS[key]);
    return { class: name, ...fields, evaluated };
  }
}

strictInstances(RollTerm);

export class NumericTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor(data) {
    super({ ...data, evaluated: true });
    this.operator = data.operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

const asRoll = (given) => (typeof given === "string" ? new Roll(given) : Roll.fromData(given));

export class ParentheticalTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.term = data.term;
    this.roll = asRoll(data.roll ?? data.term);
  }

  get _inner() {
    return [this.roll];
  }

  get expression() {
    return `(${this.roll.formula})`;
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.fn = data.fn;
    this.rolls = data.rolls.map(asRoll);
  }

  get _inner() {
    return this.rolls;
  }

  get expression() {
    return `${this.fn}(${this.rolls.map((roll) => roll.formula).join(", ")})`;
  }

  get total() {
    return Math[this.fn](...this.rolls.map((roll) => roll.total));
  }
}

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data } = {}) {
    super({ evaluated: results.length > 0, ...data });
    Object.assign(this, { number, faces, modifiers, results });
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get dice() {
    return [this];
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** Source: client/dice/terms/dice.d.mts in the typings. */
  randomFace() {
    return rollFaceNow(this.faces);
  }

  alter(multiply, add = 0) {
    this.number = Math.round(this.number * multiply) + add;
    return this;
  }

  async evaluate(options = {}) {
    if (this.number > MOST_DICE)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    if (options.minimize || options.maximize) return this._evaluateSync(options);
    addResults(this, await rollFaces(this.faces, this.number));
    await applyModifiers(this);
    this._evaluated = true;
    return this;
  }

  _evaluateSync({ minimize, maximize, strict = true } = {}) {
    if (minimize || maximize) {
      addResults(this, Array(this.number).fill(minimize ? 1 : this.faces));
      applyFixedModifiers(this);
    } else if (strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    this._evaluated = true;
    return this;
  }
}

export class Die extends DiceTerm {}

export const TERMS = { Die, NumericTerm, OperatorTerm, ParentheticalTerm, FunctionTerm };
