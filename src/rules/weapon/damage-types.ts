// Damage that can be of several types, such as a Shillelagh's.
import { type DamagePart, damageTypeOf, type Shot, type Weapon } from "../hits/attack.js";
import { Refusal } from "../refusal.js";

type Choosable = Pick<DamagePart, "type" | "choice">;

/** One choice among damage types, and the type that stands. */
export interface TypeChoice {
  id: string;
  types: string[];
  type: string;
}

const damageIn = (shot: Shot): Choosable[] =>
  shot.kind === "rollHigh" ? [...shot.parts, ...shot.extra, ...(shot.criticalParts ?? [])] : [];

export function typeChoices(shot: Shot): TypeChoice[] {
  const all = damageIn(shot).flatMap(({ choice, type }) => (choice ? { ...choice, type } : []));
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** A copy of a shot, with this type for all the damage that follows one choice. */
export function withType(shot: Shot, id: string, type: string): Shot {
  if (!typeChoices(shot).some((choice) => choice.id === id && choice.types.includes(type)))
    throw new Refusal("refused.notAsked");
  const changed = structuredClone(shot);
  for (const part of damageIn(changed)) if (part.choice?.id === id) part.type = type;
  return changed;
}

/** What the shot's present damage type makes of its weapon; undefined where the type has no say. */
export function chartByType(shot: Shot): Pick<Weapon, "chart" | "canSever"> | undefined {
  const found = shot.kind === "rollHigh" && shot.charts?.find(({ type }) => type === damageTypeOf(shot).type);
  return found ? { chart: found.chart, canSever: found.canSever } : undefined;
}

/** Whether one form of a shot takes another critical chart than the other. */
export const changesChart = (before: Shot, after: Shot): boolean =>
  chartByType(before)?.chart !== chartByType(after)?.chart;
