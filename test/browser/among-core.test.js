// Our cards and windows among core's own windows and styles, and the game system's.
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { lastCard, LEG_CRITICAL, press, shoot, unfold } from "./support/cards.js";
import { click, close, fill, openWounds } from "./support/windows.js";
import { act, combat, inflict } from "./support/wounds.js";

let table, gm;
beforeAll(async () => {
  table = await openTable();
  gm = await table.join("gm");
  await shoot(table, gm, LEG_CRITICAL);
});
afterAll(() => table.close());

/** The distinct values of some CSS properties among elements. */
const stylesOf = (elements, ...names) =>
  elements.evaluateAll(
    (all, properties) => [...new Set(all.map((one) => properties.map((name) => getComputedStyle(one)[name]).join()))],
    names,
  );

async function openMenu(key, selector) {
  await act(table, gm, (id) => new (game.settings.menus.get(id).type)().render(true), `house-damage.${key}`);
  await gm.locator(selector).waitFor();
  return gm.locator(selector);
}

test("dnd5e's styles change neither a card's buttons nor the odds card's header", async () => {
  await unfold(lastCard(gm), "Adjust");
  expect(await stylesOf(gm.locator("#chat .activation-card button"), "textTransform")).toEqual(["uppercase"]);
  expect(await stylesOf(gm.locator("#chat .hd-card button"), "textTransform", "boxShadow")).toEqual(["none,none"]);
  const odds = await openMenu("odds", ".hd-odds");
  await odds.locator("[data-action=post]:not([aria-disabled=true])").click();
  await gm.locator(".hd-odds-card").waitFor();
  expect(await stylesOf(gm.locator(".hd-odds-card :is(p, th)"), "fontFamily", "fontSize")).toHaveLength(1);
  await close(odds);
});

test("a field whose name has a dot and a digit keeps the focus through a redraw", async () => {
  const sheet = await openWounds(table, gm, "Brand");
  await click(table, sheet, "Profile");
  await sheet.getByText("Skills", { exact: true }).click();
  await fill(table, sheet, { "New skill": "Pistol" });
  await sheet.locator('[name="skills.0.value"]').fill("12");
  await gm.keyboard.press("Enter");
  await table.settled();
  expect(await gm.evaluate(() => [document.activeElement.name, document.activeElement.defaultValue])).toEqual([
    "skills.0.value",
    "12",
  ]);
  expect(table.notifications.filter(({ type }) => type === "error")).toEqual([]);
  await close(sheet);
});

test("an actor's and an item's own sheets get our entries, and their small dialogs do not", async () => {
  const entries = await gm.evaluate(async () => {
    class SmallDialog extends foundry.applications.api.DocumentSheetV2 {
      async _renderHTML() {}
      _replaceHTML() {}
    }
    const documents = [practice.actor("Mara"), practice.item("Mara", "Pistol")];
    const counts = [];
    for (const app of documents.flatMap((document) => [document.sheet, new SmallDialog({ document })])) {
      await app.render(true);
      counts.push(app.element.querySelectorAll(".controls-dropdown [data-action^=house-damage]").length);
      await app.close();
    }
    return counts;
  });
  expect(entries).toEqual([2, 0, 1, 0]);
});

test("the chart editor's header stays in view while its rows scroll", async () => {
  const editor = await openMenu("chartEditor", ".hd-editor");
  await editor.locator("[data-action=select][data-id=bullet]").click();
  const offset = await editor.locator(".hd-scroll").evaluate((scroller) => {
    scroller.style.maxHeight = "150px";
    const head = scroller.querySelector(".hd-editor-table thead th");
    const below = () => head.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    scroller.scrollTop += below() + 60;
    return below();
  });
  expect(Math.abs(offset)).toBeLessThan(5);
  await close(editor);
});

test("all text follows the font size setting, and windows widen with it", async () => {
  const measure = async (rootSize) => {
    await gm.evaluate((size) => void (document.documentElement.style.fontSize = size), rootSize);
    const sheet = await openWounds(table, gm, "Mara");
    const texts = gm.locator(":is(.hd-card, .hd-wound-sheet .window-content) :not(svg *)");
    const sizes = (await stylesOf(texts, "fontSize")).map(Number.parseFloat);
    const { width } = await sheet.boundingBox();
    await close(sheet);
    return [...sizes, width];
  };
  const large = await measure("20px");
  expect(large).toEqual((await measure("16px")).map((size) => expect.closeTo(size * 1.25, 0)));
});

test("when the first to act is winded, one write gives the new round's turn to the next", async () => {
  await inflict(table, gm, "Mara", { chart: "crushing", location: "lowerTorso", row: "vital" });
  await press(table, lastCard(gm), "Roll", { d20: [2] });
  await press(table, lastCard(gm), "Roll", { d20: [2], d4: [1] });
  table.clearWrites();
  await combat(table, gm, "nextRound");
  expect(await gm.evaluate(() => [game.combat.turn, game.combat.turns.at(-1).name])).toEqual([0, "Mara"]);
  const writes = table.writes.filter(({ type, byModule }) => byModule && type.startsWith("Combat"));
  expect(writes.map(({ type }) => type)).toEqual(["Combatant"]);
});

test("a question and a window that are asked for in a detached window open there", async () => {
  const sheet = await openWounds(table, gm, "Mara");
  const id = await sheet.getAttribute("id");
  const [detached] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate((app) => void foundry.applications.instances.get(app).detachWindow(), id),
  ]);
  for (const [name, opened] of [
    ["Heal everything", "dialog.house-damage"],
    ["Add a wound or harm", ".hd-harm-editor"],
  ]) {
    await detached.getByRole("button", { name }).dispatchEvent("click");
    await table.settled();
    expect([await detached.locator(opened).count(), await gm.locator(opened).count()]).toEqual([1, 0]);
    await detached.locator(`${opened} [data-action=close]`).dispatchEvent("click");
  }
});
