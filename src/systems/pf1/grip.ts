// Which hands a pf1 item takes.
import type { Grip } from "../../rules/hands/hindrance.js";
import { textAt, textsAt } from "../data.js";
import { idsAt } from "./traits.js";

/** `held` is how an action holds it: `2h`, `oh` for the off hand, or anything else for one hand. */
export function gripOf(item: Item.Implementation, held = textAt(item, "system.held")): Grip {
  const kind = textsAt(item, "system.baseTypes").join();
  const isWielded = ["weapon", "equipment"].includes(item.type) || textAt(item, "system.subType") === "weapon";
  if (!isWielded || /unarmed/i.test(kind)) return "none";
  const isLarge = ["weaponSubtype", "weapon.type"].some((key) => textAt(item, `system.${key}`) === "2h");
  if (held === "2h" || isLarge || idsAt(item, "system.weaponGroups").includes("bows")) return "both";
  return held === "oh" ? "off" : "lead";
}

export const grip = (item: Item.Implementation): Grip | "shield" =>
  textAt(item, "system.subType") === "shield" ? "shield" : gripOf(item);
