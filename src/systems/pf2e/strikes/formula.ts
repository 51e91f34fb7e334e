// Reads the formula that pf2e builds for a Strike's damage, such as `{(2 * (2d8 + 4) + 1d10)[slashing,silver],1d6[fire]}`.
import type { DiceSum } from "../../../rules/dice.js";
import { Refusal } from "../../../rules/refusal.js";

/** Dice and numbers that are alike: in the same brackets' flavours, and doubled or not. */
export interface Piece extends DiceSum {
  flavors: string[];
  doubled: boolean;
}

const TOKEN = /\d+d\d+|\d+|\[[^\]]*\]|\S/g;

const negated = ({ dice, flat, ...rest }: Piece): Piece => ({
  ...rest,
  dice: dice.map((die) => ({ ...die, count: -die.count })),
  flat: 0 - flat,
});

/** Where a world doubles the dice and not their sum, they come as twice their number with the flavour `doubled`. */
function flavored(piece: Piece, flavors: string[]): Piece {
  if (!flavors.includes("doubled")) return { ...piece, flavors: [...piece.flavors, ...flavors] };
  return { ...piece, doubled: true, dice: piece.dice.map((die) => ({ ...die, count: Math.ceil(die.count / 2) })) };
}

function merged(pieces: Piece[]): Piece[] {
  const kinds = new Map<string, Piece>();
  for (const piece of pieces) {
    const key = `${piece.doubled} ${piece.flavors.join()}`;
    const known = kinds.get(key);
    kinds.set(key, known ? { ...known, dice: [...known.dice, ...piece.dice], flat: known.flat + piece.flat } : piece);
  }
  return [...kinds.values()];
}

/** Throws for a formula of any other shape. */
export function piecesOf(formula: string): Piece[] {
  const tokens: string[] = formula.match(TOKEN) ?? [];
  const refuse = (): never => {
    throw new Refusal("pf2e.unreadableDamage", { formula });
  };
  const take = (token: string): boolean => tokens[0] === token && !!tokens.shift();

  function operand(): Piece[] {
    if (take("(")) {
      const inner = sum();
      return take(")") ? inner : refuse();
    }
    const [, count, faces] = /^(\d+)(?:d(\d+))?$/.exec(tokens.shift() ?? "") ?? refuse();
    const terms = faces
      ? { dice: [{ count: Number(count), faces: Number(faces) }], flat: 0 }
      : { dice: [], flat: Number(count) };
    return [{ ...terms, flavors: [], doubled: false }];
  }
  function term(): Piece[] {
    if (tokens[1] === "*" && take("2") && take("*")) return term().map((piece) => ({ ...piece, doubled: true }));
    if (take("-")) return term().map(negated);
    const pieces = operand();
    const flavors = tokens[0]?.startsWith("[") ? (tokens.shift()?.slice(1, -1).split(",") ?? []) : [];
    return pieces.map((piece) => flavored(piece, flavors));
  }
  function sum(): Piece[] {
    const pieces = term();
    while (take("+") || tokens[0] === "-") pieces.push(...term());
    return pieces;
  }

  if (!take("{")) refuse();
  const pieces = tokens[0] === "}" ? [] : sum();
  while (take(",")) pieces.push(...sum());
  return take("}") && !tokens.length ? merged(pieces) : refuse();
}

/** Bleed damage is always persistent. */
export const isPersistent = (flavors: string[]): boolean => flavors.includes("persistent") || flavors.includes("bleed");

/** The formula of only its persistent damage; null if it has none. */
export function persistentPart(formula: string): string | null {
  // A comma outside square brackets ends one type's damage.
  const instances = formula.slice(1, -1).split(/,(?![^[]*\])/);
  const kept = instances.filter((instance) => isPersistent(/\[([^\]]*)\]$/.exec(instance)?.[1]?.split(",") ?? []));
  return kept.length ? `{${kept.join(",")}}` : null;
}
