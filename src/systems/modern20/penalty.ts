// Wounds' penalties: they go into Modern20's bonuses, but a creature's speed and Charisma change as printed.
import { MODULE_ID } from "../../foundry/module.js";
import { type Penalty, slowed } from "../../rules/wounds/patient.js";
import { numberAt } from "../data.js";
import { speedChanges } from "../generic/speed.js";
import { givenValue } from "../given.js";
import type { Change } from "../types.js";
import { isCharacter } from "./creature.js";

/** Where the effect notes the feet that it takes, so that the unwounded speed can be worked out again. */
const TAKEN = `flags.${MODULE_ID}.slowed.taken`;

const minus = (key: string, points: number): Change[] => (points ? [{ key, type: "add", value: -points }] : []);

function speed(actor: Actor.Implementation, penalty: Penalty): Change[] {
  const given = givenValue(actor, "speed");
  if (given || !isCharacter(actor)) return speedChanges(actor, penalty, given ? given.path : "system.speed.ft");
  const now = numberAt(actor.system, "derived.speed.base");
  if (now === null) return [];
  const whole = now + (numberAt(actor, TAKEN) ?? 0);
  const taken = whole - slowed(whole, penalty);
  return taken ? [...minus("system.bonuses.speed", taken), { key: TAKEN, type: "override", value: taken }] : [];
}

export function penaltyChanges(actor: Actor.Implementation, penalty: Penalty): Change[] {
  const { attack, charisma } = penalty;
  return [
    ...speed(actor, penalty),
    ...minus("system.bonuses.attack.melee", attack),
    ...minus("system.bonuses.attack.ranged", attack),
    ...minus(isCharacter(actor) ? "system.bonuses.abilities.cha" : "system.abilities.cha", charisma),
  ];
}
