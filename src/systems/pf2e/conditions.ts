// The rules' conditions as pf2e's own. Only death is an ActiveEffect.
import { update } from "../../foundry/documents.js";
import type { Condition } from "../../rules/wounds/patient.js";
import { numberAt, textAt } from "../data.js";
import type { Host } from "../types.js";
import { pf2eActor } from "./api.js";
import { addCondition, conditionItems, granterOf, removeConditions } from "./condition-items.js";
import { beginDying, endDying } from "./dying.js";

export const slugOf = (condition: Condition): string => (condition === "blind" ? "blinded" : condition);

/** The unconscious are Blinded too, which is no harm to their eyes. */
const itemsFor = (actor: Actor.Implementation, condition: Condition): Item.Implementation[] =>
  conditionItems(actor, slugOf(condition)).filter(
    (item) => condition !== "blind" || textAt(granterOf(item), "system.slug") !== "unconscious",
  );

export function hasCondition(actor: Actor.Implementation, condition: Condition): boolean {
  return condition === "dead" ? actor.statuses.has("dead") : itemsFor(actor, condition).length > 0;
}

/** How long pf2e is given to take off the mark of death, in milliseconds. Another module may have stopped it. */
const PATIENCE = 1500;

/** By an actor's UUID: until when that is waited for. */
const lifting = new Map<string, number>();

export function watchDeaths(host: Host): void {
  Hooks.on("updateActor", (actor, changes) => {
    host.guard(() => {
      if (numberAt(changes, "system.attributes.hp.value") && actor.statuses.has("dead"))
        lifting.set(actor.uuid, performance.now() + PATIENCE);
    });
  });
}

/** Waits for pf2e to take the mark of death off one who has hit points again. Nothing awaits that, and only one may do it. */
export async function deathLifted(actor: Actor.Implementation): Promise<void> {
  while (actor.statuses.has("dead") && performance.now() < (lifting.get(actor.uuid) ?? 0))
    await new Promise((resolve) => setTimeout(resolve, 10));
  lifting.delete(actor.uuid);
}

async function setDead(actor: Actor.Implementation, active: boolean): Promise<void> {
  await deathLifted(actor);
  if (actor.statuses.has("dead") !== active) await actor.toggleStatusEffect("dead", { active, overlay: true });
  const { combatant } = pf2eActor(actor);
  if (!active && combatant?.defeated) await update(combatant, { defeated: false });
}

export async function setCondition(actor: Actor.Implementation, condition: Condition, active: boolean): Promise<void> {
  if (condition === "dead") return setDead(actor, active);
  if (hasCondition(actor, condition) === active) return;
  if (condition === "unconscious" && !active) await endDying(actor, true);
  if (active) await addCondition(actor, slugOf(condition));
  else await removeConditions(actor, itemsFor(actor, condition));
  if (condition === "unconscious" && active) await beginDying(actor);
}
