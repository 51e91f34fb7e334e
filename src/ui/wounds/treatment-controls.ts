// The treatment buttons and the choice of healer, as the wound sheet and the chooser share them.
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { treat } from "../../play/actions/index.js";
import type { Treatment } from "../../rules/wounds/treatment-kinds.js";
import { treatmentsFor } from "../../rules/wounds/treatments.js";
import { type PatientContext, patientContext } from "./patient-context.js";
import { healerOptions, healersFor } from "./healers.js";

export interface TreatmentView extends Pick<Treatment, "kind" | "harm"> {
  label: string;
}

/** The treatments possible now that this user may give. */
export const treatmentsOf = ({ patient, reader }: PatientContext): Treatment[] =>
  treatmentsFor(patient).filter(({ gmOnly }) => reader.gm || !gmOnly);

export function treatmentView({ kind, harm, dc }: Treatment): TreatmentView {
  const label = t(`treatment.${kind}.label`);
  return { kind, harm, label: dc === null ? label : t("sheet.withDc", { label, dc }) };
}

/** One window's choice of healer and its treatment buttons, for one patient. */
export class TreatmentControls {
  /** The UUID of the healer that the user picked. */
  #picked: string | null;

  constructor(
    private readonly patient: () => Actor.Implementation,
    healer?: Actor.Implementation,
  ) {
    this.#picked = healer?.uuid ?? null;
  }

  #healers(): { all: Actor.Implementation[]; healer: Actor.Implementation | null } {
    const all = healersFor(this.patient());
    const picked = findActor(this.#picked);
    // The picked healer stays listed even when unable to act, so that nobody else silently rolls instead.
    if (picked?.isOwner) return { all: all.includes(picked) ? all : [picked, ...all], healer: picked };
    return { all, healer: all[0] ?? null };
  }

  /** For the partial `templates/healer.hbs`. */
  view(): object {
    const { all, healer } = this.#healers();
    return { options: healerOptions(all), value: healer?.uuid ?? "" };
  }

  pick(uuid: string): void {
    this.#picked = uuid;
  }

  /** Gives the treatment that a button names. Shift opens the system's roll dialog. */
  async give(event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const context = patientContext(this.patient());
    const offered = typeof context === "string" ? [] : treatmentsOf(context);
    const treatment = offered.find(({ kind, harm }) => kind === dataset.kind && (harm ?? "") === dataset.harm);
    if (treatment) await treat(this.patient(), treatment, this.#healers().healer, { interactive: event.shiftKey });
  }
}
