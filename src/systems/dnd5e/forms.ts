// Wild Shape and Polymorph. dnd5e gives a linked actor's form a new actor. An unlinked token changes in place, and is
// replaced by a new token when it reverts. Its hooks are not awaited, so all that matters is done before they return.
import { homeOf, isVacant } from "../../foundry/bodies.js";
import { rawFlag } from "../../foundry/records.js";
import { unlessRefused } from "../../rules/refusal.js";
import type { HitPoints } from "../../rules/wounds/patient.js";
import { at, listAt, numberAt, setFields, textAt } from "../data.js";
import type { FormHost, NewShape } from "../forms.js";
import { actorProfile, actorProfileFields } from "../profile.js";
import { creature, statusOf } from "./creatures.js";
import { keeps } from "./downed.js";
import { hitPoints } from "./hit-points.js";

interface FormHooks {
  "dnd5e.transformActorV2": [Actor.Implementation, Actor.Implementation, object, object, object];
  "dnd5e.revertOriginalForm": [Actor.Implementation];
  preUpdateToken: [TokenDocument.Implementation, object];
  preCreateToken: [TokenDocument.Implementation];
  preUpdateActor: [Actor.Implementation, object];
  preDeleteActiveEffect: [ActiveEffect.Implementation];
}
type Listen = <Hook extends keyof FormHooks>(hook: Hook, body: (...args: FormHooks[Hook]) => unknown) => void;

/** How long the rest of a change of shape is waited for, in milliseconds. */
const PATIENCE = 10_000;

/** The hit points in an actor's data. What is not stored there comes from `base`. */
function poolIn(data: unknown, base: HitPoints | null): HitPoints {
  const stored = (key: string): number | null => numberAt(data, `system.attributes.hp.${key}`);
  const hasTemp = at(data, "system.attributes.hp.temp") !== undefined;
  return {
    value: stored("value") ?? base?.value ?? 0,
    temp: (hasTemp ? stored("temp") : base?.temp) ?? 0,
    max: stored("max") ?? base?.max ?? 0,
  };
}

const isOurs = (effect: unknown): boolean => {
  const flags = at(effect, "flags") ?? {};
  return !!(rawFlag({ flags }, "harm") || rawFlag({ flags }, "penalty"));
};

/** What a profile says of the body itself comes from the creature that is imitated, where that is known. */
function profileFields(old: Actor.Implementation, data: object, model: Actor.Implementation | null): object {
  if (keeps(data, "self")) return {};
  const profile = model && actorProfile(model);
  const { armor = null, immuneToCriticals = null, bloodless = null } = profile ?? {};
  const body = profile?.body ?? (model && creature(model).body);
  // A profile that cannot be read is copied as it is.
  return unlessRefused(() => actorProfileFields(old, { body, armor, immuneToCriticals, bloodless })) ?? {};
}

/** dnd5e copies the imitated creature's wounds along with its effects, and some settings drop the patient's own. */
function fitToForm(old: Actor.Implementation, data: object, model: Actor.Implementation | null): NewShape {
  const others = listAt(data, "effects").filter((effect) => !isOurs(effect));
  const own = old.effects.filter(isOurs).map((effect) => effect.toObject());
  setFields(data, { effects: [...others, ...own], ...profileFields(old, data, model) });
  return { to: poolIn(data, hitPoints(old)), kept: keeps(data, "hp") || keeps(data, "self"), home: false };
}

function watchLinked(host: FormHost, on: Listen): void {
  on("dnd5e.transformActorV2", (old, model, data, settings, options) => {
    const id = foundry.utils.randomID();
    // dnd5e changes only the tokens on the scene that this user views.
    const getsTokens = at(settings, "transformTokens") !== false && old.getActiveTokens(true).length > 0;
    const fields = host.intoNewActor(old, id, fitToForm(old, data, model), getsTokens);
    if (!fields) return;
    setFields(data, { _id: id, ...fields });
    Object.assign(options, { keepId: true });
  });

  on("dnd5e.revertOriginalForm", (form) => {
    const original = form.isToken ? null : game.actors.get(textAt(form, "flags.dnd5e.originalActor"));
    if (!original?.isOwner || isVacant(form)) return;
    // A copy of a form is another creature. A form from before its creature was followed names no home.
    if (homeOf(form) !== original && rawFlag(form, "bodies")) return;
    // dnd5e copies hit points back last of all. Until then the old ones would look like healing.
    const [own, left] = [hitPoints(original), hitPoints(form)];
    const kept = keeps(form, "hp");
    const value = Math.min(own?.max ?? 0, (kept ? left : own)?.value ?? 0);
    const to = own && { value, temp: (keeps(form, "tempHP") ? left : own)?.temp ?? 0, max: own.max };
    return host.intoActor(form, original, { to, kept, home: true, dropsTemp: !keeps(form, "tempHP") });
  });
}

/** dnd5e has no hook for this. It updates the token, deletes the effects that are not kept, and updates the actor. */
function watchInPlace(host: FormHost, on: Listen): void {
  const changing = new Map<string, number>();
  on("preUpdateToken", ({ actor, name }, changes) => {
    const renamed = textAt(changes, "name").startsWith(`${name} (`);
    // A token's own window saves its light too.
    if (actor?.isToken && renamed && "sight" in changes && !("light" in changes))
      changing.set(actor.uuid, performance.now() + PATIENCE);
  });
  on("preDeleteActiveEffect", (effect) => {
    const { parent, statuses } = effect;
    if (!(parent instanceof Actor) || performance.now() > (changing.get(parent.uuid) ?? 0)) return true;
    const ours = host.conditions(parent).some((each) => statuses.has(statusOf(each)));
    return !ours && !isOurs(effect);
  });
  on("preUpdateActor", (actor, changes) => {
    const shapes = (data: object): number => listAt(data, "flags.dnd5e.previousActorIds").length;
    // dnd5e may have added to the actor's own list already, so the token's update is the surer sign.
    const isChange = shapes(changes) > (changing.has(actor.uuid) ? 0 : shapes(actor));
    if (!actor.isToken || !isChange) return;
    changing.delete(actor.uuid);
    setFields(changes, host.inPlace(actor, fitToForm(actor, changes, null)));
  });
}

function watchNewToken(host: FormHost, on: Listen): void {
  let reverting: { form: Actor.Implementation; until: number }[] = [];
  on(
    "dnd5e.revertOriginalForm",
    (form) => form.isToken && reverting.push({ form, until: performance.now() + PATIENCE }),
  );
  on("preCreateToken", (token) => {
    const replaces = (old: TokenDocument.Implementation | null): boolean =>
      old?.parent === token.parent && old?.actorId === token.actorId && old?.x === token.x && old.y === token.y;
    const form = reverting.find((each) => performance.now() < each.until && replaces(each.form.token))?.form;
    if (!form) return;
    reverting = reverting.filter((each) => each.form !== form);
    const to = poolIn(at(token._source, "delta"), token.baseActor ? hitPoints(token.baseActor) : null);
    token.updateSource(
      host.intoNewToken(form, { to, kept: keeps(form, "hp"), home: true, dropsTemp: !keeps(form, "tempHP") }),
    );
  });
}

export default function watchForms(host: FormHost): void {
  // The typings know only core's hooks. Only the effect's hook may cancel anything.
  const on: Listen = (hook, body) => {
    const guarded = (...args: Parameters<typeof body>): boolean =>
      host.guard(() => body(...args)) !== false || hook !== "preDeleteActiveEffect";
    Hooks.on(hook as never, guarded as never);
  };
  watchLinked(host, on);
  watchInPlace(host, on);
  watchNewToken(host, on);
}
