// Which rows of a critical chart a hit takes.
import type {
  BipedZone,
  BodyPlan,
  ChartSet,
  CriticalChart,
  CriticalRow,
  LocationRow,
  Range,
  Side,
  Zone,
  ZoneRole,
} from "../charts/types.js";
import { sum } from "../dice.js";
import type { StoredRolls, Target } from "../hits/card.js";
import type { HitResolver } from "../hits/resolver.js";
import { nameOf } from "../lines.js";
import { Refusal } from "../refusal.js";

const ZONES: Record<BipedZone, [ZoneRole, Side | null]> = {
  head: ["head", null],
  chest: ["chest", null],
  abdomen: ["abdomen", null],
  leftArm: ["arm", "left"],
  rightArm: ["arm", "right"],
  leftLeg: ["leg", "left"],
  rightLeg: ["leg", "right"],
};

/**
 * Stored with each location, so that a card replays by the rules it was rolled under. From edition 2, each branch of a
 * `when` has its own dice and saves, and repeated effects combine. Moving an older hit brings it up to date.
 */
const EDITION = 2;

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

/** A roll among a zone's rows, weighted as the chart weights them. */
function rowInZone(resolver: HitResolver, chart: CriticalChart, zone: Zone): LocationRow {
  const role = zone.role === "foreleg" ? "leg" : zone.role;
  const serving = chart.locations.filter((row) => {
    const [rowRole, side] = ZONES[row.zone];
    return rowRole === role && (!side || !zone.side || side === zone.side);
  });
  const rows = serving.length ? serving : chart.locations;
  const faces = sum(rows.map(({ range }) => width(range)));
  let face = rows.length > 1 ? resolver.roll("location.inZone", `1d${faces}`) : 1;
  return rows.find(({ range }) => (face -= width(range)) <= 0) ?? rowBy(rows, face);
}

/** The zone of a body that a row strikes. On four legs an arm is a foreleg; a missing part becomes the chest. */
function zoneOfRow({ zones }: BodyPlan, row: LocationRow): Zone {
  const [role, side] = ZONES[row.zone];
  const roles: ZoneRole[] = [role, ...(role === "arm" || role === "leg" ? (["foreleg", "leg"] as const) : []), "chest"];
  const fitting = roles.flatMap((wanted) =>
    zones.filter((zone) => zone.role === wanted && (!zone.side || zone.side === side)),
  );
  const [zone] = [...fitting, ...zones];
  if (!zone) throw new Refusal("refused.noSuchLocation", { id: row.id });
  return zone;
}

/** The row that a zone really uses: a foreleg's shoulder is a thigh and its forearm a shin. */
function rowForZone(chart: CriticalChart, row: LocationRow, zone: Zone): LocationRow {
  const [role, side] = ZONES[row.zone];
  if (role === zone.role || (role === "leg" && zone.role === "foreleg")) return row;
  const part = zone.role === "leg" || zone.role === "foreleg" ? (row.part === "shoulder" ? "thigh" : "shin") : "torso";
  return (
    chart.locations.find((other) => other.part === part && (part === "torso" || ZONES[other.zone][1] === side)) ?? row
  );
}

/** Shows how the location row was found. `inZone` is whether the zone was known first. */
export function showLocation(resolver: HitResolver, row: LocationRow, inZone: boolean): void {
  const { numbers } = resolver.hit.draws;
  const die = numbers["location.d20"] ?? numbers["location.inZone"];
  const how = die === undefined ? "given" : inZone ? "inZone" : "d20";
  const data = { chart: nameOf("chart", criticalChart(resolver)), die: die ?? 0, location: nameOf("location", row) };
  resolver.addWorking({ key: `working.location.${how}`, data, provenance: row.provenance.range });
}

/** The location row of a critical: within `zone`, or else by the GM's pick or the chart's d20. */
export function locate(
  resolver: HitResolver,
  { body }: Target,
  zone: Zone | null,
): NonNullable<StoredRolls["location"]> {
  return resolver.storedRow("location", (charts) => {
    const chart = chartOf(resolver, charts);
    if (zone) {
      const row = rowInZone(resolver, chart, zone);
      return { zone: zone.id, side: zone.side ?? ZONES[row.zone][1], row, edition: EDITION };
    }
    const row = rowBy(chart.locations, resolver.hit.answers.location ?? resolver.roll("location.d20", "1d20"));
    const struck = zoneOfRow(body, row);
    return { zone: struck.id, side: ZONES[row.zone][1], row: rowForZone(chart, row, struck), edition: EDITION };
  });
}
