// One concentration save for each hit that we deal. dnd5e would ask for one at each loss of hit points, so it is told
// not to, and is then asked for its own save message with the hit's whole damage.
import { flagFields, rawFlag } from "../../foundry/records.js";
import { foreignSetting } from "../../foundry/settings.js";
import { at } from "../data.js";
import { changeSave, findSave } from "../saves.js";
import type { HitDamage } from "../types.js";
import { originOf } from "./messages.js";
import { actor5e, on } from "./shapes.js";

/** The points of an actor's latest damage that another module kept off, as an Arcane Ward does. */
const warded = new WeakMap<Actor.Implementation, number>();

const isConcentrating = (actor: Actor.Implementation): boolean => actor.statuses.has("concentrating");

/** For damage that is being dealt. `points` is called only for an actor who concentrates. */
export function noteKeptOff(actor: Actor.Implementation, points: () => number): void {
  if (isConcentrating(actor)) warded.set(actor, points());
}

/**
 * Keeps dnd5e from asking for a save over the update that `applyDamage` is about to make, which takes no options.
 * Returns the function that stops.
 */
export function holdBackSave(actor: Actor.Implementation): () => void {
  if (!isConcentrating(actor)) return () => undefined;
  let held = false;
  return on("preUpdateActor", (updated, changes, options) => {
    if (held || updated.uuid !== actor.uuid || !at(changes, "system.attributes.hp")) return;
    held = true;
    foundry.utils.setProperty(options, "dnd5e.concentrationCheck", false);
  });
}

/** Has dnd5e post its save, and names the hit on it in the same write. */
async function ask(actor: Actor.Implementation, hit: string, dc: number): Promise<void> {
  const stop = on("preCreateChatMessage", (message) => {
    if (message.speaker.actor !== actor.id || message.rolls.length || rawFlag(message, "request")) return;
    message.updateSource(flagFields("save", { hit, actor: actor.uuid, dc }));
  });
  try {
    await actor5e(actor).challengeConcentration({ dc });
  } finally {
    stop();
  }
}

const isRolled = ({ id }: ChatMessage.Implementation): boolean =>
  game.messages.some((message) => message.rolls.length > 0 && originOf(message) === id);

export async function afterDamage(actor: Actor.Implementation, { hit, points, before }: HitDamage): Promise<void> {
  const taken = points - (warded.get(actor) ?? 0);
  warded.delete(actor);
  const concentrating = isConcentrating(actor);
  if (!before && !concentrating) return;
  const asked = findSave(actor, hit);
  if (taken <= 0) return asked ? changeSave(asked, { withdrawn: true }) : undefined;

  const dc = actor5e(actor).getConcentrationDC(taken);
  const mayAsk = concentrating && !foreignSetting("dnd5e", "disableConcentration");
  // Damage that asked for no save when it landed came before the spell.
  if (!asked) return mayAsk && !before ? ask(actor, hit, dc) : undefined;
  if (dc === asked.save.dc || isRolled(asked.message)) return changeSave(asked, { withdrawn: false, newDc: dc });
  if (!mayAsk) return changeSave(asked, { withdrawn: true });
  // The DC is part of dnd5e's own message, so that is replaced.
  await ask(actor, hit, dc);
  if (game.messages.has(asked.message.id ?? "")) await asked.message.delete();
}
