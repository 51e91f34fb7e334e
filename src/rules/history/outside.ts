// What others do to an actor: working it out from how the actor differs from what we left, and playing it again.
import { same } from "../ids.js";
import { takePoints } from "../wounds/bleeding.js";
import { type DraftOptions, everyHarm, isDown, isOurs, type PatientDraft, removeHarms } from "../wounds/draft.js";
import type { Harm } from "../wounds/harm.js";
import { rulesOf } from "../wounds/kinds/index.js";
import { type Condition, CONDITIONS, type HitPoints, type Patient, type Vitals } from "../wounds/patient.js";
import { noticeCare, noticeConditions } from "../wounds/recovery.js";
import type { ConditionChange, EventOf, Facts, HarmChange, HpStep } from "./event.js";

type Outside = Omit<EventOf<"outside">, "kind" | "stamp">;

export function factsOf(vitals: Vitals, { roundSeconds, confirmDeath, healingClosesWound }: DraftOptions): Facts {
  const { deadAt, con, npc, playerOwned, bloodless, immune } = vitals;
  return {
    vitals: { deadAt, con, npc, playerOwned, bloodless, immune },
    options: { roundSeconds, confirmDeath, healingClosesWound },
  };
}

function playStep(vitals: Vitals, step: HpStep): void {
  if (step.set !== undefined) vitals.hp = step.set && { ...step.set };
  const { hp, deadAt } = vitals;
  if (!hp) return;
  const { points = 0, atMost = Infinity, shift = 0, max = hp.max, temp } = step;
  hp.max = max;
  if (points > 0) takePoints({ vitals }, points);
  else hp.value = Math.max(hp.value, Math.min(max, step.full ? max : hp.value - points));
  hp.value = Math.max(Math.min(hp.value + shift, atMost), deadAt === null ? Math.min(0, hp.value) : -Infinity);
  if (temp !== undefined) hp.temp = temp && Math.max(hp.temp, temp);
}

/** The likeliest cause of a difference in hit points. A change that ends at 0 or at the maximum may have been larger. */
function likelyStep({ value, temp }: HitPoints, now: HitPoints, stopsAtZero: boolean): HpStep | null {
  if (now.value > value) return now.value === now.max ? { full: true } : { points: value - now.value };
  if (now.value === value) return now.temp > 0 && now.temp < temp ? { points: temp - now.temp } : null;
  if (now.value === 0 && stopsAtZero) return { atMost: 0 };
  return now.temp === 0 ? { points: value - now.value + temp } : null;
}

/** The steps that lead from some hit points to the actor's, beginning with those that were reported. */
export function hpSteps(was: HitPoints | null, vitals: Vitals, reported: HpStep[], rested = false): HpStep[] {
  const now = vitals.hp;
  if (!was || !now) return same(was, now) ? [] : [{ set: now }];
  const hp = { ...was };
  const steps: HpStep[] = [];
  const take = (step: HpStep | null | false): void => {
    if (!step) return;
    steps.push(step);
    playStep({ ...vitals, hp }, step);
  };
  take(hp.max !== now.max && { max: now.max });
  reported.forEach(take);
  take(rested && now.value === now.max ? { full: true } : likelyStep(hp, now, vitals.deadAt === null));
  take(hp.value !== now.value && { shift: now.value - hp.value });
  take((now.temp < hp.temp || (rested && !now.temp)) && { temp: 0 });
  take(now.temp > hp.temp && { temp: now.temp });
  return steps;
}

/** Game systems and GMs mark the fallen. Such a mark goes if a correction means that the patient never fell. */
export function conditionChanges(was: Condition[], patient: Patient): ConditionChange[] {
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
    const limits = condition === "dead" ? [deadAt ?? 0, 0] : condition === "unconscious" ? [-1, 0] : [];
    return [{ condition, active, atMost: limits.find((limit) => hp && hp.value <= limit) }];
  });
}

export function harmChange(was: Harm | undefined, harm: Harm, age: number): HarmChange {
  if (was?.kind !== harm.kind) return { harm, age };
  const old = new Map(Object.entries(was));
  return { harm, age, fields: Object.entries(harm).flatMap(([key, value]) => (same(value, old.get(key)) ? [] : key)) };
}

/** How a patient's harms differ from what they were. */
export function harmChanges(was: Patient, now: Patient): Outside {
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
export function outsideEvent(changes: Outside): Omit<EventOf<"outside">, "stamp"> | null {
  const made = Object.entries(changes).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return made.length ? { kind: "outside", ...Object.fromEntries(made) } : null;
}

/** Adds a harm, or edits one that is there. A correction can shift the patient's clock, and the harm's times with it. */
export function putHarm(draft: PatientDraft, { harm: given, age, fields }: HarmChange): void {
  const harm = structuredClone(given);
  const at = draft.ledger.age - age;
  if (at) rulesOf(harm).startClock?.(harm, { at, nextTurn: at, inCombat: false, roundSeconds: 0 });
  const standing = everyHarm(draft).find(({ id }) => id === harm.id);
  const edited = Object.entries(harm).filter(([key]) => !fields || fields.includes(key));
  if (standing?.kind === harm.kind) Object.assign(standing, Object.fromEntries(edited));
  else if (!fields) draft.harms = [...draft.harms.filter((other) => other !== standing), harm];
}

function playHarms(draft: PatientDraft, { put = [], removed = [], suspended = [], resumed = [] }: Outside): void {
  for (const change of put) putHarm(draft, change);
  const off = [...draft.suspended.map(({ id }) => id).filter((id) => !resumed.includes(id)), ...suspended];
  const all = everyHarm(draft).filter(({ id }) => !removed.includes(id));
  draft.suspended = all.filter(({ id }) => off.includes(id));
  draft.harms = all;
  removeHarms(draft, ({ id }) => off.includes(id));
}

/** `pointsOf` gives what a hit deals, or undefined for one that the history no longer holds. */
export function playOutside(draft: PatientDraft, event: Outside, pointsOf: (hit: string) => number | undefined): void {
  const { vitals, ledger } = draft;
  Object.assign(vitals, event.facts?.vitals);
  draft.options = event.facts?.options ?? draft.options;
  for (const step of event.hp ?? []) {
    if (step.cause && (pointsOf(step.cause.hit) ?? Infinity) <= step.cause.above) continue;
    const temp = vitals.hp?.temp ?? 0;
    playStep(vitals, step);
    // Temporary hit points that come or run out are neither healing nor damage.
    if (step.temp !== undefined && vitals.hp && ledger.seenHp !== null) ledger.seenHp += vitals.hp.temp - temp;
  }
  for (const { condition, active, atMost, ifUnconscious, foreign } of event.conditions ?? []) {
    if (foreign && isOurs(draft, condition) && (condition === "dead" || !isDown(draft))) continue;
    if (atMost !== undefined && vitals.hp && vitals.hp.value > atMost) continue;
    if (ifUnconscious && !draft.conditions.includes("unconscious")) continue;
    draft.conditions = [...draft.conditions.filter((other) => other !== condition), ...(active ? [condition] : [])];
  }
  playHarms(draft, event);
  noticeConditions(draft);
  noticeCare(draft, event.care ?? ledger.care);
}
