// What using an activity costs: a spell slot, or uses of its item. Other kinds of cost are not modelled.
// Source: `_prepareUsageUpdates` in module/documents/activity/mixin.mjs, and
// module/data/activity/fields/consumption-targets-field.mjs.
import { simplifyBonus } from "./config.js";

/** The keys of the slots that a use takes. */
function slotsOf(activity, usage) {
  const { item, consumption } = activity;
  const own = activity.requiresSpellSlot && consumption.spellSlot && (usage.spell?.slot ?? `spell${item.system.level}`);
  const further = consumption.targets
    .filter(({ type }) => type === "spellSlots")
    .map(({ target, scaling }) => `spell${Number(target) + (scaling?.mode === "level" ? (usage.scaling ?? 0) : 0)}`);
  return [own, ...further].filter(Boolean);
}

/** Pays for one use, or says what is lacking, pays nothing and gives false. */
export async function consume(activity, usage) {
  const { item, actor, consumption } = activity;
  const slots = slotsOf(activity, usage).filter((slot) => actor.system.spells?.[slot]);
  const usesItem = consumption.targets.some(({ type, target }) => type === "itemUses" && !target);
  const { max, spent = 0 } = item.system.uses ?? {};
  const lacking =
    slots.some((slot) => !actor.system.spells[slot].value) ||
    (usesItem && spent >= simplifyBonus(max, item.getRollData()));
  if (lacking) {
    ui.notifications.error(`${item.name} has nothing left to pay with.`);
    return false;
  }
  for (const slot of slots)
    await actor.update({ [`system.spells.${slot}.value`]: actor.system.spells[slot].value - 1 });
  if (usesItem) await item.update({ "system.uses.spent": spent + 1 });
  return true;
}
