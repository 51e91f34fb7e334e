// A Strike's damage formulas, after pf2e's system/damage/weapon.ts and formula.ts.
import { MATERIALS } from "./config.js";
import { modifiersFor, rulesFor, stacked } from "./modifiers.js";

/** The property runes that are modelled. `critical` is true for a critical only, false for never doubled. */
const RUNES = {
  flaming: [
    { type: "fire", count: 1, faces: 6 },
    { type: "fire", count: 1, faces: 10, category: "persistent", critical: true },
  ],
  frost: [{ type: "cold", count: 1, faces: 6 }],
  shock: [{ type: "electricity", count: 1, faces: 6 }],
  wounding: [{ type: "bleed", count: 1, faces: 6, category: "persistent" }],
};

const facesOf = (die) => Number(die.slice(1));

/** An NPC's attack lists its damage as text. */
export function npcTerms(item) {
  return Object.values(item.system.damageRolls ?? {}).map(({ damage, damageType: type, category }) => {
    const [, count, faces, flat] = /^(?:(\d+)d(\d+))?\s*([+-]?\s*\d+)?$/.exec(damage.trim());
    const dice = count ? { count: Number(count), faces: Number(faces) } : {};
    return {
      type,
      ...dice,
      flat: Number(flat?.replace(/\s/g, "") ?? 0),
      category: type === "bleed" ? "persistent" : category,
    };
  });
}

function weaponTerms(item) {
  const { damage, runes, equipped } = item.system;
  const strength = item.actor.system.abilities.str.mod;
  const drawn = item.traits.has("propulsive") ? Math.min(strength, Math.floor(strength / 2)) : 0;
  const twoHand = equipped.handsHeld === 2 && [...item.traits].find((trait) => trait.startsWith("two-hand-"));
  const die = twoHand ? twoHand.split("-").at(-1) : damage.die;
  const flat = item.isMelee || item.isThrown ? strength : drawn;
  // Without a die, as for some bombs, the number of dice is the damage.
  const dice = die ? { count: damage.dice + (runes?.striking ?? 0), faces: facesOf(die), flat } : { flat: damage.dice };
  const base = { type: damage.damageType, ...dice };
  return [base, ...(runes?.property ?? []).flatMap((rune) => RUNES[rune] ?? [])];
}

function traitTerms(item, type) {
  const striking = item.system.runes?.striking ?? 0;
  return [...item.traits].flatMap((trait) => {
    const [, kind, count, faces] = /^(deadly|fatal)-(\d?)d(\d+)$/.exec(trait) ?? [];
    const times = kind === "deadly" ? Math.max(1, striking) : 1;
    return kind
      ? { type, count: (Number(count) || 1) * times, faces: Number(faces), critical: true, fatal: kind === "fatal" }
      : [];
  });
}

const enclosed = (text) => (/[-+*]/.test(text) ? `(${text})` : text);

function simple(terms, doubleDice) {
  const sizes = [...new Set(terms.flatMap(({ faces }) => faces ?? []))].sort((a, b) => b - a);
  const add = (list, key) => list.reduce((sum, term) => sum + (term[key] ?? 0), 0);
  const dice = sizes.map((faces) => {
    const count = add(
      terms.filter((term) => term.faces === faces),
      "count",
    );
    return doubleDice ? `${2 * count}d${faces}[doubled]` : `${count}d${faces}`;
  });
  const flat = add(terms, "flat");
  return [dice.join(" + "), flat && `${doubleDice ? "2 * " : ""}${Math.abs(flat)}`]
    .filter(Boolean)
    .join(flat > 0 ? " + " : " - ");
}

function byCategory(terms, doubleDice = false) {
  const [precise, rest] = [true, false].map((wanted) =>
    simple(
      terms.filter(({ category }) => (category === "precision") === wanted),
      doubleDice,
    ),
  );
  const flavored = precise && (precise.endsWith("]") ? `(${precise})[precision]` : `${enclosed(precise)}[precision]`);
  return [rest, flavored].filter(Boolean).join(" + ");
}

function instance(terms, critical) {
  if (!critical) return byCategory(terms.filter((term) => term.critical !== true));
  const doubleDice = game.settings.get(game.system.id, "critRule") === "doubledice";
  const doubled = byCategory(
    terms.filter((term) => (term.critical ?? null) === null),
    doubleDice,
  );
  const added = byCategory(terms.filter((term) => (term.critical ?? null) !== null));
  return [doubled && (doubleDice ? doubled : `2 * ${enclosed(doubled)}`), added].filter(Boolean).join(" + ");
}

export function formulaOf([base, ...others], materials, critical) {
  const fatal = critical && others.find((term) => term.fatal);
  const terms = [{ ...base, faces: fatal ? fatal.faces : base.faces }, ...others];
  const instances = [false, true].flatMap((persistent) =>
    [...new Set(terms.map(({ type }) => type))].flatMap((type) => {
      const own = terms.filter((term) => term.type === type && (term.category === "persistent") === persistent);
      const sum = instance(own, critical);
      const flavor = [type, persistent ? "persistent" : [], type === base.type ? materials : []].flat();
      return sum ? `${enclosed(sum)}[${flavor}]` : [];
    }),
  );
  return `{${instances}}`;
}

/** What pf2e keeps on a damage roll as `options.damage.damage`. */
export function damageData(item, options) {
  const own = item.type === "melee" ? npcTerms(item) : weaponTerms(item);
  const { type } = own[0];
  const domains = ["damage", "strike-damage", `${item.id}-damage`];
  const dice = rulesFor(item.actor, "DamageDice", domains, options).filter(
    ({ diceNumber }) => typeof diceNumber === "number",
  );
  const flats = stacked(modifiersFor(item.actor, domains, options)).filter(({ enabled }) => enabled);
  const terms = [
    ...own,
    ...traitTerms(item, type),
    ...dice.map((rule) => ({
      ...rule,
      type: rule.damageType ?? type,
      count: rule.diceNumber,
      faces: facesOf(rule.dieSize),
    })),
    ...flats.map((one) => ({ type: one.damageType ?? type, flat: one.modifier, category: one.damageCategory })),
  ];
  const materials = MATERIALS.filter(
    (material) => item.traits.has(material) || item.system.material?.type === material,
  );
  const both = [
    { from: "piercing", to: "bludgeoning" },
    { from: "bludgeoning", to: "piercing" },
  ];
  const redirect = item.traits.has("concussive") ? both : [];
  return {
    formula: { success: formulaOf(terms, materials, false), criticalSuccess: formulaOf(terms, materials, true) },
    bypass: { immunity: { ignore: [], downgrade: [], redirect }, resistance: { ignore: [], redirect } },
  };
}
