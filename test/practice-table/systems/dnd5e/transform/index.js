// Wild Shape and Polymorph, write for write. Source: `transformInto` and `revertOriginalForm` in
// module/documents/actor/actor.mjs of 5.3.3. No release of 6 was read, so it is taken to do the same.
import { formData, formerLooks, OWN_TOKEN_FIELDS, pick } from "./data.js";
import { TransformationSetting } from "./settings.js";

const { mergeObject, setProperty } = foundry.utils;

const tokenChanges = (token, data, suffix) => ({
  ...data.prototypeToken,
  ...pick(token._source, [...OWN_TOKEN_FIELDS, "elevation", "hidden"]),
  name: `${token.name} (${suffix})`,
});

/** An unlinked token keeps its actor, and no hook is called. */
async function transformToken(actor, { prototypeToken, ...data }, suffix) {
  const { token } = actor;
  const changes = tokenChanges(token, { prototypeToken }, suffix);
  const own = actor.toObject();
  if (!token.flags.dnd5e?.previousActorData)
    changes.flags = { dnd5e: { previousActorData: token.toObject().delta, previousTokenData: formerLooks(token) } };
  await actor.sheet?.close();
  const updated = await token.update(changes);
  const dropped = (key) => own[key].map(({ _id }) => _id).filter((id) => !data[key].some(({ _id }) => _id === id));
  await token.actor.deleteEmbeddedDocuments("Item", dropped("items"));
  await token.actor.deleteEmbeddedDocuments("ActiveEffect", dropped("effects"));
  await token.actor.update(data);
  return updated;
}

export async function transformInto(actor, source, settings = new TransformationSetting(), options = {}) {
  if (!game.user.isGM && !game.settings.get("dnd5e", "allowPolymorphing")) {
    ui.notifications.warn("You are not allowed to transform actors.");
    return null;
  }
  const data = formData(actor, source, settings);
  const suffix = settings.keep.has("self") ? "Appearance" : source.name;
  if (actor.isToken) return transformToken(actor, data, suffix);

  await actor.sheet?.close();
  for (const hook of ["transformActor", "transformActorV2"])
    Hooks.callAll(`dnd5e.${hook}`, actor, source, data, settings, options);
  const form = await Actor.implementation.create(data, options);
  if (!settings.transformTokens) return undefined;
  // Tokens on other scenes stay as they are.
  const updates = actor.getActiveTokens(true, true).map((token) => ({
    ...tokenChanges(token, data, suffix),
    _id: token.id,
    actorId: form.id,
    "flags.dnd5e": {
      ...pick(data.flags.dnd5e, ["originalActor", "isPolymorphed"]),
      previousTokenData: token.flags.dnd5e?.previousTokenData ?? formerLooks(token),
    },
  }));
  return canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

/** The token's delta from before the change goes into a new token, and the old one is deleted. */
async function revertToken({ token, sheet }, carried) {
  const data = token.toObject();
  const { previousActorData, previousTokenData, ...dnd5e } = data.flags.dnd5e;
  mergeObject(data, previousTokenData);
  data.delta = mergeObject(previousActorData, carried);
  data.flags.dnd5e = dnd5e;
  await sheet.close();
  const created = await TokenDocument.implementation.create(data, { parent: token.parent });
  await token.delete({ replacements: { [token.id]: created.uuid } });
  return created;
}

async function restoreTokens(form, original) {
  const looks = (await original.getTokenDocument()).toObject();
  const updates = form.getActiveTokens(true, true).map((token) => {
    const update = { ...looks, ...pick(token._source, ["_id", "elevation", "hidden", "rotation"]) };
    for (const key of ["x", "y"]) delete update[key];
    return { ...update, ...token.flags.dnd5e?.previousTokenData };
  });
  await canvas.scene.updateEmbeddedDocuments("Token", updates, { diff: false, recursive: false });
}

export async function revertOriginalForm(form, options = {}) {
  if (!form.isPolymorphed) return undefined;
  if (!form.isOwner) {
    ui.notifications.warn("You may not revert an actor that you do not own.");
    return null;
  }
  Hooks.callAll("dnd5e.revertOriginalForm", form, options);
  const { transformOptions, previousActorIds = [], originalActor } = form.flags.dnd5e;
  const carried = {};
  for (const [what, key] of Object.entries({ hp: "value", tempHP: "temp" })) {
    if (transformOptions.keep.includes(what))
      setProperty(carried, `system.attributes.hp.${key}`, form.system.attributes.hp[key]);
  }
  if (form.isToken) return revertToken(form, carried);

  const original = game.actors.get(originalActor);
  if (!original) return void ui.notifications.warn("The original actor is gone.");
  if (canvas.ready) await restoreTokens(form, original);
  const forms = [...previousActorIds.filter((id) => id !== original.id && game.actors.has(id)), form.id];
  if (game.user.isGM) await Actor.implementation.deleteDocuments(forms);
  else {
    // A player cannot delete an actor, so the forms stay in the directory. v14 spells a deletion otherwise.
    const unset = (key) =>
      game.release.generation >= 14 ? { [key]: new foundry.data.operators.ForcedDeletion() } : { [`-=${key}`]: null };
    const dnd5e = { ...unset("isPolymorphed"), ...unset("previousActorIds") };
    const owned = forms.filter((id) => game.actors.get(id).isOwner);
    await Actor.implementation.updateDocuments(owned.map((_id) => ({ _id, flags: { dnd5e } })));
  }
  if (carried.system) await original.update(carried, { dnd5e: { concentrationCheck: false } });
  return original;
}
