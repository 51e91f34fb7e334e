// A failed spreadsheet formula starts with `#`, as a comment does.
import { expect, test } from "vitest";
import { exportChart, importChart } from "../../../src/rules/index.js";

/** The chart's CSV file with its third line changed. A Rep table has no ranges, so no gap would betray a lost row. */
function withThirdLine(change) {
  const lines = exportChart("legends", "csv").split("\n");
  return importChart(lines.with(2, change(lines[2])).join("\n"), { base: "legends" });
}

test.each(["#DIV/0!", "#REF!", "#N/A", "#NAME?", "#VALUE!", "#SPILL!", "#WERT!", "#NV", "#¡REF!", "#Н/Д"])(
  "a row that starts with %s is refused by its number",
  (error) => {
    const message = `Row 3 starts with the spreadsheet error “${error}”.`;
    expect(() => withThirdLine((line) => line.replace(/^\w+/, error))).toThrow(message);
    expect(() => withThirdLine(() => error)).toThrow(message);
  },
);

test.each(["# a note, with a comma", "#ac6,shooting,,ac6,1", "#Really?,yes", "#1,first", "# #REF! was here,once"])(
  "the comment %s is still skipped",
  (comment) => expect(withThirdLine((line) => `${comment}\n${line}`)).toEqual(withThirdLine((line) => line)),
);
