// Where a forced move ends: a push, or the attacker's step after it.
import { MODULE_ID } from "../../foundry/module.js";
import { barriersOf, boxOf, feetPerSquare, levelOf } from "../../foundry/scenes.js";
import { centreOf, heading, holds, isBlocked, type Point, runsInto, type Slide, slide } from "../../rules/geometry.js";
import { unlessRefused } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { sharedScene } from "./geometry.js";

type Token = TokenDocument.Implementation;

/** How much two tokens may overlap, in pixels, and still only touch. Positions are rounded. */
const TOUCHING = 2;

/** The statuses of those who lie where they fell, and are in nobody's way. */
const FALLEN = ["dead", "unconscious", `${MODULE_ID}-obviously-dead`, `${MODULE_ID}-out-of-the-fight`];

export function positionOf(token: Token): Point {
  const { x, y } = boxOf(token);
  return { x, y };
}

/** A token is as tall as it is wide. */
function atSameHeight(a: Token, b: Token, distancePerSquare: number): boolean {
  const [low, high] = a.elevation <= b.elevation ? [a, b] : [b, a];
  return levelOf(a) === levelOf(b) && high.elevation - low.elevation < (low.width ?? 1) * distancePerSquare;
}

/** A hidden token is in nobody's way: a push that stopped at it would give it away. */
function stands({ hidden, actor }: Token): boolean {
  if (hidden || !actor || FALLEN.some((status) => actor.statuses.has(status))) return false;
  const hp = unlessRefused(() => activeSystem().hitPoints(actor));
  return !hp?.max || hp.value > 0;
}

/** The test of whether a step leads into a bystander. Whoever shares the token's space, as a mount does, is none. */
function bystanderTest(
  scene: Scene.Implementation,
  token: Token,
  start: Point,
  partner?: Token,
): (from: Point, to: Point) => boolean {
  const box = { ...boxOf(token), ...start };
  const others = scene.tokens
    .filter((other) => other !== token && other !== partner && atSameHeight(token, other, scene.grid.distance))
    .map((other) => ({ other, place: boxOf(other) }))
    .filter(({ place }) => !holds(place, centreOf(box)) && !holds(box, centreOf(place)));
  const { isSquare, isHexagonal, size } = scene.grid;
  // A large token's hexagons leave notches in its circle, where a neighbour can stand.
  const outline = { round: !isSquare, give: isHexagonal ? size / 2 : TOUCHING };
  return (from, to) =>
    others.some(
      ({ other, place }) => runsInto({ ...box, ...from }, { ...box, ...to }, place, outline) && stands(other),
    );
}

/** Takes steps along a line. `partner` is the other side of the push, who may have moved since, and so stops nothing. */
function travel(
  scene: Scene.Implementation,
  token: Token,
  from: Point,
  step: Point,
  steps: number,
  partner?: Token,
): Slide {
  const box = { ...boxOf(token), ...from };
  const barriers = barriersOf(scene, levelOf(token));
  const isTaken = bystanderTest(scene, token, from, partner);
  if (!scene.grid.isHexagonal) return slide(box, step, steps, scene.grid.size, barriers, isTaken);
  // Hexagon by hexagon, each the nearest to one more step along the line.
  let to = from;
  for (let taken = 1; taken <= steps; taken++) {
    const { x, y } = token.getSnappedPosition({ x: from.x + step.x * taken, y: from.y + step.y * taken });
    if (isBlocked(centreOf({ ...box, ...to }), centreOf({ ...box, x, y }), barriers)) return { to, blocked: true };
    if (isTaken(to, { x, y })) return { to, blocked: true, byToken: true };
    to = { x: Math.round(x), y: Math.round(y) };
  }
  return { to, blocked: false };
}

/** Where a token at `from` ends when it is pushed away from another, or toward a point where one is given. */
export function pushAway(token: Token, from: Point, other: Token, feet: number | "square", toward?: Point): Slide {
  const scene = sharedScene(token, other);
  if (!scene) return { to: from, blocked: false };
  const { size, isSquare, isGridless } = scene.grid;
  const squares = feet === "square" ? 1 : feet / feetPerSquare(scene);
  // Without a grid it goes in tenths of a square, and so ends close to whatever stops it.
  const stride = isGridless ? 0.1 : 1;
  const way = toward
    ? heading(from, toward, isSquare)
    : heading(centreOf(boxOf(other)), centreOf({ ...boxOf(token), ...from }), isSquare);
  const step = { x: way.x * size * stride, y: way.y * size * stride };
  return travel(scene, token, from, step, Math.round(squares / stride), other);
}

/** Where a token at `from` ends when it follows the move of `leader`. */
export function follow(token: Token, from: Point, move: { from: Point; to: Point }, leader?: Token): Slide {
  const scene = token.parent;
  const [x, y] = [move.to.x - move.from.x, move.to.y - move.from.y];
  if (!scene) return { to: from, blocked: false };
  const { size, isHexagonal } = scene.grid;
  const steps = Math.max(1, Math.round((isHexagonal ? Math.hypot(x, y) : Math.max(Math.abs(x), Math.abs(y))) / size));
  return travel(scene, token, from, { x: x / steps, y: y / steps }, steps, leader);
}
