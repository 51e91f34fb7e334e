// The writes of a change that cannot go in the actor's one update. Their list is stored by that update and cleared
// when they are done, so a tab that closes halfway leaves it for the next. Every entry is harmless to repeat.
import * as v from "valibot";
import { homeOf, isVacant } from "../../foundry/bodies.js";
import { findActor, findToken, update } from "../../foundry/documents.js";
import { flagFields, readRecord, UNREADABLE } from "../../foundry/records.js";
import { displace } from "../../foundry/scenes.js";
import { amount, count, flag, text } from "../../rules/fields.js";
import { harmSchema } from "../../rules/wounds/harm.js";
import { CONDITIONS, ledgerSchema } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import { removeOtherHarms, writeHarms } from "../actors/harm-store.js";
import { drop, fitShield, undoDrop } from "../actors/held-items.js";
import { assertWriter, reportAndGoOn } from "../sync/writer.js";
import { setSuspicion } from "../world/suspicion.js";

const pendingWriteSchema = v.variant("kind", [
  /** `suspend` names those of `put` that return with their effects disabled, as they were. */
  v.object({
    kind: v.literal("harms"),
    put: v.array(harmSchema),
    remove: v.array(text),
    suspend: v.optional(v.array(text)),
    /** After a change of shape: the body loses whatever other harms it had. */
    only: v.optional(flag),
  }),
  v.object({ kind: v.literal("condition"), condition: v.picklist(CONDITIONS), active: flag }),
  v.object({ kind: v.literal("hold"), item: text, held: flag, hit: v.optional(text, "hit") }),
  v.object({ kind: v.literal("move"), token: text, x: amount, y: amount }),
  v.object({ kind: v.literal("suspicion"), scene: text, points: amount }),
  /** Brings up to date a later hit that a correction has reached. `points` is its damage, if its saves may change. */
  v.object({
    kind: v.literal("laterHit"),
    card: text,
    hit: text,
    tallies: ledgerSchema.entries.tallies,
    points: v.optional(count),
    /** Whether it now finds its victim helpless, if that has changed. */
    helpless: v.optional(flag),
    /** The Rep status in which it now finds its victim, if that has changed; null for one who stands. */
    fallen: v.optional(v.nullable(v.picklist(["outOfFight", "dead"]))),
  }),
  /** Posts the card `id`, which tests the stop-gaps. */
  v.object({
    kind: v.literal("strain"),
    id: text,
    cause: v.picklist(["moved", "shoved", "hurt"]),
    whisper: v.array(text),
  }),
]);
export type PendingWrite = v.InferOutput<typeof pendingWriteSchema>;

/** An unlinked token shows its base actor's flags, so the list names the actor that it is for. */
export const pendingWritesSchema = v.object({ actor: text, tasks: v.array(pendingWriteSchema) });

/** False once the actor, or its unlinked token, has been deleted, or its creature has taken another body. */
export const exists = (actor: Actor.Implementation): boolean => !isVacant(actor) && findActor(actor.uuid) !== null;

/** The writes that are listed on an actor; null if it has no list. */
export function readPendingWrites(actor: Actor.Implementation): PendingWrite[] | null {
  const list = readRecord(actor, "todo", pendingWritesSchema);
  return list && list !== UNREADABLE && list.actor === actor.uuid ? list.tasks : null;
}

export async function perform(
  actor: Actor.Implementation,
  write: Exclude<PendingWrite, { kind: "strain" | "laterHit" }>,
): Promise<void> {
  switch (write.kind) {
    case "harms":
      if (write.only) await removeOtherHarms(actor, write.put, write.suspend);
      await writeHarms(actor, write.put, write.remove, write.suspend);
      return fitShield(actor);
    case "condition":
      return activeSystem().setCondition(actor, write.condition, write.active);
    case "hold": {
      // What was dropped before a change of shape belongs to the creature's own actor.
      const item = actor.items.get(write.item) ?? homeOf(actor).items.get(write.item);
      return item && (write.held ? undoDrop(item, write.hit) : drop(item, write.hit));
    }
    case "move": {
      const token = findToken(write.token);
      // An owner can write to this list too, so it moves no token but the actor's own.
      return token?.actor?.uuid === actor.uuid ? displace(token, write) : undefined;
    }
    case "suspicion": {
      const scene = game.scenes.get(write.scene);
      return scene && setSuspicion(scene, write.points);
    }
  }
}

/** Makes one write. If it fails, that is reported and the others go on. */
export async function tryWrite(actor: Actor.Implementation, write: () => Promise<void>): Promise<void> {
  assertWriter();
  if (exists(actor)) await write().catch((error: unknown) => (exists(actor) ? reportAndGoOn(error) : undefined));
}

export async function clearPendingWrites(actor: Actor.Implementation): Promise<void> {
  assertWriter();
  if (exists(actor)) await update(actor, flagFields("todo", null));
}
