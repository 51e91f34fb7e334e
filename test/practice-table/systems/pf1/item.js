// After pf1's components/action.mjs. An item has actions, and each action has its own damage.
import { D20RollPF, DamageRoll } from "./dice.js";
import { isOlder } from "./shapes.js";

/** Everyone here is of medium size. */
const sized = (formula) => formula.replace(/sizeRoll\((\d+), (\d+), @size\)/g, "$1d$2");

class ItemAction {
  constructor(data, item) {
    Object.assign(this, { touch: false, nonlethal: false, splash: false, hasTemplate: false }, structuredClone(data));
    this.item = item;
    if (isOlder()) return;
    for (const part of Object.values(this.damage).flat()) part.types = new Set(part.types);
  }

  get critRange() {
    return this.ability.critRange || 20;
  }

  get enhancementBonus() {
    return this.item.system.enh ?? null;
  }

  get normalMaterial() {
    return this.item.system.material?.normal.value || null;
  }

  /** Every action has a set of its own, so the item's is never reached. */
  get addonMaterial() {
    return new Set(this.material?.addon);
  }

  #bonus(ability) {
    return (this.item.actor.system.abilities[ability]?.mod ?? 0) + (this.enhancementBonus ?? 0);
  }

  /** One attack, or in a full attack one more at -5 for each five points of base attack above 1. */
  getAttacks({ full = true } = {}) {
    const { bab, attack } = this.item.actor.system.attributes;
    const count = full && this.extraAttacks?.type === "standard" ? Math.max(1, Math.ceil(bab.total / 5)) : 1;
    const first = bab.total + attack.general + this.#bonus(this.ability.attack);
    return Array.from({ length: count }, (_, index) => ({ bonus: first - 5 * index }));
  }

  /** Modules can add to the roll's parts. No released version 10 was read, so its hook has none here. */
  rollAttack(bonus, { rollData, attackBonus }) {
    const options = { critical: this.critRange, misfire: this.item.system.ammo?.misfire ?? 0 };
    const parts = [...attackBonus, String(bonus)];
    if (isOlder()) Hooks.call("pf1PreAttackRoll", this, rollData, options);
    else Hooks.call("pf1PreAttackRoll", this, {}, rollData, options, parts, []);
    return new D20RollPF(["1d20", ...parts].join(" + "), {}, options).evaluate();
  }

  /** The first part takes the bonuses. */
  #formula(part, index) {
    const bonus = index ? 0 : this.#bonus(this.ability.damage);
    return bonus ? `${sized(part.formula)} + ${bonus}` : sized(part.formula);
  }

  get damageFormula() {
    return this.damage.parts.map((part, index) => this.#formula(part, index)).join(" + ");
  }

  async rollDamage(critical) {
    const lists = {
      normal: this.damage.parts,
      [critical ? "crit" : "nonCrit"]: this.damage[critical ? "critParts" : "nonCritParts"],
    };
    const rolls = [];
    for (const [type, parts = []] of Object.entries(lists)) {
      for (const part of parts) {
        const damageType = isOlder() ? part.type : [...part.types];
        rolls.push(await new DamageRoll(this.#formula(part, rolls.length), {}, { damageType, type }).evaluate());
      }
    }
    return rolls;
  }
}

export class ItemPF extends Item {
  get actions() {
    return new Map((this.system.actions ?? []).map((data) => [data._id, new ItemAction(data, this)]));
  }

  prepareDerivedData() {
    const { system } = this;
    if (!isOlder() && system.weaponGroups) {
      const standard = new Set(system.weaponGroups);
      system.weaponGroups = { standard, custom: new Set(), total: standard };
    }
  }
}
