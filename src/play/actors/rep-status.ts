// A Rep figure's status, and how the token and the combat tracker show it. Nothing is read back from those.
import { update } from "../../foundry/documents.js";
import { isV14, MODULE_ID } from "../../foundry/module.js";
import { hasFallen, type RepStatus, statusAmong, statusOf } from "../../rules/rep/status.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { at } from "../../systems/data.js";
import { activeSystem } from "../../systems/registry.js";
import { activeHarms } from "./harm-store.js";
import { iconOf } from "./statuses.js";

/** Set on a combatant that we have marked as defeated, so that we never clear a mark of the GM's. */
const MARKED = `flags.${MODULE_ID}.fallen`;

/** The values of v14's `showIcon`. */
const [NEVER, ALWAYS] = [0, 2];

const isDead = (actor: Actor.Implementation): boolean => activeSystem().hasCondition(actor, "dead");

export const repStatusOf = (actor: Actor.Implementation): RepStatus | null =>
  statusOf(activeHarms(actor), isDead(actor));

/** While the game system's own Dead is on the token, Obviously Dead adds no second skull. */
async function showOneSkull(actor: Actor.Implementation): Promise<void> {
  const harm = harmsOf(activeHarms(actor), "repStatus").find(({ status }) => status === "dead");
  const effect = harm && actor.effects.get(harm.id);
  if (!effect) return;
  // v13 draws every effect that has a status and an image.
  const [field, hidden, shown] = isV14() ? ["showIcon", NEVER, ALWAYS] : ["img", null, iconOf("obviously-dead")];
  const hide = isDead(actor);
  if (hide !== (at(effect, field) === hidden)) await update(effect, { [field]: hide ? hidden : shown });
}

/** Marks a fallen figure as defeated in every combat. The game system's Dead counts as that by itself. */
async function markDefeated(actor: Actor.Implementation): Promise<void> {
  const fallen = hasFallen(statusAmong(activeHarms(actor)));
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const marked = at(combatant, MARKED) === true;
    if (marked === fallen || combatant.actor?.uuid !== actor.uuid || (fallen && combatant.isDefeated)) continue;
    await update(combatant, { defeated: fallen, [MARKED]: fallen });
  }
}

/** Writes only what differs. Harmless to repeat. */
export async function showRepStatus(actor: Actor.Implementation): Promise<void> {
  await showOneSkull(actor);
  await markDefeated(actor);
}
