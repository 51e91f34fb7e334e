// Setting up two sides on the practice table, and playing volleys between them.
import { dialogOn, lastCard } from "../support/own-attack.js";

/** "Red 1" to "Red 6", and so on. */
export const side = (name, count = 6) => Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);

/** Stands copies of an actor in a column, one under the other, and adds them to the combat. */
export async function muster(table, gm, { like, name, column, count = 6, owner = null, token = {} }) {
  await gm.evaluate(
    async (given) => {
      const user = game.users.find((each) => each.name.toLowerCase() === given.owner);
      const ownership = { default: 0, ...(user && { [user.id]: 3 }) };
      const data = { ...game.actors.getName(given.like).toObject(), _id: foundry.utils.randomID() };
      const actor = await Actor.create({ ...data, name: given.name, ownership });
      const look = { ...canvas.scene.tokens.contents.at(0).toObject(), _id: undefined, delta: {}, ...given.token };
      const tokens = await canvas.scene.createEmbeddedDocuments(
        "Token",
        given.names.map((each, row) => ({
          ...look,
          name: each,
          actorId: actor.id,
          actorLink: false,
          x: given.column * 100,
          y: (row + 1) * 100,
        })),
      );
      const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId: actor.id }));
      await game.combat.createEmbeddedDocuments("Combatant", combatants);
    },
    { like, name, column, owner, token, names: side(name, count) },
  );
  await table.settled();
}

/** Selects some tokens, targets others, and clicks Attack on the HUD of the first. */
export async function openVolley(page, attackers, targets) {
  await page.evaluate(
    async ([ours, theirs]) => {
      practice.control(...ours);
      practice.target(...theirs);
      await practice.openHud(ours[0]);
    },
    [attackers, targets],
  );
  await page.locator("#token-hud .house-damage-attack").click();
  await dialogOn(page).locator(".hd-volley-head").waitFor();
  return dialogOn(page);
}

/** The name of each row's target, without its distance. */
export const pairs = (page) =>
  dialogOn(page)
    .locator("[name=target]")
    .evaluateAll((lists) => lists.map((list) => list.selectedOptions[0].text.replace(/ \(.*/, "")));

/** What each line of a volley's card reads while it is folded. */
export const lines = async (page, card = lastCard(page)) =>
  (await card.locator(".hd-pairing").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

export const lineOn = (page, index) => lastCard(page).locator(".hd-hit").nth(index);

/** Unfolds a line of the latest card, and gives it. */
export async function unfoldLine(page, index) {
  const toggle = lineOn(page, index).locator("[data-key=line]");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  return lineOn(page, index);
}

/** The names of the effects that a token draws, and whether the tracker counts it as defeated. */
export const shownOn = (page, name) =>
  page.evaluate((who) => {
    const token = practice.token(who);
    const drawn = token.actor.appliedEffects.filter((effect) => effect.img && effect._showsIcon);
    const { isDefeated } = game.combat.combatants.find(({ tokenId }) => tokenId === token.id);
    return { icons: drawn.map((effect) => effect.name), defeated: isDefeated };
  }, name);
