// The attack's card, which holds all its rolls, and a tray for each kind of damage on it. Source: `displayDamageRolls` in
// src/module/Workflow.ts, and ChatMessageMidi.ts and DamageApplicationElementMidi.ts in src/module/ChatClasses.
import { damageDetail } from "./damage.js";

const KINDS = ["defaultDamage", "otherDamage", "bonusDamage"];

const rollsOf = (message, kind) => message.rolls.filter(({ options }) => options["midi-qol"]?.rollType === kind);

export function showCard({ chatCard, attackRoll, damageRolls = [], bonusDamageRolls = [] }) {
  return chatCard.update({
    rolls: [attackRoll, ...damageRolls, ...bonusDamageRolls].map((roll) => JSON.stringify(roll)),
  });
}

/** A tray applies its rolls to each target as they stand, hit or not. Its options do not say which tray it is. */
async function applyFromTray(message, kind) {
  const damages = damageDetail(rollsOf(message, kind));
  const sourceActorUuid = message.getAssociatedActivity().actor.uuid;
  for (const { uuid, actor = uuid } of message._sources.targets) {
    const options = { multiplier: 1, midi: { sourceActorUuid }, isDelta: true, origin: message };
    await fromUuidSync(actor).applyDamage(damages, options);
  }
}

export function activateCard(message, element) {
  if (message.type !== "usage" || !message.rolls.length) return;
  const totals = message.rolls.map(({ total, options }) => `${total} ${options.type ?? "to hit"}`);
  const content = element.querySelector(".message-content");
  content.append(
    Object.assign(document.createElement("p"), { className: "midi-totals", textContent: totals.join(", ") }),
  );
  for (const kind of KINDS.filter((each) => game.user.isGM && rollsOf(message, each).length)) {
    content.insertAdjacentHTML(
      "beforeend",
      `<div class="midi-tray ${kind}"><button type="button">Apply</button></div>`,
    );
    element.querySelector(`.${kind} button`).addEventListener("click", () => applyFromTray(message, kind));
  }
}
