// What Foundry does to a document from a compendium's source files before its schema sees it.
import { CHANGE_TYPES } from "./effect-fields.js";

/** `_key` is the packer's. The rest say how to make a token, and a placed token has none of them. */
const DROPPED = { all: ["_key"], Token: ["randomImg", "appendNumber", "prependAdjective"] };

/** Up to v10 a compendium's UUID did not name its type of document. */
const OLD_UUID = /^Compendium\.[^.]+\.[^.]+\.[^.]+$/;

const without = (data, keys) => Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));

/** Source: the two shapes in common/documents/active-effect.d.mts of the v13 and v14 typings. */
function effectForV14({ changes, duration = {}, ...effect }) {
  const units = ["seconds", "rounds", "turns"].find((unit) => duration[unit]);
  const typed = changes.map(({ mode, ...change }) => ({ ...change, type: CHANGE_TYPES[mode] }));
  return {
    ...effect,
    system: { ...effect.system, changes: typed },
    duration: units ? { value: duration[units], units } : {},
    origin: OLD_UUID.test(effect.origin) ? null : effect.origin,
  };
}

/** Only an effect that was saved before v14 is migrated. Anyone who writes that shape now is refused. */
export function imported(type, given, generation) {
  const data = without(given, [...DROPPED.all, ...(DROPPED[type] ?? [])]);
  const saved = "_key" in given || Number.parseInt(given._stats?.coreVersion) < 14;
  if (type === "ActiveEffect" && generation >= 14 && saved && data.changes) return effectForV14(data);
  if (type === "Actor" && !data.img) delete data.img;
  // The table has no files for a wildcard to match, so such a token gets the default picture, as one without any does.
  if (type === "Token" && data.texture && (given.randomImg || !data.texture.src)) {
    data.texture = without(data.texture, ["src"]);
  }
  return data;
}
