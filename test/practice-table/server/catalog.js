// Finds the worlds and systems on disk, and turns a world into stored documents.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { duplicate } from "../shared/objects.js";
import { COLLECTIONS } from "../shared/schema.js";
import { USERS } from "../shared/users.js";
import { Database, settingOperation } from "./database.js";

export const TABLE_DIR = fileURLToPath(new URL("..", import.meta.url));

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function worldNames() {
  const files = readdirSync(join(TABLE_DIR, "worlds")).filter((file) => file.endsWith(".js"));
  return files.map((file) => file.slice(0, -3));
}

export async function readWorld(world, profile) {
  if (typeof world === "function") return world(profile);
  if (typeof world !== "string") return world;
  if (!worldNames().includes(world)) throw new Error(`No world "${world}". Choose from ${worldNames().join(", ")}.`);
  return (await import(pathToFileURL(join(TABLE_DIR, "worlds", `${world}.js`)).href)).default(profile);
}

/** A system's manifest, at the wanted version or else the first that runs on this generation. */
export function readSystem(id, generation, wanted) {
  const folder = join(TABLE_DIR, "systems", id);
  const { versions, ...manifest } = readJson(join(folder, "system.json"));
  const chosen = versions.find(({ version, generations }) =>
    wanted === undefined ? (generations?.includes(generation) ?? true) : `${version}.`.startsWith(`${wanted}.`),
  );
  if (!chosen) throw new Error(`The practice ${id} has no version ${wanted ?? `for Foundry ${generation}`}.`);
  const has = (file) => existsSync(join(folder, file));
  return { ...manifest, ...chosen, hasStyle: has("style.css"), hasLang: has("lang.json") };
}

/** Another module, with the manifest of its stand-in if the table has one and no `script` is given. */
export function readModule(given, system) {
  const module = typeof given === "string" ? { id: given } : given;
  const path = join(TABLE_DIR, "modules", module.id, "module.json");
  if (module.script || !existsSync(path)) return module;
  const { versions, ...manifest } = readJson(path);
  const version = versions?.[Number.parseInt(system.version)];
  return { version, ...manifest, esmodules: ["index.js"], ...module };
}

/** A database that holds a world, or a snapshot of one, with `settings` on top. */
export function openDatabase(world, profile, settings) {
  const database = new Database({}, profile);
  const users = Object.values(USERS).map((user) => {
    const character = world.actors?.find((actor) => user.role < 3 && actor.ownership?.[user._id] === 3);
    return { ...user, character: character?._id ?? null };
  });
  const stored = Array.isArray(world.settings);
  const documents = duplicate({ users, ...world, settings: stored ? world.settings : [] });
  for (const [type, key] of Object.entries(COLLECTIONS)) {
    database.data[key] = (documents[key] ?? []).map((data) =>
      database.schema.clean(type, data, `${type} ${data.name}`),
    );
  }
  const { scenes } = database.data;
  if (scenes.length && !scenes.some((scene) => scene.active)) scenes[0].active = true;
  for (const [key, value] of Object.entries({ ...(stored ? {} : world.settings), ...settings })) {
    database.write(USERS.gm._id, settingOperation(database, { key, value: JSON.stringify(value) }));
  }
  return database;
}
