// The window in which the GM adds or edits a harm.
import * as v from "valibot";
import { t } from "../../foundry/text.js";
import { putHarm } from "../../play/actions/index.js";
import { bodyOf } from "../../play/actors/snapshot.js";
import { currentOptions } from "../../play/world/settings.js";
import { Refusal } from "../../rules/refusal.js";
import { type Harm, harmSchema } from "../../rules/wounds/harm.js";
import { LiveForm } from "../form.js";
import { type ChangeHandlers, parts, showWindow, type WindowOptions } from "../window.js";
import { knownName, patientContext } from "./patient-context.js";
import { blankHarms, type Changes, harmGroups } from "./harm-fields.js";
import { PatientWindow } from "./patient-window.js";
import type { HarmFormContext } from "./wound-fields.js";

/** The GM's form for one harm. It keeps only the changed fields, so that a treatment given meanwhile is not lost. */
class HarmEditor extends PatientWindow {
  static override DEFAULT_OPTIONS: WindowOptions<HarmEditor> = {
    classes: ["hd-harm-editor"],
    window: { icon: "fa-solid fa-droplet" },
    position: { width: 490 },
    actions: {
      async cancel() {
        await this.close();
      },
    },
    form: {
      handler() {
        return this.#save();
      },
    },
  };
  static override PARTS = parts("harm-editor", "fields");

  #kind = "wound";
  #changes: Changes = {};
  protected override readonly liveForm = new LiveForm<Changes>(
    () => {
      const draft = this.#draft();
      return draft ? harmGroups(draft.harm, draft.formContext) : [];
    },
    (changes) => Object.assign(this.#changes, changes),
  );

  protected override readonly changeHandlers: ChangeHandlers = {
    kind: ({ value }) => {
      this.#kind = value;
      this.#changes = {};
    },
  };

  /** An empty `harmId` adds a new harm. */
  constructor(
    id: string,
    actor: Actor.Implementation,
    private readonly harmId: string,
  ) {
    super(id, actor);
  }

  override get title(): string {
    return t(this.harmId ? "harmEditor.edit" : "harmEditor.add", { name: knownName(this.actor) });
  }

  /** The harm as it would be saved; null once it has healed. */
  #draft(): { harm: Harm; formContext: HarmFormContext } | null {
    const context = patientContext(this.actor);
    if (typeof context === "string") return null;
    const { harms, ledger } = context.patient;
    const { roundSeconds } = currentOptions();
    const formContext = { body: bodyOf(this.actor), age: ledger.age, roundSeconds, inCombat: ledger.combat !== null };
    const base = this.harmId
      ? harms.find(({ id }) => id === this.harmId)
      : blankHarms(formContext).find(({ kind }) => kind === this.#kind);
    return base ? { harm: v.parse(harmSchema, { ...base, ...this.#changes }), formContext } : null;
  }

  async #save(): Promise<void> {
    const fault = await this.liveForm.fault();
    if (fault) throw new Refusal("harmEditor.fault", { fault });
    const harm = this.#draft()?.harm;
    if (harm?.kind === "fingers" && !harm.fingers.length) throw new Refusal("harmEditor.noFinger");
    if (harm?.kind === "eyes" && !harm.eyes.length) throw new Refusal("harmEditor.noEye");
    if (harm) await putHarm(this.actor, harm);
    await this.close();
  }

  protected override patientView(): object | null {
    const draft = this.#draft();
    if (!draft) return null;
    const kinds = this.harmId ? [] : blankHarms(draft.formContext).map(({ kind }) => kind);
    return {
      kinds: kinds.map((id) => ({ id, label: t(`harmEditor.kind.${id}`) })),
      selected: draft.harm.kind,
      kind: t(`harmEditor.kind.${draft.harm.kind}`),
      form: this.liveForm.view(this.id),
    };
  }
}

export const openHarmEditor = (actor: Actor.Implementation, harmId: string): Promise<void> =>
  showWindow(`harm-${actor.uuid}-${harmId}`, (id) => new HarmEditor(id, actor, harmId));
