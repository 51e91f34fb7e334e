// Setting pf1's conditions, which have the rules' own ids.
import type { Condition } from "../../rules/wounds/patient.js";
import { pf1Actor } from "./api.js";

/** From version 11 these carry the status "unconscious" as well, and outlast any waking. */
const LASTING = ["sleep", "petrified"];

export async function setCondition(actor: Actor.Implementation, condition: Condition, active: boolean): Promise<void> {
  if (actor.statuses.has(condition) === active) return;
  const showing = actor.effects.filter(({ statuses }) => statuses.has(condition));
  const plain = showing.filter(({ statuses }) => !LASTING.some((id) => statuses.has(id)));
  // pf1 would delete the first effect with the status, whichever that is.
  if (active || plain.length === showing.length) await pf1Actor(actor).setCondition(condition, active);
  else await plain[0]?.delete();
}
