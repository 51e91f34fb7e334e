import { applyChanges } from "../shared/objects.js";
import { turnOrder } from "../shared/ownership.js";
import { idFor, randomID } from "../shared/random.js";
import { Store } from "../shared/store.js";
import { mayWrite } from "./permissions.js";

/** The operation that stores a setting, whether or not it has a value yet. */
export function settingOperation(store, { key, value, user = null, options = {} }) {
  const _id = idFor(`Setting ${key} ${user}`);
  const known = store.data.settings.some((setting) => setting._id === _id);
  const operation = { type: "Setting", parentUuid: null };
  if (known) return { ...operation, action: "update", data: [{ _id, value }], options };
  return { ...operation, action: "create", data: [{ _id, key, value, user }], options: { ...options, keepId: true } };
}

/** The server's world. A request is checked whole before any of it is stored. */
export class Database extends Store {
  /** Stores a request and gives the operations to broadcast, the requested one marked `answers`. */
  write(userId, request) {
    const user = this.child(null, "User", userId).source;
    const done = this.#commit(user, request, true);
    const delta = request.type === "Combat" && request.action === "update" && request.options.worldTime?.delta;
    if (!delta) return [done];
    // A combat update carries its share of world time in `worldTime.delta` (v14 typings, client/documents/combat).
    const now = Number(this.data.settings.find(({ key }) => key === "core.time")?.value ?? 0);
    const time = this.#commit(user, settingOperation(this, { key: "core.time", value: String(now + delta) }), false);
    return this.switches.timeBeforeCombat ? [time, done] : [done, time];
  }

  #commit(user, { action, type, parentUuid, data, options }, requested) {
    const parent = this.find(parentUuid);
    const stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
    const check = (target, changes) => {
      const own = type === "Setting" && target.source.user === user._id;
      if (!requested || own || mayWrite(this, user, action, target, changes)) return;
      const where = parent ? ` in parent ${parent.type} [${parent.source._id}]` : "";
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${target.source._id}]${where}`);
    };
    const checked = (action === "delete" ? [...new Set(data)] : data).map((entry) => {
      if (action === "create") {
        const source = this.#newSource(user, parent, type, entry, options);
        check({ type, source, parent });
        return applyChanges(source, { _stats: { ...stats, createdTime: stats.modifiedTime } });
      }
      const target = this.child(parent, type, action === "delete" ? entry : entry._id);
      check(target, entry);
      if (action === "delete") return entry;
      this.schema.updated(type, target.source, entry, options);
      return { ...entry, _stats: stats };
    });
    const operation = { action, type, parentUuid, data: checked, options, userId: user._id, answers: requested };
    if (type === "Combatant" && action === "update") this.#reorder(parent.source, operation);
    else this.apply(operation);
    return operation;
  }

  /**
   * The turn stays with its combatant (Foundry's issues 11531 and 12990), unless the option `combatTurn` names one
   * (client/documents/combatant.d.mts in the v14 typings). Either way it is part of the same write.
   */
  #reorder(combat, operation) {
    const order = () => combat.combatants.toSorted(turnOrder).map(({ _id }) => _id);
    const current = order()[combat.turn];
    this.apply(operation);
    if (current) combat.turn = operation.options.combatTurn ??= order().indexOf(current);
  }

  #newSource(user, parent, type, data, { keepId }) {
    const source = this.schema.clean(type, { ...data, _id: (keepId && data._id) || randomID() });
    if (this.switches.rejectDuplicateIds && this.children(parent, type).some(({ _id }) => _id === source._id)) {
      throw new Error(`The _id [${source._id}] already exists within the ${type} collection.`);
    }
    if ("author" in source) source.author ??= user._id;
    if (type === "ChatMessage") source.timestamp ??= Date.now();
    if (!parent && "ownership" in source) source.ownership[user._id] ??= 3;
    return source;
  }
}
