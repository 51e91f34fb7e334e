// A creature that changes shape can have several actors and tokens in turn. This says which of them it has now.
//
// Everything that we store names a creature by UUID. Each is read as the UUID of the present body, so that cards,
// notices and the history follow a change of shape without being rewritten.
import * as v from "valibot";
import { flag, text } from "../rules/fields.js";
import { MODULE_ID } from "./module.js";

/** The flag `bodies`. A plain object, since reading a record depends on it. */
const bodiesSchema = v.object({
  /** The actor that it was written for, or a token's scene. A copy is another creature. */
  self: text,
  /** On a form: the creature's own actor. */
  home: v.nullish(text),
  /** On a form: whether it shares that actor's hit points. */
  kept: v.optional(flag),
  /** On that own actor: all its actors, the one in use last. On a token: the tokens and actors that it replaces. */
  list: v.optional(v.array(text), []),
});
export type Bodies = v.InferOutput<typeof bodiesSchema>;

type Body = Actor.Implementation | TokenDocument.Implementation;

/** Null for one that has never changed shape. */
export function bodiesOf(body: Body): Bodies | null {
  const flag: unknown = foundry.utils.getProperty(body.flags, `${MODULE_ID}.bodies`);
  const read = flag ? v.safeParse(bodiesSchema, flag) : null;
  const self = body instanceof Actor ? body.uuid : body.parent?.uuid;
  return read?.success && read.output.self === self ? read.output : null;
}

const worldActor = (uuid: string): Actor.Implementation | undefined => game.actors.get(uuid.replace("Actor.", ""));

/** The creature's own actor, for a form. Any other actor is its own. */
export const homeOf = (actor: Actor.Implementation): Actor.Implementation =>
  worldActor(bodiesOf(actor)?.home ?? "") ?? actor;

/** A creature's actors that still exist, the one in use last. An owner can write the list, so each must name `home` too. */
export function actorsOfCreature(home: Actor.Implementation): Actor.Implementation[] {
  const listed = (bodiesOf(home)?.list ?? []).flatMap((uuid) => worldActor(uuid) ?? []);
  return listed.filter((actor) => homeOf(actor) === home);
}

function findSuccessors(): Map<string, string> {
  const found = new Map<string, string>();
  for (const actor of game.actors.filter((each) => !!bodiesOf(each))) {
    const home = homeOf(actor);
    const { uuid } = actorsOfCreature(home).at(-1) ?? home;
    const deleted = (bodiesOf(actor)?.list ?? []).filter(
      (former) => /^Actor\.\w+$/.test(former) && !worldActor(former),
    );
    for (const former of [actor.uuid, ...deleted]) if (former !== uuid) found.set(former, uuid);
  }
  for (const scene of game.scenes) {
    for (const token of scene.tokens) {
      for (const former of bodiesOf(token)?.list ?? []) {
        const [, sceneId, , tokenId = "", actor] = former.split(".");
        const old = scene.tokens.get(tokenId);
        // The old token is deleted a moment after the new one is made.
        if (sceneId !== scene.id || !token.actor?.isToken || (old && old.actorId !== token.actorId)) continue;
        found.set(former, actor ? token.actor.uuid : token.uuid);
      }
    }
  }
  return found;
}

let known: Map<string, string> | undefined;

/** For a change to the flag, or to a document that has it. */
export function forgetBodies(): void {
  known = undefined;
}

/** For an actor or a token that comes, goes or is linked. */
export function forgetIfReshaped(body: Body): void {
  if (bodiesOf(body)) forgetBodies();
}

export const changesBodies = (changes: object): boolean =>
  foundry.utils.hasProperty(changes, `flags.${MODULE_ID}.bodies`);

/** Each former body's UUID with the present one's. It is a new map whenever that may have changed. */
export const successors = (): ReadonlyMap<string, string> => (known ??= findSuccessors());

/** The UUID that the creature with this one has now. */
export const presentUuid = <Uuid extends string | null | undefined>(uuid: Uuid): Uuid | string =>
  successors().get(uuid ?? "") ?? uuid;

/** A token, its own actor and what that holds; or a world actor, whose items stay with it. */
const UUID = /^(Scene\.\w+\.Token\.\w+(\.Actor\.\w+)?|Actor\.\w+$)/;

/** Has a record that was just read name each creature by its present body. */
export function renameBodies(record: unknown): void {
  if (typeof record !== "object" || record === null || !successors().size) return;
  for (const key of Object.keys(record)) {
    const value: unknown = Reflect.get(record, key);
    const renamed = typeof value === "string" ? value.replace(UUID, presentUuid) : value;
    if (renamed !== value) Reflect.set(record, key, renamed);
    else renameBodies(value);
  }
}

/** Whether an actor is a body that its creature is not using. */
export const isVacant = ({ uuid }: Actor.Implementation): boolean => presentUuid(uuid) !== uuid;
