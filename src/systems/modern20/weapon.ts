// The weapon behind a Modern20 attack: a character's item, or a line of a creature's stat block.
import { t } from "../../foundry/text.js";
import { formatFormula, readFormula } from "../../rules/dice.js";
import type { DamagePart } from "../../rules/hits/attack.js";
import { isPhysical, weaponDefaults } from "../d20/weapons.js";
import { at, numberAt, textAt } from "../data.js";
import type { AttackReport, UsualAttack, WeaponDefaults } from "../types.js";
import { abilityShift } from "./conditions.js";
import { isCharacter } from "./creature.js";
import { damageKinds } from "./defenses.js";
import { loadOf } from "./loads.js";
import { isNatural, printedAttacks } from "./stat-block.js";

export interface Strike extends Pick<AttackReport, "item" | "weapon"> {
  /** None where the damage stays with the system. */
  parts: DamagePart[];
}

/** The dice that a firing mode adds to the weapon's. */
const MODE_DICE: Record<string, number> = { doubleTap: 1, burst: 2 };

/** What a character's own size adds to its attacks. */
const SIZE_BONUS: Record<string, number> = {
  fine: 8,
  diminutive: 4,
  tiny: 2,
  small: 1,
  large: -1,
  huge: -2,
  gargantuan: -4,
  colossal: -8,
};

const kindsOf = (item: Item.Implementation): string[] => damageKinds(textAt(item, "system.damageType"));

function partsOf(formula: string, type: string, properties: string[] = []): DamagePart[] {
  const sum = readFormula(formula);
  return typeof sum === "string" ? [] : [{ ...sum, type, properties }];
}

/** A weapon's enhancement bonus, or its mastercraft bonus where that is higher and is for this roll. */
function quality(item: Item.Implementation, roll: "attack" | "damage"): number {
  const counts = (textAt(item, "system.mastercraftOn") === "damage") === (roll === "damage");
  return Math.max(numberAt(item, "system.enhancement") ?? 0, counts ? (numberAt(item, "system.mastercraft") ?? 0) : 0);
}

export function weapon(item: Item.Implementation): WeaponDefaults | null {
  if (textAt(item, "type") !== "weapon") return null;
  return weaponDefaults({
    damageType: kindsOf(item)[0] ?? "",
    firearm: false,
    missile: at(item, "system.melee") !== true,
    light: ["fine", "diminutive", "tiny", "small"].includes(textAt(item, "system.size")),
    natural: false,
    kind: textAt(item, "system.identifier") || item.name,
  });
}

function itemStrike(actor: Actor.Implementation, item: Item.Implementation, attack: unknown): Strike | null {
  const defaults = weapon(item);
  if (!defaults) return null;
  const kinds = kindsOf(item);
  const load = loadOf(attack);
  const nonlethal =
    kinds.includes("nonlethal") || /nonlethal/i.test(textAt(item, "system.damage.value")) || load.nonlethal;
  const properties = [...kinds.slice(1).filter(isPhysical), ...(load.overcomes ? [load.overcomes] : [])];
  const parts = nonlethal ? [] : partsOf(textAt(item, "system.damage.formula"), defaults.damageType, properties);
  const derived = (path: string): number => numberAt(actor.system, `derived.${path}`) ?? 0;
  for (const part of parts) {
    if (part.dice[0]) part.dice[0].count += (MODE_DICE[textAt(attack, "mode")] ?? 0) + (load.dice ?? 0);
    part.flat += quality(item, "damage") + (load.points ?? 0);
    part.flat += defaults.missile
      ? derived("damageBonus.ranged") + (at(attack, "pointBlank") ? 1 : 0)
      : derived("damageBonus.melee") + derived("modifiers.str");
  }
  // Grenades and other bursts strike an area.
  const area = /\d/.test(textAt(item, "system.burstRadius") + textAt(item, "system.splashDamage"));
  return { item, weapon: { ...defaults, name: item.name }, parts: area ? [] : parts };
}

/** A character's single shot or blow. Feats are left out: Modern20 does not expose their rules. */
export function usualAttack(item: Item.Implementation): UsualAttack | null {
  const { actor } = item;
  const strike = actor && isCharacter(actor) ? itemStrike(actor, item, {}) : null;
  const [part] = strike?.parts ?? [];
  if (!actor || !strike || !part) return null;
  const own = strike.weapon.missile ? ["modifiers.dex", "attackBonus.ranged"] : ["modifiers.str", "attackBonus.melee"];
  const terms = ["baseAttackBonus", "defense.armorAttackPenalty", "load.penalty", ...own].map((path) =>
    numberAt(actor.system, `derived.${path}`),
  );
  const size = SIZE_BONUS[textAt(actor.system, "derived.size")] ?? 0;
  // As printed: "20", "19–20" or "20/x3".
  const critical = textAt(item, "system.critical");
  return {
    bonus: terms.reduce((sum: number, term) => sum + (term ?? 0), size + quality(item, "attack")),
    damage: formatFormula(part),
    threat: Number.parseInt(critical) || 20,
    critical: Number(/x(\d+)/.exec(critical)?.[1] ?? 2),
  };
}

function printedStrike(actor: Actor.Implementation, attack: unknown): Strike | null {
  const line = printedAttacks(textAt(actor.system, textAt(attack, "line")));
  const printed = line[numberAt(attack, "choice") ?? 0]?.[numberAt(attack, "index") ?? 0];
  if (!printed) return null;
  const { name, ranged, nonlethal, damage } = printed;
  // An item of the same name overrides our guess, and can carry a profile.
  const item = actor.items.find((one) => one.name.toLowerCase() === name.toLowerCase()) ?? null;
  const guess = { damageType: damage[0]?.type ?? "", firearm: false, missile: ranged, light: false, kind: name };
  const defaults = (item && weapon(item)) ?? weaponDefaults({ ...guess, natural: isNatural(name) });
  const parts = damage.flatMap(({ formula, type }, index) => partsOf(formula, index ? type : defaults.damageType));
  if (parts[0] && !ranged) parts[0].flat += abilityShift(actor, "str");
  return {
    item,
    weapon: { ...defaults, name: name || t("system.attack"), ...(!name && { called: "system.attack" }) },
    parts: nonlethal ? [] : parts,
  };
}

/** From the `attack` flag of a Modern20 message. Null for a grab, autofire, and whatever cannot be found. */
export function strikeOf(actor: Actor.Implementation, attack: unknown): Strike | null {
  const id = textAt(attack, "item");
  if (!id) return printedStrike(actor, attack);
  if (id === "unarmed") {
    // Its die comes from feats, in a table that Modern20 does not expose.
    const facts = { damageType: "bludgeoning", firearm: false, missile: false, light: true, natural: true, kind: "" };
    return {
      item: null,
      weapon: { ...weaponDefaults(facts), name: t("system.unarmed"), called: "system.unarmed" },
      parts: [],
    };
  }
  const item = actor.items.get(id);
  return item && textAt(attack, "mode") !== "autofire" ? itemStrike(actor, item, attack) : null;
}
