// Reach and pushes on hexagons, at one-way walls and across levels, on the practice table's grids.
import { describe, expect, test, vi } from "vitest";
import { feetBetween, tokensInLine } from "../../src/play/world/geometry.js";
import { follow, positionOf, pushAway } from "../../src/play/world/pushes.js";
import { Grid } from "../practice-table/client/grid.js";
import { HexGrid } from "../practice-table/client/hex-grid.js";

vi.mock("../../src/systems/registry.js", () => ({ activeSystem: () => ({ hitPoints: ({ hp }) => hp }) }));

/** A scene of 5 ft spaces, with a way to put a token on the space around a point. */
function map(type, walls = []) {
  const grid = new (type > 1 ? HexGrid : Grid)({ type, size: 100, distance: 5, units: "ft" });
  const dimensions = { sceneX: 0, sceneY: 0, sceneWidth: 2000, sceneHeight: 2000 };
  const parent = { grid, dimensions, tokens: [], walls: walls.map((wall) => ({ move: 20, ...wall, _source: wall })) };
  const size = grid._sizeOf(1, 1);
  const centre = ({ x, y }) => ({ x: x + size.width / 2, y: y + size.height / 2 });
  const put = (x, y, level, { squares = 1, statuses = [], hp = { value: 5, max: 5 }, ...more } = {}) => {
    const corner = type ? grid.getTopLeftPoint({ x, y }) : { x, y };
    const _source = { ...corner, width: squares, height: squares, level, elevation: 0 };
    const getSnappedPosition = (corner) => grid.getTopLeftPoint(centre(corner));
    const [actor, getSize] = [{ statuses: new Set(statuses), hp }, () => grid._sizeOf(squares, squares)];
    parent.tokens.push({ ..._source, _source, parent, actor, getSize, getSnappedPosition, ...more });
    return parent.tokens.at(-1);
  };
  return { grid, put };
}

/** A token that only marks a place. */
const MARKER = { actor: null };

const push = (victim, attacker, feet) => pushAway(victim, positionOf(victim), attacker, feet);

describe.each([2, 3, 4, 5])("on hexagons of type %i", (type) => {
  /** The point so many hexagons from the middle of the map, in one of the six directions. */
  function along(grid, direction, hexes) {
    const { x, y } = grid.getCenterPoint({ x: 1000, y: 1000 });
    const angle = (direction * Math.PI) / 3 + (type > 3 ? Math.PI / 6 : 0);
    return [x + 100 * hexes * Math.cos(angle), y + 100 * hexes * Math.sin(angle)];
  }

  test.each([0, 1, 2, 3, 4, 5])("reach, a push and following go by whole hexagons in direction %i", (direction) => {
    const { grid, put } = map(type);
    const line = [0, 1, 2, 3, 4].map((hexes) => put(...along(grid, direction, hexes), undefined, MARKER));
    const near = ({ x, y }) => ({ to: { x: Math.round(x), y: Math.round(y) }, blocked: false });
    expect(line.slice(1).map((token) => feetBetween(line[0], token))).toEqual([5, 10, 15, 20]);
    const pushed = push(line[1], line[0], 15);
    expect(pushed).toEqual(near(line[4]));
    expect(follow(line[0], positionOf(line[0]), { from: positionOf(line[1]), to: pushed.to })).toEqual(near(line[3]));
  });

  test.each([0, 1, 2, 3, 4, 5])("a push in direction %i stops before a bystander, and passes its neighbours", (way) => {
    const { grid, put } = map(type);
    const [attacker, victim] = [-1, 0, 3].map((hexes) => put(...along(grid, way, hexes)));
    for (const side of [1, 5]) put(...along(grid, way + side, 1));
    const { x, y } = put(...along(grid, way, 2), undefined, MARKER);
    expect(push(victim, attacker, 30)).toEqual({
      to: { x: Math.round(x), y: Math.round(y) },
      blocked: true,
      byToken: true,
    });
  });

  test("a push ends on the last hexagon before a wall", () => {
    const [x] = along(map(type).grid, 0, 2.5);
    const { grid, put } = map(type, [{ c: [x, 0, x, 2000] }]);
    const [attacker, victim, last] = [0, 1, 2].map((hexes) => put(...along(grid, 0, hexes), undefined, MARKER));
    expect(push(victim, attacker, 30)).toEqual({ to: { x: Math.round(last.x), y: Math.round(last.y) }, blocked: true });
  });
});

test("on hexagons a push passes through the notch beside a large token, and stops before its hexagons", () => {
  const endOf = (row) => {
    const { grid, put } = map(2);
    const { x, y } = grid.getTopLeftPoint({ x: 1000, y: 1000 });
    // It covers two hexagons side by side, and the one below them.
    const large = put(1000, 1000, undefined, { squares: 2 });
    large.getSize = () => ({ width: 200, height: 202 });
    const at = (column) => put(x + 50 + 100 * column + (row ? 50 : 0), y + 58 + 86.6 * row);
    const { to, blocked } = push(at(-3), at(-4), 30);
    return { hexagons: Math.round((to.x - at(-3).x) / 100), blocked };
  };
  expect([-1, 0, 1].map(endOf)).toEqual([
    { hexagons: 6, blocked: false },
    { hexagons: 2, blocked: true },
    { hexagons: 2, blocked: true },
  ]);
});

// Seen from a wall that runs down the screen, east is on the left.
test.each([
  [0, true, true],
  [1, false, true],
  [2, true, false],
])("a wall of direction %i stops a push from the west: %s, and from the east: %s", (dir, west, east) => {
  const { put } = map(1, [{ c: [500, 0, 500, 2000], dir }]);
  const blocked = [push(put(450, 550), put(350, 550), 5), push(put(550, 750), put(650, 750), 5)].map(
    (end) => end.blocked,
  );
  expect(blocked).toEqual([west, east]);
});

test("walls and bystanders on another level are not in the way", () => {
  const { put } = map(1, [{ c: [500, 0, 500, 2000], levels: ["cellar"] }]);
  const [attacker, victim, behind] = [350, 450, 650].map((x) => put(x, 550, "ground"));
  put(550, 550, "cellar");
  expect(push(victim, attacker, 5)).toEqual({ to: { x: 500, y: 500 }, blocked: false });
  expect(tokensInLine(attacker, victim)).toEqual([behind]);
  expect(push(put(450, 950, "cellar"), put(350, 950, "cellar"), 5).blocked).toBe(true);
});

describe("a push of 20 ft to the east, from column 4", () => {
  const endWith = (x, y, bystander) => {
    const { put } = map(1);
    const [attacker, victim] = [put(350, 550), put(450, 550)];
    put(x, y, undefined, bystander);
    return push(victim, attacker, 20);
  };

  test.each([
    ["right behind", 550, 550, {}, 400],
    ["further back", 750, 550, {}, 600],
    ["on the last square", 850, 550, {}, 700],
    ["who has no hit points to lose", 750, 550, { hp: { value: 0, max: 0 } }, 600],
    ["who is large, and half in the way", 750, 450, { squares: 2 }, 600],
  ])("stops short of someone %s", (_, x, y, bystander, end) => {
    expect(endWith(x, y, bystander)).toEqual({ to: { x: end, y: 500 }, blocked: true, byToken: true });
  });

  test.each([
    ["someone beside its path", 650, 450, {}],
    ["a corpse", 650, 550, { statuses: ["dead"] }],
    ["a figure that is out of the fight", 650, 550, { statuses: ["house-damage-out-of-the-fight"] }],
    ["someone unconscious", 650, 550, { statuses: ["unconscious"] }],
    ["someone on 0 hit points", 650, 550, { hp: { value: 0, max: 5 } }],
    ["a hidden token", 650, 550, { hidden: true }],
    ["a flyer overhead", 650, 550, { elevation: 5 }],
    ["a token without an actor", 650, 550, MARKER],
    ["the victim's own mount", 450, 550, { squares: 2 }],
  ])("is not stopped by %s", (_, x, y, bystander) => {
    expect(endWith(x, y, bystander)).toEqual({ to: { x: 800, y: 500 }, blocked: false });
  });
});

test("without a grid a push ends touching the bystander", () => {
  const { put } = map(0);
  const [attacker, victim] = [300, 400, 730].map((x) => put(x, 500));
  expect(push(victim, attacker, 20)).toEqual({ to: { x: 630, y: 500 }, blocked: true, byToken: true });
});

test("an attacker who follows stops short of someone between", () => {
  const { put } = map(1);
  const [attacker, , victim] = [150, 350, 750].map((x) => put(x, 550));
  const move = { from: { x: 400, y: 500 }, to: positionOf(victim) };
  expect(follow(attacker, positionOf(attacker), move, victim).to).toEqual({ x: 200, y: 500 });
});
