// Where tokens stand to each other.
import { barriersOf, boxOf, feetPerSquare, levelOf } from "../../foundry/scenes.js";
import { beyond, centreOf, gapBetween, isBlocked } from "../../rules/geometry.js";

type Piece = TokenDocument.Implementation;

export const sharedScene = (a: Piece, b: Piece): Scene.Implementation | null =>
  a.parent === b.parent ? a.parent : null;

/** The reach that one token needs to touch another: one square for neighbours. */
export function feetBetween(a: Piece, b: Piece): number {
  const scene = sharedScene(a, b);
  if (!scene) return Infinity;
  const { size, distance, isHexagonal } = scene.grid;
  // The boxes of hexagons overlap, so these are counted from centre to centre, less each token's own girth.
  const spaces = isHexagonal
    ? Math.max(1, Math.round(sceneDistance(a, b) / distance - ((a.width ?? 1) + (b.width ?? 1) - 2) / 2))
    : Math.round(gapBetween(boxOf(a), boxOf(b)) / size) + 1;
  return spaces * feetPerSquare(scene);
}

/** Neighbours are within any distance, however large the squares. */
export const isWithinFeet = (a: Piece, b: Piece, feet: number): boolean =>
  feetBetween(a, b) <= Math.max(feet, feetBetween(a, a)) + 0.01;

/** From centre to centre in the scene's own units, as its ruler measures. */
export function sceneDistance(a: Piece, b: Piece): number {
  return sharedScene(a, b)?.grid.measurePath([centreOf(boxOf(a)), centreOf(boxOf(b))], {}).distance ?? Infinity;
}

/** The tokens behind a victim, seen from the attacker, with no wall between. The nearest come first. */
export function tokensInLine(attacker: Piece, victim: Piece): Piece[] {
  const scene = sharedScene(attacker, victim);
  if (!scene) return [];
  const [from, through] = [centreOf(boxOf(attacker)), centreOf(boxOf(victim))];
  const barriers = barriersOf(scene, levelOf(victim));
  return scene.tokens
    .filter((token) => levelOf(token) === levelOf(victim))
    .map((token) => ({ token, along: beyond(from, through, boxOf(token)) ?? 0 }))
    .filter(({ token, along }) => along > 0 && token.actor && !isBlocked(through, centreOf(boxOf(token)), barriers))
    .sort((a, b) => a.along - b.along)
    .map(({ token }) => token);
}
