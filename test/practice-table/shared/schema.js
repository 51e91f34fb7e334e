// Which documents exist and what they may hold. Source: common/documents/*.d.mts in the typings.
import { effectFields } from "./effect-fields.js";
import * as f from "./fields.js";
import { imported } from "./imported.js";
import { applyChanges, deepClone, readChange } from "./objects.js";
import { randomID } from "./random.js";
import { prototypeFields, sceneFields, tokenFields, wallFields } from "./scene-fields.js";

/** The world's collections, by document type. */
export const COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Item: "items",
  Actor: "actors",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Macro: "macros",
  RollTable: "tables",
  JournalEntry: "journal",
};

/** For each type, the types embedded in it and the fields that hold them. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls" },
  Combat: { Combatant: "combatants" },
};

function describe(generation, system) {
  const subtypes = (type) => system.documentTypes?.[type] ?? [];
  const typed = (type) => ({ type: f.oneOf(subtypes(type)), system: f.object() });
  const based = (type) => ({ type: f.oneOf(["base", ...subtypes(type)], "base"), system: f.object() });
  const filed = { name: f.name, folder: f.id, sort: f.integer(0), ownership: f.object({ default: 0 }) };
  const prototypeToken = f.shape(prototypeFields(system));
  return {
    User: { name: f.name, role: f.oneOf([0, 1, 2, 3, 4], 1), color: f.text(), character: f.id, hotbar: f.object() },
    Setting: { key: f.name, value: f.text(), user: f.id },
    Folder: { name: f.name, type: f.oneOf(Object.keys(COLLECTIONS)), folder: f.id, color: f.text(null) },
    Item: { ...filed, ...typed("Item"), img: f.image("icons/svg/item-bag.svg") },
    Actor: { ...filed, ...typed("Actor"), img: f.image("icons/svg/mystery-man.svg"), prototypeToken },
    ActiveEffect: { ...based("ActiveEffect"), ...effectFields(generation) },
    Scene: { ...filed, ...sceneFields(system) },
    Token: tokenFields(system, generation),
    Wall: wallFields(generation),
    Combat: { ...based("Combat"), scene: f.id, active: f.boolean(), round: f.integer(0), turn: f.integer(null) },
    Combatant: {
      ...based("Combatant"),
      actorId: f.id,
      tokenId: f.id,
      sceneId: f.id,
      name: f.text(),
      img: f.image(null),
      initiative: f.number(null),
      hidden: f.boolean(),
      defeated: f.boolean(),
    },
    ChatMessage: {
      ...based("ChatMessage"),
      style: f.oneOf([0, 1, 2, 3], 0),
      author: f.id,
      timestamp: f.number(null),
      title: f.text(),
      flavor: f.text(),
      content: f.text(),
      speaker: f.shape({ scene: f.id, actor: f.id, token: f.id, alias: f.text(null) }),
      whisper: f.list(f.requiredId),
      blind: f.boolean(),
      rolls: f.list((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll))),
      sound: f.text(null),
      emote: f.boolean(),
    },
    Macro: {
      ...filed,
      type: f.oneOf(["script", "chat"], "chat"),
      author: f.id,
      img: f.image("icons/svg/dice-target.svg"),
      scope: f.text("global"),
      command: f.text(),
    },
    RollTable: { ...filed, img: f.image(null), description: f.text(), formula: f.text(), results: f.list(f.object()) },
    JournalEntry: { ...filed, pages: f.list(f.object()) },
  };
}

/** Checks and completes documents for one Foundry generation and one game system. */
export class Schema {
  constructor(generation, system) {
    this.generation = generation;
    this.fields = describe(generation, system);
    for (const [type, fields] of Object.entries(this.fields)) {
      Object.assign(fields, { _id: f.id, flags: f.object(), _stats: f.object() });
      for (const [child, key] of Object.entries(EMBEDDED[type] ?? {})) {
        fields[key] = f.list((data, path) => this.clean(child, { ...data, _id: data._id ?? randomID() }, path));
      }
    }
  }

  /** A whole document, with its defaults filled in. */
  clean(type, data, path = type) {
    return f.shape(this.fields[type])(imported(type, f.object()(data, path), this.generation), path);
  }

  /** The new value of each field that an update touches. Leaves `source` as it is. */
  updated(type, source, changes, { recursive = true } = {}) {
    const touched = {};
    for (const [spelling, value] of Object.entries(changes)) {
      const { key, kind } = readChange(spelling, value);
      const path = `${type}.${key}`;
      if (!Object.hasOwn(this.fields[type], key)) f.refuse(path, "is not a field that the practice table models");
      const child = Object.entries(EMBEDDED[type] ?? {}).find(([, holder]) => holder === key)?.[0];
      const before = recursive || key === "_stats" ? { [key]: deepClone(source[key]) } : {};
      const merges = child && recursive && kind === "set";
      const after = merges
        ? this.#mergeById(child, before[key], value)
        : applyChanges(before, { [spelling]: value })[key];
      touched[key] = this.fields[type][key](after, path);
    }
    return touched;
  }

  #mergeById(type, entries, updates) {
    for (const update of updates) {
      const entry = entries.find(({ _id }) => _id === update._id);
      if (entry) Object.assign(entry, this.updated(type, entry, update));
      else entries.push(deepClone(update));
    }
    return entries;
  }
}
