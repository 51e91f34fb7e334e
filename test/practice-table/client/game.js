// Source: client/game.d.mts and client/helpers/time.d.mts in the typings.
import { COLLECTIONS } from "../shared/schema.js";
import { Collection, DocumentCollection } from "./collection.js";
import { socket } from "./connection.js";
import { replica } from "./documents/replica.js";
import { Users } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { keyboard } from "./keyboard.js";
import { MODE_KEY, modeValue } from "./roll-modes.js";
import { settingDocuments, settings } from "./settings.js";
import { generation, isV14, setup } from "./setup.js";
import { strict } from "./strict.js";

class Scenes extends DocumentCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

class Combats extends DocumentCollection {
  get active() {
    return this.find((combat) => combat.isActive);
  }

  get viewed() {
    return this.active ?? this.find(({ scene }) => !scene || scene.isView) ?? null;
  }
}

const build = isV14 ? 367 : 351;
const version = `${generation}.${build}`;
let worldTime = 0;

const time = strict("game.time", {
  get worldTime() {
    return worldTime;
  },
  get serverTime() {
    return Date.now();
  },
  advance: (seconds, options) => time.set(worldTime + seconds, options),
  set: (seconds, options) => settings.set("core", "time", seconds, options),
});

function onTime(now, options, userId) {
  const delta = now - worldTime;
  worldTime = now;
  Hooks.callAll("updateWorldTime", now, delta, options, userId);
}

settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange: onTime });
settings.register("core", MODE_KEY, { scope: "client", type: String, default: modeValue("public") });

const packs = setup.modules
  .filter(({ active }) => active)
  .flatMap((module) =>
    (module.packs ?? []).map((metadata) => {
      const collection = `${module.id}.${metadata.name}`;
      return [collection, strict("CompendiumCollection", { collection, metadata, documentName: metadata.type })];
    }),
  );

export const game = strict("game", {
  ready: false,
  paused: false,
  view: "game",
  userId: setup.userId,
  version,
  release: strict("game.release", { generation, build, version }),
  system: { ...setup.system, flags: {} },
  documentTypes: { Actor: ["base", ...setup.system.documentTypes.Actor] },
  world: { id: setup.world.id, title: setup.world.title },
  modules: new Collection(setup.modules.map((module) => [module.id, { flags: {}, ...module }])),
  packs: new Collection(packs),
  collections: new Collection(),
  ...{ i18n, keyboard, settings, socket, time },
  clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text).catch(() => {}) },
  dice3d: undefined,
  // As in Foundry, there is no user and there are no documents during `init`.
  ...Object.fromEntries(Object.values(COLLECTIONS).flatMap((key) => (key === "settings" ? [] : [[key, undefined]]))),
  get user() {
    return this.users?.get(this.userId) ?? null;
  },
  get combat() {
    return this.combats?.viewed ?? null;
  },
});

/** Takes in the world's data. Settings can be read from here on. */
export function receiveWorld(data) {
  replica.data = data;
  settingDocuments._sync(data.settings);
  worldTime = settings.get("core", "time");
}

/** Builds and prepares the documents, with the classes that `init` has put in CONFIG. */
export function buildDocuments(activeUsers) {
  const classes = { User: Users, Scene: Scenes, Combat: Combats };
  for (const [type, key] of Object.entries(COLLECTIONS)) {
    const collection =
      type === "Setting" ? settingDocuments : (game[key] = new (classes[type] ?? DocumentCollection)(type));
    game.collections.set(type, collection);
    collection._sync(replica.data[key]);
  }
  for (const id of activeUsers) game.users.get(id).active = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
