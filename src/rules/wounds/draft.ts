// A working copy of a patient, and the helpers that set and end its conditions.
import type { StrainShot } from "../hits/attack.js";
import type { Line } from "../lines.js";
import { covers, type Lethality, type Options } from "../options.js";
import { type Harm, harmsOf, type Wound } from "./harm.js";
import { type Cause, type Condition, type Ledger, ourConditions, type Patient } from "./patient.js";

export interface DraftOptions extends Pick<Options, "roundSeconds" | "confirmDeath" | "healingClosesWound"> {
  /** Left out only in a history from before recovery had a scale. See `isScaled`. */
  lethality?: Lethality;
  /** The GM has undone this stretch of time: nothing bleeds in it, and no clock kills outright. */
  spared?: boolean;
}

/** A working copy of a patient. The rules change it in place and note what happened. */
export interface PatientDraft extends Patient {
  suspended: Harm[];
  options: DraftOptions;
  /** The lines for the chat notice about this change. */
  lines: Line[];
  /** What bleeding has cost in this change, by `lossId`. A notice stores it under the same key, `tolls`. */
  tolls: Ledger["tolls"];
  /** Why the stop-gaps must be tested, if they must. */
  strain: StrainShot["cause"] | null;
  /** What the GM must be asked. */
  ask: "death" | "jump" | "con" | null;
}

export function startDraft(patient: Patient, options: DraftOptions): PatientDraft {
  const { vitals, harms, suspended = [], conditions, ledger } = patient;
  return {
    ...structuredClone({ vitals, harms, suspended, conditions, ledger }),
    options,
    lines: [],
    tolls: [],
    strain: null,
    ask: null,
  };
}

export const woundsOf = ({ harms }: Patient): Wound[] => harmsOf(harms, "wound");

export const everyHarm = ({ harms, suspended = [] }: Patient): Harm[] => [...harms, ...suspended];

/** Adds a line to the notice. Its text is under `course` in the language files. */
export function tell(draft: PatientDraft, key: string, data: Line["data"] = {}): void {
  draft.lines.push({ key: `course.${key}`, data });
}

/** Adds a line that tells of a rule of ours, which the sources lack. */
export function tellSupplied(draft: PatientDraft, key: string, data: Line["data"] = {}): void {
  draft.lines.push({ key: `course.${key}`, data, provenance: "supplied" });
}

/**
 * False while the events of the first release are folded, so that they lead where they did. In those, any healing
 * closes a wound, a break heals with its wound, and the zones' damage never heals.
 */
export const isScaled = ({ options }: PatientDraft): boolean => options.lethality !== undefined;

export function removeHarms(draft: PatientDraft, which: (harm: Harm) => boolean): void {
  draft.harms = draft.harms.filter((harm) => !which(harm));
}

export const makesDeathSaves = ({ vitals }: Patient): boolean => vitals.atZero === "deathSaves";

/** An NPC at 0 hit points, where hit points stop there. */
export const isDefeated = ({ vitals: { hp, npc, deadAt, atZero } }: Patient): boolean =>
  npc && deadAt === null && (atZero ?? "defeated") === "defeated" && !!hp && hp.value <= 0;

export const deathWaits = ({ ledger }: Patient): boolean => ledger.causes.some(({ waiting }) => waiting);

/** Dead or defeated, and so neither bleeds nor rolls saves. */
export function isDown(patient: Patient): boolean {
  const { hp, deadAt } = patient.vitals;
  const byHitPoints = deadAt !== null && !!hp && hp.value <= deadAt;
  return patient.conditions.includes("dead") || byHitPoints || isDefeated(patient);
}

export const isHelpless = ({ conditions }: Patient): boolean =>
  conditions.includes("unconscious") || conditions.includes("paralyzed");

/** Whether we have set a condition. */
export const isOurs = ({ ledger }: Patient, condition: Condition): boolean => ourConditions(ledger).includes(condition);

/** Gives the patient a condition, for a reason. Returns false if they are immune, which nobody is to death. */
export function addCause(draft: PatientDraft, cause: Pick<Cause, "condition" | "reason"> & Partial<Cause>): boolean {
  const { condition } = cause;
  if (condition !== "dead" && draft.vitals.immune.includes(condition)) return false;
  const present = draft.conditions.includes(condition);
  const ours = isOurs(draft, condition);
  draft.ledger.causes.push({ hit: null, until: null, waiting: false, foreign: present && !ours, ...cause });
  if (!present && !cause.waiting) draft.conditions.push(condition);
  // By fifth edition's rules the unconscious fall prone, and stay so when they wake.
  const falls =
    condition === "unconscious" && !present && draft.vitals.atZero && !draft.vitals.immune.includes("prone");
  if (falls && !draft.conditions.includes("prone")) draft.conditions.push("prone");
  return true;
}

/** Ends some causes, and clears each condition that we set and that has no cause left. Returns whether any ended. */
export function endCauses(draft: PatientDraft, which: (cause: Cause) => boolean): boolean {
  const ended = draft.ledger.causes.filter(which);
  const rest = (draft.ledger.causes = draft.ledger.causes.filter((cause) => !ended.includes(cause)));
  const lifted = ended.filter(
    ({ condition, foreign, waiting }) =>
      !foreign && !waiting && !rest.some((other) => other.condition === condition && !other.waiting),
  );
  draft.conditions = draft.conditions.filter((condition) => !lifted.some((cause) => cause.condition === condition));
  return ended.length > 0;
}

export const needsConfirming = ({ options, vitals }: Pick<PatientDraft, "options" | "vitals">): boolean =>
  covers(options.confirmDeath, vitals.playerOwned || !!vitals.important);

/** The deaths that a patient's own state brings. Each has its texts under `course`. */
export const DEATHS = ["clock", "bledOut", "outright", "deathSaves"] as const;

/** Kills the patient, or asks the GM to confirm the death. */
export function die(draft: PatientDraft, reason: (typeof DEATHS)[number], hit: string | null): void {
  const waiting = needsConfirming(draft);
  addCause(draft, { condition: "dead", reason, hit, waiting });
  tell(draft, `${reason}.${waiting ? "waiting" : "dead"}`);
  if (waiting) draft.ask = "death";
}

/** Marks one who has just been brought to 0 hit points as dying, or as defeated. Returns whether it is the latter. */
export function checkDefeat(draft: PatientDraft): boolean {
  const { vitals, ledger } = draft;
  const falls = (makesDeathSaves(draft) || vitals.atZero === "dying") && vitals.hp?.value === 0 && !isDown(draft);
  if (falls && !ledger.causes.some(({ reason }) => reason === "dying"))
    addCause(draft, { condition: "unconscious", reason: "dying" });
  return (
    isDefeated(draft) &&
    !draft.conditions.includes("dead") &&
    addCause(draft, { condition: "dead", reason: "defeated" })
  );
}

/** Flags the patient's stop-gaps, if any, for a save against reopening. */
export function strain(draft: PatientDraft, cause: StrainShot["cause"]): void {
  if (!isDown(draft) && woundsOf(draft).some(({ state }) => state === "stopGap")) draft.strain ??= cause;
}
