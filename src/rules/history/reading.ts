// Works out what others have done to an actor, from how it differs from how we left it.
import { same } from "../ids.js";
import { type DraftOptions, everyHarm, isDown, isOurs } from "../wounds/draft.js";
import { DEATH_SAVES } from "../wounds/damage/dying.js";
import type { Harm } from "../wounds/harm.js";
import {
  type Condition,
  CONDITIONS,
  type HitPoints,
  type Ledger,
  type Patient,
  type Vitals,
} from "../wounds/patient.js";
import type { ClockStep } from "./clock-steps.js";
import type { ConditionChange, EventOf, HpStep } from "./event.js";
import { factsOf, harmChange, type Outside, playStep } from "./outside.js";
import type { Report } from "./report.js";
import type { Past, Recent } from "./stored.js";

type OutsideEvent = Omit<EventOf<"outside">, "stamp">;

/** An actor as it is read for a change. */
export interface Reading {
  actor: string;
  patient: Patient;
  options: DraftOptions;
  care: Ledger["care"];
  reports: { number: number; report: Report }[];
  /** What is stored of its history, if anything. The past is read only when it is needed. */
  stored: { recent: Recent; past: () => Past | null } | null;
  now: ClockStep;
  /** The steps of time that were seen after a stamp and before now. One who was idle has none of them on record. */
  stepsSince: (stamp: number) => ClockStep[];
}

/** The likeliest cause of a difference in hit points. A change that ends at 0 or at the maximum may have been larger. */
function likelyStep({ value, temp }: HitPoints, now: HitPoints, stopsAtZero: boolean): HpStep | null {
  if (now.value > value) return now.value === now.max ? { full: true } : { points: value - now.value };
  if (now.value === value) return now.temp > 0 && now.temp < temp ? { points: temp - now.temp } : null;
  if (now.value === 0 && stopsAtZero) return { atMost: 0 };
  return now.temp === 0 ? { points: value - now.value + temp } : null;
}

/** The steps that lead from some hit points to the actor's, beginning with those that were reported. */
function hpSteps(was: HitPoints | null, vitals: Vitals, reported: HpStep[], rested = false): HpStep[] {
  const last = reported.findLastIndex(({ reshape }) => reshape);
  const { reshape } = reported[last] ?? {};
  if (reshape) {
    const before = hpSteps(was, { ...vitals, hp: reshape.from }, reported.slice(0, last));
    return [...before, { reshape }, ...hpSteps(reshape.to, vitals, reported.slice(last + 1), rested)];
  }
  const now = vitals.hp;
  if (!was || !now) return same(was, now) ? [] : [{ set: now }];
  const hp = { ...was };
  const steps: HpStep[] = [];
  const take = (step: HpStep | null | false): void => {
    if (!step) return;
    steps.push(step);
    playStep({ ...vitals, hp }, step);
  };
  // Hit points that fit under a lowered maximum would have been brought under it, however many there were.
  const cap = now.max < hp.max && now.value <= now.max && { atMost: now.max };
  take(hp.max !== now.max && { max: now.max });
  reported.forEach(take);
  take(now.value === now.max && cap);
  take(rested && now.value === now.max ? { full: true } : likelyStep(hp, now, vitals.deadAt === null));
  take(hp.value !== now.value && { shift: now.value - hp.value });
  take(now.value < now.max && cap);
  const [failed, made] = [(now.failed ?? 0) - (hp.failed ?? 0), (now.made ?? 0) - (hp.made ?? 0)];
  // Counts that go back to nothing were cleared, however high they stood.
  if (failed || made) take(now.failed || now.made ? { failed, made } : { failed: -DEATH_SAVES, made: -DEATH_SAVES });
  take(hp.stable !== now.stable && { stable: !!now.stable });
  take((now.temp < hp.temp || (rested && !now.temp)) && { temp: 0 });
  take(now.temp > hp.temp && { temp: now.temp });
  return steps;
}

/** Game systems and GMs mark the fallen. Such a mark goes if a correction means that the patient never fell. */
function conditionChanges(was: Condition[], patient: Patient): ConditionChange[] {
  const { conditions, vitals } = patient;
  const { hp, deadAt } = vitals;
  return CONDITIONS.flatMap((condition): ConditionChange[] => {
    const active = conditions.includes(condition);
    if (active === was.includes(condition)) return [];
    // Some systems take "unconscious" off the dead.
    if (!active)
      return [{ condition, active, foreign: !isOurs(patient, condition) || (condition !== "dead" && isDown(patient)) }];
    if (condition === "prone" && conditions.includes("unconscious"))
      return [{ condition, active, ifUnconscious: true }];
    if (condition === "dead" && hp?.failed === DEATH_SAVES) return [{ condition, active, ifFailed: true }];
    const limits = condition === "dead" ? [deadAt ?? 0, 0] : condition === "unconscious" ? [-1, 0] : [];
    return [{ condition, active, atMost: limits.find((limit) => hp && hp.value <= limit) }];
  });
}

/** How a patient's harms differ from what they were. */
function harmChanges(was: Patient, now: Patient): Outside {
  const old = new Map(everyHarm(was).map((harm) => [harm.id, harm]));
  const idsOf = (harms: Harm[] = []): string[] => harms.map(({ id }) => id);
  const only = (some: string[], others: string[]): string[] => some.filter((id) => !others.includes(id));
  return {
    put: everyHarm(now)
      .filter((harm) => !same(harm, old.get(harm.id)))
      .map((harm) => harmChange(old.get(harm.id), harm, now.ledger.age)),
    removed: only([...old.keys()], idsOf(everyHarm(now))),
    suspended: only(idsOf(now.suspended), idsOf(was.suspended)),
    resumed: idsOf(now.harms).filter((id) => idsOf(was.suspended).includes(id)),
  };
}

/** The event for these changes; null if there are none. */
function outsideEvent(changes: Outside): OutsideEvent | null {
  const made = Object.entries(changes).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return made.length ? { kind: "outside", ...Object.fromEntries(made) } : null;
}

/** What was done since the history was stored. `left` is the patient as we left it, if its harms have changed. */
export function changesSince(recent: Recent, left: Patient | null, reading: Reading): OutsideEvent | null {
  const { patient, options, care, reports } = reading;
  const facts = factsOf(patient.vitals, options);
  const reported = reports.flatMap(({ number, report }) => (number > recent.reports ? report : []));
  return outsideEvent({
    facts: same(facts, recent.facts) ? undefined : facts,
    hp: hpSteps(recent.hp, patient.vitals, reported, care.rested > patient.ledger.care.rested),
    care: same(care, patient.ledger.care) ? undefined : care,
    conditions: conditionChanges(recent.conditions, patient),
    ...(left && harmChanges(left, patient)),
  });
}

export const changesBetween = (was: Patient, now: Patient): OutsideEvent | null =>
  outsideEvent({
    hp: hpSteps(was.vitals.hp, now.vitals, []),
    conditions: conditionChanges(was.conditions, now),
    ...harmChanges(was, now),
  });
