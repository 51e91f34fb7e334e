// Source: module/documents/item.mjs, module/data/item/{weapon,spell,equipment}.mjs and templates/equippable-item.mjs.
import { Activity } from "./activity.js";
import { classesOf, slugOf } from "./advancement.js";
import { AttackActivity } from "./attack.js";
import { DND5E, simplifyBonus } from "./config.js";
import { damagePart } from "./damage-parts.js";
import { migrateMovement } from "./migration.js";

const { deepClone, mergeObject } = foundry.utils;

/** What dnd5e's schema fills in, as far as effects and rolls need it. */
const DEFAULTS = {
  weapon: { range: { units: "ft", reach: null, value: null }, magicalBonus: "", proficient: null },
  equipment: { armor: { value: null, dex: null, magicalBonus: "" }, proficient: null },
  consumable: { magicalBonus: "" },
  spell: { ability: "", level: 1 },
  race: { movement: {} },
  class: { levels: 1 },
};

// A module can replace the class of an activity. Source: `activityTypes` in module/config.mjs.
DND5E.activityTypes = { attack: { documentClass: AttackActivity } };

class ActivityCollection extends Map {
  getByType(type) {
    return [...this.values()].filter((activity) => activity.type === type);
  }
}

export class Item5e extends Item {
  _initialize() {
    super._initialize();
    // The actor counts its levels before it prepares its items.
    this.system = mergeObject({ type: {}, damage: {}, ...deepClone(DEFAULTS[this.type]) }, this.system);
  }

  prepareBaseData() {
    const { system } = this;
    system.properties = new Set(system.properties);
    for (const key of ["base", "versatile"]) system.damage[key] = damagePart(system.damage[key]);
    migrateMovement(system.movement);
    const activities = Object.entries(this._source.system.activities ?? {}).map(([id, data]) => [
      id,
      new (DND5E.activityTypes[data.type]?.documentClass ?? Activity)(id, structuredClone(data), this),
    ]);
    system.activities = new ActivityCollection(activities);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    const enchantments = this.effects.filter((effect) => effect.isAppliedEnchantment && effect.active);
    const changes = enchantments.flatMap((effect) => effect._changesIn("initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) change.effect.apply(this, change);
  }

  prepareDerivedData() {
    const { range, properties, activities } = this.system;
    if (this.type === "weapon") {
      const reach = (properties.has("rch") ? 10 : 5) * (range.units === "m" ? 0.3 : 1);
      range.reach = this.attackType === "ranged" ? null : (range.reach ?? reach);
    }
    for (const activity of activities.values()) activity.prepareFinalData();
  }

  getRollData() {
    return { ...this.actor?.getRollData(), item: this.system, scaling: this.scalingIncrease + 1 };
  }

  get identifier() {
    return this.system.identifier || slugOf(this.name);
  }

  get _lacksAttunement() {
    const { attunement, attuned, properties } = this.system;
    return attunement === "required" && !attuned && properties.has("mgc");
  }

  get areEffectsSuppressed() {
    const worn = this.type !== "consumable" || ["rod", "trinket", "wand"].includes(this.system.type.value);
    return (worn && this.system.equipped === false) || this._lacksAttunement;
  }

  /** The bonus of a weapon, ammunition or armour, while its magic works. */
  get magicalBonus() {
    const { properties, armor, magicalBonus } = this.system;
    if (!properties.has("mgc") || this._lacksAttunement) return 0;
    return simplifyBonus(this.type === "equipment" ? armor.magicalBonus : magicalBonus, this.getRollData());
  }

  get armorValue() {
    return this.system.armor.value + this.magicalBonus;
  }

  get isProficient() {
    const { proficient, type } = this.system;
    if (Number.isFinite(proficient)) return proficient > 0;
    if (["spell", "feat"].includes(this.type)) return true;
    if (this.type === "consumable") return false;
    if (this.actor.type === "npc" || type.value === "natural") return true;
    if (this.type === "equipment") return type.value === "clothing";
    const known = this.actor.system.traits.weaponProf.value;
    return known.has(DND5E.weaponProficienciesMap[type.value]) || known.has(type.baseItem);
  }

  /** Null for a natural or improvised weapon, which can be either. */
  get attackType() {
    return DND5E.weaponTypeMap[this.system.type.value] ?? null;
  }

  /** Null where the item leaves it to the activity. */
  get availableAbilities() {
    const { ability, properties, type, sourceClass, sourceItem } = this.system;
    if (this.type === "spell") {
      const taught = classesOf(this.actor).find(
        ({ identifier: id }) => id === sourceClass || `class:${id}` === sourceItem,
      );
      return [ability || taught?.system.spellcasting?.ability || this.actor?.system.attributes.spellcasting];
    }
    if (this.type !== "weapon") return null;
    if (properties.has("fin") || type.value === "natural") return ["str", "dex"];
    return this.attackType && [this.attackType === "melee" ? "str" : "dex"];
  }

  /** How many steps a cantrip has grown with its caster. */
  get scalingIncrease() {
    if (this.type !== "spell" || this.system.level !== 0 || !this.actor) return 0;
    const { details, attributes } = this.actor.system;
    const innate = this.actor.type === "npc" && (this.system.method ?? this.system.preparation?.mode) === "innate";
    const level = innate ? details.cr : details.level || (attributes.spell.level ?? details.spellLevel ?? details.cr);
    return Math.floor(((level ?? 0) + 1) / 6);
  }

  get attackModes() {
    if (this.type !== "weapon") return [];
    const { properties, range, type } = this.system;
    const has = (property) => properties.has(property);
    const held = !(has("thr") && this.attackType === "ranged");
    const modes = {
      oneHanded: held && (has("ver") || !has("two")),
      twoHanded: held && (has("ver") || has("two")),
      offhand: has("lgt"),
      thrown: has("thr"),
      "thrown-offhand": has("thr") && has("lgt"),
      ranged: !has("thr") && type.value === "natural" && range.value > range.reach,
    };
    return Object.keys(modes).filter((mode) => modes[mode]);
  }

  /** The weapon's mastery and any that can take its place, for a wielder who has mastered its kind. */
  get masteries() {
    const { value = [], bonus = [] } = this.actor?.system.traits.weaponProf.mastery ?? {};
    const { mastery, type } = this.system;
    return mastery && value.includes(type.baseItem) ? [mastery, ...bonus] : [];
  }

  get ammunitionIds() {
    if (!this.system.properties.has("amm")) return [];
    const wanted = this.system.ammunition?.type;
    const fits = ({ system }) => system.type.value === "ammo" && (!wanted || system.type.subtype === wanted);
    const ammunition = this.actor.items.filter(fits).sort((a, b) => a.name.localeCompare(b.name));
    return ammunition.map((item) => item.id);
  }

  use(usage) {
    return [...this.system.activities.values()][0]?.use(usage);
  }
}
