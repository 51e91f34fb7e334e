// The wound sheet window.
import { t } from "../../foundry/text.js";
import { leadWith } from "../../play/actions/hands.js";
import { editLedger, endMelee, healHarm } from "../../play/actions/index.js";
import { stuckWeaponsOf } from "../../play/actors/hands.js";
import { Refusal } from "../../rules/refusal.js";
import { ask } from "../ask.js";
import { targetedPatient } from "../entry-points.js";
import { wholeNumber } from "../form.js";
import { legendOf } from "../line-view.js";
import { actorProfileForm } from "../profile/actor-profile.js";
import { type ChangeHandlers, parts, showWindow, type WindowOptions } from "../window.js";
import { openTreatment } from "../windows.js";
import { bodyView } from "./body-view.js";
import { type PatientContext, knownName, patientContext } from "./patient-context.js";
import { handUseView, lostWeaponsView, pickUpById } from "./hand-use.js";
import { openHarmEditor } from "./harm-editor.js";
import { harmsView } from "./harms-view.js";
import { answerDecision, outlookOf } from "./outlook.js";
import { PatientWindow } from "./patient-window.js";
import { pressPullOut } from "./pull-out.js";
import { TreatmentControls } from "./treatment-controls.js";
import { vitalsView } from "./vitals-view.js";

/** An actor's wounds and their treatment, and its profile. */
class WoundSheet extends PatientWindow {
  static override DEFAULT_OPTIONS: WindowOptions<WoundSheet> = {
    classes: ["hd-wound-sheet"],
    window: { icon: "fa-solid fa-droplet", resizable: true },
    position: { width: 720 },
    actions: {
      page(_event, { dataset }) {
        this.#page = dataset.page ?? "wounds";
        this.element.querySelector(".hd-scroll")?.scrollTo(0, 0);
      },
      treat(event, button) {
        return this.#treatmentControls.give(event, button);
      },
      treatTarget() {
        return openTreatment(targetedPatient(this.actor) ?? this.actor, this.actor);
      },
      add() {
        return openHarmEditor(this.actor, "");
      },
      edit(_event, { dataset }) {
        return openHarmEditor(this.actor, dataset.harm ?? "");
      },
      heal(_event, { dataset }) {
        return healHarm(this.actor, dataset.harm ?? "");
      },
      healAll() {
        return this.#healAll();
      },
      decide(_event, button) {
        return answerDecision(this.actor, button);
      },
      changeHands(_event, { dataset }) {
        return leadWith(this.actor, dataset.side === "left" ? "left" : "right");
      },
      pickUp(_event, { dataset }) {
        return pickUpById(this.actor, dataset.id ?? "");
      },
      pullOut(event, { dataset }) {
        const found = stuckWeaponsOf(this.actor).find(({ wound }) => wound === dataset.id);
        return pressPullOut(this.actor, found, event);
      },
      clearBlood() {
        return editLedger(this.actor, { blood: 0 });
      },
      restoreLuck() {
        return editLedger(this.actor, { luckSpent: 0 });
      },
      endMelee() {
        return endMelee(this.actor);
      },
      healTallies() {
        return editLedger(this.actor, { tallies: [] });
      },
    },
  };
  static override PARTS = parts(
    "wound-sheet",
    "wound-body",
    "zones",
    "hands",
    "lost-weapons",
    "harms",
    "healer",
    "decisions",
    "fields",
  );

  #page = "wounds";
  readonly #treatmentControls = new TreatmentControls(() => this.actor);
  protected override readonly liveForm = actorProfileForm(() => this.actor);

  protected override readonly changeHandlers: ChangeHandlers = {
    healer: ({ value }) => this.#treatmentControls.pick(value),
    tally: (input) => this.#setTally(input),
  };

  override get title(): string {
    return t("sheet.title", { name: knownName(this.actor) });
  }

  async #healAll(): Promise<void> {
    const hint = t("sheet.healAllAsk", { name: knownName(this.actor) });
    const label = t("sheet.healAll");
    if (await ask({ title: label, hint, fields: [], ok: label })) await healHarm(this.actor, null);
  }

  async #setTally(input: HTMLInputElement): Promise<void> {
    const context = patientContext(this.actor);
    if (typeof context === "string") throw new Refusal("sheet.unreadable", { name: knownName(this.actor) });
    const zone = input.dataset.zone ?? "";
    const points = wholeNumber(input.value.trim() || "0", input.ariaLabel ?? zone);
    const others = context.patient.ledger.tallies.filter((tally) => tally.zone !== zone);
    await editLedger(this.actor, { tallies: points ? [...others, { zone, points }] : others });
  }

  #wounds(context: PatientContext): object {
    const outlook = outlookOf(context);
    const harms = harmsView(context);
    const handUse = handUseView(context);
    return {
      ...outlook,
      ...bodyView(context),
      vitals: vitalsView(context, outlook),
      handUse: handUse.view,
      lostWeapons: lostWeaponsView(context),
      harms,
      healer: this.#treatmentControls.viewFor(harms),
      legend: legendOf([...harms.flatMap(({ lines }) => lines), ...handUse.lines]),
    };
  }

  protected override patientView(): object {
    const { actor } = this;
    const gm = game.user.isGM;
    const page = actor.isOwner ? this.#page : "wounds";
    const target = actor.isOwner ? targetedPatient(actor) : null;
    const frame = {
      gm,
      editable: gm,
      owner: actor.isOwner,
      pages: ["wounds", "profile"].map((id) => ({ id, label: t(`sheet.page.${id}`), current: id === page })),
      treatTarget: target && t("sheet.treatTarget", { name: knownName(target) }),
    };
    if (page === "profile") return { ...frame, profile: this.liveForm.view(this.id, !gm) };
    const context = patientContext(actor);
    return { ...frame, ...(typeof context === "string" ? { fault: context } : this.#wounds(context)) };
  }
}

export const open = (actor: Actor.Implementation): Promise<void> =>
  showWindow(`wounds-${actor.uuid}`, (id) => new WoundSheet(id, actor));
