// Registering, reading and changing settings.
import { MODULE_ID } from "./module.js";
import { pages } from "./pages.js";
import type { Settings } from "./stored.js";

export interface SettingConfig {
  /** Whether it shows in the settings window, under the texts `settings.<key>.name` and `.hint`. */
  config: boolean;
  type: BooleanConstructor | NumberConstructor | StringConstructor | ObjectConstructor;
  default: Settings[SettingKey];
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  /** World unless given. */
  scope?: "world" | "client";
  onChange?: (value: unknown) => void;
}

export type SettingKey = keyof Settings;
type Value<Key extends SettingKey> = foundry.helpers.ClientSettings.SettingInitializedType<typeof MODULE_ID, Key>;
type NewValue<Key extends SettingKey> = foundry.helpers.ClientSettings.SettingCreateData<typeof MODULE_ID, Key>;

const texts = (key: string): { name: string; hint: string } => ({
  name: `HOUSE_DAMAGE.settings.${key}.name`,
  hint: `HOUSE_DAMAGE.settings.${key}.hint`,
});

/** Core's settings window keeps the values that it opened with and saves them all, which would undo a change. */
function showInSettingsWindow(key: SettingKey): void {
  for (const page of pages()) {
    for (const field of page.querySelectorAll<HTMLInputElement>(`form [name="${MODULE_ID}.${key}"]`)) {
      const value = getSetting(key);
      if (field.type === "checkbox") field.checked = !!value;
      else if (field.value !== String(value)) showValue(field, key, String(value));
    }
  }
}

/** A list may have gained the choice since it was drawn. */
function showValue(field: HTMLInputElement, key: SettingKey, value: string): void {
  const label = game.settings.settings.get(`${MODULE_ID}.${key}`)?.choices?.[value];
  if (label && field.tagName === "SELECT" && !field.querySelector(`option[value="${CSS.escape(value)}"]`))
    field.append(new Option(game.i18n.localize(label), value));
  field.value = value;
}

export function registerSetting(key: SettingKey, config: SettingConfig): void {
  const onChange = (value: unknown): void => {
    config.onChange?.(value);
    if (config.config) showInSettingsWindow(key);
  };
  game.settings.register(MODULE_ID, key, { scope: "world", ...(config.config && texts(key)), ...config, onChange });
}

/** Changes what a setting is until the GM sets it. One that is not registered yet is left alone. */
export function setDefault<Key extends SettingKey>(key: Key, value: Settings[Key]): void {
  const config = game.settings.settings.get(`${MODULE_ID}.${key}`);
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
  game.settings.registerMenu(MODULE_ID, key, { ...texts(key), label, icon, type: Opener, restricted: true });
}

export const getSetting = <Key extends SettingKey>(key: Key): Value<Key> => game.settings.get(MODULE_ID, key);

/** A setting of core, a game system or another module. */
export function foreignSetting(owner: string, key: string): unknown {
  // The typings know only the settings that are declared to them.
  return game.settings.get(owner as never, key as never);
}

export async function setSetting<Key extends SettingKey>(key: Key, value: NewValue<Key>): Promise<void> {
  await game.settings.set(MODULE_ID, key, value);
}

/** Sets what a user has picked. A value that stays as it is still replaces an unsaved entry in the settings window. */
export async function pickSetting<Key extends SettingKey>(key: Key, value: NewValue<Key>): Promise<void> {
  if (getSetting(key) === value) showInSettingsWindow(key);
  else await setSetting(key, value);
}
