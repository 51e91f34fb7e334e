// The treatment buttons and the choice of healer, as the wound sheet and the chooser share them.
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { cureWith } from "../../play/actions/cure.js";
import { treat } from "../../play/actions/index.js";
import { waitFor } from "../../play/actions/patient.js";
import { currentOptions } from "../../play/world/settings.js";
import { wouldCure } from "../../rules/wounds/care/cures.js";
import type { Treatment } from "../../rules/wounds/treatment-kinds.js";
import { treatmentsFor } from "../../rules/wounds/treatments.js";
import { cureOf } from "../../systems/cures.js";
import { activeSystem } from "../../systems/registry.js";
import { type PatientContext, patientContext } from "./patient-context.js";
import { healerOptions, healersFor, isAble } from "./healers.js";
import { askForSurgeon, latestSurgeon, NEW_SURGEON, SURGEON, surgeonOptions } from "./surgeon.js";

export interface TreatmentView extends Pick<Treatment, "harm"> {
  /** `wait` is the GM's button that lets the time pass which a harm needs. */
  kind: Treatment["kind"] | "wait";
  label: string;
  hint?: string;
}

/** The treatments possible now that this user may give. */
export const treatmentsOf = ({ patient, reader }: PatientContext): Treatment[] =>
  treatmentsFor(patient).filter(({ gmOnly }) => reader.gm || !gmOnly);

export function treatmentView({ kind, harm, dc }: Treatment): TreatmentView {
  const label = t(`treatment.${kind}.label`);
  return { kind, harm, label: dc === null ? label : t("sheet.withDc", { label, dc }) };
}

/** A healer's items that would do something for a patient, of those whose use the game system does not report. */
function remediesOf(healer: Actor.Implementation | null, patient: Actor.Implementation): Item.Implementation[] {
  if (!healer || !isAble(healer)) return [];
  const items = healer.items.filter((item) => !!cureOf(item) && !activeSystem().reportsUse?.(item));
  const context = items.length ? patientContext(patient) : "";
  return items.filter((item) => {
    const cure = cureOf(item);
    return !!cure && typeof context !== "string" && wouldCure(context.patient, cure, currentOptions());
  });
}

/** One window's choice of healer and its treatment buttons, for one patient. */
export class TreatmentControls {
  /** The UUID of the healer that the user picked, or `SURGEON`. */
  #picked: string | null;
  /** How often a surgeon was asked for. It makes the list a new field, which does not keep that entry as unsaved input. */
  #asked = 0;

  constructor(
    private readonly patient: () => Actor.Implementation,
    healer?: Actor.Implementation,
  ) {
    this.#picked = healer?.uuid ?? null;
  }

  #healers(): { all: Actor.Implementation[]; healer: Actor.Implementation | null } {
    const all = healersFor(this.patient());
    if (this.#picked === SURGEON) return { all, healer: null };
    const picked = findActor(this.#picked);
    // The picked healer stays listed even when unable to act, so that nobody else silently rolls instead.
    if (picked?.isOwner) return { all: all.includes(picked) ? all : [picked, ...all], healer: picked };
    return { all, healer: all[0] ?? null };
  }

  /** Whether the healer has an item that would help. */
  hasRemedy(): boolean {
    return remediesOf(this.#healers().healer, this.patient()).length > 0;
  }

  /** The `view`, or null where neither these harms nor a remedy need a healer. */
  viewFor(harms: { treatments: TreatmentView[] }[]): object | null {
    const treatable = harms.some(({ treatments }) => treatments.some(({ kind }) => kind !== "wait"));
    return treatable || this.hasRemedy() ? this.view() : null;
  }

  /** For the partial `templates/healer.hbs`. */
  view(): object {
    const { all, healer } = this.#healers();
    const nobody = game.user.isGM && !all.length ? [{ id: "", label: t("recovery.nobody") }] : [];
    return {
      options: [...nobody, ...healerOptions(all), ...surgeonOptions()],
      value: this.#picked === SURGEON ? SURGEON : (healer?.uuid ?? ""),
      asked: this.#asked,
      remedies: remediesOf(healer, this.patient()).map(({ id, name }) => ({
        id,
        label: t("recovery.use", { item: name }),
      })),
    };
  }

  async pick(id: string): Promise<void> {
    if (id !== NEW_SURGEON) return void (this.#picked = id);
    try {
      if (await askForSurgeon()) this.#picked = SURGEON;
    } finally {
      this.#asked++;
    }
  }

  /** Does what a treatment's button names. Shift opens the system's roll dialog. */
  async give(event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const [patient, { healer }] = [this.patient(), this.#healers()];
    if (dataset.kind === "wait") return waitFor(patient, dataset.harm ?? "");
    const remedy = dataset.item && remediesOf(healer, patient).find(({ id }) => id === dataset.item);
    if (remedy) return cureWith(remedy, { patients: [patient] });
    const context = patientContext(patient);
    const offered = typeof context === "string" ? [] : treatmentsOf(context);
    const treatment = offered.find(({ kind, harm }) => kind === dataset.kind && (harm ?? "") === dataset.harm);
    const surgeon = this.#picked === SURGEON ? latestSurgeon() : null;
    if (treatment) await treat(patient, treatment, healer, { interactive: event.shiftKey, surgeon });
  }
}
