// The data of an actor's new form. Source: the first half of `transformInto` in module/documents/actor/actor.mjs.
// Senses, languages, spell slots and the AC floor are not modelled.
import { isV6, simplifyBonus } from "../config.js";

const { deepClone, mergeObject } = foundry.utils;

const LOOKS = ["width", "height", "alpha", "lockRotation", "ring"];
export const OWN_TOKEN_FIELDS = ["bar1", "bar2", "displayBars", "displayName", "actorLink", "disposition", "rotation"];

export const pick = (from, keys) => Object.fromEntries(keys.flatMap((key) => (key in from ? [[key, from[key]]] : [])));

/** What a token is given back when it reverts. */
export const formerLooks = ({ _source }) =>
  deepClone(pick(_source, [...LOOKS, ...OWN_TOKEN_FIELDS, "name", "texture"]));

const KEPT_BY = {
  class: ["class", "hp"],
  subclass: ["class", "hp"],
  feat: ["feats"],
  spell: ["spells"],
  race: ["type"],
};

function keepAbilities({ abilities }, own, { keep, merge }) {
  for (const [id, ability] of Object.entries(abilities)) {
    const [mine, theirs] = [own.abilities[id]?.proficient ?? 0, ability.proficient ?? 0];
    const kept = keep.has(["str", "dex", "con"].includes(id) ? "physical" : "mental");
    const proficient = keep.has("saves") ? mine : merge.has("saves") ? Math.max(mine, theirs) : theirs;
    abilities[id] = { ...(kept ? own.abilities[id] : ability), proficient };
  }
}

/** An effect without an origin counts as the actor's own, even one that comes from the creature imitated. */
function keepsEffect(actor, { origin }, { effects }) {
  if (effects.has("all")) return true;
  if (!origin || origin === actor.uuid) return effects.has("origin");
  const from = /^(Actor|Item)/.test(origin) ? fromUuidSync(origin) : null;
  if (from?.parent?.uuid !== actor.uuid) return effects.has("otherOrigin");
  const kind = { subclass: "class" }[from.type] ?? from.type;
  return effects.has(["spell", "feat", "background", "class"].includes(kind) ? kind : "equipment");
}

function keepChosen(data, actor, source, settings) {
  const [own, { keep }, { system }] = [actor.toObject(), settings, data];
  keepAbilities(system, own.system, settings);
  if (keep.has("skills") || settings.merge.has("skills")) system.skills = own.system.skills;
  data.items.push(...own.items.filter(({ type }) => (KEPT_BY[type] ?? ["items"]).some((what) => keep.has(what))));
  if (!keep.has("class") && !keep.has("hp") && source.type === "npc") {
    const levels = Math.floor(source.system.details.cr);
    data.items.push({ _id: foundry.utils.randomID(), type: "class", name: "Temporary Class", system: { levels } });
  }
  if (keep.has("type")) system.details.type = own.system.details.type;
  // A character's schema stores no creature type: it has its species', or is a humanoid.
  if (own.type === "character") delete system.details.type;
  if (keep.has("hp")) system.attributes.hp = { ...own.system.attributes.hp, max: actor.system.attributes.hp.max };
  if (keep.has("resistances")) Object.assign(system.traits, pick(own.system.traits, ["di", "dr", "dv", "dm"]));
  const rollData = { ...actor.getRollData(), source: source.getRollData() };
  const temp = simplifyBonus(settings.tempFormula, rollData);
  if (temp) system.attributes.hp.temp = temp;
  data.effects = data.effects.filter((effect) => keepsEffect(actor, effect, settings));
}

export function formData(actor, source, settings) {
  const [own, model] = [actor.toObject(), source.toObject()];
  const self = settings.keep.has("self");
  const { texture, randomImg } = model.prototypeToken;
  const data = {
    ...pick(own, ["type", "ownership", "folder", "flags"]),
    ...pick(self ? own : model, ["system", "items"]),
    name: `${own.name} (${self ? "Appearance" : model.name})`,
    img: model.img,
    effects: self ? own.effects : [...own.effects, ...model.effects],
    prototypeToken: {
      ...pick(model.prototypeToken, LOOKS),
      // A wildcard picture, or none, becomes the default one.
      texture: { ...texture, src: (!randomImg && texture.src) || "icons/svg/mystery-man.svg" },
      ...pick(own.prototypeToken, OWN_TOKEN_FIELDS),
      sight: { enabled: false, range: 0, ...own.prototypeToken.sight },
    },
  };
  data.system.attributes.ac = { ...data.system.attributes.ac, flat: source.system.attributes.ac.value };
  if (!isV6()) delete data.system.bonuses;
  if (!self) keepChosen(data, actor, source, settings);
  // dnd5e adds to the list on the live actor, before anything is stored.
  const previousActorIds = actor.getFlag("dnd5e", "previousActorIds") ?? [];
  previousActorIds.push(actor.id);
  const originalActor = (actor.isPolymorphed && own.flags.dnd5e.originalActor) || actor.id;
  const dnd5e = { transformOptions: settings.toObject(), originalActor, isPolymorphed: true, previousActorIds };
  mergeObject(data.flags, { dnd5e });
  return data;
}
