// The Setup window.
import { t } from "../../foundry/text.js";
import { Refusal } from "../../rules/refusal.js";
import { activeSystem } from "../../systems/registry.js";
import { HouseWindow, parts, showWindow, type WindowOptions } from "../window.js";
import { applyPreset, PRESET_IDS, presetInForce } from "./presets.js";
import { whatChanged } from "./what-changed.js";

/** The presets, and what House Damage now does in this world. */
class SetupWindow extends HouseWindow {
  static override DEFAULT_OPTIONS: WindowOptions<SetupWindow> = {
    classes: ["hd-setup"],
    window: { title: "HOUSE_DAMAGE.setup.title", icon: "fa-solid fa-sliders" },
    position: { width: 640 },
    actions: { preset: (_event, { dataset }) => applyPreset(dataset.preset ?? "") },
  };
  static override PARTS = parts("setup");

  protected override view(): object {
    const inForce = presetInForce();
    return {
      presets: PRESET_IDS.map((id) => ({
        id,
        name: t(`setup.preset.${id}.name`),
        line: t(`setup.preset.${id}.line`),
        inForce: id === inForce,
      })),
      custom: inForce === null,
      changes: whatChanged(),
      warnings: activeSystem().warnings(),
    };
  }
}

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("window.gmOnly");
  await showWindow("setup", (id) => new SetupWindow({ id }));
}
