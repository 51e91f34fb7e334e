// Source: client/documents/active-effect.d.mts in the v13 and v14 typings; release notes 14.349 and 14.353.
import { CHANGE_TYPES } from "../../shared/effect-fields.js";
import { getProperty, setProperty } from "../../shared/objects.js";
import { Hooks } from "../hooks.js";
import { isV14 } from "../setup.js";
import { statusById } from "../statuses.js";
import { Document } from "./document.js";
import { replica } from "./replica.js";

function parse(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** A change's value as the type of what it changes. */
function cast(value, current) {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return Boolean(parse(value));
  return parse(value);
}

function add(current, delta) {
  if (current === null) return delta;
  if (current instanceof Set) return new Set([...current, ...[delta].flat()]);
  if (Array.isArray(current)) return current.concat(delta);
  return typeof current === "boolean" ? current || delta : current + delta;
}

const numeric = (combine) => (current, delta) => (typeof current === "number" ? combine(current, delta) : undefined);

const OPERATIONS = {
  add,
  subtract: numeric((current, delta) => current - delta),
  multiply: numeric((current, delta) => current * delta),
  downgrade: numeric(Math.min),
  upgrade: numeric(Math.max),
  override: (current, delta) => delta,
};

const typeOf = (change) => (isV14 ? change.type : CHANGE_TYPES[change.mode]);

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static async fromStatusEffect(statusId, options) {
    const status = statusById(statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const data = Object.fromEntries(
      Object.entries(status).filter(([key]) => key in replica.schema.fields.ActiveEffect),
    );
    Object.assign(data, { name: game.i18n.localize(status.name), statuses: [statusId, ...(status.statuses ?? [])] });
    if (isV14) data.showIcon ??= 2;
    return await this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(statusId, data, options) {
    return new this(data, options);
  }

  _initialize() {
    super._initialize();
    this.statuses = new Set(this._source.statuses);
  }

  get isSuppressed() {
    return isV14 && this.duration.expired;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14 ? value !== null : Boolean(seconds || rounds || turns || this.statuses.size);
  }

  get _showsIcon() {
    return isV14 ? this.showIcon === 2 || (this.showIcon === 1 && this.isTemporary) : this.isTemporary;
  }

  _changesIn(phase) {
    const changes = isV14 ? this.system.changes.filter((change) => change.phase === phase) : this.changes;
    const usual = (change) => CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add")) * 10;
    return changes.filter(({ key }) => key).map((c) => ({ ...c, effect: this, priority: c.priority ?? usual(c) }));
  }

  /** Applies one change to an actor's prepared data, and gives what it set by path. */
  apply(actor, change) {
    const current = getProperty(actor, change.key) ?? null;
    const delta = cast(change.value, current);
    const changes = {};
    if (typeOf(change) === "custom") Hooks.call("applyActiveEffect", actor, change, current, delta, changes);
    else changes[change.key] = OPERATIONS[typeOf(change)](current, delta);
    const made = Object.entries(changes).filter(([, value]) => value !== undefined);
    for (const [path, value] of made) setProperty(actor, path, value);
    return Object.fromEntries(made);
  }
}
