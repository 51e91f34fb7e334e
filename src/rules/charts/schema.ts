// The shape of every chart. Each check's message is the key of its text under `chartProblem`.
import * as v from "valibot";
import { highestRoll, readFormula } from "../dice.js";
import { flag, provenance, side } from "../fields.js";
import type { BodyPlan, Chart, CriticalRow, Effect, LocationRow, RepChart } from "./types.js";
import { CHOICES, MAX_ROWS } from "./vocabulary.js";

type Schema<T> = v.GenericSchema<unknown, T>;

const number = (low: number, high: number): Schema<number> =>
  v.pipe(v.number("number"), v.integer("number"), v.minValue(low, "tooLow"), v.maxValue(high, "tooHigh"));

const text = v.pipe(v.string(), v.maxLength(500, "tooLong"));
const list = <T>(item: Schema<T>): Schema<T[]> => v.pipe(v.array(item), v.maxLength(MAX_ROWS, "tooManyRows"));
const oneOf = <const T extends string>(options: readonly T[]): Schema<T> => v.picklist(options, "choice");

/** Ids become keys of plain objects, so none may be a name that every object has. */
const id = v.pipe(
  v.string("id"),
  v.check((value) => /^\p{L}[\p{L}\p{N}_-]{0,63}$/u.test(value) && !(value in {}), "id"),
);
const named = { id, name: v.exactOptional(text) };

function neverNegative(value: string): boolean {
  const read = readFormula(value);
  if (typeof read === "string") return true;
  return read.flat >= highestRoll(read.dice.map(({ count, faces }) => ({ count: -count, faces })));
}

const formula = v.pipe(
  v.string("formula"),
  v.check((value) => readFormula(value) !== "tooManyDice", "tooManyDice"),
  v.check((value) => value.length <= 100 && readFormula(value) !== "syntax", "formula"),
  v.check(neverNegative, "negative"),
);

const effects: Schema<Effect[]> = v.lazy(() => effectList);
const points = number(0, 1000);
const bonus = number(-100, 100);
const face = number(1, 100);
const range = v.strictTuple([face, face], "range");

const effect = <const Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ kind: v.literal(kind), ...fields, provenance });

const EFFECT_SCHEMAS = {
  multiply: effect("multiply", { times: number(1, 100) }),
  share: effect("share", { tenths: formula }),
  bleed: effect("bleed", { points }),
  slow: effect("slow", { feet: formula }),
  clock: effect("clock", { time: formula, unit: oneOf(CHOICES.unit), certain: flag }),
  push: effect("push", { feet: formula, follow: flag }),
  knockOut: effect("knockOut", { hours: formula }),
  spray: effect("spray", { attackerBonus: bonus }),
  winded: effect("winded", { rounds: formula }),
  severFingers: effect("severFingers", { count: formula }),
  breakFingers: effect("breakFingers", { count: formula }),
  disfigure: effect("disfigure", { charisma: number(0, 100) }),
  blind: effect("blind", { eyes: formula }),
  flaw: effect("flaw", { preventable: flag }),
  followThrough: effect("followThrough", { pin: flag }),
  note: effect("note", { text }),
  save: effect("save", { save: oneOf(CHOICES.save), bonus, effects }),
  chance: effect("chance", { oneIn: number(1, 1000), effects }),
  when: effect("when", {
    tests: v.pipe(list(oneOf(CHOICES.tests)), v.minLength(1, "noTest")),
    effects,
    otherwise: effects,
  }),
  kill: effect("kill", {}),
  knockDown: effect("knockDown", {}),
  drop: effect("drop", {}),
  internalBleeding: effect("internalBleeding", {}),
  bruise: effect("bruise", {}),
  severLimb: effect("severLimb", {}),
  disableLimb: effect("disableLimb", {}),
  breakLimb: effect("breakLimb", {}),
  permanent: effect("permanent", {}),
  coma: effect("coma", {}),
  paralysis: effect("paralysis", {}),
  vital: effect("vital", {}),
  stick: effect("stick", {}),
} satisfies { [Each in Effect as Each["kind"]]: Schema<Each> };

export const effectSchema: Schema<Effect> = v.variant("kind", Object.values(EFFECT_SCHEMAS), "unknownEffect");
const effectList = list(effectSchema);

export const locationRowSchema: Schema<LocationRow> = v.object({
  ...named,
  range,
  zone: oneOf(CHOICES.zone),
  part: oneOf(CHOICES.part),
  handOneIn: points,
  effects,
  provenance: v.object({ range: provenance }),
});

export const criticalRowSchema: Schema<CriticalRow> = v.object({
  ...named,
  range,
  dc: v.nullable(formula),
  bleed: points,
  effects,
  provenance: v.object({ range: provenance, dc: provenance, bleed: provenance }),
});

const body = v.object({
  kind: v.literal("body"),
  ...named,
  zones: list(v.object({ ...named, role: oneOf(CHOICES.role), side: v.nullable(side) })),
  digits: v.pipe(v.array(text), v.length(10, "digits")),
});
export const bodyPlanSchema: Schema<BodyPlan> = body;

const rep = v.object({
  kind: v.literal("rep"),
  ...named,
  push: flag,
  modifiers: list(
    v.object({
      ...named,
      applies: oneOf(CHOICES.applies),
      attacker: v.nullable(id),
      target: v.nullable(id),
      smaller: flag,
      effect: v.union([bonus, v.picklist(["best", "worse"])], "repEffect"),
      provenance,
    }),
  ),
});
export const repChartSchema: Schema<RepChart> = rep;

const damage = number(0, 100_000);

export const chartSchema: Schema<Chart> = v.variant(
  "kind",
  [
    v.object({
      kind: v.literal("critical"),
      ...named,
      firearm: flag,
      effects,
      locations: list(locationRowSchema),
      rows: list(criticalRowSchema),
    }),
    v.object({
      kind: v.literal("margin"),
      ...named,
      rows: list(v.object({ cells: list(damage), percent: damage })),
    }),
    body,
    rep,
  ],
  "choice",
);
