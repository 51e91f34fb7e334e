// Builders for worlds. Positions are in squares, ids derive from names, and any other field passes through.
import { idFor } from "./shared/random.js";
import { userId } from "./shared/users.js";

export { idFor, userId };

/** Pixels to a square. */
export const SQUARE = 100;

export function item(data) {
  const effects = data.effects?.map((effect) => ({ _id: idFor(`Effect ${data.name} ${effect.name}`), ...effect }));
  return { _id: idFor(`Item ${data.name}`), ...data, effects };
}

/**
 * An actor, which can be one from a system's packs as it stands. `owners` are user keys. One that has owners is friendly,
 * and linked unless told otherwise, as dnd5e makes a new character. Its token is otherwise as Foundry makes it: hostile,
 * unlinked, and without nameplate or bars.
 */
export function actor({ owners = [], linked = owners.length > 0, prototypeToken, ...data }) {
  return {
    ...item(data),
    _id: data._id ?? idFor(`Actor ${data.name}`),
    ownership: { default: 0, ...Object.fromEntries(owners.map((key) => [userId(key), 3])), ...data.ownership },
    prototypeToken: {
      name: data.name,
      actorLink: linked,
      disposition: owners.length ? 1 : -1,
      texture: { src: data.img },
      ...prototypeToken,
    },
  };
}

/** A token made from an actor's prototype token, or one without an actor. Its id comes from `scene`. */
export function token(owner, column, row, data = {}) {
  return { ...owner?.prototypeToken, actorId: owner?._id ?? null, x: column * SQUARE, y: row * SQUARE, ...data };
}

/** A wall between two grid corners. */
export function wall(fromColumn, fromRow, toColumn, toRow, data = {}) {
  const c = [fromColumn, fromRow, toColumn, toRow].map((squares) => Math.round(squares * SQUARE));
  return { _id: idFor(`Wall ${c}`), c, ...data };
}

export function scene({ columns = 14, rows = 10, tokens = [], ...data }) {
  return {
    _id: idFor(`Scene ${data.name}`),
    width: columns * SQUARE,
    height: rows * SQUARE,
    padding: 0,
    ...data,
    tokens: tokens.map((placed, index) => ({ _id: idFor(`Token ${data.name} ${index}`), ...placed })),
  };
}

/** A combat on a scene, from each token's name and initiative. Round 0 has not started. */
export function combat(place, initiatives, { round = 0, ...data } = {}) {
  const combatants = Object.entries(initiatives).map(([name, initiative]) => {
    const placed = place.tokens.find((candidate) => candidate.name === name);
    if (!placed) throw new Error(`The scene ${place.name} has no token named "${name}".`);
    const { _id: tokenId, actorId } = placed;
    return { _id: idFor(`Combatant ${tokenId}`), tokenId, actorId, sceneId: place._id, initiative };
  });
  const turn = round > 0 ? 0 : null;
  return { _id: idFor(`Combat ${place.name}`), scene: place._id, active: true, round, turn, combatants, ...data };
}
