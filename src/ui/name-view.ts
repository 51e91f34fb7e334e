// A creature's name as one viewer reads it, for the partial `house-damage.name`.
import { actorAt, findToken } from "../foundry/documents.js";
import { t } from "../foundry/text.js";
import { labelFor, publicLabel } from "../play/actors/names.js";
import type { Ref } from "../rules/hits/attack.js";

export interface NameView {
  name: string;
  /** The UUID of the token that the name leads to. */
  token: string | null;
  /** For an owner whose creature is unnamed to others: what they read in its place. */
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

/** One of our sentences in pieces, with names and plain text in its blanks. */
export function withNames(key: string, blanks: Record<string, NameView | string>): (NameView | { text: string })[] {
  return t(key)
    .split(/{(\w+)}/)
    .map((piece, index) => (index % 2 ? (blanks[piece] ?? "") : piece))
    .map((piece) => (typeof piece === "string" ? { text: piece } : piece));
}
