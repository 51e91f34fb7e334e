// Picks a treatment and a healer, in a window if the choice is not obvious.
import { notify, t } from "../../foundry/text.js";
import { treat } from "../../play/actions/index.js";
import { isOperation } from "../../rules/wounds/care/surgery.js";
import { type ChangeHandlers, parts, showWindow, type WindowOptions } from "../window.js";
import { openWoundSheet } from "../windows.js";
import { knownName, patientContext } from "./patient-context.js";
import { harmsView } from "./harms-view.js";
import { obviousHealer } from "./healers.js";
import { PatientWindow } from "./patient-window.js";
import { TreatmentControls, treatmentsOf } from "./treatment-controls.js";

/** Lets the user pick a treatment and a healer. It closes when nothing is left to treat. */
class TreatmentChooser extends PatientWindow {
  static override DEFAULT_OPTIONS: WindowOptions<TreatmentChooser> = {
    classes: ["hd-chooser"],
    window: { icon: "fa-solid fa-kit-medical" },
    position: { width: 400 },
    actions: {
      treat(event, button) {
        return this.#treatmentControls.give(event, button);
      },
      sheet() {
        return openWoundSheet(this.actor);
      },
    },
  };
  static override PARTS = parts("treatment-chooser", "harms", "healer");

  readonly #treatmentControls: TreatmentControls;
  protected override readonly changeHandlers: ChangeHandlers = {
    healer: ({ value }) => this.#treatmentControls.pick(value),
  };

  constructor(id: string, actor: Actor.Implementation, healer?: Actor.Implementation) {
    super(id, actor);
    this.#treatmentControls = new TreatmentControls(() => this.actor, healer);
  }

  override get title(): string {
    return t("sheet.treatTarget", { name: knownName(this.actor) });
  }

  protected override patientView(): object | null {
    const context = patientContext(this.actor);
    const harms = typeof context === "string" ? [] : harmsView(context).filter(({ treatments }) => treatments.length);
    const healer = this.#treatmentControls.viewFor(harms);
    return healer && { harms, healer };
  }
}

export async function open(actor: Actor.Implementation, given?: Actor.Implementation): Promise<void> {
  const context = patientContext(actor);
  if (typeof context === "string") return notify("warn", context);
  const treatments = treatmentsOf(context);
  const hasRemedy = new TreatmentControls(() => actor, given).hasRemedy();
  // The sheet says when surgery ends or can be tried again, and lets the GM wait for it.
  const isWaiting = context.patient.harms.some(({ operation }) => operation);
  if (!treatments.length && !hasRemedy && isWaiting) return openWoundSheet(actor);
  if (!treatments.length && !hasRemedy) return notify("info", t("sheet.nothingToTreat", { name: knownName(actor) }));
  const [only, ...more] = treatments.filter(({ gmOnly }) => !gmOnly);
  const healer = given ?? obviousHealer(actor);
  // Pulling a weapon out hurts, and an operation uses up the day's try, so neither is done unasked.
  if (only && !more.length && !hasRemedy && only.kind !== "pull" && !isOperation(only.kind) && healer)
    return treat(actor, only, healer, { interactive: false });
  await showWindow(`treat-${actor.uuid}-${given?.uuid ?? ""}`, (id) => new TreatmentChooser(id, actor, given));
}
