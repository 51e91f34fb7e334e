// The chat log keeps the reader's place, and follows what grows at its end.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";
import { buttonOn, cards, lastCard, LEG_CRITICAL, PLAIN_SHOT, shoot } from "./support/cards.js";
import { hpOf } from "./support/dnd5e.js";
import { eachProfile } from "./support/matrix.js";
import { act, combat } from "./support/wounds.js";

/** Two frames, after which every scroll event has fired. */
const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function logOf(page) {
  await drawn(page);
  return page.locator(".chat-scroll").evaluate(({ scrollTop, scrollHeight, clientHeight }) => ({
    top: Math.round(scrollTop),
    atEnd: scrollHeight - scrollTop - clientHeight < 2,
    height: scrollHeight,
  }));
}

/** Scrolls as a reader does, who first takes hold of the scroll bar. */
async function scrollTo(page, top) {
  await page.locator(".chat-scroll").dispatchEvent("pointerdown");
  await page.locator(".chat-scroll").evaluate((log, to) => log.scrollTo({ top: to }), top);
  await drawn(page);
}
const END = 1e6;

eachProfile(describe, [
  { generation: 13, forwards: false },
  { generation: 14, forwards: false },
  { generation: 14, forwards: true },
])("on v$generation, creation options forwarded: $forwards", ({ generation, forwards }) => {
  let table, gm, alice;
  beforeAll(async () => {
    table = await openTable({ generation, switches: { createForwardsChatOptions: forwards } });
    [gm, alice] = await table.joinAll("gm", "alice");
    const chatter = Array.from({ length: 30 }, (_, line) => ({ content: `Line ${line}` }));
    await act(table, gm, (lines) => ChatMessage.createDocuments(lines), chatter);
  });
  afterAll(() => table.close());

  const clickOn = async (card, name) => {
    await buttonOn(card, name).dispatchEvent("click");
    await table.settled();
  };

  test("a GM who reads back is not thrown down by the cards and notices that their tab posts", async () => {
    await scrollTo(gm, 200);
    await shoot(table, alice, PLAIN_SHOT);
    expect([await cards(gm).count(), (await logOf(gm)).top]).toEqual([1, 200]);
    expect((await logOf(alice)).atEnd).toBe(true);

    await shoot(table, gm, LEG_CRITICAL);
    expect((await logOf(gm)).atEnd, "the GM's own attack").toBe(true);
    await scrollTo(gm, 300);
    const before = await hpOf(gm, "Mara");
    for (let round = 0; round < 2; round++) await combat(table, gm, "nextRound");
    expect(await hpOf(gm, "Mara")).toBeLessThan(before);
    expect([(await logOf(gm)).top, (await logOf(alice)).atEnd]).toEqual([300, true]);
  });

  test("a hidden request leaves its sender's log alone, and notifies as few as core allows", async () => {
    await shoot(table, gm, { ...PLAIN_SHOT, by: "Thug 2", at: "Mara" });
    await scrollTo(alice, 250);
    for (const page of [gm, alice]) {
      await page.evaluate(() => {
        globalThis.notified = 0;
        ui.chat.notify = () => globalThis.notified++;
      });
    }
    const before = await hpOf(gm, "Mara");
    await clickOn(lastCard(alice), "Adjust");
    await scrollTo(alice, 250);
    await clickOn(lastCard(alice), "Halve damage");
    expect(await hpOf(gm, "Mara")).toBeGreaterThan(before);
    expect((await logOf(alice)).top).toBe(250);
    const notified = await Promise.all([alice, gm].map((page) => page.evaluate(() => globalThis.notified)));
    expect(notified).toEqual(forwards ? [0, 0] : [1, generation === 13 ? 0 : 1]);
  });

  test("a log at its end follows a message that grows, and one that is scrolled back stays put", async () => {
    await scrollTo(alice, END);
    await scrollTo(gm, 100);
    const { height } = await logOf(alice);
    await act(table, gm, () => {
      const message = game.messages.contents.findLast(({ flags }) => flags["house-damage"]?.notice);
      const { rows } = JSON.parse(message.getFlag("house-damage", "notice").data);
      return message.update({
        "flags.house-damage.notice.data": JSON.stringify({ rows: [...rows, ...rows, ...rows] }),
      });
    });
    const grown = await logOf(alice);
    expect(grown.height).toBeGreaterThan(height + 20);
    expect([grown.atEnd, (await logOf(gm)).top]).toEqual([true, 100]);
  });

  test("the first card's code, which loads late, leaves a fresh log at its end", async () => {
    await table.reload(alice);
    await lastCard(alice).waitFor();
    await table.settled();
    expect((await logOf(alice)).atEnd).toBe(true);
  });
});
