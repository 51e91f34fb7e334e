// How Pathfinder 2e refuses effects and keeps conditions, after its module/active-effect.ts and actor/base.ts.
import { PracticeActorSheet, PracticeItemSheet } from "../../client/sheets/practice-sheets.js";

const CONDITIONS = { unconscious: "unconscious", prone: "falling", blinded: "blind", paralyzed: "paralysis" };

class ActiveEffectPF2e extends ActiveEffect {
  /** Only the mark of death gets through. */
  async _preCreate(data, options, user) {
    return data.statuses?.includes("dead") ? super._preCreate(data, options, user) : false;
  }
}

class ActorPF2e extends Actor {
  /** A condition is an item. */
  async toggleStatusEffect(id, options = {}) {
    if (!(id in CONDITIONS)) return super.toggleStatusEffect(id, options);
    const item = this.items.find(({ type, system }) => type === "condition" && system.slug === id);
    if (!(options.active ?? !item)) await item?.delete();
    else if (!item) await this.createEmbeddedDocuments("Item", [{ name: id, type: "condition", system: { slug: id } }]);
  }
}

class Sheet extends PracticeActorSheet {
  stats() {
    return [{ label: "HP", path: "system.attributes.hp.value" }];
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ActorPF2e;
  CONFIG.ActiveEffect.documentClass = ActiveEffectPF2e;
  CONFIG.time.roundTime = 6;
  const statuses = Object.entries({ dead: "skull", ...CONDITIONS }).map(([id, icon]) => ({
    id,
    name: id,
    img: `icons/svg/${icon}.svg`,
  }));
  // On v14 it puts a plain object by id in place of core's list. Source: pf2e's pull request 21981.
  CONFIG.statusEffects =
    game.release.generation >= 14 ? Object.fromEntries(statuses.map((status) => [status.id, status])) : statuses;
  foundry.documents.collections.Actors.registerSheet("pf2e", Sheet, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("pf2e", PracticeItemSheet, { makeDefault: true });
});
