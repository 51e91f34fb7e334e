// After pf2e's actor/data/iwr.ts and system/damage/iwr.ts. Of the redirections, only a concussive weapon's is modelled.
import { CATEGORIES, CONDITION_ICONS, DAMAGE_TYPES, MATERIALS, TRADITIONS } from "./config.js";

const TRAITS = ["air", "alchemical", "earth", "metal", "radiation", "water", "wood"];
const ONCE = [...TRADITIONS, "air", "earth", "ghost-touch", "holy", "metal", "radiation", "unholy", "water", "wood"];
const SAME_AS = { silver: "dawnsilver" };

/** Whether some statements are about one kind of thing. */
function describes(type, statements) {
  const has = (...options) => options.some((option) => statements.has(option));
  if (type === "all-damage") return has("damage");
  if (type === "magical")
    return has("item:magical", ...["magical", ...TRADITIONS].map((one) => `origin:action:trait:${one}`));
  if (type === "non-magical") return !has("item:magical");
  if (type === "precision") return has("damage:component:precision");
  if (type === "ghost-touch") return has("item:rune:property:ghost-touch");
  if (type === "axe-vulnerability") return has("item:group:axe");
  if (type === "unarmed-attacks") return has("item:category:unarmed");
  if (TRAITS.includes(type)) return has(`item:trait:${type}`);
  if (["holy", "unholy", ...TRADITIONS].includes(type)) return has(`item:trait:${type}`, `origin:action:trait:${type}`);
  if (type in CATEGORIES) return has(`damage:category:${type}`);
  if (DAMAGE_TYPES.includes(type)) return has(`damage:type:${type}`);
  if (MATERIALS.includes(type)) return has(`damage:material:${type}`, `damage:material:${SAME_AS[type]}`);
  return type in CONDITION_ICONS && has("item:type:condition") && has(`item:slug:${type}`);
}

/** An immunity, a weakness or a resistance. */
export class Iwr {
  constructor({ type, value, exceptions = [], doubleVs = [] }) {
    Object.assign(this, { type, value, exceptions, doubleVs });
  }

  test(given) {
    const statements = new Set(given);
    return describes(this.type, statements) && !this.exceptions.some((type) => describes(type, statements));
  }

  getDoubledValue(statements) {
    const doubled = this.doubleVs.length > 0 && this.doubleVs.every((type) => describes(type, statements));
    return this.value * (doubled ? 2 : 1);
  }
}

export function describeType(type) {
  const category = Object.keys(CATEGORIES).find((key) => CATEGORIES[key].includes(type));
  return [`damage:type:${type}`, ...(category ? [`damage:category:${category}`] : [])];
}

const highest = (entries) => entries.reduce((best, entry) => (!best || entry.value > best.value ? entry : best), null);

/** What is left of one instance; null where the actor is immune to all of it. */
function afterEntries(actor, instance, roll, options) {
  const { immunities, weaknesses, resistances } = actor.attributes;
  const { ignore = [], redirect = [] } = roll.options.bypass?.resistance ?? {};
  const statements = new Set([...instance.formalDescription, ...options]);
  const stops = (type) => immunities.some((entry) => entry.test(describeType(type)));
  const immune = immunities.filter((entry) => entry.type !== "critical-hits" && entry.test(statements));
  const evaded = (entry) => redirect.some(({ from, to }) => entry.test(describeType(from)) && !stops(to));
  if (!actor.isAffectedBy(instance.type) || !immune.every(evaded)) return null;

  const undoubled = roll.options.degreeOfSuccess === 3 && immunities.some(({ type }) => type === "critical-hits");
  const precision = Math.floor(instance.componentTotal("precision") / (undoubled ? 2 : 1));
  const blunt = immunities.find(({ type }) => type === "precision");
  const lost = blunt?.test([...statements, "damage:component:precision"]) ? precision : 0;
  const points = (undoubled ? instance.critImmuneTotal : instance.total) - lost;
  if (points <= 0) return 0;

  const toPrecision = ({ type }) => type === "precision" && precision > 0;
  const weak = weaknesses.filter(
    (entry) => toPrecision(entry) || (!ONCE.includes(entry.type) && entry.test(statements)),
  );
  const ignored = ignore.some((entry) => new Iwr(entry).test(statements));
  const valued = resistances.map((entry) => ({ entry, type: entry.type, value: entry.getDoubledValue(statements) }));
  const standing = ignored ? [] : valued;
  const best = highest([
    ...standing.filter(({ entry, type }) => entry.test(statements) && !immune.some((other) => other.type === type)),
    ...valued
      .filter((one) => toPrecision(one) && !blunt)
      .map((one) => ({ ...one, value: Math.min(one.value, precision) })),
  ]);
  const way = redirect.find(({ from, to }) => from === (immune[0] ?? best)?.type && !stops(to));
  const other = way && (standing.find(({ entry }) => entry.test(describeType(way.to)))?.value ?? 0);
  const resisted = way && (immune[0] || other < best.value) ? other : (best?.value ?? 0);
  return Math.max(0, points + (highest(weak)?.value ?? 0) - resisted);
}

export function applyIWR(actor, roll, options) {
  if (actor.isDead) return { finalDamage: 0, persistent: [] };
  const { instances } = roll;
  if (!game.pf2e.settings.iwr)
    return { finalDamage: roll.total, persistent: instances.filter((one) => one.persistent) };
  const left = instances.map((instance) => afterEntries(actor, instance, roll, options));
  const once = actor.attributes.weaknesses.filter(
    (entry) => ONCE.includes(entry.type) && instances.some((one) => entry.test([...one.formalDescription, ...options])),
  );
  return {
    finalDamage: [...left, ...once.map(({ value }) => value)].reduce((sum, points) => sum + points, 0),
    persistent: instances.filter((one, index) => one.persistent && left[index] !== null),
  };
}
