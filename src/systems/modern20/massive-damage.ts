// Asks for Modern20's massive-damage save after a hit that we deal. The system's own button rolls and applies it.
import { unasked } from "../../foundry/chat-scroll.js";
import { rawFlag } from "../../foundry/records.js";
import { inertHtml, t } from "../../foundry/text.js";
import { numberAt } from "../data.js";
import { isCharacter, isLifeless } from "./creature.js";
import { flagOf } from "./report.js";

const DC = 15;

function threshold(actor: Actor.Implementation): number {
  const paths = isCharacter(actor) ? ["derived.massiveDamage"] : ["massiveDamage", "abilities.con"];
  return paths.map((path) => numberAt(actor.system, path)).find((value) => value !== null) ?? Infinity;
}

/** Whether the save was asked for since our latest card. A hit that the GM corrects is dealt again. */
function alreadyAsked(actor: Actor.Implementation): boolean {
  const asks = (message: ChatMessage.Implementation): boolean =>
    flagOf(message, "save.kind") === "massive" && flagOf(message, "save.actor") === actor.uuid;
  const latest = game.messages.contents.findLast((message) => asks(message) || rawFlag(message, "card"));
  return latest !== undefined && asks(latest);
}

/** Asks the actor's owners for the save, if a hit of so many points has left it standing. */
export async function askMassiveDamage(actor: Actor.Implementation, points: number, left: number): Promise<void> {
  if (left <= 0 || points <= threshold(actor) || isLifeless(actor) || alreadyAsked(actor)) return;
  const data = {
    speaker: ChatMessage.getSpeaker({ actor }),
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id),
    content: `<p>${inertHtml(t("system.massiveDamage", { dc: DC }))}</p>`,
    flags: { modern20: { save: { actor: actor.uuid, dc: DC, kind: "massive" } } },
  };
  // The typings do not know Modern20's flags.
  await ChatMessage.create(data as never, unasked());
}
