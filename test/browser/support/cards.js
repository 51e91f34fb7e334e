// Reading and pressing House Damage's cards in the chat log.
import { attack } from "./dnd5e.js";

/** 18 against AC 11 in the right leg: 63% of 10, plus 3, is 9 of the thug's 40 hit points. */
export const PLAIN_SHOT = { by: "Mara", weapon: "Pistol", at: "Thug 1", dice: { d20: [13] } };

/**
 * A natural 20 against AC 14 in the right thigh, for double damage: twice 8 of Mara's 38 hit points.
 * It bleeds 2 at DC 15, and she owes a Reflex save at +5.
 */
export const LEG_CRITICAL = { by: "Thug 2", weapon: "Pistol", at: "Mara", dice: { d20: [20, 7], d100: [53], d6: [1] } };

/** The right forearm, and on a 1 the hand. It costs 10% of the hit points and, with both saves failed, two fingers. */
export const HAND_SHOT = {
  ...PLAIN_SHOT,
  at: "Thug 3",
  dice: { d20: [20, 16, 2, 2, 18, 2], d100: [10], d6: [1, 1, 2] },
};

const CARDS = "#chat .hd-card:not(.hd-notice, .hd-prompt):has(.hd-hit)";

export const cards = (page) => page.locator(CARDS);
export const lastCard = (page) => cards(page).last();
export const notices = (page) => page.locator("#chat .hd-notice");
export const prompts = (page) => page.locator("#chat .hd-prompt");

/** What an element reads as, on one line. */
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

export const buttonOn = (card, name) => card.getByRole("button", { name, exact: true });

/** The labels of the buttons that a user is offered. */
export const buttonsOn = async (card) =>
  (await card.getByRole("button").allTextContents()).map((label) => label.trim());

/** Makes an attack, and gives its card as the attacking page shows it. */
export async function shoot(table, page, shot) {
  await attack(table, page, shot);
  return lastCard(page);
}

/** The dialog that shows what a correction to an old result will change. */
export const preview = (page) => page.locator("dialog.house-damage", { hasText: "Correct an old result" });

async function acceptPreview(table, page) {
  if (!(await preview(page).count())) return;
  await preview(page).locator("[data-action=ok]").click();
  await preview(page).waitFor({ state: "detached" });
  await table.settled();
}

/** Presses a button, with `dice` queued, and waits for what follows. A preview of the correction is accepted. */
export async function press(table, card, name, dice) {
  if (dice) await table.dice(dice);
  await buttonOn(card, name).click();
  await table.settled();
  await acceptPreview(table, card.page());
}

/** Opens a card's Dice or Adjust panel, unless it is open. */
export async function unfold(card, name) {
  const toggle = buttonOn(card, name);
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
}

/** Fills a dialog's fields by name, a list by its option's id or `{ label }`, and confirms it. */
export async function answer(table, page, fields) {
  const dialog = page.locator("dialog.house-damage");
  for (const [name, value] of Object.entries(fields)) {
    const field = dialog.locator(`[name=${name}]`);
    if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await dialog.locator("[data-action=ok]").click();
  await dialog.filter({ hasNotText: "Correct an old result" }).waitFor({ state: "detached" });
  await table.settled();
  await acceptPreview(table, page);
}

/** Presses a button in a card's Adjust panel, and answers its dialog with `fields`. */
export async function adjust(table, card, name, { fields, dice } = {}) {
  await unfold(card, "Adjust");
  await press(table, card, name, dice);
  if (fields) await answer(table, card.page(), fields);
}

/** Ends the round from the combat tracker. */
export async function nextRound(table, gm) {
  await gm.getByRole("button", { name: "Next round" }).click();
  await table.settled();
}
