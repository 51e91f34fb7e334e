// Source: client/helpers/client-settings.d.mts in the typings.
import { deepClone } from "../shared/objects.js";
import { idFor } from "../shared/random.js";
import { announce } from "./activity.js";
import { DocumentCollection } from "./collection.js";
import { write } from "./documents/requests.js";
import { Hooks } from "./hooks.js";
import { setup } from "./setup.js";
import { strict } from "./strict.js";
import { SettingsConfig } from "./ui/settings-config.js";

const registered = new Map();
const menus = new Map();
let sheet;

export const settingDocuments = new DocumentCollection("Setting");

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

const ownerOf = ({ scope }) => (scope === "user" ? setup.userId : null);
const localKey = ({ id }) => `${setup.user} ${id}`;

function storedText(config) {
  if (config.scope === "client") return localStorage.getItem(localKey(config));
  return settingDocuments.get(idFor(`Setting ${config.id} ${ownerOf(config)}`))?._source.value ?? null;
}

function get(namespace, key) {
  const config = configOf(namespace, key);
  const text = storedText(config);
  const value = text === null ? deepClone(config.default ?? null) : JSON.parse(text);
  return value !== null && [String, Number, Boolean].includes(config.type) ? config.type(value) : value;
}

async function set(namespace, key, given, options = {}) {
  const config = configOf(namespace, key);
  const value = JSON.stringify(given === undefined ? config.default : given);
  if (value === storedText(config)) return given;
  if (config.scope === "client") {
    localStorage.setItem(localKey(config), value);
    config.onChange?.(get(namespace, key), options);
    Hooks.callAll("clientSettingChanged", config.id, given, options);
    announce("setting");
  } else {
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    await write({ kind: "setting", key: config.id, value, user: ownerOf(config), options });
  }
  return given;
}

/** Runs a setting's `onChange`, which for a world setting happens on every client. */
export function settingChanged({ key, user }, options, userId) {
  const config = registered.get(key);
  if (config && user === ownerOf(config)) config.onChange?.(get(config.namespace, config.key), options, userId);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  storage: new Map([["world", settingDocuments]]),
  get sheet() {
    return (sheet ??= new SettingsConfig());
  },
  get,
  set,
  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const { scope = "client" } = config;
    if (!["world", "client", "user"].includes(scope))
      throw new Error(`The setting ${id} has the unknown scope ${scope}.`);
    registered.set(id, { ...config, scope, id, namespace, key });
  },
  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass.");
    }
    menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  },
});
