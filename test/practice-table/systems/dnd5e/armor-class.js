// Source: `prepareArmorClass` in module/data/actor/templates/attributes.mjs, and `armorClasses` in module/config.mjs.
import { isV6, simplifyBonus } from "./config.js";

const ARMORED = "@attributes.ac.armor + @attributes.ac.dex";

/** 6.x passes over a formula whose `armored` or `shielded` does not fit what is worn. */
const FORMULAS = {
  natural: { formula: "@attributes.ac.flat" },
  default: { formula: ARMORED },
  armored: { formula: ARMORED, armored: true },
  unarmored: { formula: "10 + @abilities.dex.mod", armored: false },
  mage: { formula: "13 + @abilities.dex.mod", armored: false },
  draconic: { formula: "13 + @abilities.dex.mod", armored: false },
  unarmoredMonk: { formula: "10 + @abilities.dex.mod + @abilities.wis.mod", armored: false, shielded: false },
  unarmoredBarb: { formula: "10 + @abilities.dex.mod + @abilities.con.mod", armored: false },
  unarmoredBard: { formula: "10 + @abilities.dex.mod + @abilities.cha.mod", armored: false },
};

/** 5.x has one calculation, and takes one that it does not know for a flat AC. */
function chosenBase(ac, data) {
  const formula = ac.calc === "custom" ? ac.formula : FORMULAS[ac.calc]?.formula;
  if (formula === undefined) return { calc: "flat", override: Number(ac.flat) };
  return { calc: ac.calc, base: simplifyBonus(formula, data) };
}

/** 6.x takes the best of several. An effect can still add one through `calc`. */
function bestBase(ac, data, worn) {
  const named = [...ac.calcs, ac.calc].filter((calc) => calc in FORMULAS).map((calc) => ({ calc, ...FORMULAS[calc] }));
  const custom = [...ac.formulas, ...(ac.calc === "custom" ? [{ formula: ac.formula }] : [])];
  const [best] = [...named, ...custom]
    .filter((each) => Object.entries(worn).every(([key, value]) => (each[key] ?? value) === value))
    .map(({ calc = "custom", formula }) => ({ calc, base: simplifyBonus(formula, data) }))
    .sort((a, b) => b.base - a.base);
  return { calc: "natural", base: ac.flat ?? 0, ...best, override: ac.calc === "flat" ? ac.flat : ac.override };
}

export function prepareArmorClass(actor, data) {
  const { abilities, attributes } = actor.system;
  const { ac } = attributes;
  const worn = (...kinds) =>
    actor.items.find(
      ({ type, system }) => type === "equipment" && system.equipped && kinds.includes(system.type.value),
    );
  const [armor, shield] = [worn("light", "medium", "heavy", "natural"), worn("shield")];
  ac.armor = armor?.armorValue ?? 10;
  ac.dex = armor?.system.type.value === "heavy" ? 0 : Math.min(abilities.dex.mod, armor?.system.armor.dex ?? Infinity);
  const { calc, base, override } = isV6()
    ? bestBase(ac, data, { armored: Boolean(armor), shielded: Boolean(shield) })
    : chosenBase(ac, data);
  ac.calc = calc;
  if (armor && (isV6() || !["flat", "natural"].includes(calc))) ac.equippedArmor = armor;
  ac.value = override ?? base + (shield?.armorValue ?? 0) + simplifyBonus(ac.bonus, data);
}
