// Death saves, and the conditions that 6.x can set at 0 hit points.
// Source: `preUpdateHP`, `onUpdateHP` and `onUpdateDeathSaves` in module/data/actor/templates/attributes.mjs, and
// `updateDowned` in module/documents/actor/actor.mjs.
import { isV6 } from "./config.js";

const { getProperty, setProperty } = foundry.utils;

function conditionFor({ type, system }, mode) {
  const fallen = system.attributes.death.failure >= 3 ? "dead" : "unconscious";
  if (type === "npc") return system.traits.important ? mode !== "deadOnly" && fallen : "dead";
  return type === "character" && mode === "all" && fallen;
}

async function updateDowned(actor) {
  const mode = game.settings.get("dnd5e", "autoApplyDowned");
  if (mode === "none") return;
  if (actor.system.attributes.hp.value) {
    const own = actor.effects.filter(({ flags }) => flags.dnd5e?.autoDowned).map(({ id }) => id);
    if (own.length) await actor.deleteEmbeddedDocuments("ActiveEffect", own);
    return;
  }
  const condition = actor.inCombat && !actor.statuses.has("dead") && conditionFor(actor, mode);
  if (!condition || actor.statuses.has(condition)) return;
  const effect = await ActiveEffect.implementation.fromStatusEffect(condition);
  effect.updateSource({ flags: { dnd5e: { autoDowned: true }, core: { overlay: condition === "dead" } } });
  await ActiveEffect.implementation.create(effect, { parent: actor, keepId: true });
}

export function registerDownedHooks() {
  Hooks.on("preUpdateActor", ({ system }, changes) => {
    const rises = system.attributes?.hp?.value <= 0 && getProperty(changes, "system.attributes.hp.value") > 0;
    if (rises && system.attributes.death) setProperty(changes, "system.attributes.death", { success: 0, failure: 0 });
  });
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const { hp, death } = changed.system?.attributes ?? {};
    if (isV6() && userId === game.user.id && (hp || death?.failure === 3)) void updateDowned(actor);
  });
}
