// The world settings that decide how the game is played.
import { getSetting, pickSetting, registerSetting, type SettingConfig } from "../../foundry/settings.js";
import { DEFAULT_OPTIONS, LETHALITIES, type Options } from "../../rules/options.js";
import { REP_CHARTS } from "../../rules/rep/charts.js";
import { activeSystem } from "../../systems/registry.js";

const CHOICES: Record<string, readonly string[]> = {
  lethality: LETHALITIES,
  criticalLocation: ["mixed", "digit", "chart"],
  confirmDeath: ["players", "always", "never"],
  holdResults: ["never", "players", "always"],
};

const RANGES: Record<string, [min: number, max: number]> = {
  firearmTotal: [2, 50],
  saveDc: [1, 40],
  shotsMissFrom: [2, 21],
  criticalMargin: [0, 30],
  roundSeconds: [1, 120],
};

/** The keys of the settings that the rules read, in the order in which the settings window lists them. */
const OPTION_KEYS = Object.keys(DEFAULT_OPTIONS).filter((key): key is keyof Options => key in DEFAULT_OPTIONS);

let cached: Options | undefined;

/** The Rep games to choose from, by id. Core reads this object whenever it draws the settings. */
const repGames: Record<string, string> = {};

/** Offers these Rep charts in the settings. */
export function offerRepGames(charts: { id: string; name?: string }[]): void {
  for (const id of Object.keys(repGames)) Reflect.deleteProperty(repGames, id);
  for (const { id, name } of charts) repGames[id] = name ?? `HOUSE_DAMAGE.names.repGame.${id}`;
}

export function registerOptions(): void {
  offerRepGames(REP_CHARTS);
  for (const key of OPTION_KEYS) {
    const value = key === "marginChart" ? activeSystem().marginChart : DEFAULT_OPTIONS[key];
    const type = typeof value === "boolean" ? Boolean : typeof value === "number" ? Number : String;
    const config: SettingConfig = { config: true, type, default: value, onChange: () => (cached = undefined) };
    const [choices, range] = [CHOICES[key], RANGES[key]];
    if (choices) config.choices = Object.fromEntries(choices.map((id) => [id, `HOUSE_DAMAGE.settings.${key}.${id}`]));
    if (range) config.range = { min: range[0], max: range[1], step: 1 };
    if (key === "repGame") config.choices = repGames;
    registerSetting(key, config);
  }
  registerSetting("namesByNameplate", { config: true, type: Boolean, default: false });
}

/** Whether a stored value is valid for a setting. `model` is the default. */
function fits(key: string, value: unknown, model: unknown): boolean {
  if (typeof value !== typeof model) return false;
  if (typeof value === "number") return Number.isInteger(value) && value >= (RANGES[key]?.[0] ?? 0);
  return CHOICES[key]?.includes(String(value)) ?? true;
}

export function currentOptions(): Options {
  const stored = (): [string, unknown][] =>
    OPTION_KEYS.flatMap((key) => (fits(key, getSetting(key), DEFAULT_OPTIONS[key]) ? [[key, getSetting(key)]] : []));
  return (cached ??= { ...DEFAULT_OPTIONS, ...Object.fromEntries(stored()) });
}

/** Sets the given options, as a user picked them. */
export async function setOptions(options: Partial<Options>): Promise<void> {
  for (const key of OPTION_KEYS) {
    const value = options[key];
    if (value !== undefined) await pickSetting(key, value);
  }
}
