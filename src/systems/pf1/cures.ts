// pf1's spells that cure. Its items have no identifier, so they are known by the compendium entry that they came from.
import type { Cure } from "../../rules/wounds/care/records.js";
import { listAt } from "../data.js";
import type { Host } from "../types.js";
import { pf1Hooks } from "./api.js";
import { entryOf } from "./traits.js";

/** The ids of Stabilize, Heal, Mass Heal, Greater Restoration and Regenerate in `pf1.spells`, and of the healer's kit. */
const ENTRIES = new Map<string, Cure>([
  ["fipqx43u5blpjsvo", "stopGap"],
  ["4re1j2w8wkvsvnsi", "wounds"],
  ["klcvk9ct1l7mhjwp", "wounds"],
  ["igmb8lisqcnsxd2d", "restoration"],
  ["3fbrrckyfagfzyop", "parts"],
  ["qlweoovcvtklmsre", "stopGap"],
]);

export const cures = (item: Item.Implementation): Cure | null => ENTRIES.get(entryOf(item)) ?? null;

/** An item with no action, such as the kit, is never used. */
export const reportsUse = (item: Item.Implementation): boolean => listAt(item, "actions").length > 0;

export function reportCures(host: Host): void {
  pf1Hooks().on("pf1PostActionUse", ({ item, actor, shared }) => {
    host.guard(() => {
      // Its Apply button does not say which item it is for, so healing that is rolled needs a target too.
      if (!shared.chatAttacks.some(({ attack }) => attack)) host.used(item, { healer: actor });
    });
  });
}
