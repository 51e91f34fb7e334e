// Tells the weapon's damage in a workflow's rolls from what other modules have added to them.
import type { Damage } from "../../../rules/hits/attack.js";
import type { Host } from "../../types.js";
import type { DamageRolls } from "../attack-damage.js";
import type { DamageRollConfig } from "../shapes.js";
import { type DamageRoll, flatRoll, listen, type Workflow } from "./shapes.js";

/** An activity's damage as dnd5e was asked for it, and as it first fell. */
interface FirstRoll {
  configs: DamageRollConfig[];
  rolled: { formula: string; total: number }[];
}

const firstRolls = new WeakMap<Workflow, FirstRoll>();

export function watchRolls(host: Host): void {
  const configured = new WeakMap<DamageRoll, FirstRoll>();
  listen(host, "dnd5e.postDamageRollConfiguration", ([roll], { workflow, subject, rolls }) => {
    if (!roll || !workflow || subject?.id !== workflow.activity.id) return;
    const first = { configs: rolls, rolled: [] };
    firstRolls.set(workflow, first);
    configured.set(roll, first);
  });
  listen(host, "dnd5e.rollDamageV2", (rolls) => {
    const first = rolls[0] && configured.get(rolls[0]);
    if (first) first.rolled = rolls.map(({ formula, total }) => ({ formula, total }));
  });
}

/** An attack's damage, with the parts that modules and the roll dialog have added to each roll. */
export function withAddedParts(workflow: Workflow, { ordinary, critical }: DamageRolls): DamageRolls {
  const { configs = [] } = firstRolls.get(workflow) ?? {};
  const extended = (roll: DamageRollConfig, index: number): DamageRollConfig => {
    const config = configs[index];
    const own = [...(ordinary[index]?.parts ?? []), ...(critical[index]?.parts ?? [])];
    const added = config?.parts.filter((part) => !own.includes(part)) ?? [];
    return { ...roll, parts: [...roll.parts, ...added], data: { ...config?.data, ...roll.data } };
  };
  return { ordinary: ordinary.map(extended), critical: critical.map(extended) };
}

export const damageOfRoll = ({ total, options }: DamageRoll): Damage => ({
  points: Math.max(0, Math.floor(total)),
  direct: false,
  type: options.type ?? "",
  properties: [...new Set(options.properties)],
});

/**
 * The damage of the weapon's `count` rolls, which our number replaces, and the rolls that stay beside it: any further
 * ones, and what has been appended to the weapon's since they fell, such as one of Midi's optional bonuses.
 */
export async function splitRolls(workflow: Workflow, count: number): Promise<{ own: Damage[]; kept: DamageRoll[] }> {
  const { damageRolls: rolls = [] } = workflow;
  const { rolled = [] } = firstRolls.get(workflow) ?? {};
  const own: Damage[] = [];
  const kept = rolls.slice(count);
  for (const [index, roll] of rolls.slice(0, count).entries()) {
    const [damage, first] = [damageOfRoll(roll), rolled[index]];
    const appended = first && roll.formula.startsWith(`${first.formula} +`) ? roll.total - first.total : 0;
    const points = Math.min(damage.points, Math.max(0, Math.floor(appended)));
    own.push({ ...damage, points: damage.points - points });
    if (points) kept.push(await flatRoll(roll, { ...damage, points }));
  }
  return { own, kept };
}
