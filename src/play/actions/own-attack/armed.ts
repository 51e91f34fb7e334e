// Which items are set up for our Attack button.
import { follow, worldPath } from "../../../systems/paths.js";
import { itemProfile } from "../../../systems/profile.js";

/** Whether an item's profile or the world's paths give a value, even an invalid one. */
export function isGiven(item: Item.Implementation, key: "dice" | "range" | "damage"): boolean {
  const profile = itemProfile(item);
  const own = key === "damage" ? profile.damage : profile.values[key];
  const path = worldPath(key);
  return (own ?? "") !== "" || (path !== null && follow(item, path) !== null);
}

/** Whether an item has what an attack with it needs. A Rep weapon needs only to be marked as shot or swung. */
export const isArmed = (item: Item.Implementation): boolean =>
  isGiven(item, "dice") || isGiven(item, "damage") || itemProfile(item).missile !== null;
