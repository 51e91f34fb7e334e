// Playing dnd5e on the practice table: clicks on its sheets and cards, and what they did to an actor.

/** Both Foundry profiles and both major versions of dnd5e, as options for `openTable`. Its default is 5.3 on v14. */
export const DND5E_PROFILES = [
  { generation: 13, systemVersion: "5.3" },
  { generation: 14, systemVersion: "6" },
];

/**
 * Opens a token's sheet, clicks a button on one item's row (or on the sheet, for a null item) and closes it. `label`
 * picks among buttons of one action.
 */
export async function clickOnSheet(page, name, itemName, action, label) {
  await page.evaluate(async (who) => void (await practice.openSheet(who)), name);
  const sheet = page.locator(".application:has([data-action=rest])").last();
  const row = itemName === null ? sheet : sheet.locator(`[data-item-id][data-name=${JSON.stringify(itemName)}]`);
  // A stat block can have two items of one name.
  await row.locator(`[data-action=${action}]`, { hasText: label }).first().click();
  await page.evaluate(async (who) => void (await practice.actor(who).sheet.close()), name);
}

/**
 * Queues `dice`, targets `at` (a token's name, several, or none), clicks the weapon's button on the sheet and waits
 * until the table is quiet. `button` is attack, advantage, disadvantage, twoHanded, offhand or thrown. `activity` is the name of
 * one of the item's further attacks.
 * Gives the ids of dnd5e's usage card and attack message.
 */
export async function attack(table, page, { by, weapon, at = [], dice, button = "attack", activity }) {
  if (dice) await table.dice(dice);
  await page.evaluate((names) => {
    practice.target(...names);
    window.attackRolled = new Promise((resolve) => Hooks.once("dnd5e.postRollAttack", resolve));
  }, [at].flat());
  await clickOnSheet(page, by, weapon, activity ? "otherAttack" : button, activity);
  const ids = await page.evaluate(async () => {
    await window.attackRolled;
    const usage = game.messages.contents.findLast((message) => message.type === "usage" && message.isAuthor);
    return { usage: usage.id, attack: usage.getAssociatedRolls("attack").at(-1).id };
  });
  await table.settled();
  return ids;
}

/** Uses an item that makes no attack roll, such as a potion or Sneak Attack. */
export async function use(table, page, { by, item, at = [], dice }) {
  if (dice) await table.dice(dice);
  await page.evaluate((names) => void practice.target(...names), [at].flat());
  await clickOnSheet(page, by, item, "use");
  await table.settled();
}

/** Clicks Damage on a usage card. Shift skips dnd5e's dialog; pass no keys to see it. */
export async function clickDamage(table, page, usage, modifiers = ["Shift"]) {
  await page.locator(`#chat [data-message-id="${usage}"] [data-action=rollDamage]`).click({ modifiers });
  await table.settled();
}

/** Clicks Apply under dnd5e's latest damage or healing roll, which only a GM sees. */
export async function applyLastRoll(table, gm) {
  await gm.locator("#chat .damage-tray button").last().click();
  await table.settled();
}

/** Answers dnd5e's roll dialog: normal, advantage, disadvantage or critical. */
export const confirmRoll = (page, choice = "normal") =>
  page.locator(`.roll-configuration [data-action=${choice}]`).click();

/** The formulas of dnd5e's own damage rolls in the chat log, oldest first. */
export const damageRolls = (page) =>
  page.evaluate(() =>
    game.messages.contents
      .filter((message) => message._rollType === "damage")
      .map((message) => message.rolls.map((roll) => roll.formula).join(" & ")),
  );

/** A token's actor as its sheet would show it. `walk` and `fly` are in the actor's own units. */
export const stateOf = (page, name) =>
  page.evaluate((who) => {
    const actor = practice.actor(who);
    const { hp, movement, ac } = actor.system.attributes;
    const { walk, fly } = movement.speeds ?? movement;
    return {
      hp: hp.value,
      temp: hp.temp ?? 0,
      ac: ac.value,
      walk,
      fly,
      charisma: actor.system.abilities.cha.value,
      statuses: [...actor.statuses].sort(),
      effects: actor.effects.contents.map((effect) => effect.name),
      equipped: actor.items.filter((item) => item.system.equipped).map((item) => item.name),
    };
  }, name);

export const hpOf = async (page, name) => (await stateOf(page, name)).hp;
export const speedOf = async (page, name) => (await stateOf(page, name)).walk;
export const effectsOf = async (page, name) => (await stateOf(page, name)).effects;

/** Changes a token's actor by dotted paths, as its sheet would. */
export async function updateActor(table, page, name, fields) {
  await page.evaluate(async ([who, data]) => void (await practice.actor(who).update(data)), [name, fields]);
  await table.settled();
}
