// A table may be given the tabs of the one before it. Nothing else may come with them.
import { expect, test } from "vitest";
import { openTable } from "../practice-table/harness.js";

async function seat() {
  const table = await openTable({ world: "bare", moduleDir: null });
  return { table, gm: await table.join("gm") };
}

test("a reused tab brings no storage, size, error or message from its last table", async () => {
  const first = await seat();
  await first.gm.setViewportSize({ width: 500, height: 400 });
  await first.gm.evaluate(() => {
    localStorage.setItem("left", "over");
    window.name = "old";
    addEventListener("pagehide", () => {
      sessionStorage.setItem("left", "over");
      void ChatMessage.create({ content: "Goodbye" });
      throw new Error("Too late");
    });
  });
  await first.table.close();

  const { table, gm } = await seat();
  await table.settled();
  expect(gm).toBe(first.gm);
  const left = () => [localStorage.length, sessionStorage.length, window.name, innerWidth, game.messages.size];
  expect(await gm.evaluate(left)).toEqual([0, 0, "", 1366, 0]);
  expect([table.errors, table.writes]).toEqual([[], []]);
  await expect(first.table.join("gm")).rejects.toThrow("closed");
});

test.each([
  ["a route", (page) => page.route("**/nothing", (route) => route.abort())],
  ["an init script", (page) => page.context().addInitScript("window.early = true")],
  ["a listener", (page) => page.on("dialog", () => {})],
  ["a fixed clock", (page) => page.clock.setFixedTime(0)],
  ["a key held down", (page) => page.keyboard.down("Shift")],
  ["a cookie", (page) => page.evaluate(() => (document.cookie = "left=over"))],
])("a tab with %s is not reused", async (_, change) => {
  const { table, gm } = await seat();
  await change(gm);
  await table.close();
  expect(gm.isClosed()).toBe(true);
});

test("two open tables share neither an address nor storage", async () => {
  const [one, other] = [await seat(), await seat()];
  await one.gm.evaluate(() => localStorage.setItem("mine", "yes"));
  expect(other.table.url).not.toBe(one.table.url);
  expect(await other.gm.evaluate(() => localStorage.length)).toBe(0);
});
