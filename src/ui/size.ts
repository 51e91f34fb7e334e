// Scales a window's width to the user's font size.

/** The root font size, in pixels, that our windows' widths assume. Foundry's font size setting changes it. */
const USUAL_FONT_SIZE = 16;

/** A window's width at this user's font size, as far as the screen has room. */
export function forFontSize(width: number): number {
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
  return Math.min(Math.round(width * Math.max(scale, 1)), Math.max(width, innerWidth));
}
