// How dnd5e's fields take an effect's changes, and the conditions that bring others along.
// Source: module/documents/active-effect.mjs and module/data/fields/formula-field.mjs.
import { CHANGE_TYPES } from "../../shared/effect-fields.js";
import { hasNumericSpeeds, isV6, SPEEDS } from "./config.js";
import { damagePart } from "./damage-parts.js";
import { movedKey } from "./migration.js";

const { getProperty, setProperty } = foundry.utils;

const SPEED = new RegExp(`^system\\.attributes\\.movement\\.(speeds\\.)?(${SPEEDS.join("|")})$`);
const BONUS = /\.bonuses\.|^system\.rolls\.|\.(bonus|magicalBonus|custom\.formula)$/;

const bracketed = (formula) => (new Roll(formula).terms.length > 1 ? `(${formula})` : formula);

/** A change to a formula writes a longer formula. A blank one takes a cap or a floor as its value. */
const FORMULA = {
  add: (value, delta) =>
    value ? `${value} ${delta.startsWith("-") ? "-" : "+"} ${delta.replace(/^[+-]/, "")}` : delta,
  subtract: (value, delta) => (value ? `${value} - (${delta})` : `-(${delta})`),
  multiply: (value, delta) => value && `${bracketed(value)} * ${bracketed(delta)}`,
  downgrade: (value, delta) => (value ? `min(${value}, ${delta})` : delta),
  upgrade: (value, delta) => (value ? `max(${value}, ${delta})` : delta),
  override: (_value, delta) => delta,
};

/** Applies a change as the kind of field that it meets would. */
function write(target, change) {
  const { key, effect } = change;
  const type = change.type ?? CHANGE_TYPES[change.mode];
  const current = getProperty(target, key) ?? null;
  const value = String(change.value).trim();
  if (current instanceof Set && type === "add" && value.startsWith("-")) {
    current.delete(value.slice(1));
  } else if (!(current instanceof Set) && (BONUS.test(key) || (SPEED.test(key) && !hasNumericSpeeds()))) {
    setProperty(target, key, FORMULA[type](current, value));
  } else if (typeof current === "string" && type === "override") {
    setProperty(target, key, value.replace("{}", current));
  } else {
    const unset = current === null && ["upgrade", "downgrade"].includes(type);
    const override = { ...change, type: "override", mode: CHANGE_TYPES.indexOf("override") };
    ActiveEffect.prototype.apply.call(effect, target, unset ? override : change);
    // These number fields have a minimum of 0.
    if (SPEED.test(key) || key.startsWith("system.abilities."))
      setProperty(target, key, Math.max(0, getProperty(target, key)));
  }
}

/** An enchantment's old key for more damage. Source: `_applyLegacy` in module/data/active-effect/enchantment.mjs. */
function addDamage(item, { value }) {
  const parsed = typeof value === "string" ? JSON.parse(value) : value;
  const [formula, type] = Array.isArray(parsed) ? parsed[0] : [];
  const part = formula ? { custom: { enabled: true, formula }, types: [type] } : parsed;
  for (const kind of ["attack", "damage", "save"]) {
    for (const activity of item.system.activities.getByType(kind)) activity.damage.parts.push(damagePart(part));
  }
  return {};
}

export class ActiveEffect5e extends ActiveEffect {
  static async _fromStatusEffect(statusId, data, options) {
    return super._fromStatusEffect(statusId, isV6() ? { ...data, type: "condition" } : data, options);
  }

  get isSuppressed() {
    const onItem = this.parent?.documentName === "Item" && this.type !== "enchantment";
    return super.isSuppressed || (onItem && this.parent.areEffectsSuppressed);
  }

  /** One without an origin is only a pattern, for its item to put on other items. */
  get isAppliedEnchantment() {
    return this.type === "enchantment" && Boolean(this.origin) && this.origin !== this.parent.uuid;
  }

  /**
   * dnd5e's own effects have their 5.x keys redirected, and those that the table does not model are skipped. 6.x
   * redirects anyone's keys. This model refuses them in a new effect, so that using one shows.
   */
  apply(target, given) {
    const shipped = Boolean(this._stats.systemVersion) || this.parent.documentName === "Item";
    const change = shipped && isV6() ? { ...given, key: movedKey(given.key) } : given;
    const { key } = change;
    // A rule changes no field: it is read when a roll is made.
    if (change.type?.startsWith("dnd5e.")) return {};
    const [, type, path] = /^activities\[(\w+)]\.(.+)/.exec(key) ?? [];
    if (type) {
      for (const activity of target.system.activities.getByType(type)) write(activity, { ...change, key: path });
      return {};
    }
    if (key === "system.damage.parts") return addDamage(target, change);
    if (key.startsWith("system.") && getProperty(target, key) === undefined) {
      if (shipped) return {};
      throw new Error(`The practice dnd5e ${game.system.version} has no ${key}.`);
    }
    write(target, change);
    return { [key]: getProperty(target, key) };
  }

  /** Unconscious brings prone, and nobody waits for it. */
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (userId !== game.user.id || this.parent.documentName !== "Actor") return;
    const riders = [...this.statuses].flatMap(
      (id) => CONFIG.statusEffects.find((status) => status.id === id)?.riders ?? [],
    );
    for (const id of riders) void this.parent.toggleStatusEffect(id, { active: true });
  }
}
