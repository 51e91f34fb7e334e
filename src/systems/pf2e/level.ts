// How our DCs move with level: by pf2e's table of DCs by level, in which level 1 has the 15 that our saves start from.

/** Up to level 20 the table rises by 1 a level and 1 more every third level, and then by 2 a level. */
function dcAt(level: number): number {
  if (level > 20) return 40 + 2 * (level - 20);
  return 14 + level + Math.floor(Math.max(0, level) / 3);
}

/** `withoutLevel` is pf2e's variant in which proficiency, and so each DC, leaves the level out. */
export function dcShiftAt(given: number, withoutLevel: boolean): number {
  const level = Math.min(25, Math.max(-1, Math.floor(given) || 0));
  return dcAt(level) - (withoutLevel ? Math.max(0, level) : 0) - dcAt(1);
}
