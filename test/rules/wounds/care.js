// Patients and steps for the tests of recovery.
import { undoneEvent } from "../../../src/rules/history/event.js";
import { treatmentsFor } from "../../../src/rules/wounds/treatments.js";
import { Victim, wound } from "../support.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const LEG = { role: "leg", side: "left", part: "shin" };

export const hurt = (fields, vitals) => new Victim({ hp: 50, harms: [wound(fields)], ...vitals });
export const clock = (unit, hours, certain = false) => ({ unit, certain, at: hours * HOUR });
export const told = ({ lines }) => lines.map(({ key }) => key.replace("course.", ""));
export const kinds = ({ harms }) => harms.map(({ kind }) => kind);
export const offered = (victim) => treatmentsFor(victim).map(({ kind }) => kind);
export const cure = (victim, kind) => victim.record({ kind: "cure", cure: kind, item: "Remedy" });

/** Healings that the game system reports in full, all before the writer looks. */
export function heal(victim, ...amounts) {
  const { hp } = victim.vitals;
  for (const points of amounts) {
    hp.value = Math.min(hp.max, hp.value + points);
    victim.reports.push({ number: victim.reports.length + 1, report: { points: -points } });
    victim.care.healed++;
  }
  return victim.record();
}

export function undo(victim, kind) {
  const history = victim.open();
  history.correct({ events: (events) => events.map((event) => (event.kind === kind ? undoneEvent(event) : event)) });
  return victim.keep(history);
}
