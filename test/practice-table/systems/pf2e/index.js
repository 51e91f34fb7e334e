// The parts of Pathfinder 2e that House Damage meets.
import { PracticeItemSheet } from "../../client/sheets/practice-sheets.js";
import { strict } from "../../client/strict.js";
import { ActorPF2e } from "./actor.js";
import { restForTheNight } from "./apply-damage.js";
import { addRerollEntry, ChatMessagePF2e, onChatClick } from "./chat.js";
import { rerollFromMessage } from "./check.js";
import { capitalized, CONDITION_ICONS, conditionSource, conditionUuid, DAMAGE_TYPES, MATERIALS } from "./config.js";
import { CheckRoll, DamageRoll } from "./dice.js";
import { ItemPF2e } from "./item.js";
import { Modifier } from "./modifiers.js";
import { ActorSheetPF2e } from "./sheet.js";

/** After its module/active-effect.ts: only the mark of death gets through. */
class ActiveEffectPF2e extends ActiveEffect {
  async _preCreate(data, options, user) {
    return data.statuses?.includes("dead") ? super._preCreate(data, options, user) : false;
  }
}

/** After its encounter/combatant.ts. */
class CombatantPF2e extends Combatant {
  async toggleDefeated({ to }) {
    if (to === this.isDefeated) return;
    await this.update({ defeated: to });
    await this.actor.toggleStatusEffect("dead", { active: to, overlay: true });
  }
}

/** Its dialogs are on unless a user switches them off. Here that is the other way round. */
class UserPF2e extends User {
  get settings() {
    return { showCheckDialogs: false, showDamageDialogs: false, ...this.flags[game.system.id]?.settings };
  }
}

const labelled = (ids) => Object.fromEntries(ids.map((id) => [id, capitalized(id)]));

Hooks.once("init", () => {
  const classes = { Actor: ActorPF2e, Item: ItemPF2e, ActiveEffect: ActiveEffectPF2e, ChatMessage: ChatMessagePF2e };
  for (const [type, Class] of Object.entries({ ...classes, Combatant: CombatantPF2e, User: UserPF2e }))
    CONFIG[type].documentClass = Class;
  CONFIG.Dice.rolls.push(CheckRoll, DamageRoll);
  CONFIG.time.roundTime = 6;
  CONFIG.PF2E = { damageTypes: labelled(DAMAGE_TYPES), materialDamageEffects: labelled(MATERIALS) };
  const statuses = Object.entries({ dead: "skull", ...CONDITION_ICONS }).map(([id, icon]) => ({
    id,
    name: capitalized(id),
    img: `icons/svg/${icon}.svg`,
  }));
  // On v14 it puts a plain object by id in place of core's list. Source: pf2e's pull request 21981.
  CONFIG.statusEffects =
    game.release.generation >= 14 ? Object.fromEntries(statuses.map((status) => [status.id, status])) : statuses;
  game.settings.register(game.system.id, "critRule", { scope: "world", type: String, default: "doubledamage" });
  game.pf2e = strict("game.pf2e", {
    settings: { iwr: true, variants: { stamina: false, pwol: { enabled: false } } },
    actions: { restForTheNight },
    Check: { rerollFromMessage },
    Modifier,
    ConditionManager: {
      conditions: new Map(Object.keys(CONDITION_ICONS).map((slug) => [slug, { uuid: conditionUuid(slug) }])),
      getCondition: (slug) => new ItemPF2e(conditionSource(slug)),
    },
  });
  foundry.documents.collections.Actors.registerSheet(game.system.id, ActorSheetPF2e, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet(game.system.id, PracticeItemSheet, { makeDefault: true });
  document.addEventListener("click", onChatClick);
});
Hooks.on("getChatMessageContextOptions", addRerollEntry);
