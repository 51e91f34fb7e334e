// Who can treat a patient on this user's behalf.
import { findActor, inUse } from "../../foundry/documents.js";
import { activeHarms } from "../../play/actors/harm-store.js";
import { harmsOf } from "../../rules/wounds/harm.js";
import { activeSystem } from "../../systems/registry.js";
import type { Option } from "../form.js";
import { knownName } from "./patient-context.js";

export const isAble = (actor: Actor.Implementation): boolean =>
  actor.isOwner &&
  !(["dead", "unconscious", "paralyzed"] as const).some((state) => activeSystem().hasCondition(actor, state));

/** Each actor once, and only those that this user may act for and that can act. */
function usable(actors: (Actor.Implementation | null | undefined)[]): Actor.Implementation[] {
  const known = actors.flatMap((actor) => (actor ? inUse(actor) : []));
  return [...new Map(known.map((actor) => [actor.uuid, actor])).values()].filter(isAble);
}

const selected = (): Actor.Implementation[] => usable((canvas.tokens?.controlled ?? []).map(({ actor }) => actor));

/** The likeliest first: selected tokens, whoever holds a stuck weapon, the players' characters, the rest of the scene. */
export function healersFor(patient: Actor.Implementation): Actor.Implementation[] {
  const onScene = game.scenes.viewed?.tokens.map(({ actor }) => actor) ?? [];
  const others = usable([
    ...selected(),
    ...harmsOf(activeHarms(patient), "wound").map(({ stuck }) => findActor(stuck?.wielder ?? null)),
    game.user.character,
    ...onScene.filter((actor) => actor?.hasPlayerOwner),
    ...game.users.map(({ character }) => character),
    ...(game.user.isGM ? [] : game.actors),
    ...onScene,
  ]).filter(({ uuid }) => uuid !== patient.uuid);
  // A player's own character comes before a familiar or a hireling, even as the patient.
  const { character } = game.user;
  const own = !!character && inUse(character) === patient && !selected().some((actor) => actor !== patient);
  return usable(own ? [patient, ...others] : [...others, patient]);
}

/** The only other selected token, or else the only possible healer. Null if there is a choice to make. */
export function obviousHealer(patient: Actor.Implementation): Actor.Implementation | null {
  const chosen = selected().filter(({ uuid }) => uuid !== patient.uuid);
  const [only, ...more] = chosen.length ? chosen : healersFor(patient);
  return only && !more.length ? only : null;
}

export const healerOptions = (healers: Actor.Implementation[]): Option[] =>
  healers.map((healer) => ({ id: healer.uuid ?? "", label: knownName(healer) }));
