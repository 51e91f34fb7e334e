// The list of what is wrong with a patient, each entry with the treatments that it can take now.
import { t, words } from "../../foundry/text.js";
import { suspendedHarms } from "../../play/actors/harm-store.js";
import { currentOptions } from "../../play/world/settings.js";
import { recoveryLines, secondsToWait } from "../../rules/wounds/care/progress.js";
import { runningClocks } from "../../rules/wounds/care/surgery.js";
import { duration, isHidden, placeName } from "../../rules/wounds/describe.js";
import { bleedOf } from "../../rules/wounds/flow.js";
import type { Harm } from "../../rules/wounds/harm.js";
import { harmLines, harmName } from "../../rules/wounds/kinds/index.js";
import type { Ledger } from "../../rules/wounds/patient.js";
import { type LineView, type Reader, viewLine } from "../line-view.js";
import type { PatientContext } from "./patient-context.js";
import { treatmentsOf, type TreatmentView, treatmentView } from "./treatment-controls.js";

export interface HarmView {
  /** Empty for the treatments that are for the whole patient. */
  id: string;
  kind: string;
  name: string;
  urgent: boolean;
  suspended: boolean;
  /** The label of the GM's button that edits it. */
  edit?: string;
  lines: (LineView & { clock: boolean })[];
  treatments: TreatmentView[];
}

/** Death clocks first, then what bleeds most. */
const urgency = (harm: Harm): number => (harm.kind === "wound" ? (harm.clocks.length ? 1e7 : 0) + bleedOf(harm) : 0);

/** By urgency, then wounds before lasting harm, then by id, so that rows do not move between renders. */
const byUrgency = (a: Harm, b: Harm): number =>
  urgency(b) - urgency(a) || Number(b.kind === "wound") - Number(a.kind === "wound") || a.id.localeCompare(b.id);

/** For a hidden wound, players see only that the patient is unwell. The GM also sees where it is. */
function nameFor(harm: Harm, { gm }: Reader): string {
  const name = harmName(harm);
  return gm && harm.kind === "wound" && isHidden(harm)
    ? t("sheet.placed", { place: placeName(harm), name })
    : words(name);
}

/** A suspended harm has no `ledger`, since no time passes for it. */
function linesOf(harm: Harm, ledger: Ledger | null, reader: Reader): HarmView["lines"] {
  const options = currentOptions();
  const shown = harm.kind === "wound" ? { ...harm, clocks: runningClocks(harm) } : harm;
  return [
    ...harmLines(shown, ledger?.age ?? null, options.roundSeconds, !!ledger?.combat),
    ...(ledger ? recoveryLines(harm, ledger.age, options) : []),
  ].flatMap((line) => {
    const view = viewLine(line, reader);
    return view ? { ...view, clock: line.key.startsWith("harm.detail.clock.") } : [];
  });
}

function waitButtons({ patient, reader }: PatientContext, harm: Harm): TreatmentView[] {
  const seconds = reader.gm && secondsToWait(patient, harm);
  if (!seconds) return [];
  const label = t("recovery.wait", { time: duration(seconds, currentOptions().roundSeconds) });
  return [{ kind: "wait", harm: harm.id, label, hint: t("recovery.waitHint") }];
}

export function harmsView(context: PatientContext): HarmView[] {
  const { actor, patient, reader } = context;
  const treatments = treatmentsOf(context).map(treatmentView);
  const entry = (harm: Harm, suspended: boolean): HarmView => ({
    id: harm.id,
    kind: harm.kind,
    name: nameFor(harm, reader),
    edit: t(harm.kind === "flaw" && !harm.name ? "sheet.nameIt" : "sheet.edit"),
    urgent: !suspended && urgency(harm) > 0,
    suspended,
    lines: linesOf(harm, suspended ? null : patient.ledger, reader),
    treatments: [
      ...treatments.filter((treatment) => treatment.harm === harm.id),
      ...(suspended ? [] : waitButtons(context, harm)),
    ],
  });
  const general = treatments.filter(({ harm }) => harm === null);
  const whole = { id: "", kind: "patient", name: t("sheet.patient"), urgent: false, suspended: false, lines: [] };
  return [
    ...patient.harms.toSorted(byUrgency).map((harm) => entry(harm, false)),
    ...(general.length ? [{ ...whole, treatments: general }] : []),
    ...(reader.owner ? suspendedHarms(actor).map((harm) => entry(harm, true)) : []),
  ];
}
