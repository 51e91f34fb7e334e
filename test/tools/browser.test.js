import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findBrowser, installCommands } from "../../tools/browser.js";

const folder = mkdtempSync(join(tmpdir(), "browsers-"));
for (const name of ["chromium", "my-chrome", "apt-get"]) writeFileSync(join(folder, name), "", { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test("a browser is found on PATH", () => {
  expect(findBrowser({ PATH: folder })).toBe(join(folder, "chromium"));
});

test("a variable wins over PATH, and may name a path or a command", () => {
  expect(findBrowser({ PATH: folder, CHROME_PATH: join(folder, "my-chrome") })).toBe(join(folder, "my-chrome"));
  expect(findBrowser({ PATH: folder, CHROMIUM_PATH: "my-chrome" })).toBe(join(folder, "my-chrome"));
});

test("a variable that names no program is an error", () => {
  expect(() => findBrowser({ PATH: folder, CHROME_PATH: folder })).toThrow(`CHROME_PATH is "${folder}"`);
});

test("the headless shell wins over a full browser that comes earlier on PATH", () => {
  const later = join(folder, "later");
  mkdirSync(later);
  writeFileSync(join(later, "chromium-headless-shell"), "", { mode: 0o755 });
  expect(findBrowser({ PATH: folder + delimiter + later })).toBe(join(later, "chromium-headless-shell"));
});

test("only root installs with apt-get, and anyone else gets Playwright's browser", () => {
  const programs = (isRoot, PATH) => installCommands({ isRoot, env: { PATH } }).map(([program]) => program);
  expect(programs(true, folder)).toEqual(["apt-get", "apt-get", "apt-get", process.execPath]);
  expect(programs(true, "")).toEqual([process.execPath]);
  expect(programs(false, folder)).toEqual([process.execPath]);
});
