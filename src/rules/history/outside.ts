// Plays what others have done to an actor, and the GM's edits to its harms.
import { same } from "../ids.js";
import { setStable, takePoints } from "../wounds/bleeding.js";
import { type DraftOptions, everyHarm, isDown, isOurs, type PatientDraft, removeHarms } from "../wounds/draft.js";
import { addDeathSaves, checkDeathSaves, DEATH_SAVES } from "../wounds/damage/dying.js";
import type { Harm } from "../wounds/harm.js";
import { rulesOf } from "../wounds/kinds/index.js";
import type { Vitals } from "../wounds/patient.js";
import { noticeCare, noticeConditions } from "../wounds/recovery.js";
import type { EventOf, Facts, HarmChange, HpStep } from "./event.js";
import { playReshape } from "./reshape.js";

export type Outside = Omit<EventOf<"outside">, "kind" | "stamp">;

export function factsOf(vitals: Vitals, options: DraftOptions): Facts {
  const { roundSeconds, confirmDeath, healingClosesWound, lethality } = options;
  const { deadAt, con, npc, atZero = null, playerOwned, important = false, bloodless, immune } = vitals;
  return {
    vitals: { deadAt, con, npc, atZero, playerOwned, important, bloodless, immune },
    options: { roundSeconds, confirmDeath, healingClosesWound, ...(lethality && { lethality }) },
  };
}

export function playStep(vitals: Vitals, step: HpStep): void {
  if (step.set !== undefined) vitals.hp = step.set && { ...step.set };
  const { hp, deadAt } = vitals;
  if (!hp) return;
  const { points = 0, atMost = Infinity, shift = 0, max = hp.max, temp } = step;
  hp.max = max;
  const was = hp.value;
  if (points > 0) takePoints({ vitals }, points);
  else hp.value = Math.max(hp.value, Math.min(max, step.full ? max : hp.value - points));
  hp.value = Math.max(Math.min(hp.value + shift, atMost), deadAt === null ? Math.min(0, hp.value) : -Infinity);
  if (temp !== undefined) hp.temp = temp && Math.max(hp.temp, temp);
  addDeathSaves(hp, step);
  setStable(vitals, step.stable ?? (hp.value >= was && !!hp.stable));
}

export function harmChange(was: Harm | undefined, harm: Harm, age: number): HarmChange {
  if (was?.kind !== harm.kind) return { harm, age };
  const old = new Map(Object.entries(was));
  return { harm, age, fields: Object.entries(harm).flatMap(([key, value]) => (same(value, old.get(key)) ? [] : key)) };
}

/** Adds a harm, or edits one that is there. A correction can shift the patient's clock, and the harm's times with it. */
export function putHarm(draft: PatientDraft, { harm: given, age, fields }: HarmChange): void {
  const harm = structuredClone(given);
  const at = draft.ledger.age - age;
  if (at) rulesOf(harm).startClock?.(harm, { at, nextTurn: at, inCombat: false, roundSeconds: 0 });
  if (harm.kind === "wound" && harm.knitsAt !== undefined) harm.knitsAt += at;
  if (harm.operation) {
    const { until, retry } = harm.operation;
    Object.assign(harm.operation, { until: until === null ? null : until + at, retry: retry + at });
  }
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
    if (step.reshape) playReshape(draft, step.reshape);
    if (step.cause && (pointsOf(step.cause.hit) ?? Infinity) <= step.cause.above) continue;
    if (step.replacedBy && pointsOf(step.replacedBy)) continue;
    const temp = vitals.hp?.temp ?? 0;
    playStep(vitals, step);
    // Temporary hit points that come or run out are neither healing nor damage.
    if (step.temp !== undefined && vitals.hp && ledger.seenHp !== null) ledger.seenHp += vitals.hp.temp - temp;
  }
  for (const { condition, active, atMost, ifUnconscious, ifFailed, foreign } of event.conditions ?? []) {
    if (foreign && isOurs(draft, condition) && (condition === "dead" || !isDown(draft))) continue;
    if (atMost !== undefined && vitals.hp && vitals.hp.value > atMost) continue;
    if (ifFailed && vitals.hp?.failed !== DEATH_SAVES) continue;
    if (ifUnconscious && !draft.conditions.includes("unconscious")) continue;
    draft.conditions = [...draft.conditions.filter((other) => other !== condition), ...(active ? [condition] : [])];
  }
  playHarms(draft, event);
  noticeConditions(draft);
  if (event.hp?.some(({ failed = 0 }) => failed > 0)) checkDeathSaves(draft, null);
  const healings = event.hp?.flatMap(({ points = 0, full }) => (points < 0 ? -points : full ? Infinity : []));
  noticeCare(draft, event.care ?? ledger.care, healings);
}
