// The d20s of rolls that were made elsewhere.

/** One kept d20, and its roll's total without any other d20. */
export interface MadeRoll {
  natural: number;
  /** Null where only the face is known. */
  total: number | null;
  /** Set where a script gave the face as a number. */
  unrolled?: true;
}

export function d20sOf(rolls: readonly Roll[]): MadeRoll[] {
  return rolls.flatMap((roll) => {
    const faces = roll.dice
      .filter((die) => die.faces === 20)
      .flatMap(({ results }) => results.filter(({ active }) => active !== false).map(({ result }) => result));
    const rest = faces.reduce((total, face) => total - face, roll.total ?? 0);
    return faces.map((natural) => ({ natural, total: Math.floor(natural + rest) }));
  });
}
