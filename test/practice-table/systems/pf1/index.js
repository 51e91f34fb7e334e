// The parts of Pathfinder 1e that House Damage meets.
import { PracticeItemSheet } from "../../client/sheets/practice-sheets.js";
import { onChatClick } from "./action-use.js";
import { ActorPF } from "./actor.js";
import { D20RollPF, DamageRoll } from "./dice.js";
import { ItemPF } from "./item.js";
import { capitalized, DAMAGE_TYPES } from "./shapes.js";
import { ActorSheetPF } from "./sheet.js";

const CONDITIONS = {
  dead: "skull",
  dying: "falling",
  unconscious: "unconscious",
  prone: "falling",
  blind: "blind",
  paralyzed: "paralysis",
  bleed: "blood",
  sleep: "unconscious",
  petrified: "paralysis",
};

globalThis.pf1 = {
  registry: { damageTypes: new Map(DAMAGE_TYPES.map((id) => [id, { id, name: capitalized(id) }])) },
  utils: { formula: { actionDamage: (action) => action.damageFormula } },
};

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ActorPF;
  CONFIG.Item.documentClass = ItemPF;
  CONFIG.Dice.rolls.push(D20RollPF, DamageRoll);
  CONFIG.time.roundTime = 6;
  CONFIG.statusEffects = Object.entries(CONDITIONS).map(([id, icon]) => ({
    id,
    name: capitalized(id),
    img: `icons/svg/${icon}.svg`,
  }));
  const variant = { useWoundsAndVigor: false };
  game.settings.register("pf1", "healthConfig", {
    scope: "world",
    type: Object,
    default: { variants: { pc: variant, npc: variant } },
  });
  foundry.documents.collections.Actors.registerSheet("pf1", ActorSheetPF, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("pf1", PracticeItemSheet, { makeDefault: true });
  document.addEventListener("click", onChatClick);
});
