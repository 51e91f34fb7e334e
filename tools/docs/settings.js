// The table of public settings, read from the module's own calls to register them. The build does not load this file.
import { load, t } from "../source.js";
import { table } from "./blocks.js";

const { registerOptions } = await load("play/world/settings.ts");
const { registerAttackSettings } = await load("play/actions/own-attack/settings.ts");

/** Each setting that the settings window shows, as it is registered on a game system without an adapter. */
function publicSettings() {
  const settings = [];
  const register = (_, key, config) => settings.push({ key, ...config });
  globalThis.game = { system: { id: "" }, settings: { register } };
  try {
    registerOptions();
    registerAttackSettings();
  } finally {
    delete globalThis.game;
  }
  return settings.filter(({ config }) => config);
}

const code = (value) => `\`${value}\``;

function row({ key, default: value, choices, range }) {
  const others = choices ? Object.keys(choices).filter((id) => id !== value) : [!value];
  const values = range ? `${range.min}–${range.max}` : others.map(code).join(", ");
  return [t(`settings.${key}.name`), code(key), code(value), values];
}

export const settings = () => table(["Setting", "Key", "Default", "Other values"], publicSettings().map(row));
