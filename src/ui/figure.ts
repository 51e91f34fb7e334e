// The view model of the body figure, for the partial `house-damage.figure`.
import { t, words } from "../foundry/text.js";
import type { BodyPlan, Side, Zone, ZoneRole } from "../rules/charts/types.js";
import { nameOf, type Word } from "../rules/lines.js";

/** What the figure shows on one zone. */
export interface ZoneMark {
  struck?: boolean;
  wounds?: number;
  /** Whether damage is tallied there. */
  damaged?: boolean;
  armored?: boolean;
}

/** One drawn part of a body: the role and side that it stands for, its outline, and where its marks go. */
type Shape = [role: ZoneRole, side: Side | null, outline: string, x: number, y: number];

/** Seen from the front, so that its right is on the viewer's left. */
const BIPED: Shape[] = [
  ["head", null, "M60 3c9 0 14 7 14 16s-6 19-14 19-14-10-14-19 5-16 14-16z", 60, 20],
  ["chest", null, "M44 41h32q7 0 6 7l-4 32H42l-4-32q-1-7 6-7z", 60, 60],
  ["abdomen", null, "M42 83h36l4 27H38z", 60, 96],
  ["arm", "right", "M35 43q-11 1-14 13l-6 27-8 27q-2 10 5 11t9-8l9-26 7-22z", 23, 80],
  ["arm", "left", "M85 43q11 1 14 13l6 27 8 27q2 10-5 11t-9-8l-9-26-7-22z", 97, 80],
  ["leg", "right", "M38 113h20l-2 38-2 34 1 11H34q-2-6 7-10l-3-35z", 47, 148],
  ["leg", "left", "M82 113H62l2 38 2 34-1 11h21q2-6-7-10l3-35z", 73, 148],
];

const TAIL = "q14-4 25-22 4 17-18 30";

/** Seen from its left. */
const QUADRUPED: Shape[] = [
  ["head", null, "M30 15l8-13 6 15q9 5 19 18L46 58q-7-7-13-14l-23 1q-7-2-7-10l15-7q4-10 12-13z", 38, 32],
  ["chest", null, "M65 37q18 2 41 2v41q-28 6-46 0-9-8-12-20z", 80, 60],
  ["abdomen", null, "M109 39l33-2q-9 17-4 35-12 2-29 8z", 122, 57],
  ["foreleg", "left", "M60 84q8 2 18 2l-5 36v6H55q-1-6 8-8z", 68, 103],
  ["foreleg", "right", "M81 86l16-1-3 37v6H77q0-6 7-8z", 89, 103],
  ["leg", "left", `M146 37q14-2 24 4${TAIL}q2 16-2 28l11 20-2 31h-18q0-6 8-8l-2-19-20-18q-17-22-6-46z`, 159, 60],
  ["leg", "right", "M139 75q4 8 10 13l10 9-3 31h-18q0-6 7-8l-1-18z", 150, 108],
];

interface PartView extends Required<ZoneMark> {
  zone: string;
  name: string;
  outline: string;
  /** Whether the zone's icons are drawn on this part, at `x` and `y`. */
  signs: boolean;
  x: number;
  y: number;
}

export interface FigureView {
  kind: "biped" | "quadruped";
  viewBox: string;
  /** All that the figure shows, in words. */
  label: string;
  parts: PartView[];
}

function describe(zone: Zone, { struck, wounds, damaged, armored }: ZoneMark = {}): Word[] {
  const states: Word[] = [];
  if (struck) states.push({ key: "figure.struck" });
  if (wounds) states.push({ key: wounds > 1 ? "figure.wounds" : "figure.wound", data: { wounds } });
  if (damaged) states.push({ key: "figure.damaged" });
  if (armored) states.push({ key: "figure.armored" });
  return states.length ? [{ key: "figure.zone", data: { zone: nameOf("zone", zone), states } }] : [];
}

/** A body with marks by zone id. A zone without a side covers both limbs, and its icons go on the first. */
export function bodyFigure(plan: BodyPlan, marks: Record<string, ZoneMark> = {}): FigureView {
  const kind = plan.zones.some(({ role }) => role === "foreleg") ? "quadruped" : "biped";
  const signed = new Set<Zone>();
  const parts = (kind === "biped" ? BIPED : QUADRUPED).flatMap(([role, side, outline, x, y]) => {
    const zones = plan.zones
      .filter((zone) => zone.role === role || (role === "foreleg" && zone.role === "arm"))
      .filter((zone) => !side || !zone.side || zone.side === side);
    const [first] = zones;
    if (!first) return [];
    const own = zones.map(({ id }) => marks[id] ?? {});
    const wounds = own.reduce((total, mark) => total + (mark.wounds ?? 0), 0);
    const part = {
      zone: first.id,
      name: words(zones.map((zone) => nameOf("zone", zone))),
      outline,
      x,
      y,
      struck: own.some(({ struck }) => struck),
      damaged: own.some(({ damaged }) => damaged),
      armored: own.some(({ armored }) => armored),
      wounds,
      signs: !signed.has(first),
    };
    signed.add(first);
    return [part];
  });
  const marked = plan.zones.flatMap((zone) => describe(zone, marks[zone.id]));
  const body = nameOf("body", plan);
  return {
    kind,
    viewBox: kind === "biped" ? "0 0 120 200" : "0 0 200 132",
    label: marked.length ? t("figure.label", { body, zones: marked }) : words(body),
    parts,
  };
}
