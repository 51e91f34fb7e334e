// The numbers for our own attack: read from the profiles or from the dialog, and saved where the profiles lacked them.
import { type DiceSum, MAX_DICE, readFormula } from "../../../rules/dice.js";
import type { Word } from "../../../rules/lines.js";
import { Refusal, unlessRefused } from "../../../rules/refusal.js";
import { asNumber } from "../../../systems/data.js";
import { givenValue, readValue } from "../../../systems/given.js";
import { follow, worldPath } from "../../../systems/paths.js";
import { actorProfile, itemProfile, saveActorProfile, saveItemProfile, type Value } from "../../../systems/profile.js";
import { statOf } from "../../../systems/stats.js";
import type { Order, ValueKey } from "./order.js";

type NumberKey = Exclude<ValueKey, "damage" | "chart">;

/** The attack lacks something that the dialog can ask for. */
export class MissingValue extends Refusal {}

const LIMITS: Record<Exclude<NumberKey, "range">, [low: number, high: number]> = {
  level: [0, 1000],
  dice: [-1, MAX_DICE],
  bonus: [-1000, 1000],
  rep: [1, 1000],
};

const labelOf = (key: ValueKey): Word => ({ key: `attack.value.${key}` });

function skillOf({ actor, skill }: Order): Value | null {
  const name = skill.trim().toLowerCase();
  return actorProfile(actor).skills.find((each) => each.name.trim().toLowerCase() === name)?.value ?? null;
}

/** A value as the profiles have it; null when it is missing. A wrong path is refused by name. */
export function knownValue(order: Order, key: Exclude<ValueKey, "chart">): Value | null {
  const { actor, item } = order;
  if (key === "rep") return statOf(actor, key);
  if (key === "level") {
    const value = skillOf(order);
    return value === null || value === "" ? null : readValue(actor, value);
  }
  if (!item) return null;
  if (key !== "damage") return givenValue(item, key)?.value ?? null;
  const path = worldPath(key);
  return itemProfile(item).damage || (path && follow(item, path) ? path : null);
}

function valueOf(order: Order, key: Exclude<ValueKey, "chart">): Value {
  const value = order.typed[key]?.trim() ?? knownValue(order, key);
  if (value !== null && value !== "") return value;
  if (key === "level" && order.skill) throw new MissingValue("attack.missingSkill", { skill: order.skill });
  throw new MissingValue("attack.missing", { what: labelOf(key) });
}

/** A whole number as typed; 0 when nothing is. */
export function wholeFrom(typed: Value, what: Word, low: number, high: number): number {
  const number = Number(String(typed).replace("−", "-"));
  if (Number.isInteger(number) && number >= low && number <= high) return number;
  throw new Refusal("attack.notWhole", { what, low, high, value: typed });
}

/** One of the attack's numbers, checked. What was typed may be a data path. */
export function numberOf(order: Order, key: NumberKey): number {
  const holder = key === "level" || key === "rep" ? order.actor : (order.item ?? order.actor);
  const number = readValue(holder, valueOf(order, key));
  if (key !== "range") return wholeFrom(number, labelOf(key), ...LIMITS[key]);
  if (number > 0) return number;
  throw new Refusal("attack.badRange", { value: number });
}

/** A formula of dice and whole numbers, in which `@path` stands for a number of the weapon's or the wielder's. */
export function formulaFrom({ actor, item }: Pick<Order, "actor" | "item">, typed: string, what: Word): DiceSum {
  const numberAt = (path: string): string => String(readValue(item && follow(item, path) ? item : actor, path));
  const filled = typed.replace(/@[\w.]+/g, numberAt);
  const formula = readFormula(filled.replace(/\+ *-/g, "-").replace(/- *-/g, "+"));
  if (typeof formula !== "string" && formula.dice.length <= 20 && formula.dice.every(({ faces }) => faces <= 1000)) {
    return formula;
  }
  throw new Refusal("attack.badFormula", { what, value: typed, most: MAX_DICE });
}

/** The weapon's roll-high damage, from a formula or a path that leads to one. */
export function damageOf(order: Order): DiceSum {
  const typed = String(valueOf(order, "damage"));
  const holder = order.item ?? order.actor;
  const found = follow(holder, typed)?.value;
  if (found === undefined && /^[a-z_]\w*(\.\w+)+$/i.test(typed)) {
    throw new Refusal("path.wrong", { path: typed, name: holder.name });
  }
  const stored = typeof found === "string" || typeof found === "number" ? String(found) : typed;
  return formulaFrom(order, stored, labelOf("damage"));
}

/** The values that an order's kind reads. */
export function keysOf({ kind, missile, damageOnly, made, fixed }: Order): ValueKey[] {
  if (kind === "rep") return damageOnly ? [] : ["rep"];
  if (kind === "rollHigh") return [...(made?.[0]?.total == null ? ["bonus" as const] : []), "damage", "chart"];
  return fixed.needed !== undefined ? ["dice"] : missile ? ["level", "dice", "range"] : ["level", "dice"];
}

/** Whether the profiles lack a value, or have a data path for it that leads nowhere. */
export function lacks(order: Order, key: ValueKey): boolean {
  if (key === "chart") return !order.item || itemProfile(order.item).chart === null;
  return unlessRefused(() => knownValue(order, key)) === null;
}

/** Keeps in the profiles what was typed for values that they lacked. The order must have been checked. */
export async function keepMissing(order: Order): Promise<void> {
  const { actor, item, typed } = order;
  const fresh: Partial<Record<ValueKey, Value>> = {};
  for (const key of keysOf(order)) {
    const value = typed[key]?.trim();
    if (value && lacks(order, key)) fresh[key] = asNumber(value) ?? value;
  }
  const { level, rep, damage, chart, ...values } = fresh;
  const skill = order.kind === "rollUnder" ? order.skill.trim() : "";

  const own = actorProfile(actor);
  if (rep !== undefined) await saveActorProfile(actor, { values: { ...own.values, rep } });
  if (level !== undefined && skill) {
    const others = own.skills.filter(({ name }) => name.trim().toLowerCase() !== skill.toLowerCase());
    await saveActorProfile(actor, { skills: [...others, { name: skill, value: level }] });
  }
  if (!item) return;
  const profile = itemProfile(item);
  const changes = {
    ...(Object.keys(values).length > 0 && { values: { ...profile.values, ...values } }),
    ...(damage !== undefined && { damage: String(damage) }),
    ...(chart !== undefined && { chart: String(chart) }),
    ...(skill !== "" && !profile.skill && { skill }),
  };
  if (!Object.keys(changes).length) return;
  await saveItemProfile(item, { ...changes, missile: profile.missile ?? order.missile });
}
