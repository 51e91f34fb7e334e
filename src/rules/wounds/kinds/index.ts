// The rules for each kind of harm, in one table. The compiler asks for an entry for every kind in `harmSchema`.
import { lossLine } from "../../bodies/speeds.js";
import type { Line, Phrase } from "../../lines.js";
import { limbName, lostEyes } from "../body.js";
import { clockTime, duration } from "../describe.js";
import { type Clock, type Harm, type HarmOf, harmsOf } from "../harm.js";
import { SEVERED_FINGERS } from "./fingers.js";
import { detail, type HarmRules, type HarmStatus, unrolled } from "./types.js";
import { WOUND } from "./wound.js";

const MAIMING = { status: (): HarmStatus => "maimed", maims: () => true };
const HINDRANCE = { status: (): HarmStatus => "hindered", maims: () => false };

export const REP_STATUSES = { dead: "obviously-dead", outOfFight: "out-of-the-fight", duckBack: "duck-back" } as const;

const HARM_KINDS: { [Kind in Harm["kind"]]: HarmRules<HarmOf<Kind>> } = {
  wound: WOUND,
  fingers: SEVERED_FINGERS,
  limb: {
    ...MAIMING,
    name: ({ state, limb }) => ({ key: `harm.limb.${state}`, data: { limb: limbName(limb) } }),
    details: ({ limb }) => [lossLine(limb) ?? detail(limb.role === "arm" ? "arm" : "leg")],
    treatments: ({ state }) => [state === "useless" && unrolled("restore", true)],
  },
  disfigured: {
    ...MAIMING,
    name: ({ charisma }) => ({ key: "harm.disfigured", data: { charisma } }),
    penalty: ({ charisma }) => ({ charisma }),
  },
  eyes: {
    ...MAIMING,
    name: ({ eyes }) => ({ key: `harm.eyes.${eyes.length === 1 ? eyes.join() : "both"}` }),
    condition: (_harm, all) => (lostEyes(all).length > 1 ? "blind" : null),
  },
  flaw: {
    ...MAIMING,
    name: ({ name }) => ({ key: name ? "harm.flawNamed" : "harm.flaw", data: { name } }),
    details: ({ preventable }) => [preventable && detail("preventable")],
    treatments: ({ preventable }) => [preventable && unrolled("specialist")],
  },
  coma: { ...MAIMING, name: () => ({ key: "harm.coma" }), condition: () => "unconscious" },
  paralysis: { ...MAIMING, name: () => ({ key: "harm.paralysis" }), condition: () => "paralyzed" },
  bloodInEyes: {
    ...HINDRANCE,
    name: () => ({ key: "harm.bloodInEyes" }),
    details: () => [detail("bloodInEyes")],
    penalty: () => ({ attack: 2 }),
    // One wipe clears them all, so only the first offers it.
    treatments: (harm, all) => [harm === harmsOf(all, "bloodInEyes")[0] && unrolled("wipe")],
    needsClock: () => true,
    ends: () => "combat",
  },
  winded: {
    ...HINDRANCE,
    name: () => ({ key: "harm.winded" }),
    details: ({ until }, left) => [!!left && detail("winded", { time: left(until) })],
    startClock(harm, { nextTurn }) {
      harm.from = nextTurn;
      harm.until += nextTurn;
    },
    deadlines: ({ until }) => [until],
    ends: ({ until }) => until,
  },
  repStatus: {
    name: ({ status }) => ({ key: `harm.rep.${status}` }),
    status: ({ status }) => REP_STATUSES[status],
    maims: () => false,
    ends: ({ status }) => (status === "duckBack" ? "turn" : null),
  },
  repLost: {
    name: ({ points }) => ({ key: "harm.repLost", data: { points } }),
    status: () => "rep-lost",
    maims: () => false,
  },
};

/** The rules for a harm's kind. Pass them that same harm. */
export const rulesOf = ({ kind }: Harm): HarmRules<Harm> => HARM_KINDS[kind];

export const harmName = (harm: Harm): Phrase => rulesOf(harm).name(harm);

export const endOf = (harm: Harm): number | "turn" | "combat" | null => rulesOf(harm).ends?.(harm) ?? null;

/** The details of a harm. With a null `age` they leave out what changes as time passes. */
export function harmLines(harm: Harm, age: number | null, roundSeconds = 6, inCombat = false): Line[] {
  const left =
    age === null
      ? null
      : (due: number | Clock): Phrase =>
          typeof due === "number"
            ? duration(due - age, roundSeconds)
            : clockTime(harm, due, { age, roundSeconds, inCombat });
  return (
    rulesOf(harm)
      .details?.(harm, left)
      .filter((line) => !!line) ?? []
  );
}
