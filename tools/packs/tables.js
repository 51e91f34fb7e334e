// A RollTable for each location table and d100 table of the built-in charts.
import { criticalRows, digitZones, effectsText, LEGEND, locationRows } from "../chart-text.js";
import { Problem } from "../command.js";
import { load, name } from "../source.js";
import { idFor, link, uuidOf } from "./document.js";

const { isSuppliedBody } = await load("rules/bodies/plans.ts");

const paragraph = (text) => `<p>${text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</p>`;

const BY_HAND = "For rolling by hand: a draw changes no token, and edits made in the chart editor do not show here.";

function result(tableId, { id, range, name }, paragraphs) {
  const description = paragraphs.map(paragraph).join("");
  const img = "icons/svg/d20-black.svg";
  return { _id: idFor(tableId, id), type: "text", name, description, img, range, weight: range[1] - range[0] + 1 };
}

function rollTable(_id, title, formula, results, description) {
  const img = "icons/svg/blood.svg";
  return { _id, name: title, img, description, formula, replacement: true, displayRoll: true, results };
}

function bodyTable(_id, body, rules) {
  const rows = [];
  for (const [index, zone] of digitZones(body).entries()) {
    if (rows.at(-1)?.name === zone) rows.at(-1).range[1] = index + 1;
    else rows.push({ id: index, range: [index + 1, index + 1], name: zone });
  }
  const ours = isSuppliedBody(body.id) ? "This body plan is a supplied default. " : "";
  const about = paragraph(`The d10 stands for the last digit of the attack's d20, with 10 for 0. ${ours}${BY_HAND}`);
  const results = rows.map((row) => result(_id, row, []));
  return rollTable(_id, `Hit location: ${name("body", body)}`, "1d10", results, `${about}<p>${rules}</p>`);
}

function criticalTables(ids, chart, rules) {
  const title = `${name("chart", chart)} critical`;
  const about = (other, label) =>
    paragraph(`${BY_HAND} ${LEGEND}`) + `<p>${link(uuidOf("tables", "RollTable", other), label)} ${rules}</p>`;
  const always = chart.effects.length ? [`${effectsText(chart.effects)}.`] : [];

  const locations = locationRows(chart).map((row) =>
    result(ids.locations, row, [`${row.effects}.`, `d20 ${row.roll}`]),
  );
  const results = criticalRows(chart).map((row) => {
    const treatment = row.dc.startsWith("–") ? "DC 20* stops the bleeding only" : `DC ${row.dc}`;
    const numbers = `Bleeds ${row.bleed} a round · Treat Injury ${treatment} · d100 ${row.roll}`;
    return result(ids.results, row, [`${row.effects}.`, ...always, numbers]);
  });
  return [
    rollTable(ids.locations, `${title}: location`, "1d20", locations, about(ids.results, "Roll the result")),
    rollTable(ids.results, `${title}: result`, "1d100", results, about(ids.locations, "Roll the location")),
  ];
}

/** `ids` is packs/tables.json, and `journalId` the rules journal's id. */
export function tableDocuments(ids, { bodies, critical }, journalId) {
  const [listed, charted] = [Object.keys(ids), [...bodies, ...critical].map(({ id }) => id)];
  const missing = charted.find((id) => !listed.includes(id));
  if (missing) throw new Problem(`packs/tables.json has no table for the chart "${missing}".`);
  const unknown = listed.find((id) => !charted.includes(id));
  if (unknown) throw new Problem(`packs/tables.json names "${unknown}", which is no chart.`);

  const rules = link(uuidOf("rules", "JournalEntry", journalId), "The rules");
  return [
    ...bodies.map((body) => bodyTable(ids[body.id].locations, body, rules)),
    ...critical.flatMap((chart) => criticalTables(ids[chart.id], chart, rules)),
  ];
}
