// What a creature is called, for everyone and for this user.
import { actorAt, findToken, refOf } from "../../foundry/documents.js";
import { getSetting } from "../../foundry/settings.js";
import { words } from "../../foundry/text.js";
import type { Ref } from "../../rules/hits/attack.js";
import { deriveId } from "../../rules/ids.js";
import type { Word } from "../../rules/lines.js";

type Token = TokenDocument.Implementation;

/** The nameplate modes that show a token's name to everyone: on hover, and always. */
const PUBLIC_NAMEPLATES: unknown[] = [30, 50];

const byNameplate = (): boolean => getSetting("namesByNameplate");

function isNamed(token: Token): boolean {
  if (token.hidden) return false;
  return !byNameplate() || PUBLIC_NAMEPLATES.includes(token.displayName) || !!token.actor?.hasPlayerOwner;
}

/** The token's name if everyone may know it, and otherwise empty. It is never the actor's own name. */
export function publicName(ref: Ref): string {
  const [token, actor] = [findToken(ref.token), actorAt(ref)];
  if (token) return isNamed(token) ? token.name : "";
  if (!actor) return "";
  if (actor.hasPlayerOwner) return actor.prototypeToken.name || actor.name;
  // An NPC that acts from its sheet in the sidebar goes by what its tokens on the players' scene have in common.
  const tokens = game.scenes.active?.tokens.filter((each) => each.actorId === actor.id && isNamed(each)) ?? [];
  const names = tokens.map(({ name }) => name);
  const isShared = (name: string): boolean => names.length > 0 && names.every((each) => each.includes(name));
  return [actor.prototypeToken.name, ...names].find((name) => name && isShared(name)) ?? "";
}

/**
 * An actor as the players see it. Of a linked actor's tokens that is the one on the active scene, or else one in a
 * fight. An NPC's token anywhere else is left out, since it may bear the true name.
 */
export function publicRef(actor: Actor.Implementation): Ref {
  if (actor.token) return refOf(actor.token);
  const fighting = game.combats
    .filter(({ started }) => started)
    .flatMap(({ combatants }) => combatants.contents.flatMap(({ token }) => token ?? []));
  const present = game.scenes.active?.tokens.contents ?? [];
  for (const tokens of [fighting.filter((token) => present.includes(token)), present, fighting]) {
    const own = tokens.filter((token) => token.actorLink && token.actorId === actor.id);
    const token = own.find(({ hidden }) => !hidden) ?? own[0];
    if (token) return refOf(token);
  }
  return actor.hasPlayerOwner ? refOf(actor) : { actor: actor.uuid, token: null };
}

const codes = new Map<string, string>();

function codeOf(token: string): string {
  const code = codes.get(token) ?? deriveId(token).toUpperCase();
  codes.set(token, code);
  return code;
}

/** A few characters made from a token's UUID, the same on every client, which no other token on its scene shares. */
function tagOf(token: string): string {
  const code = codeOf(token);
  const others = findToken(token)?.parent?.tokens.contents.flatMap(({ uuid }) => (uuid === token ? [] : codeOf(uuid)));
  let length = 2;
  while (length < code.length && others?.some((other) => other.startsWith(code.slice(0, length)))) length++;
  return code.slice(0, length);
}

/** What everyone reads for a creature. `name` is its public name, as a card or a notice stored it. */
export function publicWord(ref: Ref, name = publicName(ref)): Word {
  if (name) return name;
  return ref.token && byNameplate()
    ? { key: "creature.tagged", data: { tag: tagOf(ref.token) } }
    : { key: "creature.unnamed" };
}

/** The same in this user's language. */
export const publicLabel = (ref: Ref, name?: string): string => words(publicWord(ref, name));

/** What to call an actor where everyone can read it. */
export const aliasOf = (actor: Actor.Implementation): Word => publicWord(publicRef(actor));

/** What this user reads for a creature: its owners know its name, even while it is hidden. */
export function labelFor(ref: Ref, name?: string): string {
  const actor = actorAt(ref);
  return actor?.isOwner ? (findToken(ref.token)?.name ?? actor.name) : publicLabel(ref, name);
}
