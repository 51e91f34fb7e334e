// What pf2e records of a creature's build, from which its body plan is chosen.
import { bodyPlanFor } from "../anatomy.js";
import { at, textAt, textsAt } from "../data.js";
import { itemsOf, pf2eActor } from "./api.js";
import { type Speed, speedOf } from "./speeds.js";

/** The traits of those whom constricting shows to be serpents. A devil or a corpse can constrict with its arms. */
const BEASTS = ["animal", "beast"];

/** Most of pf2e's attacks have no slug, and are then told apart by how they hurt. */
function attackId(attack: Item.Implementation): string {
  const slug = textAt(attack, "system.slug");
  if (slug) return slug.replace(/^(jaws|fangs|mandibles)$/, "bite").replace("stinger", "sting");
  const [type, agile] = [
    textAt(attack, "baseDamage.damageType"),
    textsAt(attack, "system.traits.value").includes("agile"),
  ];
  if (at(attack, "isRanged")) return "missile";
  return type === "slashing" && agile ? "claw" : type === "piercing" ? "bite" : "blow";
}

export function bodyOf(actor: Actor.Implementation, size: number): string {
  const { type, attributes } = pf2eActor(actor);
  if (type === "character") return "biped";
  // A hazard or a vehicle.
  if (type !== "npc" && type !== "familiar") return "formless";
  const kinds = textsAt(actor, "system.traits.value");
  const attacks = itemsOf(actor, "melee");
  const features = [
    ...itemsOf(actor, "action").map((action) => textAt(action, "system.slug")),
    ...attacks.flatMap((attack) => textsAt(attack, "system.attackEffects.value")),
  ].filter((slug) => !slug.includes("constrict") || BEASTS.some((kind) => kinds.includes(kind)));
  const speed = (id: Speed): number | null => speedOf(actor, id, false);
  return bodyPlanFor({
    kinds,
    size,
    speeds: { walk: speed("land"), fly: speed("fly"), swim: speed("swim"), climb: speed("climb") },
    attacks: attacks.map(attackId),
    features: features.flatMap((slug) => (slug.includes("venom") ? [slug, "poison"] : slug)),
    armed: itemsOf(actor, "weapon").length > 0,
    speaks: textsAt(actor, "system.details.languages.value").length > 0,
    hovers: kinds.includes("incorporeal"),
    neverProne: attributes.immunities.some((immunity) => immunity.type === "prone"),
  });
}
