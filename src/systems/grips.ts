// Which hands an item takes: as its profile says, or else as its game system does.
import type { Grip } from "../rules/hands/hindrance.js";
import { itemProfile } from "./profile.js";
import { activeSystem } from "./registry.js";
import type { WeaponUse } from "./types.js";

/** The hands that an item takes as its system has it. */
export function usualGrip(item: Item.Implementation | null): Grip {
  const grip = (item && activeSystem().grip?.(item)) ?? "lead";
  return grip === "shield" ? "off" : grip;
}

/** The item's profile has the last word, then the attack, then the system. */
export function gripFor({ item, grip }: Pick<WeaponUse, "item" | "grip">): Grip {
  const profile = item && itemProfile(item);
  return profile?.grip ?? (profile?.natural ? "none" : (grip ?? usualGrip(item)));
}
