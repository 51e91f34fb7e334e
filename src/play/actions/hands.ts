// What an owner can do with a character's hands. Only Pull out changes a patient, so only that goes to the writer.
import type { Side } from "../../rules/charts/types.js";
import { Refusal } from "../../rules/refusal.js";
import { canTreat } from "../../rules/wounds/treatments.js";
import { saveActorProfile } from "../../systems/profile.js";
import { isShield, offHandOf, type StuckWeapon } from "../actors/hands.js";
import { fitShield, lacksShieldHand, takeUp } from "../actors/held-items.js";
import { viewPatient } from "../actors/patients.js";
import { treat } from "./patient.js";

/** Whether an actor is conscious and can move. */
export function canAct(actor: Actor.Implementation): boolean {
  const patient = viewPatient(actor);
  return !patient || canTreat(patient);
}

function requireAble(actor: Actor.Implementation | null): asserts actor {
  if (!actor?.isOwner) throw new Refusal("refused.notYours");
  if (!game.user.isGM && !canAct(actor)) throw new Refusal("hands.unable");
}

export async function leadWith(actor: Actor.Implementation, leadingHand: Side): Promise<void> {
  requireAble(actor);
  await saveActorProfile(actor, { leadingHand });
  await fitShield(actor);
}

export async function pickUp(item: Item.Implementation): Promise<void> {
  const { actor } = item;
  requireAble(actor);
  if (isShield(item) && lacksShieldHand(actor))
    throw new Refusal(`hands.noShield.${offHandOf(actor).side}`, { shield: item.name });
  await takeUp(item);
}

/** Rolls `puller`'s Strength check. `interactive` opens the system's roll dialog. */
export const pullOut = (
  { victim, wound }: StuckWeapon,
  puller: Actor.Implementation,
  interactive: boolean,
): Promise<void> => treat(victim, { kind: "pull", harm: wound }, puller, { interactive });
