// What a pf1 actor's data says of its build.
import type { Anatomy } from "../anatomy.js";
import { at, listAt, numberAt, textAt, textsAt } from "../data.js";

const SIZES = ["fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"];

/** Version 10 keeps a size's id, and version 11 prepares its place in the list as `value`. */
export function sizeOf(actor: unknown): number | undefined {
  const size = at(actor, "system.traits.size");
  const place = numberAt(size, "value") ?? SIZES.indexOf(typeof size === "string" ? size : textAt(size, "base"));
  return place < 0 ? undefined : place - SIZES.indexOf("med");
}

export function anatomyOf(actor: unknown, kinds: string[], languages: string[]): Anatomy {
  const speed = (id: string): number | null => numberAt(actor, `system.attributes.speed.${id}.base`);
  const items = listAt(actor, "items");
  const attacks = items.filter((item) => at(item, "type") === "attack");
  const natural = attacks.filter((item) => at(item, "system.subType") === "natural");
  return {
    kinds,
    size: sizeOf(actor) ?? 0,
    speeds: { walk: speed("land"), fly: speed("fly"), swim: speed("swim"), climb: speed("climb") },
    // Base types are what feats such as Weapon Focus look for, and stay as they are when an attack is renamed.
    attacks: natural.flatMap((item) => textsAt(item, "system.baseTypes")).map((type) => type.toLowerCase()),
    features: items.map((item) => textAt(item, "system.tag").toLowerCase()),
    armed:
      items.some((item) => at(item, "type") === "weapon") ||
      attacks.some((item) => at(item, "system.subType") === "weapon"),
    speaks: languages.length > 0,
    fourLegs: at(actor, "system.attributes.quadruped") === true,
    long: at(actor, "system.traits.stature") === "long",
  };
}
