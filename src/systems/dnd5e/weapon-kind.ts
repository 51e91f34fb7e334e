// Whether an attack is made with a weapon or with a part of the body.
// dnd5e's own weapon type cannot tell: its stat blocks call a Stone Club natural and some bites simple weapons, and a
// feature has no such type. An identifier is in English whatever the language of the name, so its words are read.
import { type Activity, item5e } from "./shapes.js";

/** Words of identifiers, by the damage that such a thing deals. */
type Words = Record<"slashing" | "piercing" | "bludgeoning", string>;

const BODY_PARTS: Words = {
  slashing: "claw rake rend scratch talon",
  piercing: "beak bite fang gore horn sting stinger tusk",
  bludgeoning: "arm fist hooves pincer pseudopod ram slam stomp tail tentacle unarmed",
};

const WEAPONS: Words = {
  slashing:
    "axe battleaxe blade chain cleaver glaive greataxe greatsword halberd handaxe longsword scimitar scythe " +
    "sickle sword whip",
  piercing:
    "bow crossbow dagger dart fork harpoon javelin knife lance longbow morningstar musket pike pistol rapier " +
    "shortbow shortsword spear trident",
  bludgeoning: "boulder club cudgel flail greatclub hammer mace maul quarterstaff rock shield sling staff warhammer",
};

/** Thrown, returning, versatile, two-handed, firearm, ammunition, loading, reload, and an NPC's gear. */
const WEAPON_PROPERTIES = ["thr", "ret", "ver", "two", "fir", "amm", "lod", "rel", "gear"];

/** The folders of core's pictures of weapons. */
const WEAPON_PICTURE = /^icons\/(weapons|equipment\/shield)\//;

/** The words of an item's base item, or else of its identifier. */
export function wordsOf(item: Item.Implementation): string[] {
  const { type, identifier } = item5e(item).system;
  return (type?.baseItem || identifier || "").split(/[-_]/);
}

function damageBy(table: Words, item: Item.Implementation): string | undefined {
  const words = wordsOf(item);
  const isNamed = (word: string): boolean => words.includes(word) || words.includes(`${word}s`);
  return Object.entries(table).find(([, known]) => known.split(" ").some(isNamed))?.[0];
}

/** The damage that such a thing usually deals, for the stat blocks that give theirs no type. Empty if unknown. */
export const usualDamageType = (item: Item.Implementation): string =>
  damageBy(WEAPONS, item) ?? damageBy(BODY_PARTS, item) ?? "";

/** Whether an item is teeth, claws or the like, which cannot be dropped or left in a wound. */
export function isNatural(item: Item.Implementation, activity?: Activity): boolean {
  const { type, system } = item5e(item);
  if (activity?.attack?.type.classification === "unarmed") return true;
  // A Dragon Claw that weighs something is carried.
  if (damageBy(BODY_PARTS, item) && !system.weight?.value) return true;
  const made =
    Boolean(system.type?.baseItem || damageBy(WEAPONS, item)) ||
    WEAPON_PROPERTIES.some((property) => system.properties?.has(property)) ||
    WEAPON_PICTURE.test(item.img ?? "");
  return !made && (type === "feat" || system.type?.value === "natural");
}
