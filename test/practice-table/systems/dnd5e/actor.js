// Hit points, d20 tests, rests and concentration.
// Source: module/documents/actor/actor.mjs and module/data/actor/templates/attributes.mjs.
import { prepareBase, prepareDerived, prepareEmbedded, saveBonusOf } from "./actor-data.js";
import { classesOf } from "./advancement.js";
import { capitalize, DND5E, isV6 } from "./config.js";
import { calculateDamage } from "./damage.js";
import { D20Roll } from "./dice.js";
import { concentrationCard, rollFields } from "./message.js";
import { migrateActor } from "./migration.js";
import { revertOriginalForm, transformInto } from "./transform/index.js";

const HP = "system.attributes.hp";

export class Actor5e extends Actor {
  _initialize() {
    migrateActor(this._source.system);
    super._initialize();
  }

  prepareBaseData() {
    super.prepareBaseData();
    if (this.type !== "group") prepareBase(this);
  }

  applyActiveEffects(phase = "initial") {
    if (phase === "initial" && this.type !== "group") prepareEmbedded(this);
    super.applyActiveEffects(phase);
  }

  /** An enchantment changes its item, and a rider waits for the enchantment that brings it. */
  *allApplicableEffects() {
    for (const effect of super.allApplicableEffects()) {
      const rider = effect.parent.flags.dnd5e?.riders?.effect?.includes(effect.id);
      if (effect.type !== "enchantment" && !rider) yield effect;
    }
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    if (this.type !== "group") prepareDerived(this);
  }

  getRollData() {
    const classes = Object.fromEntries(classesOf(this).map((item) => [item.identifier, item.system]));
    return { ...this.system, prof: this.system.attributes?.prof ?? 0, classes, flags: this.flags };
  }

  /** Source: `_preCreate` in module/data/actor/character.mjs, and `preCreateSize` in templates/traits.mjs. */
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this._stats.compendiumSource?.startsWith("Compendium.")) return undefined;
    const squares = DND5E.actorSizes[this.system.traits?.size]?.token ?? 1;
    const { width = squares, height = squares } = data.prototypeToken ?? {};
    const character = this.type === "character" && { actorLink: true, disposition: 1 };
    this.updateSource({ prototypeToken: { width, height, ...character } });
    return undefined;
  }

  get isPolymorphed() {
    return this.getFlag("dnd5e", "isPolymorphed") || false;
  }

  transformInto(source, settings, options) {
    return transformInto(this, source, settings, options);
  }

  revertOriginalForm(options) {
    return revertOriginalForm(this, options);
  }

  calculateDamage(damages, options = {}) {
    return calculateDamage(this, damages, options);
  }

  /** A bare number skips resistances. Hit points stop at 0. */
  async applyDamage(given, options = {}) {
    const { hp } = this.system.attributes;
    if (typeof given === "number") options.ignore ??= true;
    const damages = this.calculateDamage(typeof given === "number" ? [{ value: given }] : given, options);
    if (!damages) return this;

    const { amount, temp } = damages;
    const absorbed = amount > 0 ? Math.min(hp.temp, amount) : 0;
    const lost = Math.min(Math.max(amount - absorbed, -hp.damage), hp.value);
    const updates = {
      [`${HP}.temp`]: Math.max(hp.temp - absorbed, temp),
      [`${HP}.tempmax`]: this._source.system.attributes.hp.tempmax ?? 0,
      [`${HP}.value`]: hp.value - lost,
    };
    if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options) === false) return this;
    const attribute = { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true };
    if (Hooks.call("modifyTokenAttribute", attribute, updates) === false) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  }

  modifyTokenAttribute(attribute, value, isDelta, isBar) {
    if (attribute !== "attributes.hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { hp } = this.system.attributes;
    return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const hp = foundry.utils.getProperty(changes, HP) ?? {};
    for (const key of ["value", "temp"].filter((each) => typeof hp[each] === "number")) {
      // dnd5e's schema would round it, or raise it to 0, without a word.
      if (!Number.isInteger(hp[key]) || hp[key] < 0)
        throw new Error(`hp.${key} must be a whole number, not ${hp[key]}.`);
    }
    options.dnd5e = { ...options.dnd5e, hp: { ...this.system.attributes?.hp } };
    return undefined;
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    const before = options.dnd5e?.hp;
    if (!changed.system?.attributes?.hp || !before || options.isRest) return;
    const { value, temp } = this.system.attributes.hp;
    const changes = { hp: value - before.value, temp: temp - before.temp };
    changes.total = changes.hp + changes.temp;
    if (!changes.total) return;
    const checks = options.dnd5e.concentrationCheck !== false && !game.settings.get("dnd5e", "disableConcentration");
    if (changes.total < 0 && userId === game.user.id && checks) {
      void this.challengeConcentration({ dc: this.getConcentrationDC(-changes.total) });
    }
    Hooks.callAll(`dnd5e.${changes.total > 0 ? "heal" : "damage"}Actor`, this, changes, changed, userId);
  }

  getConcentrationDC(damage) {
    return Math.min(30, Math.max(10, Math.floor(damage / 2)));
  }

  /** 5.x puts the button in the content. 6.x posts a prompt, whose button is added when it is drawn. */
  async challengeConcentration({ dc }) {
    if (!this.statuses.has("concentrating")) return null;
    const whisper = game.users.filter((user) => this.testUserPermission(user, "OWNER")).map((user) => user.id);
    const card = isV6()
      ? { type: "prompt", system: { broadcast: false, buttons: [{ type: "concentration", dc }] } }
      : { content: concentrationCard(dc) };
    return ChatMessage.implementation.create({ ...card, whisper, speaker: ChatMessage.getSpeaker({ actor: this }) });
  }

  async longRest() {
    const updateData = { [`${HP}.value`]: this.system.attributes.hp.max, [`${HP}.temp`]: 0, [`${HP}.tempmax`]: 0 };
    const [result, config] = [{ type: "long", longRest: true, updateData }, { type: "long" }];
    if (Hooks.call("dnd5e.preRestCompleted", this, result, config) === false) return result;
    await this.update(result.updateData, { isRest: true });
    Hooks.callAll("dnd5e.restCompleted", this, result, config);
    return result;
  }

  rollSavingThrow(config, dialog, message) {
    const { abilities, attributes } = this.system;
    const { mod, proficient, bonuses } = abilities[config.ability];
    const parts = [mod, proficient * attributes.prof, bonuses.save, saveBonusOf(this.system)];
    const test = {
      type: "save",
      hookNames: ["SavingThrow"],
      title: `${DND5E.abilities[config.ability].label} Saving Throw`,
      parts,
    };
    return this._rollD20(test, config, dialog, message);
  }

  rollAbilityCheck(config, dialog, message) {
    const title = `${DND5E.abilities[config.ability].label} Check`;
    const test = {
      type: "ability",
      hookNames: ["AbilityCheck"],
      title,
      parts: [this.system.abilities[config.ability].mod],
    };
    return this._rollD20(test, config, dialog, message);
  }

  async rollSkill(config, dialog, message) {
    if (!this.system.skills) return null;
    const parts = [this.system.skills[config.skill].total];
    const test = { type: "skill", hookNames: ["skill", "abilityCheck"], title: "Medicine Check", parts };
    return this._rollD20(test, config, dialog, message);
  }

  /** Resolves to the rolls, or to null when cancelled. */
  async _rollD20({ type, hookNames, title, parts }, config, dialog = {}, message = {}) {
    const all = [...(config.rolls?.[0]?.parts ?? []), ...parts.filter(Boolean).map(String)];
    const rolls = [
      { parts: all, data: this.getRollData(), options: { halflingLucky: this.flags.dnd5e?.halflingLucky } },
    ];
    const process = { ...config, hookNames: [...hookNames, "d20Test"], rolls, subject: this };
    const what = type === "skill" ? { skillId: config.skill } : { ability: config.ability };
    const data = { flavor: title, ...rollFields(type, {}, what), speaker: ChatMessage.getSpeaker({ actor: this }) };
    const messageConfig = foundry.utils.mergeObject({ create: true, data }, message);
    const rolled = await D20Roll.build(process, { options: { window: { title } }, ...dialog }, messageConfig);
    if (!rolled.length) return null;
    for (const suffix of type === "skill" ? ["", "V2"] : [""]) {
      Hooks.callAll(`dnd5e.roll${capitalize(hookNames[0])}${suffix}`, rolled, {
        ability: config.ability,
        subject: this,
      });
    }
    return rolled;
  }
}
