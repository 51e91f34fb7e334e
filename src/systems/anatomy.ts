// Chooses a body plan from what a game system records about a creature. No name is read, since it may be translated.

export interface Anatomy {
  /** Its types and subtypes as the system's ids, in lower case: `beast`, `magicalbeast`, `swarm`. */
  kinds: string[];
  /** Medium is 0, Small -1 and Large 1. */
  size: number;
  /** In any one unit, as on its sheet before wounds. */
  speeds: Partial<Record<"walk" | "fly" | "swim" | "climb", number | null>>;
  /** The ids of its natural attacks, as English words such as `bite` or `tail-stinger`. */
  attacks: string[];
  /** The ids of its other features, such as `web-walker`. `poison` marks a poisonous attack. */
  features: string[];
  /** It carries a weapon that somebody made. */
  armed: boolean;
  speaks: boolean;
  /** It flies without wings. */
  hovers?: boolean;
  /** It cannot be knocked down. */
  neverProne?: boolean;
  /** The system marks it as walking on four legs or more. */
  fourLegs?: boolean;
  /** The system marks it as long, not tall. */
  long?: boolean;
}

/** The size categories by the ids that dnd5e and pf2e share. */
export const SIZES: Partial<Record<string, number>> = { tiny: -2, sm: -1, med: 0, lg: 1, huge: 2, grg: 3 };

type Plan = "biped" | "quadruped" | "winged" | "avian" | "serpentine" | "manyLegged" | "formless";

const PEOPLE = ["humanoid", "monstroushumanoid", "giant"];
/** The types whose members are built like animals unless something says otherwise. The rest are built like people. */
const ANIMALS = ["beast", "animal", "magicalbeast", "vermin", "monstrosity", "aberration", "dragon"];

/** An anatomy with the questions that the rules below ask of it. */
interface Facts extends Anatomy {
  is: (...kinds: string[]) => boolean;
  attacksWith: (id: RegExp) => boolean;
  attacksOnlyWith: (id: RegExp) => boolean;
  /** Among its attacks and features. */
  has: (id: RegExp) => boolean;
  walk: number;
  /** By wings. */
  fly: number;
  swim: number;
  climb: number;
}

function factsOf(anatomy: Anatomy): Facts {
  const { kinds, attacks, features, speeds, hovers } = anatomy;
  return {
    ...anatomy,
    is: (...list) => list.some((kind) => kinds.includes(kind)),
    attacksWith: (id) => attacks.some((attack) => id.test(attack)),
    attacksOnlyWith: (id) => attacks.length > 0 && attacks.every((attack) => id.test(attack)),
    has: (id) => [...attacks, ...features].some((one) => id.test(one)),
    walk: speeds.walk ?? 0,
    fly: hovers ? 0 : (speeds.fly ?? 0),
    swim: speeds.swim ?? 0,
    climb: speeds.climb ?? 0,
  };
}

function isFormless({ is, has, attacksWith, neverProne, speaks, walk, size }: Facts): boolean {
  if (is("swarm", "ooze") || attacksWith(/pseudopod/)) return true;
  // Ghosts and genies cannot fall either, but keep a person's shape.
  if (neverProne && (is("elemental", "aberration", "monstrosity") || size < -1)) return !has(/spellcasting/);
  if (is("plant")) return !speaks && size !== 1;
  // An animated object, unless it has arms to strike with.
  return is("construct") && walk <= 10 && !attacksWith(/slam|fist|claw/);
}

function hasHands({ is, has, attacksWith, armed, speaks, size, fly, fourLegs, long }: Facts): boolean {
  if (is(...PEOPLE) || armed || attacksWith(/club|cudgel|harpoon|spear|sword/)) return true;
  if (fourLegs || long) return false;
  if (attacksWith(/\bfists?\b/) || (is(...ANIMALS) && attacksWith(/^slams?$/) && size <= 1)) return true;
  return speaks && size <= 0 && (is("monstrosity") ? !has(/^bite/) : is("dragon") && !fly);
}

/** A talking serpent, such as a naga. */
const isNaga = ({ has, attacksWith, speaks, size, fly }: Facts): boolean =>
  speaks && size > 0 && !fly && has(/^poison$/) && attacksWith(/^bite/) && !attacksWith(/claw|slam|rend|tail/);

/** Whether a fiend, an undead or the like has an animal's shape all the same. */
function isShapedLikeAnimal(facts: Facts): boolean {
  const { has, attacksWith, attacksOnlyWith, speaks, size, walk, fly, fourLegs, long } = facts;
  if (fourLegs || long || has(/constrict|\broar\b/) || isNaga(facts)) return true;
  if (attacksWith(/\bhoo[fv]/) || attacksOnlyWith(/^(gore|ram)$/)) return size > 0 || !speaks;
  const isHound = attacksOnlyWith(/^bite/) && !fly && walk >= (speaks ? 50 : 40);
  const isBird = walk > 0 && walk <= 10 && fly >= 6 * walk;
  return isHound || isBird;
}

function hasManyLegs(facts: Facts): boolean {
  const { is, has, attacksWith, attacksOnlyWith, walk, swim, climb, fly, speaks } = facts;
  if (has(/\bweb\b|pincer|\bink\b/) || (is("vermin") && walk + fly > 0)) return true;
  if (is("dragon") || speaks) return false;
  const isCrab = attacksOnlyWith(/^claw/) && swim > 0 && has(/amphibious/);
  const isCentipede = has(/^poison$/) && climb > 0 && !swim;
  return attacksWith(/^sting$/) || isCrab || isCentipede;
}

function hasNoLegs(facts: Facts): boolean {
  const { is, has, attacksWith, attacksOnlyWith, walk, swim, fly, fourLegs } = facts;
  if (fourLegs || is("dragon") || attacksWith(/claw|talon|rend/)) return false;
  const isFish = swim > 0 && walk <= 10 && !fly;
  const isViper = attacksOnlyWith(/^bite/) && has(/^poison$/) && swim > 0 && swim === walk && !has(/leap/);
  return isFish || isViper || isNaga(facts) || has(/constrict|tunneler|^tentacles$/);
}

function animalPlan(facts: Facts): Plan {
  const { is, attacksWith, attacksOnlyWith, fly, size, walk, fourLegs } = facts;
  if (hasManyLegs(facts)) return "manyLegged";
  if (hasNoLegs(facts)) return "serpentine";
  if (fourLegs) return fly ? "winged" : "quadruped";
  if (!fly) return attacksOnlyWith(/beak/) ? "avian" : "quadruped";
  // A wyvern is the one large dragon with a sting.
  if (is("dragon")) return size > 0 && attacksWith(/sting/) ? "avian" : "winged";
  return walk > 20 ? "winged" : "avian";
}

/** The id of the built-in plan that fits best. */
export function bodyPlanFor(anatomy: Anatomy): Plan {
  const facts = factsOf(anatomy);
  if (isFormless(facts)) return "formless";
  if (hasHands(facts)) return "biped";
  return facts.is(...ANIMALS) || isShapedLikeAnimal(facts) ? animalPlan(facts) : "biped";
}
