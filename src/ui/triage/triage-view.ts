// The Triage window's rows: every actor at risk, the most urgent first.
import { tokenOf } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { woundedActors } from "../../play/actors/wounded-index.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { knownName, patientContext } from "../wounds/patient-context.js";
import { outlookOf } from "../wounds/outlook.js";
import { treatmentsOf } from "../wounds/treatment-controls.js";

interface Row {
  view: object;
  /** Compared in order; the lower comes first. */
  rank: number[];
}

const NEVER = Number.MAX_SAFE_INTEGER;

function rowOf(actor: Actor.Implementation): Row[] {
  const token = tokenOf(actor);
  const scene = token?.parent;
  const who = {
    uuid: actor.uuid,
    name: knownName(actor),
    token: token?.uuid,
    scene: scene && scene !== game.scenes.viewed ? scene.name : null,
  };
  const context = patientContext(actor);
  if (typeof context === "string") return [{ view: { ...who, fault: context }, rank: [2] }];
  const { harms, vitals, conditions } = context.patient;
  const outlook = outlookOf(context);
  const wounds = conditions.includes("dead") ? [] : harmsOf(harms, "wound");
  const risks = [
    ...(wounds.some(({ internal }) => internal) ? ["internal"] : []),
    ...(wounds.some(({ state }) => state === "stopGap") ? ["stopGap"] : []),
    ...(wounds.some(({ stuck }) => stuck) ? ["stuck"] : []),
  ];
  const notes = [
    ...outlook.clocks,
    ...outlook.fingers.map(({ text }) => text),
    ...risks.map((risk) => t(`triage.risk.${risk}`)),
  ];
  if (!outlook.bleed && !outlook.decisions.length && !notes.length) return [];
  const [faint, death] = [outlook.roundsToFaint ?? NEVER, outlook.roundsToDeath ?? NEVER];
  const view = {
    ...who,
    ...outlook,
    hp: vitals.hp && t("sheet.of", { value: vitals.hp.value, max: vitals.hp.max }),
    notes,
    treatable: treatmentsOf(context).length > 0,
  };
  // A life comes before a finger.
  const spoil = outlook.fingers[0]?.rounds ?? NEVER;
  return [{ view, rank: [outlook.decisions.length ? 0 : 1, Math.min(faint, death), death, -outlook.bleed, spoil] }];
}

const byRank = (a: Row, b: Row): number => a.rank.map((rank, index) => rank - (b.rank[index] ?? 0)).find(Boolean) ?? 0;

export const triageRows = (): object[] =>
  woundedActors()
    .flatMap(rowOf)
    .sort(byRank)
    .map(({ view }) => view);
