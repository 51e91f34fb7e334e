// An effect's length on a metric scene. A chart keeps feet, and the editor shows and takes `1.5` or `1d6 × 0.3`.
import { words } from "../../foundry/text.js";
import { isMetric, METRES_PER_FOOT, readMetres, toMetres, toWholeFeet } from "../../foundry/units.js";
import type { Path } from "../../rules/charts/loose.js";
import { readFormula } from "../../rules/dice.js";

export const isInMetres = (path: Path): boolean => path.at(-1) === "feet" && isMetric();

/** What is no formula is shown as it was typed. */
export function asMetres(feet: string): string {
  const read = readFormula(feet);
  if (typeof read === "string") return feet;
  if (!read.dice.length) return words(toMetres(read.flat));
  return `${/[+-]/.test(feet) ? `(${feet})` : feet} × ${words(METRES_PER_FOOT)}`;
}

export function asFeet(typed: string): string {
  const entry = typed.trim().replace(/\s*m$/i, "");
  const metres = readMetres(entry);
  if (metres !== null) return String(toWholeFeet(metres));
  const [, bracketed, plain] = /^(?:\((.+)\)|([^+-]+?))\s*[×x*]\s*0?[.,]3$/i.exec(entry) ?? [];
  const formula = bracketed ?? plain;
  if (formula !== undefined) return formula;
  // Dice of whole metres cannot be kept in feet. With their unit they are no formula, and so are refused.
  return typeof readFormula(entry) === "string" ? typed : `${entry} m`;
}
