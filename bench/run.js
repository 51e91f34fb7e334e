// Runs the measures that are named, or all of them, prints the figures and fails if a goal is missed.
// A run of all of them also writes its output into docs/performance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { closeBrowser } from "../test/practice-table/table.js";
import { command, Problem, ROOT } from "../tools/command.js";

const MEASURES = ["attack", "writes", "tokens", "year", "triage", "targets", "wounds", "cards", "size", "heap"];

const isMissed = ({ figure, goal }) => goal !== undefined && !(figure <= goal);

function cells(row) {
  const { label, figure, unit = "", goal, detail = "" } = row;
  const digits = { "×": 2, " kB": 1 }[unit] ?? 0;
  const verdict = goal === undefined ? "" : `≤ ${goal}${unit}${isMissed(row) ? " MISSED" : ""}`;
  return [label, `${figure.toFixed(digits)}${unit}`, verdict, detail];
}

/** The figures as a Markdown table, and the machine. */
function report(rows) {
  const lines = [["Measure", "Figure", "Goal", "From"], ...rows.map(cells)].map((line) => `| ${line.join(" | ")} |`);
  const machine = `On ${cpus().length} × ${cpus()[0]?.model.trim()}, with Node ${process.versions.node}.`;
  return [...lines.toSpliced(1, 0, "|---|---|---|---|"), "", machine].join("\n");
}

function publish(text) {
  const page = join(ROOT, "docs/performance.md");
  const block = /(<!-- npm run bench -->)[^]*?(<!-- end -->)/;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(block, (_, opening, closing) => [opening, text, closing].join("\n\n")),
  );
}

await command(async () => {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !MEASURES.includes(name));
  if (unknown) throw new Problem(`There is no measure "${unknown}". Choose from ${MEASURES.join(", ")}.`);
  const rows = [];
  try {
    for (const name of names.length ? names : MEASURES) {
      const start = performance.now();
      const { default: measure } = await import(`./${name}.js`);
      rows.push(...(await measure()));
      const seconds = Math.round((performance.now() - start) / 1000);
      console.error(`Measured ${name} in ${seconds} s, at a load average of ${loadavg()[0].toFixed(1)}.`);
    }
  } finally {
    await closeBrowser();
    if (rows.length) console.log(report(rows));
  }
  if (!names.length) publish(report(rows));
  const missed = rows.filter(isMissed);
  if (missed.length) throw new Problem(`Missed: ${missed.map(({ label }) => label).join("; ")}`);
});
