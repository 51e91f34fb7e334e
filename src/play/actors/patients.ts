// An actor as the rules see it.
import { presentUuid } from "../../foundry/bodies.js";
import { findActor } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { Refusal, unlessRefused } from "../../rules/refusal.js";
import { beginChange } from "../../rules/wounds/change.js";
import { CONDITIONS, type Ledger, type Patient } from "../../rules/wounds/patient.js";
import { actorProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { statOf } from "../../systems/stats.js";
import type { Stat } from "../../systems/types.js";
import { clockFor, readClock } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";
import { activeHarms, suspendedHarms } from "./harm-store.js";
import { careOf, readStored } from "./ledger.js";

/** One of an actor's numbers, or null. A wrong data path also gives null, so that it cannot stop a wound from bleeding. */
export const knownStat = (actor: Actor.Implementation, stat: Stat): number | null =>
  unlessRefused(() => statOf(actor, stat));

/** While a token is linked, the UUID of its own actor leads to the base actor, and its own wounds cannot be reached. */
export function findReachable(uuid: string): Actor.Implementation | null {
  const actor = findActor(uuid);
  if (actor && actor.uuid !== presentUuid(uuid)) throw new Refusal("refused.linkedSince");
  return actor;
}

export function readPatient(actor: Actor.Implementation, ledger: Ledger): Patient {
  const system = activeSystem();
  const creature = system.creature(actor);
  return {
    vitals: {
      hp: system.hitPoints(actor),
      deadAt: system.deadAt(actor),
      con: knownStat(actor, "con"),
      speed: knownStat(actor, "speed"),
      npc: creature.npc,
      atZero: creature.atZero ?? null,
      important: creature.important ?? false,
      playerOwned: actor.hasPlayerOwner,
      bloodless: actorProfile(actor).bloodless ?? creature.bloodless,
      immune: creature.immuneToConditions,
    },
    harms: activeHarms(actor),
    suspended: suspendedHarms(actor),
    conditions: CONDITIONS.filter((condition) => system.hasCondition(actor, condition)),
    ledger,
  };
}

/** A patient as of now, for showing; null if what is stored cannot be read. */
export function viewPatient(actor: Actor.Implementation): Patient | null {
  const stored = readStored(actor);
  const patient = stored === UNREADABLE ? null : unlessRefused(() => readPatient(actor, stored.ledger));
  return (
    patient && beginChange(patient, currentOptions(), careOf(actor), clockFor(actor.uuid, patient.ledger, readClock()))
  );
}
