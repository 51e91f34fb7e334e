// What we assume of grids, walls and movement. The scratch scene is never viewed, as a real fight's may not be.
import { update } from "../foundry/documents.js";
import { barriersOf, boxOf, displace, walked } from "../foundry/scenes.js";
import { t } from "../foundry/text.js";
import { feetBetween, sceneDistance } from "../play/world/geometry.js";
import { positionOf, pushAway } from "../play/world/pushes.js";
import { centreOf, heading, isBlocked, type Point } from "../rules/geometry.js";
import { at } from "../systems/data.js";
import { expectSame, expectHook, Skipped } from "./check.js";
import { type Checks, SQUARE, WALL } from "./scratch.js";

/** The feet that a move counts as walked. */
async function feetMoved(token: TokenDocument.Implementation, move: () => Promise<unknown>): Promise<number> {
  const [, movement] = await expectHook("moveToken", (moved) => moved === token, move);
  // The cast is the assumption under test: that the hook passes `MovementData`.
  return walked(token, movement as TokenDocument.MovementData).feet;
}

/** Two points just either side of a wall's middle. */
function across([ax = 0, ay = 0, bx = 0, by = 0]: number[]): [Point, Point] {
  const way = heading({ x: ax, y: ay }, { x: bx, y: by }, false);
  const aside = (pixels: number): Point => ({
    x: Math.round((ax + bx) / 2 - way.y * pixels),
    y: Math.round((ay + by) / 2 + way.x * pixels),
  });
  return [aside(5), aside(-5)];
}

const MOST_WALLS = 10;

export const MAP_CHECKS: Checks = {
  measures(scratch) {
    const [attacker, victim, walker] = [scratch.token("attacker"), scratch.token("victim"), scratch.token("walker")];
    expectSame("token.getSize", boxOf(victim), { x: 2 * SQUARE, y: 2 * SQUARE, width: SQUARE, height: SQUARE });
    expectSame("grid.measurePath", [sceneDistance(victim, walker), feetBetween(attacker, victim)], [20, 5]);
    const end = { to: { x: (WALL - 1) * SQUARE, y: 2 * SQUARE }, blocked: true };
    expectSame("a push toward scene.walls", pushAway(victim, positionOf(victim), attacker, 100), end);
    const edge = { to: { x: 0, y: 2 * SQUARE }, blocked: true };
    expectSame("a push toward scene.dimensions", pushAway(attacker, positionOf(attacker), victim, 100), edge);
  },
  async walking(scratch) {
    const token = scratch.token("walker");
    const { x, y } = positionOf(token);
    expectSame("movement.passed.distance", await feetMoved(token, () => token.move([{ x: x + 2 * SQUARE, y }])), 10);
  },
  async pushing(scratch) {
    const token = scratch.token("walker");
    const to = { x: (WALL + 2) * SQUARE, y: 6 * SQUARE };
    const feet = await feetMoved(token, () => displace(token, to));
    expectSame("token._source, after displace", positionOf(token), to);
    expectSame("feet walked by displace", feet, 0);
  },
  walls() {
    const walls = game.scenes.viewed?.walls.filter(({ move }) => !!move) ?? [];
    const scene = walls[0]?.parent;
    if (!scene || !canvas.ready) throw new Skipped("noWalls");
    const barriers = barriersOf(scene, at(canvas, "level.id"));
    // One-way walls and doors are the likeliest to be misread.
    const chosen = walls
      .sort((a, b) => (b.dir ?? 0) - (a.dir ?? 0) || (b.door ?? 0) - (a.door ?? 0))
      .slice(0, MOST_WALLS);
    const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const onMap = ({ x, y }: Point): boolean =>
      x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight;
    const tried = chosen.filter(({ c }) => across(c).every(onMap));
    if (!tried.length) throw new Skipped("noWalls");
    for (const { c, dir, door, ds } of tried) {
      const [a, b] = across(c);
      const stops = (from: Point, to: Point): unknown =>
        CONFIG.Canvas.polygonBackends.move.testCollision(from, to, { type: "move", mode: "any" });
      const ours = [isBlocked(a, b, barriers), isBlocked(b, a, barriers)];
      expectSame(`testCollision at ${JSON.stringify({ c, dir, door, ds })}`, [stops(a, b), stops(b, a)], ours);
    }
    return tried.some(({ dir }) => dir) ? "" : t("selfTest.noOneWay");
  },
};

/** It changes the scratch scene's grid, so it comes after all else that happens there. */
export const HEX_CHECK: Checks = {
  async hexagons(scratch) {
    const { scene } = scratch;
    const [attacker, victim] = [scratch.token("attacker"), scratch.token("victim")];
    await update(scene, { "grid.type": CONST.GRID_TYPES.HEXODDR });
    const { x, y } = attacker.getSnappedPosition(positionOf(attacker));
    await displace(attacker, { x: Math.round(x), y: Math.round(y) });
    await displace(victim, { x: Math.round(x) + SQUARE, y: Math.round(y) });
    expectSame("feet between neighbours", feetBetween(attacker, victim), 5);
    const end = centreOf({ ...boxOf(victim), ...pushAway(victim, positionOf(victim), attacker, 10).to });
    const middle = scene.grid.getCenterPoint(end);
    expectSame("a push ends in a hexagon's middle", Math.hypot(end.x - middle.x, end.y - middle.y) < 2, true);
    expectSame("hexagons pushed", Math.round((end.x - centreOf(boxOf(victim)).x) / SQUARE), 2);
  },
};
