// Midi's card has one tray for the weapon's damage, one for bonus damage and one for an activity's other damage. Their
// calls name the card but not the tray, so that is told by what it holds.
import { sum } from "../../../rules/dice.js";
import { numberAt, textAt } from "../../data.js";
import type { Damage5e } from "../shapes.js";
import { type Numbers, numbersOn } from "./numbers.js";
import type { CardHit, DamageOptions } from "./shapes.js";

type Entry = Pick<Damage5e, "type" | "value">;

const BESIDE = ["bonusDamage", "otherDamage"];

/** What the tray for one of Midi's kinds of roll holds. */
const trayOf = (rolls: readonly unknown[], kind: string): Entry[] =>
  rolls
    .filter((roll) => textAt(roll, "options.midi-qol.rollType") === kind)
    .map((roll) => ({ type: textAt(roll, "options.type"), value: numberAt(roll, "total") ?? 0 }));

function holdsSame(one: Entry[], other: Entry[]): boolean {
  const total = (entries: Entry[], wanted: string): number =>
    Math.max(0, sum(entries.filter(({ type }) => type === wanted).map(({ value }) => value)));
  return one.length > 0 && [...one, ...other].every(({ type }) => total(one, type) === total(other, type));
}

/** The numbers on the card from which some damage is applied. Null if the weapon's damage is no part of it. */
export function numbersInTray(
  entries: Entry[],
  { origin, originatingMessage }: DamageOptions,
  hitOn: (source: string) => CardHit | null,
): Numbers | null {
  const card = origin ?? originatingMessage;
  if (!(card instanceof ChatMessage)) return null;
  const numbers = numbersOn(card.rolls);
  const matches = (kind: string): boolean => holdsSame(trayOf(card.rolls, kind), entries);
  if (!numbers || !BESIDE.some(matches)) return numbers;
  // Of two trays that hold the same, the one that is applied first stands for the weapon's.
  return matches("defaultDamage") && hitOn(numbers.source)?.state === "waiting" ? numbers : null;
}
