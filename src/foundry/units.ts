// The rules count in feet, and a table may count in metres.

/** How a scene's grid may spell its unit. */
export const METRES = /^(m|met(er|re)s?)\.?$/i;

/** As game systems convert: 1.5 m to the 5 ft square. */
export const METRES_PER_FOOT = 0.3;

/** A length to two decimals, without the noise of a conversion. */
export const tidyLength = (length: number): number => Math.round(length * 100) / 100;

export const toMetres = (feet: number): number => tidyLength(feet * METRES_PER_FOOT);

export const toWholeFeet = (metres: number): number => Math.round(metres / METRES_PER_FOOT);

/** Typed metres, which take a decimal point or a decimal comma; null for any other text. */
export const readMetres = (text: string): number | null =>
  /^\d*[.,]?\d+$/.test(text) ? Number(text.replace(",", ".")) : null;

/** Whether the scene in view, or else the active one, is measured in metres. */
export const isMetric = (): boolean => METRES.test((game.scenes.viewed ?? game.scenes.active)?.grid.units.trim() ?? "");
