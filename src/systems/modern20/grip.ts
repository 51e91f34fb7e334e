// Which hands a Modern20 item takes.
import type { Grip } from "../../rules/hands/hindrance.js";
import { textAt } from "../data.js";
import { isShield } from "./creature.js";

export function grip(item: Item.Implementation): Grip | "shield" {
  if (isShield(item)) return "shield";
  const isLarge = ["large", "huge"].includes(textAt(item, "system.size"));
  return isLarge || /bow\b/i.test(textAt(item, "system.identifier") || item.name) ? "both" : "lead";
}
