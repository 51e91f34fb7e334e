// Penalties as effect changes. Speed is a number up to 5.1 and a formula from 5.2, and dnd5e stops both at 0.
import { tidyLength } from "../../foundry/units.js";
import { OTHER_SPEEDS, type Penalty, type Slowing } from "../../rules/wounds/patient.js";
import { asNumber, at } from "../data.js";
import type { Change, PenaltyCarrier } from "../types.js";
import { actor5e, feetPer } from "./shapes.js";

/** After core's defaults, which end at 50, so that wounds slow whatever speed other effects give. */
const PRIORITY = 60;

export function penalty(actor: Actor.Implementation, lost: Penalty): PenaltyCarrier {
  const { system, _source: source } = actor5e(actor);
  const changes: Change[] = [];
  const change = (key: string, type: Change["type"], value: number): void => {
    changes.push({ key: `system.${key}`, type, value: String(value), priority: PRIORITY + changes.length });
  };

  const movement = system.attributes?.movement;
  const under = movement?.speeds ? "speeds." : "";
  const inUnits = (feet: number): number => tidyLength(feet / feetPer(movement?.units));
  /** A speed before any effect: the actor's own, or else its species'. */
  const unwounded = (speed: string): unknown =>
    [at(source, "system.attributes.movement"), at(system, "details.race.system.movement")]
      .map((speeds) => at(speeds, `speeds.${speed}`) ?? at(speeds, speed))
      .find((value) => value && asNumber(value) !== 0);

  function slow(speed: string, { legsLeft, halfSpeed, speedCap, feet }: Slowing): void {
    const key = `attributes.movement.${under}${speed}`;
    const whole = asNumber(unwounded(speed));
    // dnd5e does not round speeds, so a share is taken off in whole units where the speed is a plain number.
    if (legsLeft !== undefined && whole) change(key, "add", Math.floor(tidyLength(whole * legsLeft)) - whole);
    else if (legsLeft !== undefined) change(key, "multiply", Number(legsLeft.toFixed(2)));
    if (halfSpeed) change(key, "multiply", 0.5);
    // dnd5e reads a cap on a blank speed as the speed itself.
    if (speedCap !== null && (unwounded(speed) || system.details?.race)) change(key, "downgrade", inUnits(speedCap));
    if (feet) change(key, "add", -inUnits(feet));
  }

  slow("walk", lost);
  for (const speed of OTHER_SPEEDS) {
    const slowing = lost.speeds?.[speed];
    // A speed that only a spell gives does not come from the body.
    if (slowing && unwounded(speed)) slow(speed, slowing);
  }

  for (const kind of lost.attack ? ["mwak", "rwak", "msak", "rsak"] : []) {
    change(system.rolls?.attack ? `rolls.attack.${kind}.bonus` : `bonuses.${kind}.attack`, "add", -lost.attack);
  }
  if (lost.charisma) change("abilities.cha.value", "add", -lost.charisma);
  return { changes };
}
