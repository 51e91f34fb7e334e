// The gzipped bytes of our files that a GM's page has fetched once it is ready and quiet.
/* global bench */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../tools/command.js";
import { BLEEDING, reload, seat, wound } from "./support/seats.js";

const DIST = join(ROOT, "dist");

const isScript = (file) => file.endsWith(".js");

async function fetchedBy(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.flatMap((url) => /\/modules\/house-damage\/([^?]+)/.exec(url)?.[1] ?? []);
  for (const start of ["scripts/dnd5e", "styles/", "lang/"])
    assert.ok(
      files.some((file) => file.startsWith(start)),
      `The page loaded nothing from ${start}.`,
    );
  return [...new Set(files)];
}

function row(label, files, goal) {
  const contents = files.map((file) => readFileSync(join(DIST, file)));
  const kB = (buffers) => buffers.reduce((total, { length }) => total + length, 0) / 1000;
  const detail = `${files.length} files, ${kB(contents).toFixed(0)} kB before gzip`;
  return { label, figure: kB(contents.map((content) => gzipSync(content))), unit: " kB", goal, detail };
}

export default async function measure() {
  // The first visit also loads the welcome card.
  const seats = await seat({ world: "dnd5e", settings: { "house-damage.welcomed": false } }, "gm");
  const { table, gm } = seats;
  const atStart = await fetchedBy(gm);

  await wound(seats, ["Thug 1"], BLEEDING);
  await reload(table, gm);
  await gm.locator("#chat .hd-hit").waitFor();
  assert.ok(await gm.evaluate(() => bench.wounds("Thug 1").length), "The wound did not last.");
  const inPlay = await fetchedBy(gm);
  await table.close();
  const allScripts = readdirSync(join(DIST, "scripts")).map((file) => `scripts/${file}`);
  return [
    row("JavaScript for a world in play, gzipped", inPlay.filter(isScript), 120),
    row("… with styles, texts and templates", inPlay),
    row("JavaScript for a new world", atStart.filter(isScript)),
    row("JavaScript with every window and adapter", allScripts.filter(isScript)),
  ];
}
