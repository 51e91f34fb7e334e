// One hit, resolved for the user who views it.
import { actorAt, findToken } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { tokensInLine } from "../../play/world/geometry.js";
import type { Ref } from "../../rules/hits/attack.js";
import { type Card, cardFor, type Hit } from "../../rules/hits/card.js";
import type { Outcome, Party } from "../../rules/hits/outcome.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { type NameView, viewName } from "../name-view.js";

/** The attacker or the target of a hit. */
export interface PartyView extends NameView {
  actor: Actor.Implementation | null;
  /** Whether it has been deleted since. */
  gone: boolean;
  /** Whether this user owns it. */
  mine: boolean;
}

export interface HitContext extends Record<Party, PartyView> {
  /** Null for a preview card, which has no buttons. */
  message: ChatMessage.Implementation | null;
  /** The card as it is for this hit. */
  card: Card;
  hit: Hit;
  outcome: Outcome;
  gm: boolean;
}

/** With `live` false, as for a preview, no document is looked up. */
export function partyView(combatant: (Ref & { name: string }) | null, live = true): PartyView {
  const actor = live && combatant ? actorAt(combatant) : null;
  const name =
    live && combatant
      ? viewName(combatant, combatant.name)
      : { name: combatant?.name || t("creature.unnamed"), token: null, hint: null };
  return { ...name, actor, gone: live && !!combatant?.actor && !actor, mine: !!actor?.isOwner };
}

/** Replays a hit. It writes and rolls nothing. Without a message it is seen as a GM would see it. */
export function hitContext(message: HitContext["message"], whole: Card, hit: Hit): HitContext {
  const card = cardFor(whole, hit);
  return {
    message,
    card,
    hit,
    outcome: resolveHit(card, hit, null),
    gm: !message || game.user.isGM,
    attacker: partyView(card.attacker, !!message),
    target: partyView(hit.target, !!message),
  };
}

/** The name of whoever gave an answer. */
export const userName = (id: string): string => game.users.get(id)?.name ?? t("card.someone");

/** The present value of a number that a reaction can change. */
export function currentValue({ hit: { shot, answers } }: HitContext, key: string): number | null {
  const given = answers.values[key];
  if (given) return given.value;
  if (shot.kind === "rollHigh") return key === "ac" ? shot.ac : shot.total;
  return shot.kind === "rollUnder" ? shot.needed : null;
}

/** Those in line behind the victim, the nearest first. A player is not shown hidden ones. */
export function tokensBehind({ card, hit, gm }: HitContext): TokenDocument.Implementation[] {
  const [attacker, victim] = [findToken(card.attacker.token), findToken(hit.target?.token ?? null)];
  return attacker && victim ? tokensInLine(attacker, victim).filter(({ hidden }) => gm || !hidden) : [];
}
