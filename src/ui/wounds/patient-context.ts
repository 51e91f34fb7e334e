// One actor's health, and how much of it this user may read.
import { refOf } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { labelFor } from "../../play/actors/names.js";
import { viewPatient } from "../../play/actors/patients.js";
import { Refusal } from "../../rules/refusal.js";
import type { Patient } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import type { Reader } from "../line-view.js";

export interface PatientContext {
  actor: Actor.Implementation;
  patient: Patient;
  reader: Reader;
}

/** An actor's name as this user may know it. */
export const knownName = (actor: Actor.Implementation): string => labelFor(refOf(actor));

/** An actor's patient data for this user, or the message that says why it cannot be read. */
export function patientContext(actor: Actor.Implementation): PatientContext | string {
  const unreadable = t("sheet.unreadable", { name: knownName(actor) });
  try {
    // Throws a `Refusal` that names a wrong path to the hit points.
    activeSystem().hitPoints(actor);
    const patient = viewPatient(actor);
    return patient ? { actor, patient, reader: { gm: game.user.isGM, owner: actor.isOwner } } : unreadable;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The refusal's message reveals the actor's name and data, so only owners see it.
    return actor.isOwner ? error.message : unreadable;
  }
}
