// The Setup window.
import { getSetting } from "../../foundry/settings.js";
import { t, words } from "../../foundry/text.js";
import { currentOptions, setOptions } from "../../play/world/settings.js";
import { LETHALITIES } from "../../rules/options.js";
import { Refusal } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { describeInput } from "../odds/post.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { Figures, typicalInput } from "./figures.js";
import { applyPreset, presetInForce, PRESETS } from "./presets.js";
import { whatChanged } from "./what-changed.js";

/** The presets and the lethalities, and what House Damage now does in this world. */
class SetupWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<SetupWindow> = {
    classes: ["hd-setup"],
    window: { title: "HOUSE_DAMAGE.setup.title", icon: "fa-solid fa-sliders" },
    position: { width: 760 },
    actions: {
      preset: (_event, { dataset }) => applyPreset(dataset.preset ?? ""),
      lethality: (_event, { dataset }) => setOptions({ lethality: LETHALITIES.find((id) => id === dataset.lethality) }),
      odds: async () => (await import("../odds/odds.js")).openWith(typicalInput(getSetting("attackKind"))),
    },
  };
  static override PARTS = parts("setup");

  readonly #figures = new Figures(this.refresh);

  protected override view(): object {
    const inForce = presetInForce();
    const attackKind = getSetting("attackKind");
    const lethalities = LETHALITIES.map((id) => ({
      id,
      name: t(`settings.lethality.${id}`),
      line: t(`setup.lethality.${id}`),
      inForce: id === currentOptions().lethality,
      figure: this.#figures.text(attackKind, { lethality: id }),
    }));
    const presets = Object.entries(PRESETS).map(([id, preset]) => ({
      id,
      name: t(`setup.preset.${id}.name`),
      line: t(`setup.preset.${id}.line`),
      inForce: id === inForce,
      figure: this.#figures.text(preset.attackKind, preset.options),
    }));
    const [attack, target] = describeInput(typicalInput(attackKind));
    return {
      groups: [
        { action: "preset", title: t("setup.presets"), choices: presets },
        {
          action: "lethality",
          title: t("settings.lethality.name"),
          choices: lethalities,
          typical: t("setup.typical", { attack, target }),
        },
      ],
      custom: inForce === null,
      changes: whatChanged().map(words),
      warnings: activeSystem().warnings().map(words),
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#figures.stop();
  }
}

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("window.gmOnly");
  await showWindow("setup", (id) => new SetupWindow({ id }));
}
