// How House Damage stores anything: a format number beside JSON text.
// Text is replaced whole by an update, where an object would be merged and its dotted keys expanded.
import * as v from "valibot";
import { Refusal } from "../rules/refusal.js";
import { renameBodies } from "./bodies.js";
import { MODULE_ID } from "./module.js";
import type { Flags, Packed, RecordKey } from "./stored.js";
import { notify, t } from "./text.js";

export const FORMAT = 1;

/** A document, as far as its flags go. */
export interface Flagged {
  flags: object;
  name?: string | null;
  uuid: string | null;
}

/** A stored record that cannot be read. It must be left as it is. */
export const UNREADABLE = Symbol("unreadable");

export const pack = (record: unknown): Packed => ({ format: FORMAT, data: JSON.stringify(record) });

/** A record that is about to be stored. One that could not be read back is refused, since it would lock its document. */
export function storable<T>(schema: v.GenericSchema<unknown, T>, record: T): T {
  const [issue] = v.safeParse(schema, record, { abortEarly: true }).issues ?? [];
  if (issue) throw new Refusal("refused.badValue", { value: issue.received, path: v.getDotPath(issue) ?? "" });
  return record;
}

const packedSchema = v.object({ format: v.number(), data: v.unknown() });
const warned = new Set<string>();

/** Reads a stored record. One that is damaged or newer gives the GM one warning, which names `owner`. */
export function unpack<T>(
  stored: unknown,
  schema: v.GenericSchema<unknown, T>,
  owner: Omit<Flagged, "flags">,
): T | typeof UNREADABLE {
  const packed = v.is(packedSchema, stored) ? stored : null;
  if (packed?.format === FORMAT && typeof packed.data === "string") {
    try {
      return v.parse(schema, JSON.parse(packed.data));
    } catch {
      // Reported below, like any other damage.
    }
  }
  warnUnreadable(owner, packed && packed.format > FORMAT ? "newer" : "damaged");
  return UNREADABLE;
}

/** Tells the GM, once, that something stored cannot be read. */
export function warnUnreadable(owner: Omit<Flagged, "flags">, why: "newer" | "damaged"): void {
  const uuid = owner.uuid ?? "";
  if (!game.user.isGM || warned.has(uuid)) return;
  warned.add(uuid);
  notify("warn", t(`stored.${why}`, { name: ("name" in owner && owner.name) || uuid }));
}

/** One of our flags. Whoever owns a document can write anything there, so the caller must check the value. */
export const rawFlag = (document: Pick<Flagged, "flags">, key: keyof Flags): unknown =>
  foundry.utils.getProperty(document.flags, `${MODULE_ID}.${key}`);

/** The JSON text of a record in the current format, by which a change to it shows. */
export function recordText(document: Flagged, key: RecordKey): unknown {
  const stored = rawFlag(document, key);
  return v.is(packedSchema, stored) && stored.format === FORMAT ? stored.data : undefined;
}

/** The record in one of our flags; null when there is none. It names each creature by the body that it has now. */
export function readRecord<T>(
  document: Flagged,
  key: RecordKey,
  schema: v.GenericSchema<unknown, T>,
): T | null | typeof UNREADABLE {
  const stored = rawFlag(document, key);
  const record = stored === undefined || stored === null ? null : unpack(stored, schema, document);
  renameBodies(record);
  return record;
}

/** The update fields that set one of our flags. */
export const flagFields = <Key extends keyof Flags>(key: Key, value: Flags[Key]): Record<string, unknown> => ({
  [`flags.${MODULE_ID}.${key}`]: value,
});

/** The update fields that store a record. */
export const recordFields = (key: RecordKey, record: unknown): Record<string, unknown> => flagFields(key, pack(record));

/** Whether a message's records can be trusted. A player could forge one. A deleted user's old cards stay readable. */
export const isFromGm = (message: ChatMessage.Implementation): boolean => message.author?.isGM ?? true;
