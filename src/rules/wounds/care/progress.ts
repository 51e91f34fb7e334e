// How far a harm's recovery has come, in words, and what it waits for next.
import type { Line } from "../../lines.js";
import { duration } from "../describe.js";
import { deathWaits, type DraftOptions, isDown } from "../draft.js";
import type { Harm } from "../harm.js";
import type { Patient } from "../patient.js";
import { hasBreak, KNIT_DAYS } from "./breaks.js";
import { closableWounds, healingToClose } from "./healing.js";

/** The times on the patient's clock at which its surgery ends, the next may begin, and its break knits. */
export function recoveryTimes(harm: Harm): number[] {
  const { operation } = harm;
  return [operation?.until ?? operation?.retry, harm.kind === "wound" ? harm.knitsAt : undefined].flatMap(
    (time) => time ?? [],
  );
}

/** The seconds until the next of those times. Null if there is none, or while the patient's time stands still. */
export function secondsToWait(patient: Patient, harm: Harm): number | null {
  const { age, held } = patient.ledger;
  const times = held || isDown(patient) || deathWaits(patient) ? [] : recoveryTimes(harm);
  return times.length ? Math.min(...times) - age : null;
}

export function recoveryLines(harm: Harm, age: number, options: DraftOptions): Line[] {
  const lines: Line[] = [];
  const add = (key: string, data: Line["data"]): unknown =>
    lines.push({ key: `recovery.${key}`, data, provenance: "supplied" });
  const until = (time: number): Line["data"] => ({ time: duration(time - age, options.roundSeconds) });
  const { operation } = harm;
  if (operation) add(operation.until === null ? "nextTry" : "inSurgery", until(operation.until ?? operation.retry));
  if (harm.kind !== "wound") return lines;
  if (options.healingClosesWound && closableWounds([harm]).length && healingToClose(harm) > 1)
    add("needsHealing", { points: healingToClose(harm) });
  if (harm.knitsAt !== undefined) add(options.lethality === "heroic" ? "knitsByRest" : "knits", until(harm.knitsAt));
  else if (hasBreak(harm) && !harm.permanent) add("knitsOnceClosed", { days: KNIT_DAYS });
  return lines;
}
