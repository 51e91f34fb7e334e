// After pf2e's item/base/document.ts, item/weapon, item/melee and the rule element GrantItem.
import { conditionSource, conditionUuid, flagsOf, sluggify } from "./config.js";
import { npcTerms } from "./weapon-damage.js";

export const slugIn = (uuid) => uuid.split(".").at(-1);

/** A new item's data, followed by that of the conditions which it brings. One that is there already is only linked. */
function withGrants(source, actor, links) {
  const grants = (source.system?.rules ?? []).filter(
    ({ key, uuid, inMemoryOnly }) => key === "GrantItem" && !inMemoryOnly && uuid === conditionUuid(slugIn(uuid)),
  );
  const brought = grants.flatMap(({ uuid, allowDuplicate = true, onDeleteActions = {} }) => {
    const slug = slugIn(uuid);
    if (actor.isImmuneTo(slug)) return [];
    const existing = !allowDuplicate && actor.itemTypes.condition.find((item) => item.slug === slug);
    const _id = existing ? existing.id : foundry.utils.randomID();
    const flags = {
      [game.system.id]: { grantedBy: { id: source._id, onDelete: onDeleteActions.granter ?? "cascade" } },
    };
    const grant = { id: _id, onDelete: onDeleteActions.grantee ?? "detach" };
    foundry.utils.setProperty(source, `flags.${game.system.id}.itemGrants.${slug}`, grant);
    if (existing) links.push({ _id, flags });
    return existing ? [] : withGrants({ ...conditionSource(slug), _id, flags }, actor, links);
  });
  return [source, ...brought];
}

export class ItemPF2e extends Item {
  static async createDocuments(data = [], options = {}) {
    const actor = options.parent;
    if (!actor) return super.createDocuments(data, options);
    const links = [];
    const sources = data
      .filter(({ type, system }) => type !== "condition" || !actor.isImmuneTo(system.slug))
      .map((source) => ({
        ...structuredClone(source),
        _id: (options.keepId && source._id) || foundry.utils.randomID(),
      }))
      .flatMap((source) => withGrants(source, actor, links));
    if (links.length) await actor.updateEmbeddedDocuments("Item", links);
    return super.createDocuments(sources, { ...options, keepId: true });
  }

  /** What an item has brought goes with it, and cannot go before it. */
  static async deleteDocuments(ids = [], options = {}) {
    const items = options.parent?.items;
    const going = new Set(ids);
    for (const id of items ? going : []) {
      const isCascade = ({ grantedBy }) => grantedBy?.id === id && grantedBy.onDelete === "cascade";
      for (const item of items.filter((other) => isCascade(flagsOf(other)))) going.add(item.id);
    }
    for (const item of items?.filter(({ id }) => going.has(id)) ?? []) {
      const granter = items.get(flagsOf(item).grantedBy?.id);
      const grants = granter && !going.has(granter.id) ? Object.values(flagsOf(granter).itemGrants) : [];
      if (!grants.some(({ id, onDelete }) => id === item.id && onDelete === "restrict")) continue;
      ui.notifications.warn(`${granter.name} prevents the removal of ${item.name}.`);
      return [];
    }
    return super.deleteDocuments([...going], options);
  }

  get slug() {
    return this.system.slug ?? null;
  }

  get traits() {
    return new Set(this.system.traits?.value);
  }

  get linkedWeapon() {
    return this.actor?.items.get(flagsOf(this).linkedWeapon) ?? null;
  }

  get group() {
    return (this.linkedWeapon ?? this).system.group ?? null;
  }

  get isThrown() {
    return this.isRanged && [...this.traits].some((trait) => trait.startsWith("thrown"));
  }

  /** An NPC's attack had its range among its traits before it had a field for it. */
  get isRanged() {
    const byTrait = this.type === "melee" && [...this.traits].some((trait) => /^(range|thrown)-/.test(trait));
    return byTrait || !!this.system.range;
  }

  get isMelee() {
    return !this.isRanged;
  }

  get baseDamage() {
    return this.type === "melee" ? { damageType: npcTerms(this)[0]?.type ?? "untyped" } : this.system.damage;
  }

  get isEquipped() {
    const { carryType, inSlot } = this.system.equipped ?? {};
    return this.type === "armor" ? carryType === "worn" && !!inSlot : carryType === "held";
  }

  getRollOptions(prefix) {
    const { category, runes } = this.system;
    const magical = this.traits.has("magical") || runes?.potency > 0 || runes?.striking > 0;
    const options = [
      `type:${this.type}`,
      `slug:${this.slug ?? sluggify(this.name)}`,
      magical && "magical",
      category && `category:${category}`,
      this.group && `group:${this.group}`,
      ...[...this.traits].map((trait) => `trait:${trait}`),
      ...(runes?.property ?? []).map((rune) => `rune:property:${rune}`),
    ];
    return options.filter(Boolean).map((option) => `${prefix}:${option}`);
  }

  /** The card of a spell that is cast. Only from 8.5 does it differ from that of one which is shown. */
  toMessage() {
    const rollOptions = game.system.version.startsWith("8.") ? ["origin:action:slug:cast-a-spell"] : [];
    const flags = { [game.system.id]: { origin: { uuid: this.uuid, type: this.type, rollOptions } } };
    return ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: this.actor }), content: this.name, flags });
  }
}
