// After pf1's documents/actor/actor-pf.mjs and utils/apply-changes.mjs.
import { d20Roll } from "./dice.js";
import { ids, isOlder } from "./shapes.js";

const { getProperty, setProperty } = foundry.utils;

const SPEEDS = ["land", "fly", "swim", "climb", "burrow"];
const TARGETS = {
  ...Object.fromEntries(SPEEDS.map((name) => [`${name}Speed`, `attributes.speed.${name}.total`])),
  attack: "attributes.attack.general",
  cha: "abilities.cha.total",
  nac: "ac.natural.total",
};
const SAVES = { fort: "con", ref: "dex", will: "wis" };
const POOLS = ["hp", "vigor", "wounds"];

export class ActorPF extends Actor {
  get _armor() {
    return this.items.filter(({ type, system }) => type === "equipment" && system.equipped);
  }

  /** What pf1's template.json gives an actor that was made without it. */
  prepareBaseData() {
    const { attributes, skills = { hea: { rank: 0 } }, traits = {} } = this.system;
    Object.assign(this.system, { skills, traits });
    attributes.bab ??= { total: 0 };
    attributes.naturalAC ??= 0;
    for (const name of SPEEDS) attributes.speed[name] ??= { base: 0 };
    for (const name of POOLS) attributes[name] = { base: 0, offset: 0, temp: 0, ...attributes[name] };
  }

  /** Totals are built anew after core's effects have run, so an effect on one is lost. */
  prepareDerivedData() {
    const { abilities, attributes, skills, traits } = this.system;
    for (const ability of Object.values(abilities)) ability.total = ability.value;
    const speeds = SPEEDS.map((name) => attributes.speed[name]);
    for (const speed of speeds) speed.total = speed.base;
    attributes.attack = { general: 0 };
    // The typed box is only one of the changes to natural armour.
    this.system.ac = { natural: { total: attributes.naturalAC } };
    this._applyChanges();
    for (const ability of Object.values(abilities)) ability.mod = Math.floor(((ability.total ?? 10) - 10) / 2);

    const hindered = this._armor.some(({ system }) => /^(medium|heavy)Armor/.test(system.equipmentSubtype));
    for (const speed of speeds) {
      speed.unhindered = speed.total;
      if (hindered && speed.total > 0) speed.total -= Math.floor(speed.total / 15) * 5;
    }

    const touch = 10 + abilities.dex.mod;
    const worn = this._armor.reduce((total, { system }) => total + system.armor.value, 0);
    attributes.ac = { touch: { total: touch }, normal: { total: touch + worn + this.system.ac.natural.total } };
    for (const [id, save] of Object.entries(attributes.savingThrows)) save.total = save.base + abilities[SAVES[id]].mod;
    skills.hea.mod = skills.hea.rank + abilities.wis.mod;
    for (const name of POOLS) {
      const pool = attributes[name];
      pool.max = name === "wounds" ? 2 * (abilities.con.total ?? 0) : pool.base;
      pool.value = pool.max + pool.offset;
    }
    traits.reach = { total: { melee: 5, reach: 10 } };
    if (!isOlder()) this._prepareTraits();
  }

  _prepareTraits() {
    const { traits } = this.system;
    traits.creatureTypes = this.items.find(({ type }) => type === "race")?.system.creatureTypes ?? [];
    for (const key of ["di", "dv", "ci", "creatureTypes"]) {
      const standard = new Set(ids(traits[key]));
      traits[key] = { standard, custom: new Set(), total: standard };
    }
  }

  _applyChanges() {
    const changes = this.items
      .filter(({ type, system }) => type === "race" || (type === "buff" && system.active))
      .flatMap(({ system }) => system.changes ?? []);
    for (const { target, operator, formula } of changes.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0))) {
      const value = Number(formula);
      if (!TARGETS[target] || Number.isNaN(value))
        throw new Error(`The practice pf1 cannot apply ${formula} to ${target}.`);
      const base = getProperty(this.system, TARGETS[target]);
      if (base !== null) setProperty(this.system, TARGETS[target], operator === "set" ? value : base + value);
    }
  }

  /** Hit points are stored as an offset from their maximum. */
  async _preUpdate(changed, options, user) {
    await super._preUpdate(changed, options, user);
    for (const name of POOLS) {
      const pool = changed.system?.attributes?.[name];
      if (pool?.value !== undefined) pool.offset ??= pool.value - this.system.attributes[name].max;
      delete pool?.value;
    }
  }

  /** Takes off no damage reduction, and goes below 0. A negative value heals. */
  async applyDamage(value) {
    const { hp } = this.system.attributes;
    const temp = value > 0 ? Math.min(hp.temp, value) : 0;
    const left = Math.min(hp.value - value + temp, hp.max);
    await this.update({
      ...(temp && { "system.attributes.hp.temp": hp.temp - temp }),
      ...(left !== hp.value && { "system.attributes.hp.value": left }),
    });
  }

  /** Temporary hit points go first. Unlike core's, its hook does not get the actor. */
  async modifyTokenAttribute(attribute, given, isDelta = false, isBar = true) {
    if (attribute !== "attributes.hp") return super.modifyTokenAttribute(attribute, given, isDelta, isBar);
    const { hp } = this.system.attributes;
    const value = isDelta ? given : given - hp.value - hp.temp;
    const absorbed = Math.min(hp.temp, Math.max(0, -value));
    const updates = {
      ...(absorbed && { "system.attributes.hp.temp": hp.temp - absorbed }),
      "system.attributes.hp.value": Math.min(hp.value + value + absorbed, hp.max),
    };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates);
    return allowed ? this.update(updates) : this;
  }

  async performRest({ hours = 8 } = {}) {
    const { hp, bab } = this.system.attributes;
    const options = { restoreHealth: true, restoreDailyUses: true, longTermCare: false, hours };
    const changes = { system: { attributes: { hp: { value: Math.min(hp.max, hp.value + Math.max(1, bab.total)) } } } };
    if (Hooks.call("pf1PreActorRest", this, options, changes, []) === false) return;
    await this.update(changes, { pf1: { action: "rest", restOptions: options } });
    Hooks.callAll("pf1ActorRest", this, options, changes, []);
  }

  getConditionImmunities() {
    return new Set(ids(this.system.traits.ci).flatMap((id) => (id === "paralyze" ? [id, "paralyzed"] : [id])));
  }

  async setCondition(id, enabled) {
    if (typeof enabled !== "boolean") throw new TypeError("A condition's state must be a boolean.");
    const status = CONFIG.statusEffects.find((one) => one.id === id);
    if (!status) return console.error("Unrecognized condition:", id);
    if (enabled && this.getConditionImmunities().has(id)) return;
    const effect = this.effects.find(({ statuses }) => statuses.has(id));
    // Source: the registry of conditions in 11.11.
    const statuses = !isOlder() && ["sleep", "petrified"].includes(id) ? [id, "unconscious"] : [id];
    if (!enabled) await effect?.delete();
    else if (!effect)
      await this.createEmbeddedDocuments("ActiveEffect", [{ name: status.name, img: status.img, statuses }]);
  }

  rollSavingThrow(id, options) {
    return d20Roll(this, `Saving throw (${id})`, this.system.attributes.savingThrows[id].total, options);
  }

  rollSkill(id, options) {
    return d20Roll(this, `Skill check (${id})`, this.system.skills[id].mod, options);
  }

  rollAbilityTest(id, options) {
    return d20Roll(this, `Ability test (${id})`, this.system.abilities[id].mod, options);
  }
}
