// The presets, each a set of world settings.
import { getSetting, pickSetting } from "../../foundry/settings.js";
import { currentOptions, setOptions } from "../../play/world/settings.js";
import type { Options } from "../../rules/options.js";

interface Preset {
  options: Partial<Options>;
  /** The kind of attack that the Attack dialog opens with. */
  attackKind: string;
}

const both = { marginChart: true, criticalCharts: true, criticalLocation: "mixed" } as const;

export const PRESETS: Record<string, Preset> = {
  everything: { options: both, attackKind: "auto" },
  criticals: { options: { marginChart: false, criticalCharts: true, criticalLocation: "chart" }, attackKind: "auto" },
  darkConspiracy: {
    options: { ...both, oneIsHeadShot: true, luckyShot: true, criticalMargin: 0 },
    attackKind: "rollUnder",
  },
  repSkirmish: { options: { marginChart: false, criticalCharts: false }, attackKind: "rep" },
  locations: { options: { marginChart: false, criticalCharts: false }, attackKind: "auto" },
};

/** The id of the preset that the world's settings match, if they match one. */
export function presetInForce(): string | null {
  const now: Record<string, unknown> = { ...currentOptions() };
  const holds = ({ options, attackKind }: Preset): boolean =>
    attackKind === getSetting("attackKind") && Object.entries(options).every(([key, value]) => now[key] === value);
  return Object.entries(PRESETS).find(([, preset]) => holds(preset))?.[0] ?? null;
}

/** Changes the settings that a preset names, and no others. */
export async function applyPreset(id: string): Promise<void> {
  const preset = PRESETS[id];
  if (!preset) return;
  await setOptions(preset.options);
  await pickSetting("attackKind", preset.attackKind);
}
