// The Triage window.
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { decideAll, letTimePass } from "../../play/actions/index.js";
import { ledgerOf } from "../../play/actors/ledger.js";
import { woundedActors } from "../../play/actors/wounded-index.js";
import { setSuspicion, suspicionOf } from "../../play/world/suspicion.js";
import { Refusal } from "../../rules/refusal.js";
import { wholeNumber } from "../form.js";
import { activateTokenLinks } from "../token-links.js";
import { type ChangeHandlers, HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { openTreatment, openWoundSheet } from "../windows.js";
import { answerDecision } from "../wounds/outlook.js";
import { triageRows } from "./triage-view.js";

const SPANS = ["round", "minute", "hour", "day"] as const;

function actorOf({ dataset }: HTMLElement): Actor.Implementation {
  const actor = findActor(dataset.actor ?? null);
  if (!actor) throw new Refusal("triage.gone");
  return actor;
}

/** The actors for whom a jump of the clock is on hold until the GM decides. */
const heldActors = (): Actor.Implementation[] => woundedActors().filter((actor) => ledgerOf(actor).held > 0);

/** The GM's list of everyone who bleeds or is on a clock, with the buttons that let time pass. */
class Triage extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<Triage> = {
    classes: ["hd-triage"],
    window: { title: "HOUSE_DAMAGE.triage.title", icon: "fa-solid fa-heart-pulse", resizable: true },
    position: { width: 660 },
    actions: {
      sheet: (_event, button) => openWoundSheet(actorOf(button)),
      treat: (_event, button) => openTreatment(actorOf(button)),
      decide: (_event, button) => answerDecision(actorOf(button), button),
      decideAll: (_event, { dataset }) => decideAll(dataset.answer === "treated" ? "treated" : "run"),
      pass: (_event, { dataset }) => letTimePass(SPANS.find((span) => span === dataset.span) ?? "round"),
    },
  };
  static override PARTS = parts("triage", "decisions");

  protected override readonly changeHandlers: ChangeHandlers = {
    async suspicion({ dataset, value }) {
      const scene = game.scenes.get(dataset.scene ?? "");
      const points = wholeNumber(value.trim() || "0", t("triage.suspicionLabel"));
      if (scene) await setSuspicion(scene, points);
    },
  };

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    activateTokenLinks(this.element);
  }

  protected override view(): object {
    const scene = game.scenes.viewed ?? game.scenes.active;
    return {
      rows: triageRows(),
      severalHeld: heldActors().length > 1,
      spans: SPANS.map((id) => ({ id, label: t(`triage.span.${id}`) })),
      suspicion: scene && {
        scene: scene.id,
        label: t("triage.suspicion", { scene: scene.name }),
        value: suspicionOf(scene),
      },
    };
  }
}

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("window.gmOnly");
  await showWindow("triage", (id) => new Triage({ id }));
}
