// What a hit does at 0 hit points under fifth edition's rules: unconsciousness, failed death saves, death outright,
// and a knockout in their place.
import type { Fall } from "../../hits/consequence.js";
import { HOUR } from "../describe.js";
import { addCause, die, endCauses, isDown, deathWaits, makesDeathSaves, type PatientDraft } from "../draft.js";
import type { HitPoints } from "../patient.js";

/** This many failed death saves kill. */
export const DEATH_SAVES = 3;

const FAILURES: Partial<Record<Fall, number>> = { oneFailure: 1, twoFailures: 2 };

/** What these rules ask of a hit. */
export interface Blow {
  hit: string;
  points: number;
  critical?: boolean;
  /** The attacker has chosen to knock the victim out. */
  merciful: boolean;
}

/** Changes the counts of death saves. A count of 0 is left out. */
export function addDeathSaves(hp: HitPoints, added: Pick<HitPoints, "failed" | "made">): void {
  const [failed, made] = (["failed", "made"] as const).map((key) =>
    Math.min(DEATH_SAVES, Math.max(0, (hp[key] ?? 0) + (added[key] ?? 0))),
  );
  delete hp.failed;
  delete hp.made;
  Object.assign(hp, failed && { failed }, made && { made });
}

/** The points that arrive. A knockout leaves 1 hit point. */
export const pointsThatArrive = ({ vitals: { hp } }: PatientDraft, { points, merciful }: Blow): number =>
  merciful && hp ? Math.min(points, hp.temp + Math.max(0, hp.value - 1)) : points;

/** What a blow that is about to land will come to; undefined where these rules have nothing to say. */
export function fallOf(draft: PatientDraft, { points, critical, merciful }: Blow): Fall | undefined {
  const { hp, atZero } = draft.vitals;
  if (atZero !== "deathSaves" && atZero !== "defeated") return undefined;
  if (!hp || !points || isDown(draft) || deathWaits(draft)) return undefined;
  const over = points - hp.temp - hp.value;
  if (hp.value <= 0) {
    if (merciful) return undefined;
    return over >= hp.max ? "finished" : critical ? "twoFailures" : "oneFailure";
  }
  if (over < 0) return undefined;
  if (merciful) return "knockedOut";
  return atZero === "defeated" ? "defeated" : over >= hp.max ? "outright" : "unconscious";
}

/** Kills at the third failed death save, if it came from a `hit` of ours or from one whom we have left dying. */
export function checkDeathSaves(draft: PatientDraft, hit: string | null): void {
  const dying = makesDeathSaves(draft) && (!!hit || draft.ledger.causes.some(({ reason }) => reason === "dying"));
  if (dying && draft.vitals.hp?.failed === DEATH_SAVES && !isDown(draft) && !deathWaits(draft))
    die(draft, "deathSaves", hit);
}

/** Applies a fall, after its hit's damage. Defeat and unconsciousness come with the damage itself. */
export function applyFall(draft: PatientDraft, fall: Fall | undefined, hit: string): void {
  const { hp } = draft.vitals;
  const failed = fall && FAILURES[fall];
  if (fall === "knockedOut")
    addCause(draft, { condition: "unconscious", reason: "knockout", hit, until: draft.ledger.age + HOUR });
  if (fall === "outright" || fall === "finished") die(draft, "outright", hit);
  if (!failed || !hp) return;
  delete hp.stable;
  addDeathSaves(hp, { failed });
  checkDeathSaves(draft, hit);
}

/** Takes back the fall of a hit that is older than the history. */
export function revertFall(draft: PatientDraft, fall: Fall, hit: string): void {
  const reasons = ["outright", "deathSaves", fall === "knockedOut" && "knockout"];
  endCauses(draft, (cause) => cause.hit === hit && reasons.includes(cause.reason));
  if (draft.vitals.hp) addDeathSaves(draft.vitals.hp, { failed: -(FAILURES[fall] ?? 0) });
}
