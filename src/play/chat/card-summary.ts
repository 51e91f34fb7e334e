// What can be told of a card without reading its record, and so without loading the rules that work it out.
import * as v from "valibot";
import { isFromGm, rawFlag } from "../../foundry/records.js";
import type { MessageFlags } from "../../foundry/stored.js";

const summarySchema = v.object({
  settled: v.boolean(),
  rulings: v.array(v.picklist(["ours", "system", "systemNoCritical"])),
});

/** Stored beside a card's record: whether all its hits are applied in full, and who deals each one's damage. */
export type Summary = MessageFlags["summary"];

export function summaryOf(message: ChatMessage.Implementation | undefined): Summary | null {
  const summary = message && isFromGm(message) && rawFlag(message, "summary");
  return v.is(summarySchema, summary) ? summary : null;
}
