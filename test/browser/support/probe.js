// Opens the practice table on the adapters alone, so that a test can call them and see what they report.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { readLanguage } from "../../../tools/lang.js";
import { afterLastTest } from "../../practice-table/clean-up.js";
import { openTable } from "../../practice-table/harness.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function buildProbe() {
  const folder = mkdtempSync(join(tmpdir(), "house-damage-probe-"));
  const rolldownOptions = {
    input: here("probe-entry.js"),
    output: { entryFileNames: "house-damage.js", chunkFileNames: "[name]-[hash].js" },
  };
  const outDir = join(folder, "scripts");
  await build({
    configFile: false,
    logLevel: "error",
    base: "./",
    build: { outDir, minify: false, modulePreload: false, rolldownOptions },
  });
  const manifest = { ...JSON.parse(readFileSync(here("../../../module.json"), "utf8")), packs: [], packFolders: [] };
  writeFileSync(join(folder, "module.json"), JSON.stringify(manifest));
  mkdirSync(join(folder, "lang"));
  writeFileSync(join(folder, "lang/en.json"), JSON.stringify(readLanguage("en")));
  cpSync(here("../../../styles/systems.css"), join(folder, "styles/house-damage.css"));
  return folder;
}

let building;
afterLastTest(async () => building && rmSync(await building, { recursive: true }));

/** A table with one GM's page, once the adapter listens. `options` are those of `openTable`. */
export async function openProbe(options) {
  const table = await openTable({ ...options, moduleDir: await (building ??= buildProbe()) });
  const gm = await table.join("gm");
  await gm.waitForFunction(() => globalThis.probe.listening);
  return { table, gm };
}
