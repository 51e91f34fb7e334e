// Which rows of a critical chart a hit takes.
import { readPick } from "../bodies/picks.js";
import { placeOn } from "../bodies/places.js";
import { fittedRow, rowsForZone, sideOf, zonesForRow } from "../bodies/rows.js";
import type { BodyPlan, ChartSet, CriticalChart, CriticalRow, LocationRow, Range, Zone } from "../charts/types.js";
import { sum } from "../dice.js";
import type { Target } from "../combatant.js";
import type { StoredRolls } from "../hits/card.js";
import type { HitResolver } from "../hits/resolver.js";
import { zoneById } from "../hits/zone.js";
import { same } from "../ids.js";
import { nameOf } from "../lines.js";
import { Refusal } from "../refusal.js";
import { placeName } from "../wounds/describe.js";

/**
 * Stored with each location, so that a card replays by the rules it was rolled under. From edition 2, each branch of a
 * `when` has its own dice and saves, and repeated effects combine. From 3, names and effects fit the body. Moving an
 * older hit brings it up to date.
 */
const EDITION = 3;

type Location = NonNullable<StoredRolls["location"]>;

export const isFitted = ({ edition = 1 }: Location): boolean => edition >= 3;

const width = ([from, to]: Range): number => to - from + 1;

function chartOf(resolver: HitResolver, charts: ChartSet): CriticalChart {
  const { chart: id, missile } = resolver.card.weapon;
  const chart = charts.critical.find((candidate) => candidate.id === (id ?? (missile ? "bullet" : "crushing")));
  if (!chart) throw new Refusal("refused.noSuchChart", { id: id ?? "" });
  return chart;
}

function rowBy<Row extends { id: string; range: Range }>(rows: Row[], pick: string | number): Row {
  const row = rows.find(({ id, range }) =>
    typeof pick === "string" ? id === pick : pick >= range[0] && pick <= range[1],
  );
  if (!row) throw new Refusal("refused.noSuchRow", { id: pick });
  return row;
}

/** The weapon's chart, without its tables. */
export function criticalChart(resolver: HitResolver): NonNullable<StoredRolls["chart"]> {
  return resolver.storedRow("chart", (charts) => {
    const { id, name, firearm, effects } = chartOf(resolver, charts);
    return { id, ...(name !== undefined && { name }), firearm, effects };
  });
}

export function criticalRow(resolver: HitResolver): CriticalRow {
  return resolver.storedRow("row", (charts) =>
    rowBy(chartOf(resolver, charts).rows, resolver.hit.answers.row ?? resolver.roll("row.d100", "1d100")),
  );
}

/** Whether the location comes from the chart's own table and not from a zone. */
export function usesChartDie(resolver: HitResolver, naturalMadeIt: boolean): boolean {
  const { zone, location, reroll } = resolver.hit.answers;
  const setting = resolver.card.options.criticalLocation;
  return !zone && (!!location || !!reroll || setting === "chart" || (setting === "mixed" && naturalMadeIt));
}

/** Rolls among things by their weights. One thing alone takes no die. */
function rollAmong<Thing>(resolver: HitResolver, key: string, things: Thing[], weigh: (thing: Thing) => number): Thing {
  let face = things.length > 1 ? resolver.roll(key, `1d${sum(things.map(weigh))}`) : 1;
  const thing = things.find((each) => (face -= weigh(each)) <= 0);
  if (!thing) throw new Refusal("refused.noSuchLocation", { id: "" });
  return thing;
}

const zoneOfRow = (resolver: HitResolver, body: BodyPlan, row: LocationRow): Zone =>
  rollAmong(resolver, "location.among", zonesForRow(body, row), ({ weight }) => weight).zone;

/** Shows how the location row was found. `inZone` is whether the zone was known first. */
export function showLocation(resolver: HitResolver, row: LocationRow, inZone: boolean): void {
  const { draws, target } = resolver.hit;
  const { numbers, location: stored } = draws;
  const die = numbers["location.d20"] ?? numbers["location.inZone"];
  const how = die === undefined ? "given" : inZone || !numbers["location.d20"] ? "inZone" : "d20";
  const printed = nameOf("location", row);
  const body = stored && isFitted(stored) && target?.body;
  const location = body ? placeName(placeOn(body, zoneById(body, stored.zone), stored.side, row)) : printed;
  const data = { chart: nameOf("chart", criticalChart(resolver)), die: die ?? 0, location };
  resolver.addWorking({ key: `working.location.${how}`, data, provenance: row.provenance.range });
  if (body && !same(location, printed))
    resolver.addWorking({ key: "body.fitted", data: { body: nameOf("body", body) }, provenance: "supplied" });
}

/** The location row of a critical: within `zone`, or else by the GM's pick or the chart's d20. */
export function locate(resolver: HitResolver, { body }: Target, zone: Zone | null): Location {
  return resolver.storedRow("location", (charts) => {
    const chart = chartOf(resolver, charts);
    const pick = zone ? { zone } : readPick(body, resolver.hit.answers.location);
    const row =
      pick.zone && !pick.row
        ? rollAmong(resolver, "location.inZone", rowsForZone(chart, body, pick.zone), ({ range }) => width(range))
        : rowBy(chart.locations, pick.row ?? resolver.roll("location.d20", "1d20"));
    const struck = pick.zone ?? zoneOfRow(resolver, body, row);
    const side = struck.side ?? sideOf(row);
    return { zone: struck.id, side, row: fittedRow(chart, body, struck, row), edition: EDITION };
  });
}
