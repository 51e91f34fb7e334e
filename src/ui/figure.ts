// The view model of the body figure, for the partial `house-damage.figure`.
import { t, words } from "../foundry/text.js";
import type { BodyPlan, Side, Zone } from "../rules/charts/types.js";
import { nameOf, type Word } from "../rules/lines.js";
import { type FigureKind, figureKind, shapesOf } from "./figures/layout.js";

/** What the figure shows on one zone. */
export interface ZoneMark {
  struck?: boolean;
  wounds?: number;
  /** Whether damage is tallied there. */
  damaged?: boolean;
  armored?: boolean;
  /** The side of the blow, or of each wound, for a zone that is a pair of limbs. Null or left out, both are marked. */
  sides?: (Side | null)[];
}

interface PartView extends Required<Omit<ZoneMark, "sides">> {
  zone: string;
  name: string;
  outline: string;
  /** Whether the zone's icons are drawn on this part, at `x` and `y`. */
  signs: boolean;
  x: number;
  y: number;
}

export interface FigureView {
  kind: FigureKind;
  /** Whether it is wider than it is tall. */
  wide: boolean;
  viewBox: string;
  /** All that the figure shows, in words. */
  label: string;
  parts: PartView[];
}

function describe(zone: Zone, { struck, wounds, damaged, armored }: ZoneMark = {}): Word[] {
  const states: Word[] = [];
  if (struck) states.push({ key: "figure.struck" });
  if (wounds) states.push({ key: "figure.wounds", data: { wounds } });
  if (damaged) states.push({ key: "figure.damaged" });
  if (armored) states.push({ key: "figure.armored" });
  return states.length ? [{ key: "figure.zone", data: { zone: nameOf("zone", zone), states } }] : [];
}

/** A body with marks by zone id. A zone without a side covers both limbs, unless its mark has sides. */
export function bodyFigure(plan: BodyPlan, marks: Record<string, ZoneMark> = {}): FigureView {
  const kind = figureKind(plan);
  const [signed, bySide] = [new Set<Zone>(), new Set<Zone>()];
  const parts = shapesOf(plan).flatMap(({ zones, side, outline, x, y }) => {
    const [first] = zones;
    if (!first) return [];
    const own = zones.map((zone): ZoneMark => {
      const { sides, ...mark } = marks[zone.id] ?? {};
      if (zone.side || !side || !sides?.length || sides.includes(null)) return mark;
      const here = sides.filter((each) => each === side).length;
      bySide.add(zone);
      return { ...mark, struck: mark.struck && here > 0, wounds: mark.wounds && here };
    });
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
      signs: !signed.has(first) || bySide.has(first),
    };
    signed.add(first);
    return [part];
  });
  const marked = plan.zones.flatMap((zone) => describe(zone, marks[zone.id]));
  const body = nameOf("body", plan);
  return {
    kind,
    wide: kind !== "biped",
    viewBox: kind === "biped" ? "0 0 120 200" : "0 0 200 132",
    label: marked.length ? t("figure.label", { body, zones: marked }) : words(body),
    parts,
  };
}
