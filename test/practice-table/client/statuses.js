// `CONFIG.statusEffects`. On v13 it is an array. On v14 it is a map by id with array methods for compatibility (Foundry's
// issue 13122), and a system may put a plain object in its place, as Crucible (crucible.mjs) and pf2e (pull 21981) do.
import { isV14 } from "./setup.js";

/** What `CONFIG.statusEffects` holds once these entries are assigned to it. */
export function statusList(entries) {
  if (!isV14 || !Array.isArray(entries)) return entries;
  const isId = (list, key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const named = (list, key) => list.find(({ id }) => id === key);
  const place = (list, id) => (named(list, id) ? list.indexOf(named(list, id)) : list.length);
  return new Proxy([...entries], {
    get: (list, key) => (isId(list, key) ? named(list, key) : list[key]),
    set: (list, key, value) => Reflect.set(list, isId(list, key) ? place(list, key) : key, value),
  });
}

export const allStatuses = () => Object.values(CONFIG.statusEffects);

export const statusById = (id) => allStatuses().find((status) => status.id === id);

/** A status with a fixed `_id` is the effect of that id and no other (Foundry's issue 10431). */
export const isEffectOf = (status, { id, statuses }) =>
  status._id ? id === status._id : statuses.size === 1 && statuses.has(status.id);
