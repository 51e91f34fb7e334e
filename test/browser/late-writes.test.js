// A writer whose link stalls is displaced, and what it had sent arrives after the next writer's work.
import { describe, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { lastCard } from "./support/cards.js";
import { DND5E_PROFILES, effectsOf, hpOf } from "./support/dnd5e.js";
import { eachProfile, MATRIX } from "./support/matrix.js";
import { statusesOf, valueOf } from "./support/sheets.js";

const VICTIM = "Thug 1";

/** Two tabs of one GM, of which the first is the writer. */
async function twoTabs(options) {
  const table = await openTable({ ...options, settings: { "house-damage.autoNpcSaves": false } });
  const [first] = await table.joinAll("gm");
  const [second] = await table.joinAll("gm");
  return { table, first, second };
}

/** Takes 10 of the victim's 40 hit points, and leaves a wound that bleeds 2. It does not wait. */
const cut = (page, victim = VICTIM, points = 5) =>
  page.evaluate(
    ([name, damage]) => {
      const critical = { chart: "slashing", damage, location: "leftFoot", row: "nearFatal" };
      void game.modules.get("house-damage").api.inflictCritical(practice.token(name), critical);
    },
    [victim, points],
  );

/** From this hook on, nothing that the tab sends leaves it until `release`. */
const stallAt = (page, hook) =>
  page.evaluate((name) => {
    Hooks.once(name, () => {
      const { send } = WebSocket.prototype;
      const held = [];
      WebSocket.prototype.send = function (text) {
        held.push(() => send.call(this, text));
      };
      window.release = () => {
        WebSocket.prototype.send = send;
        for (const deliver of held) deliver();
      };
    });
  }, hook);

async function release(table, page) {
  table.clearWrites();
  await page.evaluate(() => window.release());
  await table.settled();
  expect(table.writes).toContainEqual(expect.objectContaining({ tab: "gm-1", byModule: true }));
}

eachProfile(describe, DND5E_PROFILES)("on v$generation", (profile) => {
  test("a late round of bleeding does not wipe out the next hit", async () => {
    const { table, first, second } = await twoTabs(profile);
    await cut(first);
    await expect.poll(() => hpOf(second, VICTIM)).toBe(30);
    await table.settled();
    await stallAt(first, "preUpdateActor");
    await second.evaluate(async () => void (await game.time.advance(12)));
    await expect.poll(() => hpOf(second, VICTIM)).toBe(26);
    await cut(second);
    await expect.poll(() => effectsOf(second, VICTIM)).toHaveLength(2);
    await second.evaluate(
      async (name) => void (await practice.actor(name).toggleStatusEffect("concentrating")),
      VICTIM,
    );

    await release(table, first);
    for (const page of [first, second]) expect(await hpOf(page, VICTIM)).toBe(16);
    expect(await second.locator("#chat .concentration").count()).toBe(0);
  });

  test("a late wound does not outlive the undoing of its hit", MATRIX, async () => {
    const { table, first, second } = await twoTabs(profile);
    await stallAt(first, "preCreateActiveEffect");
    await cut(first);
    await expect.poll(() => effectsOf(second, VICTIM)).toHaveLength(1);
    await lastCard(second).getByRole("button", { name: "Adjust" }).click();
    await lastCard(second).locator("[data-hd=undo]").click();
    await lastCard(second).locator("[data-hd=redo]").waitFor();
    await expect.poll(() => effectsOf(second, VICTIM)).toEqual([]);

    await release(table, first);
    for (const page of [first, second]) {
      expect([await hpOf(page, VICTIM), await effectsOf(page, VICTIM)]).toEqual([40, []]);
    }
  });

  test("a GM's own click is carried out once by the next writer", MATRIX, async () => {
    const { table, first, second } = await twoTabs(profile);
    await stallAt(first, "preCreateChatMessage");
    await cut(first);
    await cut(second);
    await expect.poll(() => hpOf(second, VICTIM)).toBe(30);

    await release(table, first);
    await expect.poll(() => hpOf(first, VICTIM)).toBe(20);
    await table.settled();
    expect(await effectsOf(second, VICTIM)).toHaveLength(2);
    expect(table.notifications).toEqual([]);
  });
});

test.each([
  ["pf1", "Bandit", "system.attributes.hp.value"],
  ["modern20", "Enforcer", "system.hp.value"],
])("on %s, taking back a late hit is no healing, and leaves no status", async (world, name, path) => {
  const { table, first, second } = await twoTabs({ world });
  const state = async () => ({
    hp: await valueOf(second, name, path),
    care: await valueOf(second, name, "flags.house-damage.care"),
    statuses: await statusesOf(second, name),
  });
  await cut(first, name, 1);
  await expect.poll(() => statusesOf(second, name)).toContain("house-damage-bleeding");
  await table.settled();
  const before = await state();

  await stallAt(first, "preUpdateActor");
  await cut(first, name, Math.floor(before.hp / 2) + 1);
  await expect.poll(() => valueOf(second, name, path), { timeout: 15_000 }).toBeLessThan(0);
  await lastCard(second).getByRole("button", { name: "Adjust" }).click();
  await lastCard(second).locator("[data-hd=undo]").click();
  await lastCard(second).locator("[data-hd=redo]").waitFor();
  await expect.poll(state).toEqual(before);

  await release(table, first);
  expect(await state()).toEqual(before);
});
