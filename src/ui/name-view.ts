// A creature's name as one viewer reads it, for the partial `house-damage.name`.
import { actorAt, findToken } from "../foundry/documents.js";
import { t } from "../foundry/text.js";
import { labelFor, publicLabel } from "../play/actors/names.js";
import type { Ref } from "../rules/hits/attack.js";

export interface NameView {
  name: string;
  /** The UUID of the token that the name leads to. */
  token: string | null;
  /** For the owner of a creature whose name is hidden: the label that other users see. */
  hint: string | null;
}

/** `name` is the public name, as a card or a notice stored it. */
export function viewName(ref: Ref, name: string): NameView {
  const token = findToken(ref.token);
  return {
    name: labelFor(ref, name),
    token: token && (game.user.isGM || !token.hidden) ? token.uuid : null,
    hint: !name && actorAt(ref)?.isOwner ? t("creature.othersRead", { name: publicLabel(ref, name) }) : null,
  };
}

/** Splits a localized sentence into text and names, so that the template can render each name as a link. */
export function withNames(key: string, blanks: Record<string, NameView | string>): (NameView | { text: string })[] {
  const marked = Object.fromEntries(Object.keys(blanks).map((name) => [name, `\0${name}\0`]));
  return t(key, marked)
    .split("\0")
    .map((piece, index) => (index % 2 ? (blanks[piece] ?? "") : piece))
    .map((piece) => (typeof piece === "string" ? { text: piece } : piece));
}
