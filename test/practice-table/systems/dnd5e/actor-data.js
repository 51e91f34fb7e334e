// An actor's numbers, before and after its effects.
// Source: module/data/actor/{character,npc,vehicle}.mjs and module/data/actor/templates/.
import { classesOf, classHitPoints, scaleValues } from "./advancement.js";
import { prepareArmorClass } from "./armor-class.js";
import { ATTACK_KINDS, DND5E, hasNumericSpeeds, isV6, simplifyBonus, SPEEDS } from "./config.js";

const byKey = (keys, make) => Object.fromEntries(keys.map((key) => [key, make()]));
const speedsIn = (movement) => (isV6() ? movement.speeds : movement);

/** 5.0 stores the legendary uses that are left, and later versions those that are spent. */
const storedUses = () => (game.system.version.startsWith("5.0.") ? "value" : "spent");

/** What dnd5e's schema fills in. */
function defaultsFor(type) {
  const bonus = () => ({ bonus: "" });
  const speeds = byKey(SPEEDS, () => null);
  const calculation = isV6() ? { calc: "", calcs: ["unarmored", "armored"], formulas: [] } : { calc: "default" };
  return {
    abilities: byKey(Object.keys(DND5E.abilities), () => ({ value: 10, proficient: 0, bonuses: { save: "" } })),
    attributes: {
      ac: { ...calculation, flat: null, formula: "", bonus: "" },
      hp: { value: 0, max: null, temp: null, tempmax: 0, bonuses: { level: "", overall: "" } },
      movement: { units: null, bonus: "", ...(isV6() ? { speeds } : speeds) },
      ...(type !== "vehicle" && { death: { success: 0, failure: 0 } }),
      spellcasting: "",
      spell: {},
    },
    details: { ...(type === "npc" && { cr: 1 }), ...(type !== "vehicle" && { type: { value: "humanoid" } }) },
    traits: {
      size: "med",
      dm: { amount: {}, bypasses: [] },
      ...byKey(["di", "dr", "dv", "ci", "weaponProf"], () => ({ value: [], bypasses: [] })),
    },
    ...(type === "npc" && { resources: byKey(["legact", "legres"], () => ({ max: 0, [storedUses()]: 0 })) }),
    ...(type !== "vehicle" && { skills: { med: { value: 0, bonuses: { check: "" } } } }),
    ...(isV6()
      ? {
          rolls: { attack: byKey(ATTACK_KINDS, bonus), damage: byKey(ATTACK_KINDS, bonus), ability: { save: bonus() } },
        }
      : { bonuses: { ...byKey(ATTACK_KINDS, () => ({ attack: "", damage: "" })), abilities: { save: "" } } }),
  };
}

/** By level, or by an NPC's challenge rating. A summoned creature has none, and takes its summoner's. */
function proficiencyOf({ type, system: { details } }) {
  if (type === "vehicle" || details.cr === null) return 0;
  return Math.floor(((type === "npc" ? Math.max(details.cr, details.level, 1) : details.level) + 7) / 4);
}

export function prepareBase(actor) {
  const { system } = actor;
  Object.assign(system, foundry.utils.mergeObject(defaultsFor(actor.type), structuredClone(actor._source.system)));
  for (const trait of Object.values(system.traits)) {
    for (const key of ["value", "bypasses"]) if (Array.isArray(trait?.[key])) trait[key] = new Set(trait[key]);
  }
  system.details.level = classesOf(actor).reduce((total, item) => total + item.system.levels, 0);
  system.attributes.prof = proficiencyOf(actor);
}

/** What the items give, before any effect: scale values, and a species' speeds and creature type. */
export function prepareEmbedded(actor) {
  const { attributes, details } = actor.system;
  const { movement } = attributes;
  actor.system.scale = scaleValues(actor);
  const race = actor.items.find(({ id }) => id === details.race);
  if (race) Object.assign(details, { race, type: race.system.type });

  const [own, given] = [speedsIn(movement), race ? speedsIn(race.system.movement) : {}];
  for (const kind of SPEEDS) {
    const speed = (actor.type === "npc" ? given[kind] || own[kind] : own[kind] || given[kind]) || 0;
    own[kind] = hasNumericSpeeds() ? Number(speed) : speed && String(speed);
  }
  movement.units ??= race?.system.movement.units ?? (game.settings.get("dnd5e", "metricLengthUnits") ? "m" : "ft");
}

export const saveBonusOf = (system) => (isV6() ? system.rolls.ability.save.bonus : system.bonuses.abilities.save);

function prepareAbilities({ system, flags }, data) {
  const { abilities, attributes, skills } = system;
  for (const ability of Object.values(abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
  for (const ability of Object.values(abilities)) {
    if (flags.dnd5e?.diamondSoul) ability.proficient = 1;
    const bonus = simplifyBonus(ability.bonuses.save, data) + simplifyBonus(saveBonusOf(system), data);
    ability.save = { value: ability.mod + ability.proficient * attributes.prof + bonus };
  }
  attributes.spell.mod = abilities[attributes.spellcasting]?.mod ?? 0;
  if (!skills) return;
  const { med } = skills;
  const trained = Math.floor((med.value || (flags.dnd5e?.jackOfAllTrades ? 0.5 : 0)) * attributes.prof);
  med.total = abilities[med.ability || "wis"].mod + trained + simplifyBonus(med.bonuses.check, data);
}

function prepareMovement(actor, data) {
  const { abilities, attributes } = actor.system;
  const { movement, ac } = attributes;
  const speeds = speedsIn(movement);
  const stopped = ["paralyzed", "unconscious"].some((status) => actor.statuses.has(status));
  // From 6.0, armour that is too heavy for its wearer costs 10 ft.
  const burdened = isV6() && ac.equippedArmor?.system.strength > abilities.str.value;
  const reduction = burdened ? 10 / DND5E.movementUnits[movement.units].conversion : 0;
  for (const kind of SPEEDS) {
    const grounded = stopped || (kind !== "walk" && actor.statuses.has("prone"));
    speeds[kind] = grounded ? 0 : Math.max(0, simplifyBonus(speeds[kind], data));
    if (kind === "walk") movement.speed = speeds.walk;
  }
  for (const kind of SPEEDS) {
    const speed = Math.max(0, speeds[kind] - reduction);
    speeds[kind] = speed && Math.max(0, speed + simplifyBonus(movement.bonus, data));
  }
}

/** A character's maximum comes from its classes, unless one is stored. An NPC's classes add to its own. */
function prepareHitPoints(actor, data) {
  const { abilities, attributes, details } = actor.system;
  const { hp } = attributes;
  const fromClasses = classHitPoints(actor, abilities.con.mod);
  if (actor.type !== "character") hp.max += fromClasses;
  else if (hp.max === null) {
    hp.max =
      fromClasses + simplifyBonus(hp.bonuses.level, data) * details.level + simplifyBonus(hp.bonuses.overall, data);
  }
  hp.effectiveMax = Math.max(hp.max + (hp.tempmax ?? 0), 0);
  hp.value = Math.min(hp.value, hp.effectiveMax);
  hp.damage = hp.effectiveMax - hp.value;
}

/** Spell slots are as the actor stores them: those that its classes give are not modelled. */
function prepareResources({ system: { resources = {}, spells = {} } }) {
  for (const uses of [resources.legact, resources.legres]) {
    if (uses && storedUses() === "spent") uses.value = Math.min(Math.max(uses.max - uses.spent, 0), uses.max);
  }
  for (const [key, slot] of Object.entries(spells)) if (key.startsWith("spell")) slot.level = Number(key.slice(5));
}

export function prepareDerived(actor) {
  const { traits } = actor.system;
  const data = actor.getRollData();
  prepareAbilities(actor, data);
  prepareArmorClass(actor, data);
  prepareMovement(actor, data);
  prepareResources(actor);
  for (const condition of traits.ci.value) actor.statuses.delete(condition);
  // An immunity removes the same resistance, even where a magic weapon gets past the immunity.
  if (traits.dr.value.has("ALL")) traits.dr.value = new Set(["ALL"]);
  for (const type of traits.di.value.has("ALL") ? [...traits.dr.value] : traits.di.value) traits.dr.value.delete(type);
  prepareHitPoints(actor, data);
}
