// The attack roll, and the damage that belongs to it.
// Source: module/documents/activity/attack.mjs and module/data/activity/attack-data.mjs.
import { button } from "../../client/html.js";
import { Activity, physicalProperties } from "./activity.js";
import { classesOf } from "./advancement.js";
import { DND5E, isV6 } from "./config.js";
import { formulaOf, versatilePart } from "./damage-parts.js";
import { D20Roll } from "./dice.js";
import { originPath, targetDescriptors } from "./message.js";

const { getProperty, setProperty } = foundry.utils;

export class AttackActivity extends Activity {
  constructor(id, data, item) {
    super(id, data, item);
    this.attack = { ability: "", bonus: "", flat: false, ...data.attack, type: { ...data.attack?.type } };
    this.attack.type.value ||= item.attackType ?? "melee";
    this.attack.type.classification ||= item.type === "spell" ? "spell" : "weapon";
    this.damage.includeBase ??= true;
  }

  prepareFinalData() {
    super.prepareFinalData();
    const { base } = this.item.system.damage;
    const offered = this.item.type === "weapon" || this.item.system.type.value === "ammo";
    if (this.damage.includeBase && offered && formulaOf(base)) this.damage.parts.unshift({ ...base, base: true });
  }

  get buttons() {
    return [button("rollAttack", "Attack"), ...super.buttons];
  }

  get availableAbilities() {
    const { item, actor } = this;
    const { value, classification } = this.attack.type;
    const natural = item.system.type.value === "natural" && classification !== "spell";
    if (item.availableAbilities && (natural || item.type === classification)) return item.availableAbilities;
    if (classification !== "spell") return [value === "melee" ? "str" : "dex"];
    const own = actor?.system.attributes.spellcasting;
    return own ? [own] : classesOf(actor).flatMap(({ system }) => system.spellcasting?.ability || []);
  }

  /** The one that the activity names, or else the best of those that it may use. */
  get ability() {
    const { ability } = this.attack;
    if (ability === "none") return undefined;
    if (ability === "spellcasting") return super.ability ?? this.actor?.system.attributes.spellcasting;
    if (ability in DND5E.abilities) return ability;
    const modOf = (id) => this.actor?.system.abilities[id]?.mod ?? 0;
    return this.availableAbilities.toSorted((a, b) => modOf(b) - modOf(a))[0];
  }

  getActionType(attackMode = "") {
    const { value, classification } = this.attack.type;
    const kind = `${value === "ranged" ? "r" : "m"}${classification === "spell" ? "sak" : "wak"}`;
    return kind === "mwak" && (attackMode.startsWith("thrown") || attackMode === "ranged") ? "rwak" : kind;
  }

  get criticalThreshold() {
    const lowered = this.actor?.flags.dnd5e?.[`${this.item.type}CriticalThreshold`];
    return Math.min(this.attack.critical?.threshold ?? 20, lowered ?? 20);
  }

  getAttackData({ ammunition, attackMode } = {}) {
    const data = this.getRollData();
    if (this.attack.flat) return { parts: [this.attack.bonus].filter(Boolean), data };
    const { system, items } = this.actor;
    const kind = this.getActionType(attackMode);
    const actorBonus = isV6() ? system.rolls.attack[kind].bonus : system.bonuses[kind].attack;
    const magic = [this.item, items.get(ammunition)].map((item) => item?.magicalBonus);
    const own = [this.attack.ability !== "none" && "@mod", this.item.isProficient && "@prof", this.attack.bonus];
    return { parts: [...own, ...magic, actorBonus].filter(Boolean).map(String), data };
  }

  firstRoll(config, dialog, message) {
    return this.rollAttack(config, dialog, message);
  }

  async rollAttack(config = {}, dialog = {}, message = {}) {
    const { item, actor } = this;
    const targets = targetDescriptors();
    const chosen = { ...item.flags.dnd5e?.last?.[this.id], ...config };
    const pick = (options, value) => (options.includes(value) ? value : options[0]);
    const ammunition = pick(item.ammunitionIds, chosen.ammunition);
    // A weapon that can be held or thrown keeps no mode at all until one is chosen.
    const unchosen = !chosen.attackMode && item.attackModes.indexOf("thrown") > 0;
    const attackMode = unchosen ? undefined : pick(item.attackModes, chosen.attackMode);
    const mastery = pick(item.masteries, chosen.mastery);
    const options = {
      ammunition,
      attackMode,
      mastery,
      criticalSuccess: this.criticalThreshold,
      ...config.rolls?.[0]?.options,
    };
    options.halflingLucky = actor.flags.dnd5e?.halflingLucky;
    if (isV6()) options.ability = this.ability;
    const process = {
      target: targets.length === 1 ? targets[0].ac : undefined,
      ...config,
      hookNames: ["attack", "d20Test"],
      rolls: [{ parts: config.rolls?.[0]?.parts ?? [], data: this.getRollData(), options }],
      subject: this,
    };
    const buildConfig = (_process, roll) => roll.parts.push(...this.getAttackData(options).parts);
    const dialogConfig = { options: { buildConfig, window: { title: "Attack Roll" } }, ...dialog };
    const messageConfig = this.messageConfig("attack", "Attack Roll", message);

    const rolls = await D20Roll.buildConfigure(process, dialogConfig, messageConfig);
    await D20Roll.buildEvaluate(rolls);
    if (!rolls.length) return null;
    const kept = isV6() ? { ability: options.ability, ammunition, mode: attackMode } : { ammunition, attackMode };
    for (const [key, value] of Object.entries(kept)) {
      if (value) setProperty(messageConfig.data, `${isV6() ? "system" : "flags.dnd5e.roll"}.${key}`, value);
    }
    await D20Roll.buildPost(rolls, process, messageConfig);

    const ammo = actor.items.get(ammunition);
    const spent = ammo ?? (attackMode?.startsWith("thrown") && !item.system.properties.has("ret") ? item : null);
    const ammoUpdate = spent && { id: spent.id, quantity: Math.max(0, spent.system.quantity - 1) };
    if (ammo) ammoUpdate.destroy = !!ammo.system.uses?.autoDestroy && ammoUpdate.quantity === 0;
    const last = { ...(ammunition && { ammunition }), ...(attackMode && { attackMode }) };
    if (Object.keys(last).length) await item.update({ [`flags.dnd5e.last.${this.id}`]: last });
    Hooks.callAll("dnd5e.rollAttack", rolls, { subject: this, ammoUpdate });
    Hooks.callAll("dnd5e.rollAttackV2", rolls, { subject: this, ammoUpdate });

    if (ammoUpdate?.destroy) {
      const card = game.messages.get(getProperty(messageConfig.data, originPath()));
      const data = ammo.toObject();
      const copy = isV6() ? { "system.deltas": { deleted: [data] } } : { "flags.dnd5e.roll.ammunitionData": data };
      await card?.getAssociatedRolls("attack").at(-1)?.update(copy);
      await actor.deleteEmbeddedDocuments("Item", [ammo.id]);
    } else if (ammoUpdate) {
      await actor.updateEmbeddedDocuments("Item", [{ _id: ammoUpdate.id, "system.quantity": ammoUpdate.quantity }]);
    }
    Hooks.callAll("dnd5e.postRollAttack", rolls, { subject: this });
    return rolls;
  }

  onChatAction(action, event, card) {
    if (action === "rollAttack") return this.rollAttack({ event });
    const attack = card.getAssociatedRolls("attack").at(-1);
    const { attackMode, ammunition: id } = attack?.rolls[0].options ?? {};
    const deleted = attack && (isV6() ? attack.system.deltas?.deleted[0] : attack.flags.dnd5e.roll.ammunitionData);
    const ammunition = deleted ? new Item.implementation(deleted, { parent: this.actor }) : this.actor.items.get(id);
    return this.rollDamage({ event, ammunition, attackMode, isCritical: attack?.rolls[0].isCritical });
  }

  getDamageConfig(config = {}) {
    const process = super.getDamageConfig(config);
    const { rolls } = process;
    const ammo = config.ammunition;
    if (ammo) {
      for (const { options } of rolls)
        options.properties = [...new Set([...options.properties, ...physicalProperties(ammo)])];
      const base = rolls.findIndex((roll) => roll.base);
      const { base: part, replace } = ammo.system.damage;
      if (formulaOf(part) && replace && base >= 0) rolls[base] = this.damageRoll({ ...part, base: true }, config, base);
      else if (formulaOf(part)) rolls.splice(base + 1, 0, this.damageRoll(part, config, base + 1));
    }
    if (this.damage.critical?.bonus && rolls[0])
      setProperty(rolls[0], "options.critical.bonusDamage", this.damage.critical.bonus);
    return process;
  }

  damageRoll(part, config, index) {
    if (!part.base) return super.damageRoll(part, config, index);
    const { properties, damage, type } = this.item.system;
    const twoHanded = properties.has("ver") && config.attackMode === "twoHanded";
    const roll = {
      ...super.damageRoll(twoHanded ? versatilePart(part, damage.versatile) : part, config, index),
      base: true,
    };

    if (this.item.type === "weapon") {
      const offhand = config.attackMode?.endsWith("offhand") && roll.data.mod >= 0;
      // dnd5e asks this without the roll's data, so a die that comes from `@scale` counts as flat.
      const flat = new Roll(roll.parts[0]).isDeterministic;
      const innate = this.attack.type.classification === "spell" && type.value === "natural";
      const named = roll.parts.some((formula) => formula.includes("@mod"));
      if (!offhand && !flat && !innate && !named) roll.parts.push("@mod");
      const magic = { magicalBonus: this.item.magicalBonus, ammoBonus: config.ammunition?.magicalBonus };
      for (const [key, bonus] of Object.entries(magic).filter(([, each]) => each)) {
        roll.parts.push(`@${key}`);
        roll.data[key] = bonus;
      }
    }
    const bonusDice = this.actor?.flags.dnd5e?.meleeCriticalDamageDice;
    if (bonusDice && this.getActionType(config.attackMode) === "mwak") roll.options.critical = { bonusDice };
    return roll;
  }
}
