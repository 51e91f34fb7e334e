// A patient's prognosis in words, for the wound sheet and for triage.
import { t } from "../../foundry/text.js";
import { decide } from "../../play/actions/index.js";
import { currentOptions } from "../../play/world/settings.js";
import type { Phrase } from "../../rules/lines.js";
import { fingerNames } from "../../rules/wounds/body.js";
import { duration, placeName } from "../../rules/wounds/describe.js";
import type { DraftOptions } from "../../rules/wounds/draft.js";
import { type Prognosis, prognosis } from "../../rules/wounds/prognosis.js";
import type { PatientContext } from "./patient-context.js";

export interface Outlook {
  bleed: number;
  /** Rounds left, where the reader may know them. */
  roundsToFaint: number | null;
  roundsToDeath: number | null;
  faint: string | null;
  death: string | null;
  clocks: string[];
  /** Severed fingers that can still be saved, the soonest to spoil first. */
  fingers: { text: string; rounds: number }[];
  conditions: string[];
  /** Pending decisions for the GM, with the possible answers. */
  decisions: { question: string; answers: { id: string; label: string }[] }[];
}

const foreseen = new WeakMap<Actor.Implementation, { basis: string; ahead: Prognosis }>();

/** A prognosis plays every round until death, so it is kept until the patient or the settings change. */
function prognosisOf({ actor, patient }: PatientContext, options: DraftOptions): Prognosis {
  const basis = JSON.stringify([patient.vitals, patient.harms, patient.conditions, patient.ledger, options]);
  const known = foreseen.get(actor);
  if (known?.basis === basis) return known.ahead;
  const ahead = prognosis(patient, options);
  foreseen.set(actor, { basis, ahead });
  return ahead;
}

export function outlookOf(context: PatientContext): Outlook {
  const { patient, reader } = context;
  const options = currentOptions();
  const ahead = prognosisOf(context, options);
  // These would give hit points and Constitution away.
  const [roundsToFaint, roundsToDeath] = reader.owner ? [ahead.roundsToFaint, ahead.roundsToDeath] : [null, null];
  const span = (seconds: number): Phrase => duration(seconds, options.roundSeconds);
  const left = (rounds: number | null): string | null =>
    rounds === null ? null : t("outlook.in", { time: span(rounds * options.roundSeconds) });
  const decision = (question: string, ids: string[]): Outlook["decisions"][number] => ({
    question,
    answers: reader.gm ? ids.map((id) => ({ id, label: t(`outlook.answer.${id}`) })) : [],
  });
  const { held } = patient.ledger;
  const fatal = reader.owner && ahead.diesByClock ? ahead.clocks[0] : undefined;
  return {
    bleed: ahead.bleed,
    roundsToFaint,
    roundsToDeath,
    faint: left(roundsToFaint),
    death: fatal ? t("outlook.in", { time: fatal.time }) : left(roundsToDeath),
    clocks: ahead.clocks.map(({ wound, time, clock }) =>
      t(`outlook.clock.${clock.certain ? "certain" : clock.unit === "rounds" ? "treat" : "surgery"}`, {
        place: placeName(wound),
        time,
      }),
    ),
    fingers: ahead.fingers.map(({ harm, savable, seconds }) => ({
      text: t(`outlook.fingers.${harm.iced ? "iced" : "warm"}`, {
        side: { key: `sideName.${harm.side}` },
        fingers: fingerNames(savable),
        time: span(seconds),
      }),
      rounds: Math.ceil(seconds / options.roundSeconds),
    })),
    conditions: patient.conditions.map((condition) => t(`outlook.condition.${condition}`)),
    decisions: [
      ...(ahead.deathWaiting ? [decision(t("outlook.deathWaits"), ["kill", "spare"])] : []),
      ...(held > 0 && reader.gm ? [decision(t("outlook.jumpWaits", { time: span(held) }), ["run", "treated"])] : []),
    ],
  };
}

const ANSWERS = ["kill", "spare", "run", "treated"] as const;

/** Gives the answer that a decision's button stands for. */
export async function answerDecision(actor: Actor.Implementation, { dataset }: HTMLElement): Promise<void> {
  const answer = ANSWERS.find((id) => id === dataset.answer);
  if (answer) await decide(actor, answer);
}
