import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { playEveryKind } from "./support/card-gallery.js";
import { buttonOn, cards, unfold } from "./support/cards.js";
import { MATRIX } from "./support/matrix.js";
import { seriousFaults } from "./support/windows.js";

test("no kind of card has a serious accessibility fault or overflows, on a light or a dark log", MATRIX, async () => {
  const table = await openTable({ switches: { chatThemeLight: false } });
  const [gm, alice] = await table.joinAll("gm", "alice");
  await playEveryKind(table, gm, alice);
  const kinds = "critical miss open held undone task-made task-failed notice prompt menu working".split(" ");

  for (const page of [gm, alice]) {
    for (const panel of ["Dice", "Adjust"]) await unfold(cards(page).nth(6), panel);
    for (const kind of kinds) expect(await page.locator(`#chat .hd-${kind}`).count(), kind).toBeGreaterThan(0);
    // Contrast is judged only for what is on screen.
    await page.setViewportSize({ width: 1366, height: 9000 });
    const papers = await page
      .locator("#chat .hd-card")
      .first()
      .evaluate((card) =>
        ["light", "dark"].map((theme) => (practice.setTheme(theme), getComputedStyle(card).backgroundColor)),
      );
    expect(new Set(papers).size).toBe(2);
    const faults = await seriousFaults(page.locator("#chat .chat-log"));
    expect(faults).toEqual([]);
    const overflowing = (all) => all.filter((card) => card.scrollWidth > card.clientWidth).length;
    expect(await page.locator("#chat .hd-card").evaluateAll(overflowing)).toBe(0);
  }

  await buttonOn(cards(gm).nth(6), "Pick location…").click();
  expect(await seriousFaults(gm.locator("dialog.house-damage"))).toEqual([]);
});
