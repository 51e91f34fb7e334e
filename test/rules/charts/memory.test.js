// Files at the size limit, each read by the built rules entry in a Node of its own with a 128 MB heap.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { builtInChart } from "../../../src/rules/charts/built-in.js";
import { MAX_BYTES } from "../../../src/rules/charts/vocabulary.js";
import { exportChart } from "../../../src/rules/index.js";
import { MATRIX } from "../../browser/support/matrix.js";

const CSV = exportChart("bullet", "csv");
const SCRIPT = `
  import { readFileSync } from "node:fs";
  import { importChart } from "${new URL("../../../lib/rules.js", import.meta.url)}";
  try {
    console.log(JSON.stringify(importChart(readFileSync(0), { base: "bullet" })));
  } catch (error) {
    console.log(error.message);
  }`;

function read(start, filler) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=128", "--input-type=module", "--eval", SCRIPT],
    { input: start.padEnd(MAX_BYTES, filler), encoding: "utf8" },
  );
  expect(status, stderr).toBe(0);
  return stdout;
}

test.each(["\n", ","])("a chart followed by 1 MB of %j is imported", MATRIX, (filler) => {
  expect(JSON.parse(read(CSV, filler))).toEqual(builtInChart("bullet"));
});

test.each([
  ["quotes", "", '"', "No header row"],
  ["short empty rows", CSV, ",\n", "limit of 10,000 rows"],
  ["one open quote", `${CSV}"`, "a,b\n", "Row 16: a cell opens a quote"],
  ["rows", CSV, "a,b\n", "limit of 1,000 rows"],
])("1 MB of %s is refused", MATRIX, (_name, start, filler, message) => {
  expect(read(start, filler)).toContain(message);
});
