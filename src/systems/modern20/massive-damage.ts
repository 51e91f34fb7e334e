// Modern20's massive-damage save, asked once for each hit that we deal. The system's own button rolls and applies it.
import { contentOf } from "../../foundry/chat.js";
import { unasked } from "../../foundry/chat-scroll.js";
import { flagFields } from "../../foundry/records.js";
import { numberAt } from "../data.js";
import { changeSave, findSave } from "../saves.js";
import type { HitDamage } from "../types.js";
import { isCharacter, isLifeless } from "./creature.js";
import { hitPoints } from "./hit-points.js";
import { isRolled } from "./save-rolls.js";

const DC = 15;

function threshold(actor: Actor.Implementation): number {
  if (isLifeless(actor)) return Infinity;
  const paths = isCharacter(actor) ? ["derived.massiveDamage"] : ["massiveDamage", "abilities.con"];
  const value = paths.map((path) => numberAt(actor.system, path)).find((one) => one !== null) ?? Infinity;
  return Math.max(0, Math.floor(value));
}

async function ask(actor: Actor.Implementation, hit: string, above: number): Promise<void> {
  const data = {
    speaker: ChatMessage.getSpeaker({ actor }),
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id),
    content: contentOf({ key: "system.massiveDamage", data: { dc: DC } }),
    "flags.modern20.save": { actor: actor.uuid, dc: DC, kind: "massive" },
    ...flagFields("save", { hit, actor: actor.uuid, above }),
  };
  // The typings do not know Modern20's flags.
  await ChatMessage.create(foundry.utils.expandObject(data) as never, unasked());
}

/** Asks the actor's owners for the save while a hit is above the threshold and leaves it standing. */
export async function afterDamage(actor: Actor.Implementation, { hit, points, before }: HitDamage): Promise<void> {
  const above = threshold(actor);
  if (!before && points <= above) return;
  const asked = findSave(actor, hit);
  const standing = (hitPoints(actor)?.value ?? 0) > 0;
  if (!asked) return standing && points > above ? ask(actor, hit, above) : undefined;
  // A save that was rolled may itself be why the actor is down.
  const matters = points > (asked.save.above ?? above) && (standing || isRolled(asked.message));
  await changeSave(asked, { withdrawn: !matters });
}
