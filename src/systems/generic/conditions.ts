// Conditions as core's token statuses, under whichever id the system gives them.
import { findStatus } from "../../foundry/statuses.js";
import type { Condition } from "../../rules/wounds/patient.js";

const STATUS_IDS: Record<Condition, string[]> = {
  dead: ["dead"],
  unconscious: ["unconscious"],
  prone: ["prone"],
  blind: ["blind", "blinded"],
  paralyzed: ["paralysis", "paralyzed"],
};

function statusOf(condition: Condition): string | undefined {
  const ids = [...STATUS_IDS[condition], ...(condition === "dead" ? [CONFIG.specialStatusEffects.DEFEATED] : [])];
  return ids.find((id) => findStatus(id));
}

export function hasCondition(actor: Actor.Implementation, condition: Condition): boolean {
  const id = statusOf(condition);
  return id !== undefined && actor.statuses.has(id);
}

export async function setCondition(actor: Actor.Implementation, condition: Condition, active: boolean): Promise<void> {
  const id = statusOf(condition);
  if (id === undefined || actor.statuses.has(id) === active) return;
  await actor.toggleStatusEffect(id, { active, overlay: condition === "dead" });
}
