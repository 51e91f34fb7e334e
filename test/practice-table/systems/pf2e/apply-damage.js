// After applyDamage in pf2e's actor/base.ts, and its Rest for the Night. Shields are not modelled.
import { conditionSource } from "./config.js";
import { applyIWR } from "./iwr.js";

function hardnessAgainst(actor, damage) {
  const adamantine =
    typeof damage !== "number" && damage.instances.some(({ materials }) => materials.includes("adamantine"));
  return adamantine && actor.hardness <= 10 ? Math.floor(actor.hardness / 2) : actor.hardness;
}

export async function applyDamage(actor, { damage, token, rollOptions = new Set(), final = false }) {
  const { hp } = actor.attributes;
  const { finalDamage, persistent } =
    typeof damage === "number"
      ? { finalDamage: Math.trunc(damage), persistent: [] }
      : applyIWR(actor, damage, rollOptions);
  const points = finalDamage > 0 && !final ? Math.max(0, finalDamage - hardnessAgainst(actor, damage)) : finalDamage;
  if (points && hp.max) {
    const absorbed = Math.max(0, Math.min(hp.temp, points));
    const spent = game.pf2e.settings.variants.stamina ? Math.max(0, Math.min(hp.sp?.value ?? 0, points - absorbed)) : 0;
    const updates = {
      ...(spent && { "system.attributes.hp.sp.value": hp.sp.value - spent }),
      ...(absorbed && { "system.attributes.hp.temp": hp.temp - absorbed }),
      "system.attributes.hp.value": Math.min(hp.max, Math.max(0, hp.value - points + absorbed + spent)),
    };
    const updated = await actor.update(updates, { damageTaken: points, finePowder: false });
    if (updated?.isDead && actor.type === "npc" && points > 0) await token.combatant?.toggleDefeated({ to: true });
  }
  const conditions = persistent.map(({ type, expression }) =>
    foundry.utils.mergeObject(conditionSource("persistent-damage"), {
      "system.persistent": { formula: expression, damageType: type },
    }),
  );
  if (conditions.length) await actor.createEmbeddedDocuments("Item", conditions);
  const content = `${token.name} ${points < 0 ? `is healed for ${-points}` : `takes ${points} damage`}.`;
  const flags = { [game.system.id]: { context: { type: "damage-taken" } } };
  await ChatMessage.create({ speaker: ChatMessage.getSpeaker({ token }), content, flags });
  return actor;
}

export async function restForTheNight({ actors }) {
  for (const actor of actors) {
    const { value, max } = actor.attributes.hp;
    const rested = Math.min(max, value + Math.max(1, actor.system.abilities.con.mod) * actor.level);
    await actor.update({
      [`flags.${game.system.id}.dailyCraftingComplete`]: false,
      system: { attributes: { hp: { value: rested } } },
    });
    Hooks.callAll("pf2e.restForTheNight", actor);
  }
}
