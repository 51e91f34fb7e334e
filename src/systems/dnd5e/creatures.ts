// What dnd5e says about an actor's body, numbers and conditions.
import { tidyLength } from "../../foundry/units.js";
import { type Condition, CONDITIONS } from "../../rules/wounds/patient.js";
import type { Creature, ResistanceUses, Stat } from "../types.js";
import { planOf, sizeOf } from "./anatomy.js";
import { atZeroOf } from "./downed.js";
import { actor5e, config5e, feetPer, item5e } from "./shapes.js";

const BLOODLESS = ["undead", "construct", "ooze", "elemental", "plant"];
const ARMOR: Partial<Record<string, Creature["armor"]>> = {
  light: "light",
  medium: "medium",
  heavy: "heavy",
  natural: "heavy",
};

export const statusOf = (condition: Condition): string => (condition === "blind" ? "blinded" : condition);

export function stat(actor: Actor.Implementation, id: Stat): number | null {
  const { abilities, attributes, skills } = actor5e(actor).system;
  const movement = attributes?.movement;
  const numbers: Partial<Record<Stat, number>> = {
    str: abilities?.str?.value,
    con: abilities?.con?.value,
    defense: attributes?.ac?.value,
    fort: abilities?.con?.save?.value,
    reflex: abilities?.dex?.save?.value,
    treatInjury: skills?.med?.total,
    speed: movement && tidyLength(Number((movement.speeds ?? movement).walk ?? 0) * feetPer(movement.units)),
  };
  return numbers[id] ?? null;
}

export function creature(actor: Actor.Implementation): Creature {
  const { type, system } = actor5e(actor);
  const kind = system.details?.type?.value ?? "";
  const weightOf = (item: Item.Implementation): Creature["armor"] | undefined => {
    const { type: itemType, system: worn } = item5e(item);
    return itemType === "equipment" && worn.equipped ? ARMOR[worn.type?.value ?? ""] : undefined;
  };
  // `actor.armor` is unset under a flat or natural AC, even while armour is worn.
  const armorItem = actor.items.find((item) => weightOf(item) !== undefined) ?? null;
  // Some stat blocks mark an AC as natural although Dexterity alone explains it.
  const ac = system.attributes?.ac;
  const hide = ac?.calc === "natural" && (ac.flat ?? 0) > 10 + (system.abilities?.dex?.mod ?? 0);
  const legendary = !!system.resources?.legact?.max || !!system.resources?.legres?.max;
  const atZero = atZeroOf(actor);
  const adamantine = armorItem && item5e(armorItem).system.properties?.has("ada");
  // A swarm has no limb or organ to lose, but dnd5e's critical still counts against it.
  const onCritical = adamantine ? "ordinary" : system.details?.type?.swarm ? "doubleDice" : undefined;
  return {
    body: planOf(actor._source),
    size: sizeOf(actor),
    armor: (armorItem && weightOf(armorItem)) ?? (hide ? "heavy" : "none"),
    armorItem,
    bloodless: type === "vehicle" || BLOODLESS.includes(kind),
    immuneToCriticals: type === "vehicle" || !!onCritical,
    onCritical,
    criticalWithin: hasCondition(actor, "paralyzed") || hasCondition(actor, "unconscious") ? 5 : undefined,
    immuneToConditions: CONDITIONS.filter((condition) => system.traits?.ci?.value.has(statusOf(condition))),
    npc: type !== "character",
    atZero,
    important: type === "npc" && (legendary || atZero === "deathSaves"),
  };
}

export function legendaryResistance(actor: Actor.Implementation): ResistanceUses | null {
  const uses = actor5e(actor).system.resources?.legres;
  if (!uses?.max) return null;
  const { max, value: left } = uses;
  // 5.0 stores the uses that are left, and later versions those that are spent.
  const leaving: ResistanceUses["leaving"] = (rest) =>
    "spent" in uses ? { "system.resources.legres.spent": max - rest } : { "system.resources.legres.value": rest };
  return { left, max, leaving };
}

export function immuneTo(actor: Actor.Implementation, damageType: string, properties: string[] = []): boolean {
  const immunities = actor5e(actor).system.traits?.di;
  const physical = config5e().damageTypes[damageType]?.isPhysical;
  if (physical && properties.some((property) => immunities?.bypasses?.has(property))) return false;
  return [damageType, "ALL"].some((type) => immunities?.value.has(type));
}

export const hasCondition = (actor: Actor.Implementation, condition: Condition): boolean =>
  actor.statuses.has(statusOf(condition));

export async function setCondition(actor: Actor.Implementation, condition: Condition, active: boolean): Promise<void> {
  // dnd5e adds prone to unconscious without waiting for it, which would race with a knockdown of ours.
  if (active && condition === "unconscious" && !hasCondition(actor, condition))
    await setCondition(actor, "prone", true);
  await actor.toggleStatusEffect(statusOf(condition), { active, overlay: condition === "dead" });
}
