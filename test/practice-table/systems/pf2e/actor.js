// After pf2e's actor/base.ts and actor/creature/document.ts.
import { applyDamage } from "./apply-damage.js";
import { CONDITION_ICONS, conditionSource } from "./config.js";
import { slugIn } from "./item.js";
import { Iwr } from "./iwr.js";
import { applyChanges } from "./modifiers.js";
import { prepareStatistics } from "./statistics.js";
import { strikesOf } from "./strikes.js";

/** What an NPC's traits make it immune to. */
const BY_TRAIT = { construct: ["bleed", "paralyzed", "poison", "unconscious"], swarm: ["prone"] };

const BLANK = {
  attributes: { hp: { value: 0, max: 0, temp: 0 }, immunities: [], weaknesses: [], resistances: [] },
  details: { level: { value: 1 } },
  resources: { heroPoints: { value: 0, max: 3 } },
  traits: { value: [], size: { value: "med" } },
};

export class ActorPF2e extends Actor {
  get attributes() {
    return this.system.attributes;
  }

  get level() {
    return this.system.details.level.value;
  }

  get size() {
    return this.itemTypes.ancestry[0]?.system.size ?? this.system.traits.size.value;
  }

  get hardness() {
    return this.attributes.hardness?.value ?? 0;
  }

  get modeOfBeing() {
    return ["undead", "construct"].find((trait) => this.system.traits.value.includes(trait)) ?? "living";
  }

  get isDead() {
    const { value, max } = this.attributes.hp;
    return (max > 0 && value === 0 && !this.hasCondition("dying", "unconscious")) || this.statuses.has("dead");
  }

  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.actor?.uuid === this.uuid) ?? null;
  }

  get wornArmor() {
    return this.itemTypes.armor.find((armor) => armor.isEquipped) ?? null;
  }

  /** Conditions and effects are shown as ActiveEffects that are never stored. */
  get appliedEffects() {
    const items = [
      ...this.itemTypes.condition,
      ...this.itemTypes.effect.filter(({ system }) => system.tokenIcon?.show),
    ];
    const shown = items.map(({ name, img }) => new ActiveEffect.implementation({ name, img }, { parent: this }));
    return [
      ...super.appliedEffects,
      ...shown.map((effect) => Object.defineProperty(effect, "_showsIcon", { value: true })),
    ];
  }

  prepareBaseData() {
    foundry.utils.mergeObject(this.system, structuredClone(BLANK), { overwrite: false });
    const { attributes, traits } = this.system;
    const innate = this.type === "npc" ? traits.value.flatMap((trait) => BY_TRAIT[trait] ?? []) : [];
    attributes.immunities.push(...innate.map((type) => ({ type })));
    for (const key of ["immunities", "weaknesses", "resistances"])
      attributes[key] = attributes[key].map((data) => new Iwr(data));
  }

  prepareDerivedData() {
    const isActive = (item) => !item.system.equipped || item.isEquipped;
    const sources = this.items.filter(isActive).map(({ name, system }) => ({ name, system }));
    // The list grows as it is walked, by the conditions that are granted in memory only.
    for (const { system } of sources) {
      const granted = (system.rules ?? []).filter(
        ({ inMemoryOnly, uuid }) => inMemoryOnly && slugIn(uuid) in CONDITION_ICONS,
      );
      sources.push(...granted.map(({ uuid }) => conditionSource(slugIn(uuid))));
    }
    this.rules = sources.flatMap(({ name, system }) => (system.rules ?? []).map((rule) => ({ label: name, ...rule })));
    this._conditions = sources.filter(({ system }) => system.slug in CONDITION_ICONS).map(({ system }) => system);
    for (const slug of ["dying", "wounded"]) {
      const max = slug === "dying" ? 4 : 3;
      this.attributes[slug] = {
        value: Math.min(max, this._conditions.find((one) => one.slug === slug)?.value.value ?? 0),
        max,
      };
    }
    applyChanges(this);
    prepareStatistics(this);
    this.system.actions = strikesOf(this);
  }

  getStatistic(slug) {
    return this.saves[slug] ?? this.skills[slug] ?? null;
  }

  getReach({ weapon }) {
    const trait = [...weapon.traits].find((one) => /^reach(-\d+)?$/.test(one));
    return trait ? Number(trait.split("-")[1] ?? 10) : 5;
  }

  getSelfRollOptions(prefix = "self") {
    const traits = this.system.traits.value.map((trait) => `trait:${trait}`);
    const conditions = this._conditions.map(({ slug }) => `condition:${slug}`);
    return [`mode:${this.modeOfBeing}`, ...traits, ...conditions].map((option) => `${prefix}:${option}`);
  }

  getContextualClone() {
    return this.clone({}, { keepId: true });
  }

  isAffectedBy(type) {
    if (!(type in CONFIG.PF2E.damageTypes)) throw new TypeError("damage.isOfType is not a function");
    const voidHealing = !!this.attributes.hp.negativeHealing;
    const affects = {
      vitality: voidHealing,
      void: !voidHealing && this.modeOfBeing !== "construct",
      bleed: this.modeOfBeing === "living",
    };
    return affects[type] ?? true;
  }

  isImmuneTo(slug) {
    return (
      game.pf2e.settings.iwr &&
      this.attributes.immunities.some((entry) => entry.test(["item:type:condition", `item:slug:${slug}`]))
    );
  }

  hasCondition(...slugs) {
    return this._conditions.some(({ slug }) => slugs.includes(slug));
  }

  async increaseCondition(slug) {
    const existing = this.itemTypes.condition.find((item) => item.slug === slug);
    if (!existing) await this.createEmbeddedDocuments("Item", [conditionSource(slug)]);
    else if (existing.system.value.isValued)
      await existing.update({ "system.value.value": existing.system.value.value + 1 });
  }

  async toggleStatusEffect(id, options = {}) {
    if (!(id in CONDITION_ICONS)) return super.toggleStatusEffect(id, options);
    const has = this.hasCondition(id);
    if (!(options.active ?? !has)) await this.itemTypes.condition.find((item) => item.slug === id)?.delete();
    else if (!has) await this.increaseCondition(id);
  }

  async changeCarryType(item, { carryType, handsHeld = 0 }) {
    await item.update({ "system.equipped": { carryType, handsHeld: carryType === "held" ? handsHeld : 0 } });
  }

  applyDamage(params) {
    return applyDamage(this, params);
  }

  /** A number with a sign that is typed into a token's bar is damage or healing. */
  async modifyTokenAttribute(attribute, value, isDelta, isBar) {
    if (attribute !== "attributes.hp" || !isDelta) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return this.applyDamage({ damage: -value, token: this.getActiveTokens(true, true)[0], final: true });
  }

  /** Whoever gives hit points to the dead takes the mark off, and nothing waits for that. */
  _onUpdate(changes, options, user) {
    super._onUpdate(changes, options, user);
    if (!(changes.system?.attributes?.hp?.value > 0) || !this.isDead || user !== game.user.id) return;
    void (this.combatant ? this.combatant.toggleDefeated({ to: false }) : this.toggleStatusEffect("dead"));
  }
}
