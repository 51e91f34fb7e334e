// Harms to hands and eyes, put straight on an actor as effects, and what the chat log says of an attack.
import { lastCard } from "../support/cards.js";

export const severed = (side, ...fingers) => ({
  kind: "fingers",
  side,
  fingers: fingers.map((finger) => ({ finger, fit: false })),
  at: 0,
  iced: false,
  dc: 20,
});
export const lostHand = (side) => ({ kind: "limb", limb: { role: "arm", side, part: "hand" }, state: "lost" });
export const BLIND_EYE = { kind: "eyes", eyes: ["left"] };

export async function maim(table, gm, name, ...harms) {
  const effects = harms.map((harm) => ({
    name: harm.kind,
    flags: { "house-damage": { harm: { format: 1, data: JSON.stringify({ id: "", hit: null, ...harm }) } } },
  }));
  await gm.evaluate(
    async ([who, data]) => void (await practice.actor(who).createEmbeddedDocuments("ActiveEffect", data)),
    [name, effects],
  );
  await table.settled();
}

/** The lines at the top of the latest card. */
export const hindrances = (page) => lastCard(page).locator(".hd-hindered li").allInnerTexts();

/** The total of the latest d20 roll in the log, as its own message shows it. */
export async function shownTotal(page) {
  const id = await page.evaluate(
    () => game.messages.contents.findLast(({ rolls }) => rolls[0]?.dice[0]?.faces === 20).id,
  );
  return Number(await page.locator(`#chat [data-message-id="${id}"] .dice-total`).first().innerText());
}

export const warnings = (table, user) =>
  table.notifications
    .filter((each) => each.user === user && each.type === "warning")
    .map(({ text }) => text.replace("House Damage: ", ""));
