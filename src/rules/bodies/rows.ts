// Fits a critical chart's location rows, which are written for a biped, to the zones of any body.
import type {
  BipedZone,
  BodyPart,
  BodyPlan,
  CriticalChart,
  Effect,
  LocationRow,
  Side,
  Zone,
  ZoneRole,
} from "../charts/types.js";
import { hasRole, hasTorso, isOn } from "./anatomy.js";

type RowRole = "head" | "chest" | "abdomen" | "arm" | "leg";

const ROW_ZONES: Record<BipedZone, [RowRole, Side | null]> = {
  head: ["head", null],
  chest: ["chest", null],
  abdomen: ["abdomen", null],
  leftArm: ["arm", "left"],
  rightArm: ["arm", "right"],
  leftLeg: ["leg", "left"],
  rightLeg: ["leg", "right"],
};

const roleOf = (row: LocationRow): RowRole => ROW_ZONES[row.zone][0];
export const sideOf = (row: LocationRow): Side | null => ROW_ZONES[row.zone][1];

/** The zones that a row strikes: those of the first group that the body has. */
const STRIKES: Record<RowRole, ZoneRole[][]> = {
  head: [["head"]],
  chest: [],
  abdomen: [["abdomen", "coils"]],
  arm: [["arm", "foreleg", "wing"], ["leg"]],
  leg: [["leg", "tail"], ["foreleg"], ["coils"], ["wing"]],
};
const TRUNK: ZoneRole[][] = [["chest"], ["coils", "mass"], ["abdomen"]];

/** The rows that serve a zone. */
const SERVED_BY: Record<ZoneRole, RowRole[]> = {
  head: ["head"],
  chest: ["chest"],
  abdomen: ["abdomen"],
  arm: ["arm"],
  leg: ["leg"],
  foreleg: ["leg"],
  wing: ["leg"],
  tail: ["leg"],
  coils: ["chest", "abdomen"],
  mass: ["chest"],
};

/** The zones that a row can strike, each weighted by its digits. A zone without a side has both sides' digits. */
export function zonesForRow({ zones, digits }: BodyPlan, row: LocationRow): { zone: Zone; weight: number }[] {
  const groups = [...STRIKES[roleOf(row)], ...TRUNK].map((roles) =>
    zones.filter((zone) => roles.includes(zone.role) && isOn(zone, sideOf(row))),
  );
  const fitting = groups.find((group) => group.length) ?? zones;
  const weighted = fitting.map((zone) => ({
    zone,
    weight: digits.filter((id) => id === zone.id).length * (zone.side && sideOf(row) ? 2 : 1),
  }));
  const rolled = weighted.filter(({ weight }) => weight);
  return rolled.length ? rolled : fitting.map((zone) => ({ zone, weight: 1 }));
}

/** The rows among which a critical in a zone is rolled. */
export function rowsForZone({ locations }: CriticalChart, body: BodyPlan, zone: Zone): LocationRow[] {
  const roles = zone.role === "chest" && !hasRole(body, "abdomen", "coils") ? SERVED_BY.coils : SERVED_BY[zone.role];
  const serving = locations.filter(
    (row) => roles.includes(roleOf(row)) && isOn(zone, sideOf(row)) && (row.part !== "neck" || hasTorso(body)),
  );
  return serving.length ? serving : locations;
}

/** The part whose row takes the place of one that the zone lacks; null if the row will do. */
function standIn(body: BodyPlan, { role }: Zone, row: LocationRow): BodyPart | null {
  if (role === "head") return row.part === "neck" && !hasTorso(body) ? "head" : null;
  if (role === "arm") return null;
  if (SERVED_BY[role].includes("leg")) return roleOf(row) === "leg" ? null : row.part === "shoulder" ? "thigh" : "shin";
  return roleOf(row) === "chest" || roleOf(row) === "abdomen" ? null : "torso";
}

/** Only the lost movement among some effects, with the saves against it. */
const slowing = (effects: Effect[]): Effect[] =>
  effects.flatMap((effect): Effect[] => {
    if (!("effects" in effect)) return effect.kind === "slow" ? [effect] : [];
    const inner = effect.kind === "when" ? [] : slowing(effect.effects);
    return inner.length ? [{ ...effect, effects: inner }] : [];
  });

/** The row that a zone really uses: a foreleg's shoulder is a thigh, coils also slow as a shin does, and a mass takes nothing. */
export function fittedRow({ locations }: CriticalChart, body: BodyPlan, zone: Zone, row: LocationRow): LocationRow {
  const part = standIn(body, zone, row);
  const fitted =
    locations.find((other) => other.part === part && (!sideOf(other) || sideOf(other) === sideOf(row))) ?? row;
  if (zone.role === "mass") return { ...fitted, effects: [] };
  if (zone.role !== "coils") return fitted;
  const shin = locations.find((other) => other.part === "shin");
  return { ...fitted, effects: [...fitted.effects, ...slowing(shin?.effects ?? [])] };
}
