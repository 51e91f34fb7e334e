// Wounds' penalties as a buff. pf1 rebuilds its totals after core's effects have run, so only its own changes last.
import { OTHER_SPEEDS, type Penalty, slowed, type Slowing } from "../../rules/wounds/patient.js";
import { at, listAt, numberAt } from "../data.js";
import type { PenaltyCarrier } from "../types.js";
import { itemsOf } from "./traits.js";

/** pf1's name for each speed, and the id of our change to it. */
const SPEEDS = {
  walk: ["land", "hdSpeed0"],
  fly: ["fly", "hdFly000"],
  swim: ["swim", "hdSwim00"],
  climb: ["climb", "hdClimb0"],
  burrow: ["burrow", "hdBurrow"],
} as const;

/** A formula could not say this: pf1 gives it totals from before the buffs. */
function speedChange(actor: Actor.Implementation, speed: keyof typeof SPEEDS, slowing: Slowing | undefined) {
  const [name, _id] = SPEEDS[speed];
  const active = itemsOf(actor, "buff").filter((buff) => at(buff, "system.active"));
  const ours = active.flatMap((buff) => listAt(buff, "system.changes")).find((change) => at(change, "_id") === _id);
  // The speed before armour and wounds.
  const whole = (numberAt(actor, `system.attributes.speed.${name}.unhindered`) ?? 0) - (numberAt(ours, "formula") ?? 0);
  return { _id, target: `${name}Speed`, points: slowing ? whole - slowed(whole, slowing) : 0 };
}

export function penaltyBuff(actor: Actor.Implementation, penalty: Penalty): PenaltyCarrier {
  const changes = [
    speedChange(actor, "walk", penalty),
    ...OTHER_SPEEDS.map((speed) => speedChange(actor, speed, penalty.speeds?.[speed])),
    { _id: "hdAttack", target: "attack", points: penalty.attack },
    { _id: "hdCharis", target: "cha", points: penalty.charisma },
  ].flatMap(({ points, ...change }) =>
    points > 0 ? [{ ...change, operator: "add", formula: `-${points}`, type: "untyped" }] : [],
  );
  return { item: { type: "buff", system: { subType: "misc", active: true, hideFromToken: true, changes } } };
}
