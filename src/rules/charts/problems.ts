// What can be wrong with a chart, and the messages for it.
import { chartProblem } from "../../../lang/en/chart-problems.json";
import type { Phrase, Word } from "../lines.js";
import { type Path, recordOf, textOf, valueAt } from "./loose.js";

/** One fault, and the value that has it. `key` names a text under `chartProblem`. */
export interface Problem {
  path: Path;
  key: string;
  data?: Record<string, Word>;
}

const MOST_TOLD = 10;

export const said = (key: string, data?: Record<string, Word>): Phrase => ({ key: `chartProblem.${key}`, data });

/** A value as it is quoted in a message. */
export function quoted(value: unknown): string {
  const text = typeof value === "object" && value ? "…" : textOf(value).replace(/\s/g, " ");
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** The English of a phrase, for callers outside Foundry. */
function english(word: Word | undefined): string {
  if (typeof word !== "object" || Array.isArray(word)) return [word].flat().map(String).join(", ");
  const text = textOf(recordOf(chartProblem)[word.key.replace("chartProblem.", "")]);
  return text.replace(/{(\w+)}/g, (_blank, name: string) => english(word.data?.[name]));
}

/** A chart or a file that cannot be used. Its message has a line for each of the first few problems. */
export class ChartError extends Error {
  override name = "ChartError";
  readonly problems: Phrase[];

  constructor(problems: Phrase[]) {
    const more = problems.length - MOST_TOLD;
    const told = more > 1 ? [...problems.slice(0, MOST_TOLD), said("more", { more })] : problems;
    super(told.map(english).join("\n"));
    this.problems = told;
  }
}

/** Throws for a problem of the whole file. */
export function refuse(key: string, data?: Record<string, Word>): never {
  throw new ChartError([said(key, data)]);
}

/** A problem's message, prefixed with its row. `lines` are the rows' numbers, if they came from a spreadsheet. */
export function placed({ path, key, data }: Problem, chart: unknown, lines?: number[]): Phrase {
  const [list = "", index] = path;
  const problem = said(key, data);
  if (typeof index !== "number" || list === "effects" || list === "digits") return said("chart", { problem });
  const id = quoted(valueAt(chart, [list, index, "id"]));
  const margin = recordOf(chart).kind === "margin";
  const lead = margin ? "marginRow" : !id ? "unnamedRow" : list === "locations" && !lines ? "locationRow" : "row";
  return said(lead, { row: lines?.[index] ?? index + 1, id, margin: index, problem });
}
