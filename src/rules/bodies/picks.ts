// The places that a GM can pick for a critical. A pick is a location row's id, `<zone>:<row>`, or `<zone>:` to roll there.
import type { BodyPlan, CriticalChart, LocationRow, Range, Zone } from "../charts/types.js";
import type { Word } from "../lines.js";
import { Refusal } from "../refusal.js";
import { placeName } from "../wounds/describe.js";
import { placeOn } from "./places.js";
import { fittedRow, rowsForZone, sideOf, zonesForRow } from "./rows.js";

/** What a pick names. A zone that this body lacks is left out, as after a change of its plan. */
export function readPick({ zones }: BodyPlan, pick = ""): { zone?: Zone; row?: string } {
  const [row, zoneId] = pick.split(":").reverse();
  return { zone: zones.find(({ id }) => id === zoneId), ...(row && { row }) };
}

export interface PlaceChoice {
  id: string;
  name: Word;
  /** The d20 faces that always strike it, where one row does. */
  range?: Range;
}

/** Every place on a body that a chart can strike, each under its own name and each once. */
export function placeChoices(chart: CriticalChart, body: BodyPlan): PlaceChoice[] {
  const nameIn = (zone: Zone, row: LocationRow): Word =>
    placeName(placeOn(body, zone, sideOf(row), fittedRow(chart, body, zone, row)));
  const byRow = chart.locations.flatMap((row) => {
    const [only, ...others] = zonesForRow(body, row);
    return only && !others.length ? [{ id: row.id, name: nameIn(only.zone, row), range: row.range }] : [];
  });
  const key = ({ name }: PlaceChoice): string => JSON.stringify(name);
  const byZone = body.zones.flatMap((zone) => {
    const places = rowsForZone(chart, body, zone).map((row) => ({
      id: `${zone.id}:${row.id}`,
      name: nameIn(zone, row),
    }));
    const [first] = places;
    return first && places.every((place) => key(place) === key(first)) ? [{ ...first, id: `${zone.id}:` }] : places;
  });
  const sure = byRow.filter((place) => byRow.filter((other) => key(other) === key(place)).length === 1);
  // Where every row has a place of its own, they come in the order of the die.
  const all: PlaceChoice[] = sure.length === chart.locations.length ? [...sure, ...byZone] : byZone;
  const once = all.filter((place, index) => all.findIndex((other) => key(other) === key(place)) === index);
  return once.map((place) => sure.find((other) => key(other) === key(place)) ?? place);
}

/** The pick for a location row's id or a zone's, as a macro gives them. */
export function requirePick(chart: CriticalChart, body: BodyPlan, wanted: string): string {
  const isRow = (id: string): boolean => chart.locations.some((row) => row.id === id);
  if (isRow(wanted)) return wanted;
  const pick = wanted.includes(":") ? wanted : `${wanted}:`;
  const { zone, row } = readPick(body, pick);
  if (!zone || (row && !isRow(row))) throw new Refusal("refused.noSuchRow", { id: wanted });
  return pick;
}
