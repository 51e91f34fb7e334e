// The part of the documented roll grammar that the table models: dice, numbers, + - * / %, brackets, a few functions.
import { MODIFIER } from "./modifiers.js";
import { Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm } from "./terms.js";

const DICE = new RegExp(`^(\\d*)d(\\d+)((?:${MODIFIER.source})*)`, "i");

/** The comma-separated parts inside the bracket that `text` starts with, and the length of it all. */
function bracketed(text) {
  const parts = [""];
  let depth = 0;
  for (const { 0: piece, index } of text.matchAll(/\[[^\]]*\]|./gs)) {
    if (piece === ")" && --depth === 0) return { parts, length: index + 1 };
    if (piece === "," && depth === 1) parts.push("");
    else if (piece !== "(" || ++depth > 1) parts[parts.length - 1] += piece;
  }
  return null;
}

/** Dice whose number is worked out, as in `(@level - 1)d8`, where `rest` is `d8`. Fewer than none are none. */
function countedDice(count, rest) {
  if (!/^d\d/i.test(rest)) return null;
  const [die, length] = operand(rest);
  die.number = Math.max(0, Math.floor(Roll.safeEval(count)));
  return [die, length];
}

/** The operand that `text` starts with and its length, or null. */
function operand(text) {
  const dice = DICE.exec(text);
  if (dice) {
    const modifiers = dice[3].toLowerCase().match(MODIFIER) ?? [];
    return [new Die({ number: Number(dice[1] || 1), faces: Number(dice[2]), modifiers }), dice[0].length];
  }
  const number = /^\d*\.?\d+/.exec(text)?.[0];
  if (number) return [new NumericTerm({ number }), number.length];
  const fn = /^(floor|ceil|round|abs|min|max|)\(/.exec(text)?.[1];
  const group = fn === undefined ? null : bracketed(text.slice(fn.length));
  if (!group || group.parts.some((part) => !part.trim()) || (!fn && group.parts.length > 1)) return null;
  const counted = fn ? null : countedDice(group.parts[0], text.slice(group.length));
  if (counted) return [counted[0], group.length + counted[1]];
  const term = fn ? new FunctionTerm({ fn, rolls: group.parts }) : new ParentheticalTerm({ term: group.parts[0] });
  return [term, fn.length + group.length];
}

const isSign = (term) => term instanceof OperatorTerm && "+-".includes(term.operator);

/** A run of signs becomes one. Source: `_collapseOperators` in client/dice/parser.d.mts of the typings. */
function collapseSigns(terms) {
  const kept = [];
  for (const term of terms) {
    if (!isSign(term) || !isSign(kept.at(-1))) kept.push(term);
    else kept.push(new OperatorTerm({ operator: kept.pop().operator === term.operator ? "+" : "-" }));
  }
  return kept;
}

/**
 * A minus with nothing to subtract from is no operator: `-2` is one number (foundryvtt/foundryvtt#11260), and a leading
 * `-1d4` is `(1d4 * -1)` (foundryvtt/dnd5e#6290, and `_wrapNegativeTerm` in the typings).
 */
function absorbMinus(terms) {
  const kept = [];
  for (const term of terms) {
    const unary = kept.at(-1) instanceof OperatorTerm && kept.at(-1).operator === "-";
    if (unary && term instanceof NumericTerm && (kept.length === 1 || kept.at(-2) instanceof OperatorTerm)) {
      kept.splice(-1, 1, new NumericTerm({ number: -term.number, options: term.options }));
    } else if (unary && kept.length === 1) kept[0] = new ParentheticalTerm({ term: `${term.formula} * -1` });
    else kept.push(term);
  }
  return kept;
}

export function parseFormula(formula) {
  const terms = [];
  let rest = formula.trim();
  const wantsOperand = () => !terms.length || terms.at(-1) instanceof OperatorTerm;
  while (rest) {
    const isOperator = (wantsOperand() ? "+-" : "+-*/%").includes(rest[0]);
    const [term, length] = isOperator
      ? [new OperatorTerm({ operator: rest[0] }), 1]
      : (wantsOperand() && operand(rest)) || [];
    if (!term) break;
    // An operator has no flavour. Source: client/dice/terms/operator.d.mts in the typings.
    const flavor = isOperator ? null : /^\s*\[([^\]]*)\]/.exec(rest.slice(length));
    if (flavor) term.options.flavor = flavor[1];
    terms.push(term);
    rest = rest.slice(length + (flavor?.[0].length ?? 0)).trim();
  }
  if (rest || (terms.length && wantsOperand())) throw new Error(`Unable to parse the roll formula "${formula}".`);
  return absorbMinus(collapseSigns(terms));
}

/** The value of evaluated terms, with the usual precedence. */
export function totalOf(terms) {
  const sums = [];
  let sign = 1;
  let product = null;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") product = term.operator;
      continue;
    }
    const value = sign * term.total;
    const left = product ? sums.pop() : 0;
    sums.push({ "*": left * value, "/": left / value, "%": left % value }[product] ?? value);
    [sign, product] = [1, null];
  }
  return sums.reduce((sum, value) => sum + value, 0);
}
