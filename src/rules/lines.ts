// Text as language keys with data, which the UI translates for each reader.
import * as v from "valibot";
import type { Named, Provenance } from "./charts/types.js";

/** Something to be put into words: a key in the language files, and what fills its blanks. */
export interface Phrase {
  key: string;
  data?: Record<string, Word>;
}

/** A string is shown as it is; a list is joined as the reader's language does. */
export type Word = string | number | Phrase | Word[];

export const wordSchema: v.GenericSchema<Word> = v.lazy(() =>
  v.union([
    v.string(),
    v.number(),
    v.array(wordSchema),
    v.object({ key: v.string(), data: v.optional(v.record(v.string(), wordSchema)) }),
  ]),
);

/** One statement on a card or a sheet. */
export interface Line extends Phrase {
  provenance?: Provenance;
  /** Who may read it: the GM and the victim's owners, or the GM alone. Everyone if left out. */
  secret?: "owner" | "gm";
  /** What the others read in its place. */
  instead?: Phrase;
}

export type NameGroup = "zone" | "location" | "row" | "chart" | "body" | "repGame" | "repModifier";

/** The GM's name for a thing, or else its built-in one. */
export const nameOf = (group: NameGroup, { id, name }: Named): Word => name ?? { key: `names.${group}.${id}` };

/** A number with its sign, as a modifier is written. */
export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);
