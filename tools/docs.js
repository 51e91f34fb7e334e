// Rewrites the tables in the manual from the chart data and the language files.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, ROOT } from "./command.js";
import { GENERATED_PAGES, refreshed } from "./docs/blocks.js";
import { settings } from "./docs/settings.js";

await command(() => {
  for (const page of GENERATED_PAGES)
    writeFileSync(join(ROOT, page), refreshed(readFileSync(join(ROOT, page), "utf8"), { settings }));
  console.log(`Refreshed ${GENERATED_PAGES.join(", ")}.`);
});
