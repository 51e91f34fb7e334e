// What the GM decides about a patient. A decision that is not called for changes nothing.
import { setStable } from "./bleeding.js";
import { releaseJump } from "./catch-up.js";
import {
  addCause,
  deathWaits,
  endCauses,
  everyHarm,
  isDefeated,
  makesDeathSaves,
  type PatientDraft,
  tell,
  woundsOf,
} from "./draft.js";
import { addDeathSaves, DEATH_SAVES } from "./damage/dying.js";
import { harmName } from "./kinds/index.js";
import type { Patient } from "./patient.js";
import { healHarms, wake } from "./recovery.js";

/** `kill` and `spare` answer a death that waits; `run` and `treated` a jump of the clock that is held. */
export const DECISIONS = ["kill", "spare", "run", "treated"] as const;
export type Decision = (typeof DECISIONS)[number];

/** The id of a hit whose killing blow waits for the GM. */
export const waitingBlow = ({ ledger, conditions }: Patient): string | undefined =>
  conditions.includes("dead") ? undefined : ledger.blows?.[0];

export const isAsked = (patient: Patient, decision: Decision): boolean =>
  decision === "run" || decision === "treated"
    ? patient.ledger.held > 0
    : deathWaits(patient) || !!waitingBlow(patient);

/** Forgets what a patient has just died of, or was about to. One who makes death saves is left stable. */
export function spare(draft: PatientDraft): void {
  const { ledger } = draft;
  for (const wound of woundsOf(draft)) wound.clocks = wound.clocks.filter(({ at }) => at > ledger.age);
  ledger.under = 0;
  const { hp } = draft.vitals;
  if (!hp || !makesDeathSaves(draft)) return;
  addDeathSaves(hp, { failed: -DEATH_SAVES, made: -DEATH_SAVES });
  setStable(draft.vitals, true);
}

export function decide(draft: PatientDraft, decision: Decision): void {
  if (!isAsked(draft, decision)) return;
  if (decision === "run" || decision === "treated") return releaseJump(draft, decision === "treated");
  const { ledger } = draft;
  const death = ledger.causes.find(({ waiting }) => waiting);
  const { reason, hit } = death ?? { reason: "chart", hit: ledger.blows?.shift() ?? null };
  endCauses(draft, ({ waiting }) => waiting);
  tell(draft, decision === "kill" ? "killed" : "spared");
  if (decision === "kill") addCause(draft, { condition: "dead", reason, hit });
  else if (death) spare(draft);
}

/** Heals one harm, or with null all of them, along with the blood lost and the zones' damage. */
export function healByHand(draft: PatientDraft, harm: string | null): void {
  const meant = ({ id }: { id: string }): boolean => harm === null || id === harm;
  const healed = everyHarm(draft).find(meant);
  if (harm === null) tell(draft, "healedAll");
  else if (healed) tell(draft, "healedByGm", { harm: harmName(healed) });
  draft.suspended = draft.suspended.filter((each) => !meant(each));
  healHarms(draft, meant);
  if (harm !== null) return;
  Object.assign(draft.ledger, { blood: 0, under: 0, tallies: [] });
  if (endCauses(draft, ({ waiting }) => waiting)) spare(draft);
  wake(draft);
}

/** Puts a defeated NPC back on 1 hit point. Returns whether it was defeated. */
export function rally(draft: PatientDraft): boolean {
  const { hp } = draft.vitals;
  if (!hp || !isDefeated(draft)) return false;
  hp.value = 1;
  return true;
}
