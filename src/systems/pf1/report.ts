// Reads one use of a pf1 action, with all its attacks, into plain facts.
import { refOf } from "../../foundry/documents.js";
import { sum } from "../../rules/dice.js";
import type { Hindrance } from "../../rules/hands/hindrance.js";
import type { DamagePart, RollHighShot } from "../../rules/hits/attack.js";
import { isPhysical } from "../d20/weapons.js";
import { at, numberAt, textAt } from "../data.js";
import { defenseOf } from "../stats.js";
import type { AttackReport } from "../types.js";
import type { ActionUse, ChatAttack, D20Roll } from "./api.js";
import { publicName } from "./hindrance.js";
import { idsAt } from "./traits.js";
import { mainType, qualitiesOf, WEAPON_ATTACKS, weaponFor } from "./weapon.js";

export interface Reading {
  report: AttackReport;
  /** For each attack on pf1's card, the index of its shot. */
  rows: (number | null)[];
}

type Typed = Pick<DamagePart, "type" | "properties">;

const pointsOf = (roll: Roll): number => Math.floor(roll.total ?? 0);
const naturalOf = ({ natural }: D20Roll): number => Math.min(20, Math.max(1, Math.floor(natural)));
const isOf = (kind: string) => (roll: Roll) => (textAt(roll, "options.type") || "normal") === kind;

function typed({ item, action }: ActionUse, roll: Roll): Typed {
  const types = idsAt(roll, "options.damageType");
  const type = mainType(item, action, types);
  return {
    type,
    properties: [...types.filter((one) => one !== type && isPhysical(one)), ...qualitiesOf(item, action)],
  };
}

/** A rolled part's dice and flat bonus. They are read from the results, since size changes the formula's dice. */
function partOf(use: ActionUse, roll: Roll): DamagePart {
  const dice = roll.dice.map((die) => ({
    count: die.results.filter(({ active }) => active).length,
    faces: die.faces ?? 1,
  }));
  return { dice, flat: pointsOf(roll) - sum(roll.dice.map((die) => die.total ?? 0)), ...typed(use, roll) };
}

function extraOf(use: ActionUse, rolls: Roll[], when: "points" | "critical"): RollHighShot["extra"] {
  return rolls.map((roll) => ({ points: 0, critical: 0, [when]: Math.max(0, pointsOf(roll)), ...typed(use, roll) }));
}

/** A confirmation roll, like any attack, succeeds on a 20 and fails on a 1. */
function threat({
  hasCritConfirm,
  critConfirm,
}: ChatAttack): Pick<RollHighShot, "critical" | "confirmation" | "confirmRoll"> {
  if (!hasCritConfirm || !critConfirm) return { critical: false, confirmation: null };
  // With confirmation switched off in pf1, this is the DC of the target's roll against the critical.
  if (at(critConfirm, "armorAsDR")) return { critical: true, confirmation: null };
  const confirmRoll = { natural: naturalOf(critConfirm), total: pointsOf(critConfirm) };
  if (confirmRoll.natural === 20) return { critical: true, confirmation: null, confirmRoll };
  return { critical: false, confirmation: confirmRoll.natural === 1 ? 1 : confirmRoll.total, confirmRoll };
}

/** By the action as a script or a conditional has left it, or by the type of all its damage. */
function isNonlethal(entry: ChatAttack): boolean {
  const { rolls } = entry.damage;
  // pf1 also calls a roll of less than 1 nonlethal, but the margin decides our damage and the roll does not.
  if (at(entry, "rollData.action.nonlethal") || (entry.nonlethal && sum(rolls.map(pointsOf)) >= 1)) return true;
  return rolls.every((roll) => idsAt(roll, "options.damageType").includes("nonlethal"));
}

const isSpell = ({ item, action }: ActionUse): boolean =>
  textAt(item, "type") === "spell" || !WEAPON_ATTACKS.includes(textAt(action, "actionType"));

const isAreaOrNonlethal = ({ item, action }: ActionUse): boolean =>
  ["nonlethal", "splash", "hasTemplate"].some((key) => at(action, key)) || !!at(item, "system.properties.nnl");

function shotOf(use: ActionUse, entry: ChatAttack, roll: D20Roll, index: number): RollHighShot {
  const { targets } = use.shared;
  // pf1 has one list of targets for all attacks. They take one each, and the last takes the rest.
  const target = targets[Math.min(index, targets.length - 1)]?.document;
  const parts = entry.damage.rolls.filter(isOf("normal")).map((one) => partOf(use, one));
  const touch = !!at(use.action, "touch");
  return {
    kind: "rollHigh",
    target: target ? refOf(target) : null,
    natural: naturalOf(roll),
    total: pointsOf(roll),
    ac: target?.actor ? defenseOf(target.actor, touch) : null,
    ...(touch && { touch }),
    ...(!!at(roll, "isMisfire") && { misfire: true }),
    ...threat(entry),
    parts,
    extra: [
      ...extraOf(use, entry.damage.rolls.filter(isOf("nonCrit")), "points"),
      ...extraOf(use, entry.critDamage.rolls.filter(isOf("crit")), "critical"),
    ],
    exempt: !parts.length || isSpell(use) || isAreaOrNonlethal(use) || isNonlethal(entry),
    own: false,
  };
}

/** Null for a use that strikes nobody: a manoeuvre, healing, or no attack roll. */
export function readUse(use: ActionUse, hindrance: Hindrance | undefined): Reading | null {
  const { actor, item, action } = use;
  if (!/^[mrt][ws]ak$/.test(textAt(action, "actionType"))) return null;
  const shots: RollHighShot[] = [];
  const rows: Reading["rows"] = [];
  for (const entry of use.shared.chatAttacks) {
    if (entry.attack) {
      rows.push(shots.push(shotOf(use, entry, entry.attack, shots.length)) - 1);
    } else {
      // Manyshot's second arrow hits with the first, and is never multiplied.
      const [first = null] = rows;
      if (first !== null) shots[first]?.extra.push(...extraOf(use, entry.damage.rolls, "points"));
      rows.push(first);
    }
  }
  if (!shots.length) return null;
  const token = at(use, "token");
  const reach = textAt(action, "range.units") === "reach" ? "reach" : "melee";
  const report = {
    attacker: refOf(token instanceof TokenDocument ? token : actor),
    item,
    weapon: { ...weaponFor(item, action), name: publicName(item) },
    reach: numberAt(actor, `system.traits.reach.total.${reach}`) ?? 5,
    spellAttack: isSpell(use) && !isAreaOrNonlethal(use) && !use.shared.chatAttacks.some(isNonlethal),
    hindrance,
    shots,
  };
  return { report, rows };
}
