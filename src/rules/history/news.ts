// What a correction means for a patient, in words.
import { same } from "../ids.js";
import type { Line } from "../lines.js";
import { duration } from "../wounds/describe.js";
import { DEATHS, everyHarm, type PatientDraft, tell } from "../wounds/draft.js";
import { harmName } from "../wounds/kinds/index.js";
import type { Cause, Patient } from "../wounds/patient.js";

/** Tells of a faint, a death or a question for the GM that time has brought only in the corrected history. */
export function tellNews(draft: PatientDraft, { ledger }: Patient): void {
  const isNew = ({ reason, waiting }: Cause): boolean =>
    !draft.ledger.causes.some((old) => old.reason === reason && old.waiting === waiting);
  for (const { reason, waiting } of ledger.causes.filter(isNew)) {
    if (reason === "faint") tell(draft, "faints");
    const death = DEATHS.find((each) => each === reason);
    if (death) tell(draft, `${death}.${waiting ? "waiting" : "dead"}`);
    if (waiting) draft.ask = "death";
  }
  if (!ledger.held || draft.ledger.held) return;
  tell(draft, "held", { time: duration(ledger.held, draft.options.roundSeconds) });
  draft.ask = "jump";
}

/** Every difference between two states of a patient that a GM would notice. */
export function differences(was: Patient, now: Patient): Line[] {
  const line = (key: string, data: Line["data"]): Line => ({ key: `difference.${key}`, data });
  const numbers = ({ vitals: { hp }, ledger }: Patient): number[] => [
    hp?.value ?? 0,
    hp?.temp ?? 0,
    ledger.blood,
    hp?.failed ?? 0,
  ];
  const counted = ["hp", "temp", "blood", "failed"].flatMap((key, index) => {
    const [from = 0, to = 0] = [numbers(was)[index], numbers(now)[index]];
    return from === to ? [] : line(key, { from, to });
  });
  const [old, fresh] = [everyHarm(was), everyHarm(now)];
  const harms = [
    ...old.flatMap((harm) =>
      fresh.some(({ id }) => id === harm.id) ? [] : line("harmGoes", { harm: harmName(harm) }),
    ),
    ...fresh.flatMap((harm) => {
      const before = old.find(({ id }) => id === harm.id);
      return same(before, harm) ? [] : line(before ? "harmChanges" : "harmComes", { harm: harmName(harm) });
    }),
  ];
  const conditions = (key: string, one: Patient, other: Patient): Line[] =>
    one.conditions
      .filter((condition) => !other.conditions.includes(condition))
      .map((condition) => line(key, { condition: { key: `outlook.condition.${condition}` } }));
  return [...counted, ...harms, ...conditions("conditionGoes", was, now), ...conditions("conditionComes", now, was)];
}
