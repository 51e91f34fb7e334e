// The numbers at the head of the wound sheet.
import { t } from "../../foundry/text.js";
import { knownStat } from "../../play/actors/patients.js";
import { sum } from "../../rules/dice.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import type { PatientContext } from "./patient-context.js";
import type { Outlook } from "./outlook.js";

interface Vital {
  /** Its label is the text `sheet.vital.<id>`. */
  id: string;
  value: string | number;
  note?: string | null;
  alarm?: boolean;
  meter?: { value: number; max: number } | null;
  /** The GM's button, whose label is the text `sheet.<action>`. */
  action?: string | false;
}

/** What only the actor's owners may read. */
function ownVitals({ actor, patient }: PatientContext, { faint, death }: Outlook): (Vital | false)[] {
  const { hp, con, speed } = patient.vitals;
  const { blood, luckSpent } = patient.ledger;
  const luck = knownStat(actor, "luck");
  const rep = knownStat(actor, "rep");
  const lost = sum(harmsOf(patient.harms, "repLost").map(({ points }) => points));
  const of = (value: number, max: number): string => t("sheet.of", { value, max });
  return [
    {
      id: "blood",
      value: con === null ? blood : of(blood, con),
      note: t(con === null ? "sheet.noCon" : "sheet.againstCon"),
      meter: con === null ? null : { value: blood, max: con },
      alarm: con !== null && blood > con,
      action: blood > 0 && "clearBlood",
    },
    faint !== null && { id: "faint", value: faint, alarm: true },
    death !== null && { id: "death", value: death, alarm: true },
    hp !== null && { id: "hp", value: of(hp.value, hp.max), note: hp.temp ? t("sheet.temp", { temp: hp.temp }) : null },
    speed !== null && { id: "speed", value: t("sheet.feet", { feet: speed }) },
    (luck !== null || luckSpent > 0) && {
      id: "luck",
      value: luck === null ? "–" : of(Math.max(0, luck - luckSpent), luck),
      note: luckSpent ? t("sheet.spent", { points: luckSpent }) : null,
      action: luckSpent > 0 && "restoreLuck",
    },
    (rep !== null || lost > 0) && {
      id: "rep",
      value: rep === null ? "–" : of(rep - lost, rep),
      note: lost ? t("sheet.lost", { points: lost }) : null,
      action: lost > 0 && "endMelee",
    },
  ];
}

export function vitalsView(context: PatientContext, outlook: Outlook): object[] {
  const { bleed } = outlook;
  const { gm, owner } = context.reader;
  const bleeding: Vital = {
    id: "bleed",
    value: bleed ? t("sheet.perRound", { bleed }) : t("sheet.none"),
    alarm: bleed > 0,
  };
  return [bleeding, ...(owner ? ownVitals(context, outlook) : [])]
    .filter((vital) => vital !== false)
    .map(({ action, ...vital }) => ({
      ...vital,
      label: t(`sheet.vital.${vital.id}`),
      button: gm && action ? { action, label: t(`sheet.${action}`) } : null,
    }));
}
