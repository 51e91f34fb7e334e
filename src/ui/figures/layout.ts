// Which figure suits a body plan, and which of its zones each outline stands for.
import { hasRole, isLeg, isManyLegged, isOn } from "../../rules/bodies/anatomy.js";
import type { BodyPlan, Side, Zone, ZoneRole } from "../../rules/charts/types.js";
import { DRAWINGS, type Shape, spiderLeg } from "./drawings.js";

export type FigureKind = keyof typeof DRAWINGS;

export function figureKind(plan: BodyPlan): FigureKind {
  if (isManyLegged(plan)) return "manyLegged";
  if (hasRole(plan, "foreleg")) return hasRole(plan, "wing", "tail") ? "winged" : "quadruped";
  if (hasRole(plan, "arm")) return "biped";
  if (hasRole(plan, "wing")) return "avian";
  if (hasRole(plan, "leg")) return "biped";
  return hasRole(plan, "coils", "tail", "head") ? "serpentine" : "formless";
}

export interface DrawnPart {
  zones: Zone[];
  side: Side | null;
  outline: string;
  x: number;
  y: number;
}

const drawn = ([, side, outline, x, y]: Shape, zones: Zone[]): DrawnPart => ({ zones, side, outline, x, y });

/** Each side's legs, in the order of the plan from front to back. */
const spiderLegs = ({ zones }: BodyPlan): DrawnPart[] =>
  (["left", "right"] as const).flatMap((side) =>
    zones
      .filter((zone) => isLeg(zone) && isOn(zone, side))
      .map((zone, pair, legs) => drawn(spiderLeg(pair, legs.length, side), [zone])),
  );

/** The outlines of a plan's figure. A zone that the figure has no outline for shows on the trunk. */
export function shapesOf(plan: BodyPlan): DrawnPart[] {
  const kind = figureKind(plan);
  const shapes = DRAWINGS[kind];
  const has = (wanted: ZoneRole): boolean => shapes.some(([role]) => role === wanted);
  const shownAs = ({ role }: Zone): ZoneRole =>
    has(role) ? role : role === "arm" && has("foreleg") ? "foreleg" : "chest";
  const legs = kind === "manyLegged" ? spiderLegs(plan) : [];
  const others = plan.zones.filter((zone) => !legs.length || !isLeg(zone));
  const trunk = others.filter((zone) => ["chest", "abdomen"].includes(shownAs(zone)));
  return [
    ...legs,
    ...shapes.map((shape) => {
      const [role, side] = shape;
      const own = others.filter((zone) => shownAs(zone) === role && isOn(zone, side));
      // A trunk in one piece fills both of the figure's.
      return drawn(shape, !own.length && (role === "chest" || role === "abdomen") ? trunk : own);
    }),
  ];
}
