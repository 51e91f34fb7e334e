// A line of the rules as one viewer may read it, for the partials `house-damage.line` and `house-damage.legend`.
import { t, words } from "../foundry/text.js";
import type { Provenance } from "../rules/charts/types.js";
import type { Line } from "../rules/lines.js";

/** Who reads a line. `owner` is an owner of the victim. */
export interface Reader {
  gm: boolean;
  owner: boolean;
}

/** The footnote sign on a value that is not printed in the source rules. */
export interface MarkView {
  sign: string;
  meaning: string;
}

export interface LineView {
  text: string;
  mark: MarkView | null;
  /** Whether the GM alone reads this. */
  gmOnly: boolean;
}

const SIGNS = { inferred: "†", supplied: "*", custom: "‡" } as const;

export function viewMark(provenance: Provenance | undefined): MarkView | null {
  if (!provenance || provenance === "printed") return null;
  return { sign: SIGNS[provenance], meaning: t(`mark.${provenance}`) };
}

/** Null when the reader may see nothing of it. */
export function viewLine(line: Line, { gm, owner }: Reader): LineView | null {
  if (gm || !line.secret || (line.secret === "owner" && owner)) {
    const text = words(line);
    const gmOnly = line.secret === "gm" && (!line.instead || words(line.instead) !== text);
    return { text, mark: viewMark(line.provenance), gmOnly };
  }
  return line.instead ? { text: words(line.instead), mark: null, gmOnly: false } : null;
}

export const viewLines = (lines: readonly Line[], reader: Reader): LineView[] =>
  lines.flatMap((line) => viewLine(line, reader) ?? []);

/** The marks that some lines use, each once. */
export function legendOf(lines: readonly ({ mark: MarkView | null } | null)[]): MarkView[] {
  return Object.values(SIGNS).flatMap((sign) => lines.find((line) => line?.mark?.sign === sign)?.mark ?? []);
}
