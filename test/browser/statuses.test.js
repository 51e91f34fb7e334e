// Our statuses among core's and the game system's.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { adjust, lastCard } from "./support/cards.js";
import { DND5E_PROFILES } from "./support/dnd5e.js";
import { click, close, fill, harmEditor, openWounds, wound } from "./support/windows.js";
import { act, BLEED_2, inflict } from "./support/wounds.js";

const listed = (page) =>
  page.evaluate(() => Object.values(CONFIG.statusEffects).filter(({ id }) => id.startsWith("house-damage-")));
const shownBy = (page, name) =>
  page.evaluate((who) => practice.actor(who).effects.contents.flatMap(({ statuses }) => [...statuses]), name);

describe.each(DND5E_PROFILES)("on dnd5e $systemVersion and v$generation", (profile) => {
  let table, gm;
  beforeAll(async () => {
    table = await openTable(profile);
    gm = await table.join("gm");
  });
  afterAll(() => table.close());

  const control = (status) => gm.locator(`#token-hud [data-status-id=house-damage-${status}]`);
  const isLit = (status) => control(status).evaluate(({ classList }) => classList.contains("active"));
  async function openPalette(name) {
    await act(table, gm, (who) => practice.openHud(who), name);
    if (!(await control("duck-back").isVisible())) await gm.locator("#token-hud [data-action=togglePalette]").click();
  }
  async function toggle(status) {
    await control(status).click();
    await table.settled();
  }

  test("all eight have ids of their own, and the GM can make an ordinary effect", async () => {
    await act(table, gm, () => practice.actor("Brand").createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]));
    expect(await gm.evaluate(() => practice.actor("Brand").effects.getName("Blessed")?.type)).toBe("base");
    const statuses = await listed(gm);
    expect(new Set(statuses.map(({ _id }) => _id).filter((id) => /^[A-Za-z0-9]{16}$/.test(id))).size).toBe(8);
    expect(statuses.filter(({ hud }) => hud)).toHaveLength(3);
    expect(await gm.evaluate((all) => all.filter(({ name }) => !game.i18n.has(name)), statuses)).toEqual([]);
  });

  test("a wound keeps its status when its effect's own sheet is saved", async () => {
    await inflict(table, gm, "Mara", BLEED_2);
    await act(table, gm, () => practice.actor("Mara").effects.contents[0].sheet.render(true));
    await click(table, gm.locator(".active-effect-config"), "Save changes");
    expect(await shownBy(gm, "Mara")).toEqual(["house-damage-bleeding"]);
    await adjust(table, lastCard(gm), "Undo hit");
  });

  test("the HUD shows and clears a Rep result under another id, and nothing doubles it", async () => {
    await wound(table, gm, "Thug 1", { Kind: "Rep result" });
    await act(table, gm, () => practice.actor("Thug 1").toggleStatusEffect("house-damage-duck-back", { active: true }));
    expect(await shownBy(gm, "Thug 1")).toEqual(["house-damage-duck-back"]);
    await openPalette("Thug 1");
    expect([await isLit("duck-back"), await isLit("obviously-dead")]).toEqual([true, false]);
    for (const after of [[], ["house-damage-duck-back"], []]) {
      await toggle("duck-back");
      expect([await shownBy(gm, "Thug 1"), await isLit("duck-back")]).toEqual([after, after.length > 0]);
    }
  });

  test("the HUD follows a result of its own that the GM has edited into another", async () => {
    await openPalette("Thug 2");
    await toggle("duck-back");
    const sheet = await openWounds(table, gm, "Thug 2");
    await click(table, sheet, /^Edit: Duck Back/);
    await fill(table, harmEditor(gm), { Result: "Out of the Fight" });
    await click(table, harmEditor(gm), "Save");
    await close(sheet);
    await openPalette("Thug 2");
    await toggle("duck-back");
    expect(await shownBy(gm, "Thug 2")).toEqual(["house-damage-out-of-the-fight"]);
    await toggle("out-of-the-fight");
    await toggle("duck-back");
    expect(await shownBy(gm, "Thug 2")).toEqual(["house-damage-duck-back"]);
  });
});

const asObject = `Hooks.once("init", () => {
  CONFIG.statusEffects = Object.fromEntries(CONFIG.statusEffects.map((status) => [status.id, status]));
});`;

test("where the list is a plain object, ours join it, hits land, and an adapter without effects takes them out", async () => {
  const table = await openTable({ world: "dark-conspiracy", modules: [{ id: "by-id", script: asObject }] });
  const gm = await table.join("gm");
  expect(await gm.evaluate(() => Object.keys(CONFIG.statusEffects))).toContain("house-damage-duck-back");
  const name = await gm.evaluate(() => canvas.scene.tokens.contents[0].name);
  await inflict(table, gm, name, BLEED_2);
  expect(await shownBy(gm, name)).toEqual(["house-damage-bleeding"]);
  await act(table, gm, () =>
    game.modules.get("house-damage").api.registerSystem({ id: game.system.id, effects: false }),
  );
  expect(await listed(gm)).toEqual([]);
});

test("pf2e gets none", async () => {
  const table = await openTable({ world: "pf2e" });
  expect(await listed(await table.join("gm"))).toEqual([]);
});
