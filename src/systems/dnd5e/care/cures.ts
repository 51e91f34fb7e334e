// dnd5e's kits and spells that cure, and its use of any item whose profile says that it does.
import type { Cure } from "../../../rules/wounds/care/records.js";
import { listAt, textAt } from "../../data.js";
import type { Host } from "../../types.js";
import { type Activity, guarded, item5e, message5e } from "../shapes.js";

/** By identifier, which is the same in the 2014 and 2024 packs and in every language. */
const SPELLS = new Map<string, Cure>([
  ["spare-the-dying", "stopGap"],
  ["heal", "wounds"],
  ["mass-heal", "wounds"],
  ["power-word-heal", "wounds"],
  ["greater-restoration", "restoration"],
  ["regenerate", "parts"],
]);

export function cures(item: Item.Implementation): Cure | null {
  const { type, identifier } = item5e(item);
  if (type === "spell") return SPELLS.get(identifier) ?? null;
  return identifier === "healers-kit" ? "stopGap" : null;
}

/** A staff's blow cures nobody, and a spell that an item casts has a use of its own. */
const mayCure = (activity: unknown): boolean => !["attack", "cast"].includes(textAt(activity, "type"));

export const reportsUse = (item: Item.Implementation): boolean => listAt(item, "system.activities").some(mayCure);

/** The 2014 Spare the Dying is a healing with no formula. */
const rollsHealing = (activity: Activity): boolean =>
  activity.type === "heal" && activity.getDamageConfig({}).rolls.some(({ parts }) => parts.length);

export function reportCures(host: Host): void {
  guarded(host, "dnd5e.postUseActivity", (activity) => {
    const { item, actor } = activity;
    if (!actor || !mayCure(activity)) return;
    const onSelf = textAt(activity, "target.affects.type") === "self";
    host.used(item, { healer: actor, heals: rollsHealing(activity), ...(onSelf && { patients: [actor] }) });
  });

  // Healing can be applied to one who was not targeted. For one who was, the cure finds nothing left to do.
  guarded(host, "dnd5e.applyDamage", (actor, amount, options) => {
    const roll = options.origin ?? options.originatingMessage;
    const activity = amount < 0 && roll instanceof ChatMessage && message5e(roll).getAssociatedActivity();
    if (activity && activity.type === "heal") host.used(activity.item, { healer: actor, patients: [actor] });
  });
}
