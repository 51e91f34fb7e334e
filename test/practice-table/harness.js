// What browser tests use to open a practice table. docs/practice-table.md is its reference.
import { onTestFinished } from "vitest";
import { afterLastTest } from "./clean-up.js";
import { closeBrowser, Table } from "./table.js";

export { SWITCHES } from "./server/switches.js";

export const GENERATIONS = [13, 14];

afterLastTest(closeBrowser);

/** Opens a table, which closes with the test that opened it. Its world has had its welcome card, unless told. */
export async function openTable(options = {}) {
  const welcomed = options.moduleDir === null ? {} : { "house-damage.welcomed": true };
  const table = await Table.open({ ...options, settings: { ...welcomed, ...options.settings } });
  try {
    onTestFinished(({ task }) => table.close({ reuse: task.result.state !== "fail" }));
  } catch {
    // Outside a test, as in beforeAll, the caller closes it.
  }
  return table;
}
