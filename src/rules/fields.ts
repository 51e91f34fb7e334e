// Building blocks for the schemas of stored records and requests.
import * as v from "valibot";

export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));
export const amount = v.pipe(v.number(), v.finite());
/** The longest text that a stored record takes. */
export const MAX_TEXT = 500;
export const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
export const flag = v.boolean();
export const side = v.picklist(["left", "right"]);
export const provenance = v.picklist(["printed", "inferred", "supplied", "custom"]);
export const named = v.object({ id: text, name: v.exactOptional(text) });

/** A whole number within bounds. */
export const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(low), v.maxValue(high));
