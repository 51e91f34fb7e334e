// Lost movement for a speed that the GM gave, as a number or as a data path.
import { MODULE_ID } from "../../foundry/module.js";
import { METRES_PER_FOOT, tidyLength } from "../../foundry/units.js";
import { type Penalty, slowed } from "../../rules/wounds/patient.js";
import { isSlowing } from "../../rules/wounds/penalty.js";
import { asNumber, at, numberAt } from "../data.js";
import type { Given } from "../given.js";
import { isStored, worldPaths } from "../paths.js";
import type { Change } from "../types.js";

/** Where the penalty effect notes lost movement, for a speed that it cannot change. */
const NOTE = `flags.${MODULE_ID}.slowed`;

const unitsPerFoot = (): number => (worldPaths().metres ? METRES_PER_FOOT : 1);

/** A speed in feet, less the lost movement that the penalty effect has noted. */
export function slowedAsNoted(actor: Actor.Implementation, speed: number): number {
  const noted = (key: string): number | null => numberAt(actor, `${NOTE}.${key}`);
  const legsLeft = noted("legs") ?? 1;
  return slowed(speed, { legsLeft, halfSpeed: noted("half") === 1, speedCap: noted("cap"), feet: noted("feet") ?? 0 });
}

/** A given speed in feet, wounds included. */
export function speedFrom(actor: Actor.Implementation, { value, path }: Given): number {
  if (path === null) return slowedAsNoted(actor, value);
  const feet = Math.floor(tidyLength(value / unitsPerFoot()));
  return isStored(actor, path) ? Math.max(0, feet) : slowedAsNoted(actor, feet);
}

/** The changes that note lost movement, and take it off the speed at `path` if that is stored. */
export function speedChanges(actor: Actor.Implementation, penalty: Penalty, path: string | null): Change[] {
  if (!isSlowing(penalty)) return [];
  const { legsLeft = null, halfSpeed, speedCap, feet } = penalty;
  const notes = Object.entries({ legs: legsLeft, half: Number(halfSpeed), cap: speedCap, feet }).flatMap(
    ([key, value]): Change[] => (value === null ? [] : [{ key: `${NOTE}.${key}`, type: "override", value }]),
  );
  if (path === null || !isStored(actor, path)) return notes;

  const unit = unitsPerFoot();
  const source = at(actor._source, path);
  if (typeof source !== "number") {
    // Adding to text would join the digits.
    const value = tidyLength(slowed(tidyLength((asNumber(source) ?? 0) / unit), penalty) * unit);
    return [...notes, { key: path, type: "override", value }];
  }
  const steps: (Omit<Change, "key"> | false)[] = [
    legsLeft !== null && { type: "add", value: Math.floor(tidyLength(source * legsLeft)) - source },
    halfSpeed && { type: "multiply", value: 0.5 },
    speedCap !== null && { type: "downgrade", value: tidyLength(speedCap * unit) },
    feet > 0 && { type: "add", value: tidyLength(-feet * unit) },
    { type: "upgrade", value: 0 },
  ];
  // Priorities above core's own put these after other effects, and in this order.
  return [...notes, ...steps.flatMap((step, index) => (step ? [{ key: path, ...step, priority: 60 + index }] : []))];
}
