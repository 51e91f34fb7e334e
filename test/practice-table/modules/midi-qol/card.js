// The attack's card, which holds all its rolls, and dnd5e's tray on it.
// Source: `displayAttackRoll` and `displayDamageRolls` in src/module/Workflow.ts.

export function showCard({ chatCard, attackRoll, damageRolls = [], bonusDamageRolls = [] }) {
  return chatCard.update({
    rolls: [attackRoll, ...damageRolls, ...bonusDamageRolls].map((roll) => JSON.stringify(roll)),
  });
}

/** The tray applies the card's rolls to each target as they stand, hit or not. */
async function applyFromTray(message) {
  const damages = message._damages.filter(({ type }) => type);
  for (const { uuid, actor = uuid } of message._sources.targets)
    await fromUuidSync(actor).applyDamage(damages, { isDelta: true, origin: message });
}

export function activateCard(message, element) {
  if (message.type !== "usage" || !message.rolls.length) return;
  const totals = message.rolls.map(({ total, options }) => `${total} ${options.type ?? "to hit"}`);
  const content = element.querySelector(".message-content");
  content.append(
    Object.assign(document.createElement("p"), { className: "midi-totals", textContent: totals.join(", ") }),
  );
  if (!game.user.isGM || message.rolls.length < 2) return;
  content.insertAdjacentHTML("beforeend", '<div class="midi-tray"><button type="button">Apply</button></div>');
  element.querySelector(".midi-tray button").addEventListener("click", () => applyFromTray(message));
}
