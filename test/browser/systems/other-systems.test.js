// Systems without a full adapter, with the built module: the Data paths window, and another module's adapter.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../../practice-table/harness.js";
import { lastCard, nextRound, textOf } from "../support/cards.js";
import { eachProfile } from "../support/matrix.js";
import { press, valueOf } from "../support/sheets.js";

/** Adds Simple Worldbuilding's Stab rolls as attacks, against a fixed Defense and through 2 points of soak. */
function myAdapter() {
  globalThis.register = () =>
    game.modules.get("house-damage").api.registerSystem({
      id: "worldbuilding",
      stat: (_actor, stat) => ({ defense: 10, con: 10 })[stat] ?? null,
      preview: (_actor, damage) => Math.max(0, damage[0].points - 2),
      listen(host) {
        Hooks.on("preCreateChatMessage", (message) => {
          host.guard(() => {
            if (!message.flavor.includes("Stab")) return;
            const [{ total, dice }] = message.rolls;
            const [{ document: target }] = game.user.targets;
            const parts = [{ dice: [], flat: 7, type: "", properties: [] }];
            const shot = {
              kind: "rollHigh",
              natural: dice[0].total,
              total,
              ac: 10,
              critical: false,
              confirmation: null,
            };
            const traits = { missile: false, canSever: false, tooShort: true, natural: false, penetration: 1 };
            host.tag(message, {
              attacker: { actor: game.user.character.uuid, token: null },
              item: null,
              weapon: { name: "Knife", chart: "thrusting", damageType: "", ...traits },
              reach: 5,
              shots: [
                {
                  ...shot,
                  target: { actor: target.actor.uuid, token: target.uuid },
                  parts,
                  extra: [],
                  exempt: false,
                  own: false,
                },
              ],
            });
          });
        });
      },
    });
}

eachProfile(describe, GENERATIONS)("on v%i", (generation) => {
  test.each(["setup", "long after ready"])(
    "another module's adapter, registered at %s, runs an attack",
    async (when) => {
      const script = `(${myAdapter})(); ${when === "setup" ? 'Hooks.once("setup", () => void register());' : ""}`;
      const table = await openTable({
        world: "bare",
        generation,
        modules: [{ id: "mine", title: "Mine", version: "1", script }],
      });
      const pages = await table.joinAll("gm", "alice");
      const [gm, alice] = pages;
      if (when !== "setup") for (const page of pages) expect(await page.evaluate("register()")).toBe(true);
      await press(table, alice, { by: "Ada", item: "Knife", button: "Stab", at: "Thug 1", dice: { d20: [13] } });
      await expect.poll(() => valueOf(gm, "Thug 1", "system.health.value")).toBe(12 - 5);
      expect(await textOf(lastCard(alice))).toContain("Right leg");
    },
  );
});

test("a registered adapter says whether the margin chart starts switched on, until the GM does", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  const register = () =>
    gm.evaluate(() => {
      game.modules.get("house-damage").api.registerSystem({ id: "worldbuilding", marginChart: false });
      return game.settings.get("house-damage", "marginChart");
    });
  expect(await register()).toBe(false);
  await table.setSetting("house-damage.marginChart", true);
  await table.settled();
  expect(await register()).toBe(true);
});

test("the Data paths window names a wrong path, and a right one takes a wound's bleeding", async () => {
  const table = await openTable({ world: "bare" });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await practice.actor("Ada").update({ "system.attributes": { life: { value: 30 }, motto: { value: "Onward" } } });
    await new (game.settings.menus.get("house-damage.dataPaths").type)().render(true);
  });
  const window = gm.locator(".hd-paths");
  async function enter(label, path) {
    await window.getByLabel(label, { exact: true }).fill(path);
    await gm.keyboard.press("Tab");
    await table.settled();
  }
  await enter("Hit points", "attributes.life");
  await enter("Luck", "attributes.luk");
  await enter("Rep", "attributes.motto");
  await expect
    .poll(() => window.getByRole("alert").allInnerTexts())
    .toEqual([
      expect.stringContaining("“attributes.luk” leads to nothing"),
      expect.stringContaining("“attributes.motto” does not lead to a number on Ada"),
    ]);
  expect(await textOf(window)).toContain("Found on 1 of 3. Ada: 30");

  await gm.evaluate(async () => {
    await game.combat.startCombat();
    const options = { chart: "bullet", location: "rightThigh", row: "followThrough", damage: "4" };
    await game.modules.get("house-damage").api.inflictCritical(practice.token("Ada"), options);
  });
  const life = () => valueOf(gm, "Ada", "system.attributes.life.value");
  await expect.poll(life).toBe(26);
  await nextRound(table, gm);
  await expect.poll(life).toBe(24);
  expect(await valueOf(gm, "Ada", "system.health.value")).toBe(20);
});
