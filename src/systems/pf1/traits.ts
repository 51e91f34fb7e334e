// pf1's lists of ids, and what they say of a creature. Version 10 keeps a list under `value` or `values`;
// version 11 keeps it plain, and prepares sets from it.
import { CONDITIONS } from "../../rules/wounds/patient.js";
import { bodyPlanFor } from "../anatomy.js";
import type { Defenses, Reduction } from "../d20/defenses.js";
import { at, listAt, numberAt, textAt, textsAt } from "../data.js";
import type { Creature } from "../types.js";
import { anatomyOf, sizeOf } from "./anatomy.js";
import { pf1Actor } from "./api.js";

const SHAPES = ["", ".value", ".values", ".types", ".base", ".standard", ".total"];

/** The ids in a list of any of pf1's shapes. */
export const idsAt = (data: unknown, path: string): string[] => [
  ...new Set(SHAPES.flatMap((shape) => textsAt(data, path + shape))),
];

export const itemsOf = (actor: Actor.Implementation, type: string): Item.Implementation[] =>
  actor.items.filter((item) => item.type === type);

/** The worn or wielded items of one type. */
export const equipped = (actor: Actor.Implementation, type: string): Item.Implementation[] =>
  itemsOf(actor, type).filter((item) => at(item, "system.equipped") === true);

/** The id of the compendium entry that an item came from, which stands in for the identifier that pf1 lacks. */
export function entryOf(item: Item.Implementation): string {
  const source = textAt(item, "_stats.compendiumSource") || textAt(item, "flags.core.sourceId");
  return source.slice(source.lastIndexOf(".") + 1);
}

/** The compendium's Swarm Attack is all that marks pf1's own swarm. */
const isSwarmAttack = (item: Item.Implementation): boolean => entryOf(item) === "qP52Vv8OelEql6Oq";

/** A creature's types and subtypes, in lower case. One without a race has the type of its racial Hit Dice. */
export function kindsOf(actor: Actor.Implementation): string[] {
  const [race] = itemsOf(actor, "race");
  const hitDice = race ? [] : itemsOf(actor, "class").filter((item) => textAt(item, "system.subType") === "racial");
  const kinds = [
    textAt(race, "system.creatureType"),
    ...hitDice.map((item) => textAt(item, "system.tag")),
    ...(itemsOf(actor, "attack").some(isSwarmAttack) ? ["swarm"] : []),
    ...idsAt(race, "system.subTypes"),
    ...idsAt(actor, "system.traits.creatureTypes"),
    ...idsAt(actor, "system.traits.creatureSubtypes"),
  ];
  return kinds.map((kind) => kind.toLowerCase());
}

const ARMOR: Record<string, Creature["armor"]> = { lightArmor: "light", mediumArmor: "medium", heavyArmor: "heavy" };

export function creature(actor: Actor.Implementation): Creature {
  const kinds = kindsOf(actor);
  const is = (...list: string[]): boolean => list.some((kind) => kinds.includes(kind));
  const armorItem = equipped(actor, "equipment").find((item) => textAt(item, "system.subType") === "armor") ?? null;
  const hide = (numberAt(actor, "system.ac.natural.total") ?? 0) > 0;
  const immunities = pf1Actor(actor).getConditionImmunities();
  return {
    body: bodyPlanFor(anatomyOf(actor, kinds, idsAt(actor, "system.traits.languages"))),
    size: sizeOf(actor),
    armor: hide ? "heavy" : (ARMOR[textAt(armorItem, "system.equipmentSubtype")] ?? "none"),
    armorItem,
    bloodless: is("undead", "construct", "ooze", "elemental", "plant"),
    immuneToCriticals: is("ooze", "elemental", "swarm", "incorporeal"),
    immuneToConditions: CONDITIONS.filter((condition) => immunities.has(condition)),
    npc: textAt(actor, "type") === "npc",
  };
}

/** What a material counts as, or what a GM types for an id. */
const SAME_AS: Record<string, string> = {
  alchemicalsilver: "silver",
  mithral: "silver",
  silversheen: "silver",
  sunsilver: "silver",
  nexavaransteel: "coldiron",
  electricity: "electric",
};

/** One spelling for a damage type, a material or an alignment, whether picked from a list or typed. */
export function quality(text: string): string {
  const word = text.toLowerCase().replace(/[^a-z]/g, "");
  return SAME_AS[word] ?? word;
}

/** The entries of `dr` or `eres`: those picked from the list, and those typed, such as "10/cold iron and good". */
function amounts(actor: Actor.Implementation, trait: string): Reduction[] {
  const picked = listAt(actor, `system.traits.${trait}.value`).map((entry) => ({
    amount: numberAt(entry, "amount") ?? 0,
    bypass: textsAt(entry, "types"),
    needsAll: at(entry, "operator") === false,
  }));
  const typed = textAt(actor, `system.traits.${trait}.custom`)
    .split(/[;,]/)
    .map((entry) => ({
      amount: Number(/\d+/.exec(entry)?.[0] ?? 0),
      bypass: entry.replace(/^\s*dr\b/i, "").split(/ (?:and|or) /i),
      needsAll: / and /i.test(entry),
    }));
  return [...picked, ...typed].map((entry) => ({ ...entry, bypass: entry.bypass.map(quality).filter(Boolean) }));
}

export function defenses(actor: Actor.Implementation): Defenses {
  return {
    immune: idsAt(actor, "system.traits.di"),
    vulnerable: idsAt(actor, "system.traits.dv"),
    resistances: amounts(actor, "eres").flatMap(({ amount, bypass }) => bypass.map((type) => ({ type, amount }))),
    reductions: amounts(actor, "dr"),
  };
}
