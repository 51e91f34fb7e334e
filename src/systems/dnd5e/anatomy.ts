// What a dnd5e actor's stored data says of its build. Wounds and other effects change none of it.
import { type Anatomy, bodyPlanFor, SIZES } from "../anatomy.js";
import { at, listAt, numberAt, textAt, textsAt } from "../data.js";
import { keeps } from "./downed.js";

export const sizeOf = (actor: unknown): number | undefined => SIZES[textAt(actor, "system.traits.size")];

/** Whether any of a weapon's damage is poison. */
function isPoisonous(item: unknown): boolean {
  const activities = Object.values(at(item, "system.activities") ?? {});
  const parts = [at(item, "system.damage.base"), ...activities.flatMap((one) => listAt(one, "damage.parts"))];
  return parts.some((part) => textsAt(part, "types").includes("poison"));
}

/** `source` is the actor's stored data. */
function anatomyOf(source: unknown): Anatomy {
  const type = at(source, "system.details.type");
  const movement = at(source, "system.attributes.movement");
  const speed = (id: string): number | null => numberAt(at(movement, "speeds") ?? movement, id);
  const ofType = (type: string): unknown[] => listAt(source, "items").filter((item) => at(item, "type") === type);
  // An item without a stored identifier has one made from its name, which is of no use here.
  const idOf = (item: unknown): string => textAt(item, "system.identifier");
  const weapons = ofType("weapon");
  const natural = weapons.filter((item) => at(item, "system.type.value") === "natural");
  return {
    kinds: [textAt(type, "value"), ...(textAt(type, "swarm") ? ["swarm"] : [])],
    size: sizeOf(source) ?? 0,
    speeds: { walk: speed("walk"), fly: speed("fly"), swim: speed("swim"), climb: speed("climb") },
    attacks: natural.map(idOf).filter(Boolean),
    features: [...ofType("feat").map(idOf), ...(natural.some(isPoisonous) ? ["poison"] : [])],
    armed: weapons.some((item) => !natural.includes(item) && !!textAt(item, "system.type.baseItem")),
    speaks: textsAt(source, "system.traits.languages.value").length > 0,
    hovers: at(movement, "hover") === true,
    neverProne: textsAt(source, "system.traits.ci.value").includes("prone"),
  };
}

/** The id of the body plan that fits an actor's stored data. */
export function planOf(source: object): string {
  const type = textAt(source, "type");
  const isForm = !!at(source, "flags.dnd5e.isPolymorphed") && !keeps(source, "self");
  if (type === "vehicle") return "formless";
  if (type === "npc" && !(isForm && keeps(source, "type"))) return bodyPlanFor(anatomyOf(source));
  if (!isForm) return "biped";
  // Such a form has no creature type of its own, and may keep the languages of the one who took it.
  return bodyPlanFor({ ...anatomyOf(source), kinds: ["beast"], speaks: false });
}
