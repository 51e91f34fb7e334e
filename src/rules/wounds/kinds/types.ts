// What the rules must know of a kind of harm. Only the first three members are required.
import type { Line, Phrase } from "../../lines.js";
import type { Clock, Harm } from "../harm.js";
import type { Condition, Penalty } from "../patient.js";
import type { Treatment } from "../treatment-kinds.js";

/** The token statuses, without the module's prefix. */
export type HarmStatus =
  "bleeding" | "wounded" | "maimed" | "hindered" | "rep-lost" | "obviously-dead" | "out-of-the-fight" | "duck-back";

/** Says how long it is until a time or a death clock. Null where the text is stored, and so must not go stale. */
export type TimeLeft = ((due: number | Clock) => Phrase) | null;

/** When a hit landed, on the patient's clock. */
export interface HitTime {
  at: number;
  inCombat: boolean;
  roundSeconds: number;
  /** The start of the round in which the patient next acts. */
  nextTurn: number;
}

export interface HarmRules<H extends Harm> {
  name(harm: H): Phrase;
  status(harm: H): HarmStatus;
  /** Whether it never heals by itself. The odds count that as maimed. */
  maims(harm: H): boolean;

  /** The lines under its name. */
  details?(harm: H, left: TimeLeft): (Line | false)[];
  /** What it takes off the actor's numbers. `penaltyOf` says how these add up. */
  penalty?(harm: H): Partial<Omit<Penalty, "halfSpeed">>;
  /** The game system's condition that it causes. `all` are the patient's harms. */
  condition?(harm: H, all: readonly Harm[]): Condition | null;
  /** The treatments that are possible now. A successful one removes the harm, unless `treat` says otherwise. */
  treatments?(harm: H, all: readonly Harm[]): (Omit<Treatment, "harm"> | false)[];

  /** Turns its times, which a chart counts from the hit, into times on the patient's clock. */
  startClock?(harm: H, time: HitTime): void;
  /** The times at which something happens to it. `atRisk` says whether the patient can bleed and die. */
  deadlines?(harm: H, atRisk: boolean): number[];
  /** Whether the patient's clock must run for it, although it has no deadline. */
  needsClock?(harm: H): boolean;
  /** When it ends by itself: at a time on the patient's clock, at their next turn, or with the combat. */
  ends?(harm: H): number | "turn" | "combat" | null;
}

/** One line of a harm's details. */
export const detail = (key: string, data: Line["data"] = {}): Line => ({ key: `harm.detail.${key}`, data });

/** A treatment that takes no roll. */
export const unrolled = (kind: Treatment["kind"], gmOnly = false): Omit<Treatment, "harm"> => ({
  kind,
  check: null,
  dc: null,
  gmOnly,
});

export const rolled = (kind: Treatment["kind"], check: Treatment["check"], dc: number): Omit<Treatment, "harm"> => ({
  kind,
  check,
  dc,
  gmOnly: false,
});
