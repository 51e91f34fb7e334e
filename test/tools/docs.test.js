import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";
import { GENERATED_PAGES, refreshed } from "../../tools/docs/blocks.js";
import { settings } from "../../tools/docs/settings.js";
import { anchorOf } from "../../tools/packs/journal.js";

test.each(GENERATED_PAGES)("%s is current (if not, run `npm run docs`)", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8").replaceAll("\r\n", "\n");
  expect(text).toContain("<!-- npm run docs: ");
  expect(text).toBe(refreshed(text, { settings }));
});

test("a stale table is replaced, and the prose around it is kept", () => {
  const page = refreshed("Before\n<!-- npm run docs: digits -->\nstale\n<!-- end -->\nAfter");
  expect(page).toMatch(/^Before\n[^]*\| Biped \| Left leg \| Left leg \| Right leg [^]*\nAfter$/);
  expect(page).not.toContain("stale");
});

test("the settings table has each kind of value, and no private key", () => {
  expect(settings()).toContain("| `attackKind` | `auto` | `rollUnder`, `rollHigh`, `rep` |");
  expect(settings()).toContain("| `namesByNameplate` | `false` | `true` |");
  expect(settings()).toContain("| `saveDc` | `15` | 1–40 |");
  expect(settings()).not.toContain("lastAttacks");
});

test("every link in the manual leads to a file and a heading", () => {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((file) => file.endsWith(".md"));
  const prose = (path) => readFileSync(path, "utf8").replace(/```[^]*?```/g, "");
  const anchors = (path) => [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
  const broken = [];
  for (const page of [join(ROOT, "README.md"), ...docs.map((file) => join(ROOT, "docs", file))]) {
    for (const [, href] of prose(page).matchAll(/\]\(([^)\s]+)\)/g)) {
      if (URL.canParse(href)) continue;
      const [file, anchor] = href.split("#");
      const path = file ? join(dirname(page), file) : page;
      if (!existsSync(path) || (anchor && !anchors(path).includes(anchor))) broken.push(`${page}: ${href}`);
    }
  }
  expect(broken).toEqual([]);
});
