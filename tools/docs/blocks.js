// The parts of the manual that are made from the data. A page asks for one with a pair of comments.
import { criticalRows, DIGITS, digitZones, effectsText, locationRows } from "../chart-text.js";
import { Problem } from "../command.js";
import { BUILT_IN, name } from "../source.js";

const escape = (text) => String(text).replace(/[*|<]/g, "\\$&");

export function table(header, rows) {
  const line = (cells) => `| ${cells.map(escape).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/** Locations with the same effect, such as left and right, share a row. */
function locations(chart) {
  const byEffect = new Map();
  for (const { roll, name, effects } of locationRows(chart))
    byEffect.set(effects, [...(byEffect.get(effects) ?? []), `${name} (${roll})`]);
  return [...byEffect].map(([effects, places]) => [places.join(", "), effects]);
}

function critical(chart) {
  const results = criticalRows(chart).map((row) => [row.roll, row.name, row.dc, row.bleed, row.effects]);
  return [
    `## ${name("chart", chart)}`,
    ...(chart.effects.length ? [`On every row: ${escape(effectsText(chart.effects))}.`] : []),
    table(["Location (d20)", "Effect"], locations(chart)),
    table(["d100", "Result", "DC", "Bleed", "Effect"], results),
  ].join("\n\n");
}

function margin({ rows }) {
  const dice = rows[0].cells.map((_, count) => count || "1d6−1");
  const label = (index) => (index === rows.length - 1 ? `${index}+` : index);
  return table(
    ["Margin", ...dice, "%"],
    rows.map(({ cells, percent }, index) => [label(index), ...cells, percent]),
  );
}

const BLOCKS = {
  digits: () =>
    table(
      ["Last digit", ...DIGITS],
      BUILT_IN.bodies.map((body) => [name("body", body), ...digitZones(body)]),
    ),
  margin: () => margin(BUILT_IN.margin),
  criticals: () => BUILT_IN.critical.map(critical).join("\n\n"),
};

/** The pages that hold generated parts. */
export const GENERATED_PAGES = ["docs/rules.md", "docs/rules/charts.md", "docs/api.md"];

/** A page with each of its generated parts made afresh. `more` adds parts that the journal does not need. */
export function refreshed(markdown, more = {}) {
  const blocks = { ...BLOCKS, ...more };
  const pair = /(<!-- npm run docs: (\w+) -->)[^]*?(<!-- end -->)/g;
  return markdown.replaceAll("\r\n", "\n").replace(pair, (_, opening, block, closing) => {
    if (!Object.hasOwn(blocks, block)) throw new Problem(`The manual asks for "${block}", which no tool makes.`);
    return [opening, blocks[block](), closing].join("\n\n");
  });
}
