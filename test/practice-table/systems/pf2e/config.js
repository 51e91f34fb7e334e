// After pf2e's system/damage/values.ts, scripts/config/damage.ts and its pack of conditions.

export const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
export const sluggify = (text) => text.toLowerCase().replace(/[^a-z0-9]+/g, "-");

/** A document's flags of the system's own. */
export const flagsOf = (document) => document.flags[game.system.id] ?? {};

export const CATEGORIES = {
  physical: ["bludgeoning", "piercing", "slashing", "bleed"],
  energy: ["acid", "cold", "electricity", "fire", "force", "sonic", "vitality", "void"],
};
export const DAMAGE_TYPES = [...Object.values(CATEGORIES).flat(), "mental", "poison", "spirit", "untyped"];
export const MATERIALS = ["adamantine", "cold-iron", "dawnsilver", "orichalcum", "silver"];
export const TRADITIONS = ["arcane", "divine", "occult", "primal"];

export const SKILLS = { acrobatics: "dex", athletics: "str", deception: "cha", diplomacy: "cha", medicine: "wis" };
export const SAVES = { fortitude: "con", reflex: "dex", will: "wis" };

export const conditionUuid = (slug) => `Compendium.${game.system.id}.conditionitems.Item.${slug}`;

const penalty = (slug, selector, type, value) => ({ key: "FlatModifier", slug, selector, type, value });
const grant = (slug, more) => ({ key: "GrantItem", uuid: conditionUuid(slug), ...more });
const restrict = { grantee: "restrict" };

export const CONDITION_ICONS = {
  blinded: "blind",
  dying: "blood",
  immobilized: "net",
  "off-guard": "downgrade",
  paralyzed: "paralysis",
  "persistent-damage": "fire",
  prone: "falling",
  unconscious: "unconscious",
  wounded: "degen",
};

export function conditionSource(slug) {
  const offGuard = grant("off-guard", { inMemoryOnly: true });
  const rules = {
    dying: [grant("unconscious", { onDeleteActions: restrict })],
    "off-guard": [penalty("off-guard", "ac", "circumstance", -2)],
    paralyzed: [offGuard],
    prone: [penalty("prone", "attack-roll", "circumstance", -2), offGuard],
    unconscious: [
      penalty("unconscious", ["ac", "perception", "reflex"], "status", -4),
      grant("blinded", { onDeleteActions: restrict }),
      offGuard,
      grant("prone", { allowDuplicate: false, onDeleteActions: { ...restrict, granter: "detach" } }),
    ],
  };
  const isValued = ["dying", "wounded"].includes(slug);
  const system = { slug, rules: rules[slug] ?? [], value: { isValued, value: isValued ? 1 : null } };
  return { name: capitalized(slug), type: "condition", img: `icons/svg/${CONDITION_ICONS[slug]}.svg`, system };
}
