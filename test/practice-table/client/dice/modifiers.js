// What follows a die in a formula, and what it does to the results. Source: the article "dice-modifiers".
import { rollFaces } from "./faces.js";

/** A name, then for a reroll or an explosion an optional limit and comparison, then a number: `kh2`, `r1=1`, `x>7`. */
export const MODIFIER = /(kh|kl|k|dh|dl|min|max|r|x)(?:(\d*)(<=|>=|<|>|=))?(\d*)/g;

export const MOST_DICE = 999;

const COMPARE = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export function addResults(die, faces) {
  die.results.push(...faces.map((result) => ({ result, active: true })));
}

const modifiersOf = (die) => die.modifiers.join("").matchAll(MODIFIER);

async function reroll(die, matches, limit) {
  const again = die.results.filter(matches).slice(0, limit);
  for (const result of again) Object.assign(result, { active: false, rerolled: true });
  addResults(die, await rollFaces(die.faces, again.length));
}

async function explode(die, matches, limit) {
  let left = limit;
  // The loop also meets the dice that it adds.
  for (const result of die.results) {
    if (!matches(result) || left-- <= 0) continue;
    result.exploded = true;
    addResults(die, await rollFaces(die.faces, 1));
  }
}

/** Keeps, drops or limits results. */
function adjust(die, name, count) {
  const rising = die.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
  if (name === "min" || name === "max") {
    const beyond = rising.filter(({ result }) => (name === "min" ? result < count : result > count));
    return beyond.forEach((result) => Object.assign(result, { count, rerolled: true }));
  }
  const dropped = name.startsWith("k") ? Math.max(rising.length - count, 0) : count;
  const first = name === "kl" || name === "dh" ? rising.reverse() : rising;
  for (const result of first.slice(0, dropped)) Object.assign(result, { active: false, discarded: true });
}

export async function applyModifiers(die) {
  for (const [, name, limit, comparison = "=", digits] of modifiersOf(die)) {
    const count = Number(digits || (name === "x" ? die.faces : 1));
    const matches = ({ active, result }) => active && COMPARE[comparison](result, count);
    if (name === "r") await reroll(die, matches, Number(limit || die.number));
    else if (name === "x") await explode(die, matches, Number(limit || MOST_DICE));
    else adjust(die, name, count);
  }
}

/** Only those that roll no further dice. */
export function applyFixedModifiers(die) {
  for (const [, name, , , digits] of modifiersOf(die)) {
    if (name !== "r" && name !== "x") adjust(die, name, Number(digits || 1));
  }
}
