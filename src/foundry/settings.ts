import { MODULE_ID } from "./module.js";
import { pages } from "./pages.js";

export interface SettingConfig {
  /** Whether it shows in the settings window, under the texts `settings.<key>.name` and `.hint`. */
  config: boolean;
  type: BooleanConstructor | NumberConstructor | StringConstructor | ObjectConstructor;
  default: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  /** World unless given. */
  scope?: "world" | "client";
  onChange?: (value: unknown) => void;
}

interface Settings {
  settings: Map<string, SettingConfig>;
  register(module: string, key: string, config: object): void;
  registerMenu(module: string, key: string, config: object): void;
  get(module: string, key: string): unknown;
  set(module: string, key: string, value: unknown): Promise<unknown>;
}

// The typings want every key declared with its type. Ours are checked where they are read instead.
const settings = (): Settings => game.settings as unknown as Settings;

const texts = (key: string): object => ({
  name: `HOUSE_DAMAGE.settings.${key}.name`,
  hint: `HOUSE_DAMAGE.settings.${key}.hint`,
});

/** Core's settings window keeps the values that it opened with and saves them all, which would undo a change. */
function showInSettingsWindow(key: string): void {
  for (const page of pages()) {
    for (const field of page.querySelectorAll<HTMLInputElement>(`form [name="${MODULE_ID}.${key}"]`)) {
      const value = getSetting(key);
      if (field.type === "checkbox") field.checked = !!value;
      else if (field.value !== String(value)) showValue(field, key, String(value));
    }
  }
}

/** A list may have gained the choice since it was drawn. */
function showValue(field: HTMLInputElement, key: string, value: string): void {
  const label = settings().settings.get(`${MODULE_ID}.${key}`)?.choices?.[value];
  if (label && field.tagName === "SELECT" && !field.querySelector(`option[value="${CSS.escape(value)}"]`))
    field.append(new Option(game.i18n.localize(label), value));
  field.value = value;
}

export function registerSetting(key: string, config: SettingConfig): void {
  const onChange = (value: unknown): void => {
    config.onChange?.(value);
    if (config.config) showInSettingsWindow(key);
  };
  settings().register(MODULE_ID, key, { scope: "world", ...(config.config && texts(key)), ...config, onChange });
}

/** Changes what a setting is until the GM sets it. One that is not registered yet is left alone. */
export function setDefault(key: string, value: unknown): void {
  const config = settings().settings.get(`${MODULE_ID}.${key}`);
  if (!config) return;
  config.default = value;
  config.onChange?.(getSetting(key));
}

/** A GM's button in the settings window, under the texts `settings.<key>.name`, `.hint` and `.label`. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Core wants an application class. This one only opens the real window, which loads no sooner than that.
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const label = `HOUSE_DAMAGE.settings.${key}.label`;
  settings().registerMenu(MODULE_ID, key, { ...texts(key), label, icon, type: Opener, restricted: true });
}

export const getSetting = (key: string, module = MODULE_ID): unknown => settings().get(module, key);

export async function setSetting(key: string, value: unknown): Promise<void> {
  await settings().set(MODULE_ID, key, value);
}

/** Sets what a user has picked. A value that stays as it is still replaces an unsaved entry in the settings window. */
export async function pickSetting(key: string, value: unknown): Promise<void> {
  if (getSetting(key) === value) showInSettingsWindow(key);
  else await setSetting(key, value);
}
