// Something that an item does: damage, healing or, in a subclass, an attack.
// Source: module/documents/activity/mixin.mjs and module/data/activity/base-activity.mjs.
import { button, html } from "../../client/html.js";
import { capitalize, DND5E, isV6 } from "./config.js";
import { consume } from "./consumption.js";
import { damagePart, scaledFormula } from "./damage-parts.js";
import { DamageRoll, post } from "./dice.js";
import { originPath, rollFields, targetDescriptors } from "./message.js";

const { mergeObject } = foundry.utils;

/** The properties that get past resistances. */
export const physicalProperties = (item) =>
  [...item.system.properties].filter((id) => DND5E.itemProperties[id]?.isPhysical);

export class Activity {
  constructor(id, data, item) {
    Object.assign(this, { target: { template: {} }, duration: {}, range: {}, sort: 0 }, data, { id, item });
    this.name ||= capitalize(this.type);
    this.activation = { type: "action", ...data.activation };
    this.consumption = { spellSlot: true, targets: [], scaling: { allowed: false }, ...data.consumption };
    this.damage = {
      ...data.damage,
      parts: (data.healing ? [data.healing] : (data.damage?.parts ?? [])).map(damagePart),
    };
  }

  /** Runs after the item's enchantments. What the item says holds, unless the activity overrides it. */
  prepareFinalData() {
    for (const key of ["activation", "duration", "range", "target"]) {
      if (!this[key].override) mergeObject(this[key], structuredClone(this.item.system[key] ?? {}));
    }
    if (this.item.type === "spell" && this.item.system.properties.has("concentration"))
      this.duration.concentration = true;
  }

  get actor() {
    return this.item.actor;
  }

  /** Source: `canScale` in module/data/item/spell.mjs. */
  get requiresSpellSlot() {
    const { level, method, preparation } = this.item.system;
    const slotless = ["innate", "atwill", "ritual"].includes(method ?? preparation?.mode);
    return this.item.type === "spell" && !!this.actor?.system.spells && level > 0 && !slotless;
  }

  get uuid() {
    return `${this.item.uuid}.Activity.${this.id}`;
  }

  get sources() {
    const { type, id, uuid, item } = this;
    return {
      activity: { type, id, uuid },
      item: { type: item.type, id: item.id, uuid: item.uuid },
      targets: targetDescriptors(),
    };
  }

  get buttons() {
    return this.damage.parts.length ? [button("rollDamage", this.type === "heal" ? "Healing" : "Damage")] : [];
  }

  get ability() {
    return this.item.type === "spell" ? this.item.availableAbilities[0] : undefined;
  }

  getActionType() {
    return this.type;
  }

  getRollData() {
    return { ...this.item.getRollData(), mod: this.actor?.system.abilities[this.ability]?.mod ?? 0 };
  }

  /** Posts the usage card, then starts the activity's first roll without waiting for it. */
  async use(usage = {}) {
    if (Hooks.call("dnd5e.preUseActivity", this, usage, {}, {}) === false) return undefined;
    if (!(await consume(this, usage))) return undefined;
    if (this.duration.concentration) await this.actor.toggleStatusEffect("concentrating", { active: true });
    const content = String(
      html`<div class="activation-card">
        <h3>${this.item.name}</h3>
        ${this.buttons}
      </div>`,
    );
    const fields = isV6() ? { system: this.sources } : { flags: { dnd5e: this.sources } };
    const message = await post({
      ...fields,
      type: "usage",
      content,
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
    });
    if (Hooks.call("dnd5e.postUseActivity", this, usage, { message }) === false) return { message };
    if (usage.subsequentActions !== false)
      void this.firstRoll({ event: usage.event }, {}, { data: { [originPath()]: message.id } });
    return { message };
  }

  firstRoll(config, dialog, message) {
    return this.damage.parts.length ? this.rollDamage(config, dialog, message) : null;
  }

  onChatAction(_action, event) {
    return this.rollDamage({ event });
  }

  getDamageConfig(config = {}) {
    const rolls = this.damage.parts.map((part, index) => this.damageRoll(part, config, index));
    return { ...config, rolls: rolls.filter(({ parts }) => parts.length) };
  }

  damageRoll(part, config, index) {
    const parts = [scaledFormula(part, config.scaling ?? this.item.scalingIncrease)].filter(Boolean);
    const kind = this.getActionType(config.attackMode);
    const bonus = isV6() ? this.actor?.system.rolls.damage[kind]?.bonus : this.actor?.system.bonuses[kind]?.damage;
    if (index === 0 && bonus) parts.push(bonus);
    const last = this.item.flags.dnd5e?.last?.[this.id]?.damageType?.[index];
    const type = part.types.has(last) ? last : [...part.types][0];
    const options = { type, types: [...part.types], properties: physicalProperties(this.item) };
    const ruleBonus = index === 0 && this.ruleBonus({ roll: { isCritical: config.isCritical } });
    if (ruleBonus) parts.push("@ruleBonus");
    return { data: { ...this.getRollData(), ...(ruleBonus && { ruleBonus }) }, parts, options };
  }

  /**
   * From 6.0: what effects add to damage where their conditions hold. Only a test for one value is modelled.
   * Source: 6.0's module/documents/applied-rules.mjs.
   */
  ruleBonus(data) {
    if (!isV6() || !this.actor) return "";
    const holds = ({ k, v }) => !k || foundry.utils.getProperty(data, k) === v;
    return [...this.actor.allApplicableEffects()]
      .filter((effect) => effect.active && holds(JSON.parse(effect._source.system.conditions ?? "{}")))
      .flatMap((effect) => effect._changesIn("initial"))
      .filter(({ key, type }) => key === "damage" && type === "dnd5e.bonus")
      .map(({ value }) => value)
      .join(" + ");
  }

  messageConfig(type, label, message) {
    const flavor = String(html`${this.item.name} - ${label}`);
    const data = { flavor, ...rollFields(type, this.sources), speaker: ChatMessage.getSpeaker({ actor: this.actor }) };
    return mergeObject({ create: true, data }, message);
  }

  async rollDamage(config = {}, dialog = {}, message = {}) {
    const process = { ...this.getDamageConfig(config), critical: {}, hookNames: ["damage"], subject: this };
    const [type, title] = this.type === "heal" ? ["healing", "Healing Roll"] : ["damage", "Damage Roll"];
    const dialogConfig = { options: { window: { title } }, ...dialog };
    const rolls = await DamageRoll.build(process, dialogConfig, this.messageConfig(type, title, message));
    if (!rolls.length) return undefined;
    const types = Object.fromEntries(rolls.flatMap(({ options: { type } }, index) => (type ? [[index, type]] : [])));
    if (Object.keys(types).length && this.item.isOwner && this.actor?.items.has(this.item.id))
      await this.item.update({ [`flags.dnd5e.last.${this.id}.damageType`]: types });
    Hooks.callAll("dnd5e.rollDamage", rolls, { subject: this });
    Hooks.callAll("dnd5e.rollDamageV2", rolls, { subject: this });
    return rolls;
  }
}
