// The attacker's features and spells that add damage to a hit. dnd5e does not mark them: each is a damage activity, as
// is many an effect that has nothing to do with a hit. So they are told by how they are activated, never by their names.
import { t } from "../../foundry/text.js";
import { formatFormula } from "../../rules/dice.js";
import { at } from "../data.js";
import type { DamageFeature } from "../types.js";
import { readWhole } from "./formula.js";
import { type Activity, actor5e, type DamageRollConfig, item5e } from "./shapes.js";

/** What can be done as a hit lands takes no action, or a bonus action. */
const ON_A_HIT = ["", "special", "bonus"];

/** The identifiers of features that look the same, but add to spells only. */
const FOR_SPELLS = /potent-spellcasting|elemental-affinity|empowered-evocation|overchannel/;

/** One way to use an activity: by how many steps it is scaled up, and what is paid for that. */
interface Use {
  key: string;
  scaling?: number;
  cost?: { label: string; usage: object };
}

function addsToHit(activity: Activity, weapon: Item.Implementation | null): boolean {
  const { type, identifier } = item5e(activity.item);
  if (activity.target?.template?.type || ("canUse" in activity && !activity.canUse)) return false;
  if (activity.item.uuid === weapon?.uuid) return true;
  if (!ON_A_HIT.includes(activity.activation.type ?? "")) return false;
  if (type === "feat") return !FOR_SPELLS.test(identifier);
  // A spell's own damage cannot be critical, unless it rides on an attack.
  return type === "spell" && (identifier.split("-").includes("smite") || !!activity.damage?.critical?.allow);
}

/** A use for each level of spell slot that is left, from `least` up. */
function slotUses({ actor }: Activity, least: number, usage: (slot: string, scaling: number) => object): Use[] {
  return Object.entries((actor && actor5e(actor).system.spells) ?? {}).flatMap(([slot, { value, level = 0 }]) => {
    if (!value || level < least) return [];
    const label = t(slot.startsWith("spell") ? "dnd5e.cost.slot" : "dnd5e.cost.pactSlot", { level });
    return { key: slot, scaling: level - least, cost: { label, usage: usage(slot, level - least) } };
  });
}

/** Whatever has a cost can also be added without paying, as after casting it from the sheet. */
function usesOf(activity: Activity): Use[] {
  const { item, consumption, activation } = activity;
  const free = { key: "" };
  const level = item5e(item).system.level ?? 0;
  // A copy that another item casts is paid for from that item.
  const lent = !!at(item.flags, "dnd5e.cachedFor");
  // Hunter's Mark was paid for when it was cast, whatever its damage activity says.
  if (activity.requiresSpellSlot && consumption.spellSlot && activation.type === "bonus" && !lent)
    return [...slotUses(activity, level, (slot) => ({ spell: { slot } })), free];
  const slots = consumption.targets.find(({ type }) => type === "spellSlots");
  if (slots && consumption.scaling.allowed) {
    const uses = slotUses(activity, Number(slots.target) || 1, (_slot, scaling) => ({ scaling }));
    return [...uses.filter(({ key }) => key.startsWith("spell")), free];
  }
  const costs = consumption.targets.length > 0 || (lent && activation.type === "bonus");
  const counted = consumption.targets.every(({ type }) => type.endsWith("Uses"));
  const label = t(counted ? "dnd5e.cost.use" : "dnd5e.cost.other");
  return costs ? [{ key: "use", cost: { label, usage: {} } }, free] : [free];
}

/** Sneak Attack lists every physical type, or none, to say that it has the weapon's. */
function typeOf(type: string, { options }: DamageRollConfig): string {
  const follows =
    type === options?.type && ["bludgeoning", "piercing", "slashing"].every((one) => options.types?.includes(one));
  return follows ? "" : type;
}

function featuresFrom(activity: Activity, name: string): DamageFeature[] {
  const uses = usesOf(activity);
  return uses.flatMap(({ key, scaling, cost }) => {
    const { rolls } = activity.getDamageConfig({ scaling });
    const parts = rolls.flatMap((roll) => readWhole(roll).map((part) => ({ ...part, type: typeOf(part.type, roll) })));
    // dnd5e pays and posts the usage card, whose Refund button takes the cost back. Its damage roll is left out.
    const pay = async (): Promise<boolean> =>
      !!(await activity.use({ ...cost?.usage, subsequentActions: false }, { configure: false }));
    return parts.map((part, index) => ({
      id: [activity.item.id, activity.id, index, key].join("."),
      name,
      formula: formatFormula(part),
      type: part.type,
      // Damage of two types is added in two steps, and paid for with the first.
      ...(cost && !index && { cost: { label: cost.label, pay } }),
    }));
  });
}

export function damageFeatures(actor: Actor.Implementation, weapon: Item.Implementation | null): DamageFeature[] {
  const features = actor.items.contents.flatMap((item) => {
    const all = item5e(item).system.activities?.getByType("damage") ?? [];
    const activities = all.filter((activity) => addsToHit(activity, weapon)).sort((a, b) => a.sort - b.sort);
    return activities.flatMap((activity, index) => {
      const plain = !index && item.uuid !== weapon?.uuid;
      try {
        return featuresFrom(
          activity,
          plain ? item.name : t("dnd5e.activityOf", { item: item.name, name: activity.name }),
        );
      } catch (error) {
        // One formula that cannot be read, as for want of its class, must not hide the other features.
        console.warn(error);
        return [];
      }
    });
  });
  // A spell that a feature casts for free is on the actor twice.
  const looks = features.map(({ name, formula, type, cost }) => [name, formula, type, cost?.label].join());
  return features.filter((_, index) => looks.indexOf(looks[index] ?? "") === index);
}
