// The GM's client applies the damage list without `applyDamage`, and whispers a card whose buttons set the hit points
// from before and after. Source: `prepareDamageListItems` and `processUndoDamageCard` in src/module/GMAction.ts.
import { register } from "./calls.js";
import { hpChange } from "./damage.js";
import { configSettings } from "./settings.js";

const HP = "system.attributes.hp";

/** From 14 the hooks' options name the attack's card, as a tray's do. Source: `withDamageOrigin`. */
async function write(actor, amount, updates, options) {
  const card = options.midi.itemCardUuid && fromUuidSync(options.midi.itemCardUuid);
  for (const key of card ? ["origin", "originatingMessage"] : []) Object.defineProperty(options, key, { value: card });
  if (Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options) === false) return;
  const updated = await actor.update(updates, structuredClone(options));
  if (updated) Hooks.callAll("dnd5e.applyDamage", updated, amount, options);
}

function applyEntry(actor, { amount, newHP, newTempHP, critical, calcDamageOptions }) {
  const updates = { [`${HP}.temp`]: newTempHP, [`${HP}.value`]: newHP };
  const { hp, death } = actor.system.attributes;
  if (configSettings().enforceDeathSaves && actor.type === "character" && hp.value <= 0 && amount > 0)
    updates["system.attributes.death.failure"] = Math.min(3, death.failure + (critical ? 2 : 1));
  return write(actor, amount, updates, calcDamageOptions);
}

/** Other modules' options are not stored. Source: `PERSISTED_DAMAGE_OPTIONS`. */
function stored({ actorUuid, oldHP, newHP, oldTempHP, newTempHP, calcDamageOptions }) {
  const { midi, invertHealing, multiplier } = calcDamageOptions;
  return { actorUuid, oldHP, newHP, oldTempHP, newTempHP, calcDamageOptions: { midi, invertHealing, multiplier } };
}

register("createReverseDamageCard", async ({ damageList, autoApplyDamage }) => {
  const hits = damageList
    .filter(({ wasHit }) => wasHit)
    .map((entry) => ({
      ...entry,
      ...hpChange(entry.damageDetail, fromUuidSync(entry.actorUuid).system.attributes.hp),
    }));
  const applies = (actor) =>
    autoApplyDamage.includes("yes") && (autoApplyDamage !== "yesCardNPC" || actor.type !== "character");
  const actors = hits.map(({ actorUuid }) => fromUuidSync(actorUuid));
  await Promise.all(hits.map((entry, index) => applies(actors[index]) && applyEntry(actors[index], entry)));
  if (!hits.length || !autoApplyDamage.includes("Card")) return;
  await ChatMessage.implementation.create({
    content: "<p>Damage</p>",
    whisper: ChatMessage.getWhisperRecipients("GM").map(({ id }) => id),
    flags: { "midi-qol": { undoDamage: hits.map(stored) } },
  });
});

export function activateDamageCard(message, element) {
  for (const entry of message.flags["midi-qol"]?.undoDamage ?? []) {
    const { actorUuid, oldHP, newHP, oldTempHP, newTempHP, calcDamageOptions } = entry;
    const row = Object.assign(document.createElement("div"), { className: "midi-damage" });
    row.append(`${fromUuidSync(actorUuid)?.name}: ${oldHP} → ${newHP} `);
    for (const [textContent, amount, value, temp] of [
      ["Apply", oldHP - newHP, newHP, newTempHP],
      ["Reverse", newHP - oldHP, oldHP, oldTempHP],
    ]) {
      const button = row.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent }));
      button.addEventListener("click", () => {
        const updates = { [`${HP}.temp`]: temp, [`${HP}.value`]: value };
        void write(fromUuidSync(actorUuid), amount, updates, structuredClone(calcDamageOptions));
      });
    }
    element.querySelector(".message-content").append(row);
  }
}
