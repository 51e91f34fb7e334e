// Data paths: what one leads to, and the world's own, which hold for every actor and item.
import * as v from "valibot";
import { pack, unpack, UNREADABLE } from "../foundry/records.js";
import { getSetting, registerSetting, setSetting } from "../foundry/settings.js";
import { t } from "../foundry/text.js";
import { flag, text } from "../rules/fields.js";
import { Refusal } from "../rules/refusal.js";
import { asNumber, at } from "./data.js";
import { STATS } from "./types.js";

export const ACTOR_PATHS = ["hp", "maxHp", ...STATS] as const;
export const ITEM_PATHS = ["dice", "range", "bonus", "damage"] as const;
export type PathKey = (typeof ACTOR_PATHS)[number] | (typeof ITEM_PATHS)[number];

const SETTING = "paths";

const worldPathsSchema = v.object({
  paths: v.record(text, text),
  /** Whether a speed at a data path is in metres. */
  metres: flag,
});
export type WorldPaths = v.InferOutput<typeof worldPathsSchema>;

export function registerPathSettings(): void {
  registerSetting(SETTING, { config: false, type: Object, default: pack({ paths: {}, metres: false }) });
}

const stored = (): WorldPaths | typeof UNREADABLE =>
  unpack(getSetting(SETTING), worldPathsSchema, { name: t("settings.dataPaths.name"), uuid: SETTING });

export function worldPaths(): WorldPaths {
  const record = stored();
  return record === UNREADABLE ? { paths: {}, metres: false } : record;
}

export async function saveWorldPaths(paths: WorldPaths): Promise<void> {
  if (stored() === UNREADABLE) throw new Refusal("refused.unreadable", { name: { key: "settings.dataPaths.name" } });
  await setSetting(SETTING, pack(v.parse(worldPathsSchema, paths)));
}

/** The path that the world gives for a value, if any. */
export const worldPath = (key: PathKey): string | null => worldPaths().paths[key] || null;

/** A place in a document's data. */
export interface Found {
  /** In full, from the document. */
  path: string;
  value: unknown;
}

/** Follows a path, which may leave out `system.` and a last `.value`, or start with `@`. Null if nothing is there. */
export function follow(document: object, typed: string): Found | null {
  const short = typed.trim().replace(/^@/, "");
  for (const start of [`system.${short}`, short]) {
    for (const path of [`${start}.value`, start]) {
      const value = at(document, path);
      if (value !== undefined && value !== null && value !== "") return { path, value };
    }
  }
  return null;
}

/** The number at a path, and the path in full. Null if nothing is there; anything but a number is refused. */
export function followToNumber(document: { name: string }, typed: string): { path: string; value: number } | null {
  const found = follow(document, typed);
  if (!found) return null;
  const value = asNumber(found.value);
  if (value === null) throw new Refusal("path.noNumber", { path: typed, name: document.name });
  return { path: found.path, value };
}

/** Whether a path is stored, so that it can be written and an effect on it lasts. The system works out all others. */
export const isStored = (document: { _source: object }, path: string): boolean =>
  at(document._source, path) !== undefined;
