// The unclamped damage and healing that adapters note on an actor.

/** The reports on a token's actor, oldest first. */
export const reportsOf = (page, name) =>
  page.evaluate((who) => {
    const stored = practice.actor(who).flags["house-damage"]?.reports;
    return JSON.parse(stored?.data ?? "[]").map(({ report }) => report);
  }, name);

/** Types a number into a token's hit-point bar: with a sign, unless `isDelta` is false. */
export async function typeInBar(table, page, name, value, { bar = "attributes.hp", isDelta = true } = {}) {
  await page.evaluate(
    async ([who, ...args]) => void (await practice.actor(who).modifyTokenAttribute(...args)),
    [name, bar, value, isDelta, true],
  );
  await table.settled();
}

/** The id of the last hit that a page shows. */
export const lastHitId = (page) => page.locator("#chat .hd-card [data-hit]").last().getAttribute("data-hit");
