// The running totals that are stored on an actor.
import * as v from "valibot";
import { rawFlag, readRecord, UNREADABLE } from "../../foundry/records.js";
import { count, text } from "../../rules/fields.js";
import { recentSchema } from "../../rules/history/stored.js";
import { receiptSchema } from "../../rules/hits/consequence.js";
import { type Ledger, ledgerSchema, newLedger } from "../../rules/wounds/patient.js";

export const storedSchema = v.object({
  ledger: ledgerSchema,
  /** The latest hits' receipts and the latest requests' ids, which make a repeat after a crash harmless. */
  receipts: v.array(v.object({ hit: text, receipt: receiptSchema })),
  seen: v.array(text),
  /** The recent part of its history. */
  recent: v.optional(recentSchema),
});
/** What is kept in an actor's `ledger` flag. */
export type Stored = v.InferOutput<typeof storedSchema>;

export function readStored(actor: Actor.Implementation): Stored | typeof UNREADABLE {
  return readRecord(actor, "ledger", storedSchema) ?? { ledger: newLedger(), receipts: [], seen: [] };
}

/** An actor's ledger as stored; an empty one if it cannot be read. */
export function ledgerOf(actor: Actor.Implementation): Ledger {
  const stored = readStored(actor);
  return stored === UNREADABLE ? newLedger() : stored.ledger;
}

/** How often the game system has healed or rested an actor. The client that does so counts it, so that no GM need be there. */
export const careOf = (actor: Actor.Implementation): Ledger["care"] =>
  v.parse(
    v.fallback(v.object({ healed: v.optional(count, 0), rested: v.optional(count, 0) }), { healed: 0, rested: 0 }),
    rawFlag(actor, "care"),
  );
