// What a weapon deals: from the margin chart, or from its own dice while that is switched off.
import { formatFormula, highestRoll, parseFormula, sum } from "../dice.js";
import { diceAfterArmor, readMargin, readMaximum } from "../margin/damage.js";
import { type Damage, type DamagePart, damageTypeOf, type RollUnderShot } from "./attack.js";
import { extraKeys } from "./extra-damage.js";
import { isCritical } from "./outcome.js";
import type { HitResolver } from "./resolver.js";

/** Gives a weapon's normal damage under a multiplier. */
export type NormalDamage = (times: number) => Damage[];

const typedAs = ({ type, properties }: Pick<Damage, "type" | "properties">, points: number): Damage => ({
  points: Math.max(0, points),
  direct: false,
  type,
  properties,
});

const multiplied =
  (damage: Damage[]): NormalDamage =>
  (times) =>
    damage.map((part) => typedAs(part, part.points * times));

/** The weapon's own dice, rolled once for each time that its damage counts. */
export function rolledDamage(resolver: HitResolver, parts: DamagePart[]): NormalDamage {
  const shown = new Set<string>();
  const rollOnce = (part: DamagePart, key: string): number => {
    const points = Math.max(0, resolver.roll(key, part));
    if (!shown.has(key)) resolver.addWorking({ key: "working.rolled", data: { formula: formatFormula(part), points } });
    shown.add(key);
    return points;
  };
  return (times) =>
    parts.map((part, index) =>
      typedAs(
        part,
        sum(
          Array.from({ length: times }, (_, time) => rollOnce(part, `damage.${index}.${formatFormula(part)}.${time}`)),
        ),
      ),
    );
}

/** The last row of the margin chart that heroic lethality reads. */
const HEROIC_LAST_ROW = 12;

/** The margin chart's row for a margin. `secret` is for a margin that would give the AC away. */
function rowFor(resolver: HitResolver, margin: number, secret?: "owner"): number {
  if (resolver.card.options.lethality !== "heroic" || margin <= HEROIC_LAST_ROW) return margin;
  resolver.addWorking({ key: "working.heroic.margin", data: { row: HEROIC_LAST_ROW }, provenance: "supplied", secret });
  return HEROIC_LAST_ROW;
}

/** Roll-high damage: each part is read by the most that its dice can roll, and armour counts against the first. */
export function rollHighDamage(
  resolver: HitResolver,
  parts: DamagePart[],
  madeBy: number,
  armor: number,
): NormalDamage {
  if (!resolver.card.options.marginChart) return rolledDamage(resolver, parts);
  const { penetration } = resolver.card.weapon;
  const absorbed = armor && (penetration === "nil" ? Infinity : armor * penetration * 6);
  if (absorbed && absorbed >= highestRoll(parts[0]?.dice ?? [])) {
    resolver.addLine({ key: "outcome.stopped" });
    return () => [];
  }
  if (absorbed) resolver.addWorking({ key: "working.armorMaximum", data: { armor, absorbed }, secret: "owner" });
  const margin = rowFor(resolver, madeBy, "owner");
  return multiplied(
    parts.map((part, index) => {
      const maximum = highestRoll(part.dice) - (index ? 0 : absorbed);
      const cell = resolver.storedNumber(`cell.${maximum}.${margin}`, (charts) =>
        readMaximum(charts.margin, maximum, margin),
      );
      const data = { formula: formatFormula(part), margin, maximum, cell, points: Math.max(0, cell + part.flat) };
      const instead = { key: "working.partHidden", data: { formula: data.formula, points: data.points } };
      resolver.addWorking(part.dice.length ? { key: "working.part", data, secret: "owner", instead } : instead);
      return typedAs(part, data.points);
    }),
  );
}

/** Roll-under damage: armour removes dice. */
export function rollUnderDamage(
  resolver: HitResolver,
  shot: RollUnderShot,
  margin: number,
  armor: number,
): NormalDamage {
  const dice = diceAfterArmor(shot.dice, armor, resolver.card.weapon.penetration);
  if (armor)
    resolver.addWorking({ key: "working.armorDice", data: { armor, before: shot.dice, dice }, secret: "owner" });
  if (!dice) {
    if (armor) resolver.addLine({ key: "outcome.stopped" });
    return () => [];
  }
  if (!resolver.card.options.marginChart) {
    return rolledDamage(resolver, [{ ...shot, ...parseFormula(dice < 0 ? "1d6-1" : `${dice}d6`) }]);
  }
  const row = rowFor(resolver, margin);
  const points = resolver.storedNumber(`cell.${dice}d.${row}`, (charts) => readMargin(charts.margin, dice, row));
  resolver.addWorking({ key: "working.cell", data: { row, dice, points } });
  return multiplied([typedAs(shot, points)]);
}

/** The dice that only a critical adds. One that takes no chart rolls the weapon's own again, as its system would. */
function criticalParts({ hit: { shot }, outcome }: HitResolver): DamagePart[] {
  if (shot.kind !== "rollHigh") return [];
  const again =
    outcome.systemCritical && shot.degreeShift === undefined ? shot.parts.filter(({ dice }) => dice.length) : [];
  return [...(shot.criticalParts ?? []), ...again.map((part) => ({ ...part, flat: 0 }))];
}

function addExtraDamage(resolver: HitResolver): void {
  const { outcome, hit } = resolver;
  const { shot, answers } = hit;
  const critical = isCritical(outcome);
  const weapon = damageTypeOf(shot);

  for (const [index, part] of (critical ? criticalParts(resolver) : []).entries()) {
    const points = Math.max(0, resolver.roll(`critical.${index}`, part));
    resolver.addWorking({ key: "card.working.criticalPart", data: { formula: formatFormula(part), points } });
    outcome.damage.push(typedAs(part, points));
  }
  for (const extra of shot.kind === "rollHigh" ? shot.extra : []) {
    const points = extra.points + (critical ? extra.critical : 0);
    resolver.addWorking({ key: "working.extraRolled", data: { points } });
    outcome.damage.push(typedAs(extra, points));
  }
  for (const [index, { formula, type, doublesDice, name }] of (answers.extra ?? []).entries()) {
    const terms = parseFormula(formula);
    const keys = extraKeys(index);
    const again = critical && doublesDice ? resolver.roll(keys.again, { ...terms, flat: 0 }) : 0;
    const points = Math.max(0, resolver.roll(keys.first, terms) + again);
    const data = { formula: name ? { key: "card.extra.named", data: { name, formula } } : formula, points };
    resolver.addWorking({ key: again ? "working.extraDoubled" : "working.extra", data });
    outcome.damage.push(typedAs({ type: type || weapon.type, properties: weapon.properties }, points));
  }
}

/** Adds the extra damage and applies a halving, to a hit whose damage is ours to deal. Nothing adds to a Graze. */
export function finishDamage(resolver: HitResolver): void {
  const { outcome, hit } = resolver;
  if (!outcome.graze) addExtraDamage(resolver);
  if (hit.answers.halved) {
    outcome.halved = true;
    outcome.damage = outcome.damage.map((part) => typedAs(part, Math.floor(part.points / 2)));
    resolver.addWorking({ key: "working.halved" });
  }
}
