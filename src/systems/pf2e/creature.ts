// What pf2e says of a creature: its numbers, its body, and what its level does to our DCs.
import { CONDITIONS } from "../../rules/wounds/patient.js";
import { SIZES } from "../anatomy.js";
import { at, numberAt, textAt } from "../data.js";
import type { Creature, Stat } from "../types.js";
import { isItem, pf2eActor, pf2eGame } from "./api.js";
import { bodyOf } from "./anatomy.js";
import { slugOf } from "./conditions.js";
import { dcShiftAt } from "./level.js";
import { speedOf } from "./speeds.js";

const ARMOR: Record<string, Creature["armor"]> = {
  light: "light",
  medium: "medium",
  heavy: "heavy",
  "light-barding": "light",
  "heavy-barding": "heavy",
};

/** The statistic that each of our checks rolls. */
export const STATISTICS = { fort: "fortitude", reflex: "reflex", treatInjury: "medicine", strength: "athletics" };

/** The ranks of surgery for each of proficiency, so that a master counts as a specialist. */
const RANKS = 4;

/** pf2e has modifiers and no scores. */
function scoreOf(actor: Actor.Implementation, attribute: string): number | null {
  const modifier = numberAt(actor, `system.abilities.${attribute}.mod`);
  return modifier === null ? null : Math.max(1, 10 + 2 * modifier);
}

export function stat(actor: Actor.Implementation, id: Stat): number | null {
  const own = pf2eActor(actor);
  switch (id) {
    case "str":
    case "con":
      return scoreOf(actor, id);
    case "defense":
      return numberAt(actor, "armorClass.value");
    case "fort":
    case "reflex":
    case "treatInjury":
      return own.getStatistic(STATISTICS[id])?.mod ?? null;
    case "surgeryRanks":
      return own.getStatistic("medicine") && RANKS * (own.getStatistic("medicine")?.rank ?? 0);
    case "speed":
      return speedOf(actor, "land", true);
    case "wealth":
    case "luck":
    case "rep":
    case "repArmor":
    case "size":
      return null;
  }
}

const BLEED = new Set(["damage", "damage:type:bleed", "damage:category:physical", "damage:category:persistent"]);

export function creature(actor: Actor.Implementation): Creature {
  const own = pf2eActor(actor);
  const immunities = pf2eGame().settings.iwr ? own.attributes.immunities : [];
  const worn = at(actor, "wornArmor");
  const size = SIZES[own.size] ?? 0;
  return {
    body: bodyOf(actor, size),
    size,
    armor: ARMOR[textAt(worn, "system.category")] ?? "none",
    armorItem: isItem(worn) ? worn : null,
    bloodless: !own.isAffectedBy("bleed") || immunities.some((immunity) => immunity.test(BLEED)),
    immuneToCriticals: immunities.some(({ type }) => type === "critical-hits"),
    immuneToConditions: CONDITIONS.filter((condition) => condition !== "dead" && own.isImmuneTo(slugOf(condition))),
    npc: own.type !== "character" && own.type !== "familiar",
    ...(own.type === "character" && { atZero: "dying" }),
    dcShift: dcShiftAt(own.level, !!at(game, "pf2e.settings.variants.pwol.enabled")),
  };
}
