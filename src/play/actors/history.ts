// Reads an actor's history. Opening one writes nothing, so any client can work out what a change would do.
import { readRecord, UNREADABLE } from "../../foundry/records.js";
import type { ClockStep } from "../../rules/history/clock-steps.js";
import { History } from "../../rules/history/history.js";
import type { Origin } from "../../rules/history/hit-plan.js";
import { type Past, pastSchema } from "../../rules/history/stored.js";
import type { Card } from "../../rules/hits/card.js";
import { Refusal } from "../../rules/refusal.js";
import type { Ledger, Patient } from "../../rules/wounds/patient.js";
import { reportsOn } from "../../systems/reports.js";
import { clockFor, type ClockSnapshot, clockSteps } from "../world/clock.js";
import { currentOptions } from "../world/settings.js";
import { careOf, readStored, type Stored } from "./ledger.js";
import { aliasOf } from "./names.js";
import { readPatient } from "./patients.js";

/** An actor as it was read, and its history brought up to date. */
export interface OpenedHistory {
  history: History;
  patient: Patient;
  stored: Stored;
}

function readPast(actor: Actor.Implementation, id: string): Past | null {
  const past = readRecord(actor, "history", pastSchema);
  return past !== UNREADABLE && past?.id === id ? past : null;
}

/** With `skipped`, the time since the actor was last in play does not count. */
export function openHistory(actor: Actor.Implementation, time: ClockSnapshot, skipped = false): OpenedHistory {
  const stored = readStored(actor);
  if (stored === UNREADABLE) throw new Refusal("refused.unreadable", { name: aliasOf(actor) });
  const { ledger, recent } = stored;
  const patient = readPatient(actor, ledger);
  const stepAt = (at: ClockSnapshot): ClockStep => ({ stamp: at.stamp, clock: clockFor(actor.uuid, ledger, at) });
  const history = History.open({
    actor: actor.uuid,
    patient,
    options: currentOptions(),
    care: careOf(actor),
    reports: reportsOn(actor),
    stored: recent?.actor === actor.uuid ? { recent, past: () => readPast(actor, recent.past) } : null,
    now: { ...stepAt(time), ...(skipped && { skipped }) },
    stepsSince: (stamp) => (skipped ? [] : clockSteps(stamp, time.stamp).map(stepAt)),
  });
  return { history, patient, stored };
}

/** When a card's attack was made, as that concerns an actor. */
export function originOf(card: string, time: Card["time"], actor: string, ledger: Ledger, now: ClockSnapshot): Origin {
  if (!time) return { card, time: null };
  // A card keeps no turn order. The latest that is known of its combat stands in.
  const known = [...clockSteps(0, now.stamp), now].flatMap(({ fights }) => fights);
  const fights = time.fights.flatMap((fight) => {
    const order = known.findLast(({ id }) => id === fight.id)?.order;
    return order ? { ...fight, order } : [];
  });
  return { card, time: { stamp: time.stamp, clock: clockFor(actor, ledger, { ...time, fights }) } };
}
