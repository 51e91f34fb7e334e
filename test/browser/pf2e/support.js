// Playing on the practice table's pf2e.
import { openTable } from "../../practice-table/harness.js";
import { press, valueOf } from "../support/sheets.js";

export async function openFord(options, ...users) {
  const table = await openTable({ world: "pf2e", ...options });
  const pages = await table.joinAll("gm", ...users);
  await table.settled();
  return [table, ...pages];
}

/** The adapter rolls a Strike's damage once to read it, and throws those dice away before ours are rolled. */
export const strike = (table, page, shot) => press(table, page, { button: "Strike", ...shot });

export const hpOf = (page, name) => valueOf(page, name, "system.attributes.hp.value");

/** The names of an actor's effect items, or its conditions with their values, each once. */
export const itemsOn = (page, name, type) =>
  page.evaluate(
    ([who, wanted]) => {
      const named = ({ name, system }) => [name, system.value?.value].filter(Boolean).join(" ");
      return [...new Set(practice.actor(who).itemTypes[wanted].map(named))].sort();
    },
    [name, type],
  );

export const lastStrike = (page) => page.locator("#chat .chat-message:has([data-action=strike-damage])").last();
export const damageRolls = (page) => page.locator("#chat .chat-message:has(.damage-application)");

export async function click(table, message, name, dice) {
  if (dice) await table.dice(dice);
  await message.getByRole("button", { name, exact: true }).click();
  await table.settled();
}

export async function spendHeroPoint(table, page, dice) {
  await table.dice(dice);
  await lastStrike(page).click({ button: "right", position: { x: 5, y: 5 } });
  await click(table, page.locator("#context-menu"), "Reroll using a Hero Point");
}
