// Damage against pf2e's immunities, weaknesses and resistances. A part's properties are pf2e's own statements about it.
//
// pf2e cannot be asked what some damage would deal without dealing it. So `preview` has its entries test the damage,
// and adds them up in the order of its rules.
import { sum } from "../../rules/dice.js";
import { type Damage, totalOf } from "../../rules/hits/attack.js";
import { at } from "../data.js";
import type { Fields } from "../types.js";
import { damageRoll, type Iwr, pf2eActor, pf2eGame } from "./api.js";

export const PRECISION = "damage:component:precision";
export const MATERIAL = "damage:material:";
/** Ours, before the type of a resistance that a rune ignores. */
export const IGNORES = "ignores:";

/** A concussive weapon deals whichever of the two does better. */
const CONCUSSIVE: Record<string, string> = { piercing: "bludgeoning", bludgeoning: "piercing" };

/** The weaknesses that count once for a hit, and not once for each type of damage in it. */
const ONCE =
  /^(arcane|divine|occult|primal|(un)?holy|air|earth|metal|water|wood|plant|radiation|salt(-water)?|spells|ghost-touch)$/;

/** All of a hit's damage of one type. */
interface Instance {
  type: string;
  points: number;
  precision: number;
  materials: string[];
}

/** Bleed is left out, since pf2e would make a condition of it. */
export const isDamageType = (type: string): boolean => type !== "bleed" && !!at(CONFIG, `PF2E.damageTypes.${type}`);

const after = (prefix: string, statements: string[]): string[] =>
  statements.flatMap((statement) => (statement.startsWith(prefix) ? statement.slice(prefix.length) : []));

const propertiesOf = (damage: Damage[]): string[] => [...new Set(damage.flatMap(({ properties }) => properties))];

/** What holds for the whole hit, as pf2e's roll options. */
export const optionsOf = (damage: Damage[]): string[] =>
  propertiesOf(damage).filter((property) => !property.startsWith("damage:") && !property.startsWith(IGNORES));

function instancesOf(damage: Damage[]): Instance[] {
  const typeOf = ({ type }: Damage): string => (isDamageType(type) ? type : "untyped");
  return [...new Set(damage.map(typeOf))].map((type) => {
    const parts = damage.filter((part) => typeOf(part) === type);
    const precision = totalOf(parts.filter(({ properties }) => properties.includes(PRECISION)));
    const materials = after(MATERIAL, propertiesOf(parts)).filter((material) => /^[a-z-]+$/.test(material));
    return { type, points: totalOf(parts), precision, materials };
  });
}

const flavorOf = ({ type, materials }: Instance): string => `[${[type, ...materials].join(",")}]`;

/** The formula and the options of the roll that deals some damage. */
export function rollFor(damage: Damage[]): [string, Fields] {
  const instances = instancesOf(damage).map((instance) => {
    const { points, precision } = instance;
    return (precision ? `(${points - precision} + ${precision}[precision])` : points) + flavorOf(instance);
  });
  const properties = propertiesOf(damage);
  const concussive = properties.includes("item:trait:concussive");
  const redirect = concussive ? Object.entries(CONCUSSIVE).map(([from, to]) => ({ from, to })) : [];
  const ignore = after(IGNORES, properties).map((type) => ({ type, max: Infinity }));
  const bypass = { immunity: { ignore: [], downgrade: [], redirect }, resistance: { ignore, redirect } };
  return [`{${instances.join(",")}}`, { bypass }];
}

const descriptions = new Map<string, string[]>();

/** pf2e's statements about one type of damage. The odds ask for the same few many times over. */
function describe(instance: Instance): string[] {
  const flavor = flavorOf(instance);
  const known = descriptions.get(flavor) ?? [...(damageRoll(`{1${flavor}}`).instances[0]?.formalDescription ?? [])];
  descriptions.set(flavor, known);
  return known;
}

const isPrecision = ({ type }: Iwr): boolean => type === "precision";

/** One type of damage as it meets an actor: all that pf2e says of it, and the immunities that apply. */
function meeting(actor: Actor.Implementation, instance: Instance, damage: Damage[]) {
  const own = pf2eActor(actor);
  const { immunities } = own.attributes;
  const statements = new Set([...describe(instance), ...optionsOf(damage), ...own.getSelfRollOptions()]);
  const immune = immunities.filter((entry) => entry.type !== "critical-hits" && entry.test(statements));
  // pf2e tests a concussive weapon's other type by itself, without the weapon's material or magic.
  const bare = (type: string): Set<string> => new Set([`damage:type:${type}`, "damage:category:physical"]);
  const otherType = statements.has("item:trait:concussive") && CONCUSSIVE[instance.type];
  const other = otherType && !immunities.some((entry) => entry.test(bare(otherType))) ? bare(otherType) : null;
  const stopped =
    !own.isAffectedBy(instance.type) || immune.some((entry) => !other || !entry.test(bare(instance.type)));
  return { statements, immune, other, stopped };
}

/** Only the highest resistance counts. */
function resistedOf(actor: Actor.Implementation, instance: Instance, damage: Damage[]): number {
  const { immunities, resistances } = pf2eActor(actor).attributes;
  const { statements, immune, other } = meeting(actor, instance, damage);
  const ignored = after(IGNORES, propertiesOf(damage)).some((type) =>
    [`damage:type:${type}`, `damage:category:${type}`].some((statement) => statements.has(statement)),
  );
  const standing = ignored ? [] : resistances;
  const precision = immunities.some(isPrecision) ? 0 : instance.precision;
  const valued = (entry: Iwr, most = Infinity) => ({
    type: entry.type,
    value: Math.min(most, entry.getDoubledValue(statements)),
  });
  const [best] = [
    ...standing.filter((entry) => entry.test(statements)).map((entry) => valued(entry)),
    ...resistances.filter((entry) => precision && isPrecision(entry)).map((entry) => valued(entry, precision)),
  ].sort((a, b) => b.value - a.value);
  if (!other || (immune[0] ?? best)?.type !== instance.type) return best?.value ?? 0;
  const instead = standing.find((entry) => entry.test(other))?.getDoubledValue(statements) ?? 0;
  return immune.length ? instead : Math.min(instead, best?.value ?? 0);
}

function pointsOf(actor: Actor.Implementation, instance: Instance, damage: Damage[]): number {
  const { immunities, weaknesses } = pf2eActor(actor).attributes;
  const { statements, stopped } = meeting(actor, instance, damage);
  const blunt = immunities.find(isPrecision)?.test(new Set([...statements, PRECISION]));
  const points = instance.points - (blunt ? instance.precision : 0);
  if (stopped || points <= 0) return 0;
  const weak = weaknesses.filter((entry) =>
    isPrecision(entry) ? instance.precision > 0 : !ONCE.test(entry.type) && entry.test(statements),
  );
  return Math.max(0, points + Math.max(0, ...weak.map(({ value }) => value)) - resistedOf(actor, instance, damage));
}

function afterIwr(actor: Actor.Implementation, damage: Damage[]): number {
  const instances = instancesOf(damage);
  const once = pf2eActor(actor).attributes.weaknesses.filter(
    (entry) =>
      ONCE.test(entry.type) && instances.some((instance) => entry.test(meeting(actor, instance, damage).statements)),
  );
  return sum([...instances.map((instance) => pointsOf(actor, instance, damage)), ...once.map(({ value }) => value)]);
}

/** Standard adamantine halves any Hardness up to its own. */
const ADAMANTINE_HARDNESS = 10;

export function preview(actor: Actor.Implementation, damage: Damage[]): number {
  const resistible = damage.filter(({ direct, points }) => !direct && points > 0);
  const points = pf2eGame().settings.iwr ? afterIwr(actor, resistible) : totalOf(resistible);
  const { hardness } = pf2eActor(actor);
  const cuts = propertiesOf(resistible).includes(`${MATERIAL}adamantine`) && hardness <= ADAMANTINE_HARDNESS;
  const left = Math.max(0, points - (cuts ? Math.floor(hardness / 2) : hardness));
  return left + totalOf(damage.filter(({ direct }) => direct));
}

export function immuneTo(actor: Actor.Implementation, type: string, properties: string[] = []): boolean {
  const damage = [{ points: 1, direct: false, type, properties }];
  return pf2eGame().settings.iwr && instancesOf(damage).every((instance) => meeting(actor, instance, damage).stopped);
}
