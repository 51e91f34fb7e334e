// All that a change must write besides the actor itself. The list travels in the actor's own update and is cleared
// when it is done, so a tab that closes halfway leaves it for the next. Every entry is harmless to repeat.
import * as v from "valibot";
import { findToken, update } from "../../foundry/documents.js";
import { flagFields, readRecord, UNREADABLE } from "../../foundry/records.js";
import { displace } from "../../foundry/scenes.js";
import { amount, flag, text } from "../../rules/fields.js";
import type { Attack, StrainShot } from "../../rules/hits/attack.js";
import { harmSchema, harmsOf } from "../../rules/wounds/harm.js";
import { CONDITIONS } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import { activeHarms, writeHarms } from "../actors/harm-store.js";
import { publicRef } from "../actors/names.js";
import { openCard } from "../chat/cards.js";
import { assertWriter, reportFailure } from "../sync/writer.js";
import { setSuspicion } from "../world/suspicion.js";

const pendingWriteSchema = v.variant("kind", [
  v.object({ kind: v.literal("harms"), put: v.array(harmSchema), remove: v.array(text) }),
  v.object({ kind: v.literal("condition"), condition: v.picklist(CONDITIONS), active: flag }),
  v.object({ kind: v.literal("hold"), item: text, held: flag }),
  v.object({ kind: v.literal("move"), token: text, x: amount, y: amount }),
  v.object({ kind: v.literal("suspicion"), scene: text, points: amount }),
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
const todoSchema = v.object({ actor: text, tasks: v.array(pendingWriteSchema) });

/** What stands for the weapon where nobody attacks. */
export const NO_WEAPON: Attack["weapon"] = {
  name: "",
  item: null,
  chart: null,
  missile: true,
  canSever: false,
  tooShort: false,
  natural: true,
  penetration: 1,
};
export const NOBODY: Attack["attacker"] = { actor: null, token: null };

async function testStopGaps(
  actor: Actor.Implementation,
  id: string,
  cause: StrainShot["cause"],
  whisper: string[],
): Promise<void> {
  const wounds = harmsOf(activeHarms(actor), "wound").flatMap((wound) =>
    wound.state === "stopGap" ? [{ id: wound.id, location: wound.location }] : [],
  );
  const shot: StrainShot = { kind: "strain", target: publicRef(actor), cause, wounds };
  if (wounds.length)
    await openCard(id, null, { attacker: NOBODY, weapon: NO_WEAPON, reach: 0, shots: [shot] }, whisper);
}

async function perform(actor: Actor.Implementation, task: PendingWrite): Promise<void> {
  switch (task.kind) {
    case "harms":
      return writeHarms(actor, task.put, task.remove);
    case "condition":
      return activeSystem().setCondition(actor, task.condition, task.active);
    case "hold": {
      const item = actor.items.get(task.item);
      return item && activeSystem().setHeld(item, task.held);
    }
    case "move": {
      const token = findToken(task.token);
      // An owner can write to this list too, so it moves no token but the actor's own.
      return token?.actor?.uuid === actor.uuid ? displace(token, task) : undefined;
    }
    case "suspicion": {
      const scene = game.scenes.get(task.scene);
      return scene && setSuspicion(scene, task.points);
    }
    case "strain":
      return testStopGaps(actor, task.id, task.cause, task.whisper);
  }
}

/** Does what is left on an actor's list. A task that fails is reported, and stops neither the others nor the actor. */
export async function finishPendingWrites(actor: Actor.Implementation, exists: () => boolean): Promise<void> {
  const todo = readRecord(actor, "todo", todoSchema);
  if (!todo || todo === UNREADABLE || todo.actor !== actor.uuid) return;
  for (const task of todo.tasks) {
    assertWriter();
    if (exists()) await perform(actor, task).catch((error: unknown) => (exists() ? reportFailure(error) : undefined));
  }
  assertWriter();
  if (exists()) await update(actor, flagFields("todo", null));
}
