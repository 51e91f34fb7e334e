// The attack roll, and the damage that the game system alone would deal for it.
import { degreeOf } from "../degrees/degree.js";
import { type DiceSum, parseFormula, rollSum } from "../dice.js";
import type { Shot } from "../hits/attack.js";
import { rollHighChance } from "../hits/chances.js";
import { diceAfterArmor } from "../margin/damage.js";
import type { Duel, RollHighAttack } from "./duel.js";
import { diceFrom, type Pick } from "./measure.js";

const UNTYPED = { type: "", properties: [] };

function rollHigh({ bonus, ac, damage, threat, critical, degrees }: RollHighAttack, pick: Pick): Shot {
  const natural = 1 + pick(20);
  const total = natural + bonus;
  // Where a critical needs no confirmation, a lowered threshold also hits whatever the AC.
  const lowered = critical === "dice" && threat < 20;
  const threatens = natural === 20 || (natural > 1 && natural >= threat && (lowered || total >= ac));
  const confirms = rollHighChance(bonus, ac);
  const judged = degrees
    ? { critical: degreeOf(natural, total, ac) === "criticalSuccess", degreeShift: 0, own: false }
    : {
        critical: threatens && (typeof critical !== "number" || pick([confirms, 1 - confirms]) === 0),
        ...(lowered && { criticalFrom: threat }),
        own: critical === "none",
      };
  return {
    kind: "rollHigh",
    target: null,
    natural,
    total,
    ac,
    ...judged,
    confirmation: null,
    parts: [{ ...damage, ...UNTYPED }],
    extra: [],
    exempt: false,
  };
}

export function rollShot({ attack, weapon }: Duel, pick: Pick): Shot {
  if (attack.kind === "rollHigh") return rollHigh(attack, pick);
  if (attack.kind === "rollUnder") {
    return {
      kind: "rollUnder",
      target: null,
      natural: 1 + pick(20),
      needed: attack.needed,
      dice: attack.dice,
      ...UNTYPED,
    };
  }
  const mode = weapon.missile ? "shooting" : "melee";
  return { kind: "rep", target: null, mode, damageOnly: false, circumstances: [], order: 1, modifier: 0 };
}

/** The weapon's dice, as the system rolls them for a hit on a zone of this armour value. */
export function systemRoll({ attack, weapon }: Duel, critical: boolean, armor: number, pick: Pick): number {
  const roll = (terms: DiceSum): number => Math.max(0, rollSum(terms, diceFrom(pick)));
  if (attack.kind === "rep") return 0;
  if (attack.kind === "rollUnder") {
    const dice = diceAfterArmor(attack.dice, armor, weapon.penetration);
    return roll(parseFormula(dice < 0 ? "1d6-1" : `${dice}d6`));
  }
  const { dice, flat } = attack.damage;
  if (attack.degrees) return roll(attack.damage) * (critical ? 2 : 1);
  const rule = critical ? attack.critical : "none";
  const times = rule === "none" ? 1 : rule === "dice" ? 2 : rule;
  const more = dice.map(({ count, faces }) => ({ count: count * times, faces }));
  return roll({ dice: more, flat: rule === "dice" ? flat : flat * times });
}

/** Weapon damage after the target's resistance. */
export const resisted = ({ resistance: { percent, reduction } }: Duel, points: number): number =>
  Math.max(0, Math.floor((points * percent) / 100) - reduction);
