// Pushes and lines of fire, in pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Barrier {
  a: Point;
  b: Point;
  /** The sign of `turn(a, b, point)` for the points from which it lets things pass; 0 if it stops all. */
  openSide: number;
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Positive where a, b and c turn anticlockwise on the screen. */
const turn = (a: Point, b: Point, c: Point): number => (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);

/** Whether a straight move meets a barrier. Touching one's end counts. */
export function isBlocked(from: Point, to: Point, barriers: readonly Barrier[]): boolean {
  return barriers.some(({ a, b, openSide }) => {
    const side = Math.sign(turn(a, b, from));
    return (
      side !== 0 &&
      side !== openSide &&
      side !== Math.sign(turn(a, b, to)) &&
      turn(from, to, a) * turn(from, to, b) <= 0
    );
  });
}

/** A unit step from one point toward another; on squares, to the nearest of the eight neighbours. */
export function heading(from: Point, to: Point, squares: boolean): Point {
  if (from.x === to.x && from.y === to.y) return { x: 0, y: 0 };
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  if (!squares) return { x: Math.cos(angle), y: Math.sin(angle) };
  const snapped = (Math.round(angle / (Math.PI / 4)) * Math.PI) / 4;
  return { x: Math.round(Math.cos(snapped)), y: Math.round(Math.sin(snapped)) };
}

/** Where a forced move ends. `byToken` marks one that another token stopped, and not a barrier. */
export interface Slide {
  to: Point;
  blocked: boolean;
  byToken?: boolean;
}

/** How tokens are taken to be shaped. */
interface Outline {
  /** Off a square grid tokens count as round, since the boxes of neighbours overlap there. */
  round: boolean;
  /** How many pixels two of them may overlap and still only touch. */
  give: number;
}

const distance = (a: Box, b: Box): number => Math.hypot(centreOf(a).x - centreOf(b).x, centreOf(a).y - centreOf(b).y);

function overlap(a: Box, b: Box, { round, give }: Outline): boolean {
  const radius = ({ width, height }: Box): number => Math.min(width, height) / 2;
  if (round) return distance(a, b) < radius(a) + radius(b) - give;
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height) < -give;
}

/** Whether a step runs into another box. One that is overlapped already may be left, but not entered further. */
export const runsInto = (from: Box, to: Box, other: Box, outline: Outline): boolean =>
  overlap(to, other, outline) && (!overlap(from, other, outline) || distance(to, other) < distance(from, other));

/** Whether a box holds a point. */
export const holds = ({ x, y, width, height }: Box, point: Point): boolean =>
  point.x > x && point.x < x + width && point.y > y && point.y < y + height;

/**
 * Moves a box step by step, until it has taken them all, the centre of one of its squares meets a barrier, or
 * `isTaken` says that a step runs into another token.
 */
export function slide(
  box: Box,
  step: Point,
  steps: number,
  square: number,
  barriers: readonly Barrier[],
  isTaken: (from: Point, to: Point) => boolean = () => false,
): Slide {
  const across = (length: number): number[] => {
    const squares = Math.max(1, Math.round(length / square));
    return Array.from({ length: squares }, (_, index) => ((index + 0.5) * length) / squares);
  };
  const probes = across(box.width).flatMap((x) => across(box.height).map((y) => ({ x: box.x + x, y: box.y + y })));
  const after = (point: Point, taken: number): Point => ({ x: point.x + step.x * taken, y: point.y + step.y * taken });
  const end = (taken: number): Point => ({ x: Math.round(after(box, taken).x), y: Math.round(after(box, taken).y) });
  for (let taken = 0; taken < steps; taken++) {
    if (probes.some((probe) => isBlocked(after(probe, taken), after(probe, taken + 1), barriers)))
      return { to: end(taken), blocked: true };
    if (isTaken(end(taken), end(taken + 1))) return { to: end(taken), blocked: true, byToken: true };
  }
  return { to: end(steps), blocked: false };
}

/** The empty space between two boxes, a diagonal counting as its longer side. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

/** How far beyond `through` a box lies on the line from `from`; null if the line misses it. */
export function beyond(from: Point, through: Point, box: Box): number | null {
  const way = heading(from, through, false);
  const { x, y } = centreOf(box);
  const along = (x - through.x) * way.x + (y - through.y) * way.y;
  const aside = Math.abs((x - through.x) * way.y - (y - through.y) * way.x);
  return along > 0 && aside <= (box.width * Math.abs(way.y) + box.height * Math.abs(way.x)) / 2 ? along : null;
}
