// Resistances count as they stood when a hit landed, though a rage may have ended or begun before it is corrected.
import * as v from "valibot";
import type { Resist } from "../critical/share.js";
import { sum } from "../dice.js";
import { count } from "../fields.js";
import { type Damage, damageSchema, totalOf } from "../hits/attack.js";
import { same } from "../ids.js";

/** One kind of damage as a hit first dealt it, and the points that were `left` after resistances. */
export const resistedSchema = v.object({ ...v.omit(damageSchema, ["direct"]).entries, left: count });
export type Resisted = v.InferOutput<typeof resistedSchema>;

/** No resistance, immunity, resistance, and the two sizes of vulnerability. */
const FACTORS = [1, 0, 0.5, 2, 1.5];

const partsLike = ({ type, properties }: Pick<Damage, "type" | "properties">, damage: Damage[]): Damage[] =>
  damage.filter((part) => !part.direct && part.type === type && same(part.properties, properties));

/** What the same resistance leaves of another amount. One that no factor explains took off a fixed number. */
function leftOf(amount: number, { points, left }: Resisted): number {
  const factor = FACTORS.find((each) => Math.floor(points * each) === left);
  return factor === undefined ? Math.max(0, amount - points + left) : Math.floor(amount * factor);
}

/**
 * The points that some damage deals, given what the hit has met `before`, and all that it has met now. `outdated` says
 * that today's resistances would give another number.
 */
export function resistAsThen(
  damage: Damage[],
  before: Resisted[],
  resistToday: Resist,
): { points: number; resisted: Resisted[]; outdated: boolean } {
  const resist: Resist = (parts) => parts.length && Math.max(0, Math.floor(resistToday(parts)));
  const today = resist(damage);
  const changed = before.filter(
    ({ left, ...kind }) => partsLike(kind, damage).length && resist([{ ...kind, direct: false }]) !== left,
  );
  const rest = damage.filter((part) => !changed.some((kind) => partsLike(kind, [part]).length));
  const points = changed.length
    ? resist(rest) + sum(changed.map((kind) => leftOf(totalOf(partsLike(kind, damage)), kind)))
    : today;

  const resisted = [...before];
  for (const part of damage) {
    if (part.direct || resisted.some((kind) => partsLike(kind, [part]).length)) continue;
    const whole = { ...part, points: totalOf(partsLike(part, damage)) };
    const { type, properties } = part;
    resisted.push({ type, properties, points: whole.points, left: damage.length > 1 ? resist([whole]) : today });
  }
  return { points, resisted, outdated: points !== today };
}
