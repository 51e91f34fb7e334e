// One hit as it stands for the user who looks at it.
import { actorAt } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import type { Ref } from "../../rules/hits/attack.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import type { Outcome, Party } from "../../rules/hits/outcome.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import { type NameView, viewName } from "../name-view.js";

/** One side of a hit. */
export interface Someone extends NameView {
  actor: Actor.Implementation | null;
  /** Whether it has been deleted since. */
  gone: boolean;
  /** Whether this user owns it. */
  mine: boolean;
}

export interface HitContext extends Record<Party, Someone> {
  /** Null for a card that is only shown, and can do nothing. */
  message: ChatMessage.Implementation | null;
  card: Card;
  hit: Hit;
  outcome: Outcome;
  gm: boolean;
}

/** With `live` off nothing is looked up. */
export function someone(figure: (Ref & { name: string }) | null, live = true): Someone {
  const actor = live && figure ? actorAt(figure) : null;
  const name =
    live && figure
      ? viewName(figure, figure.name)
      : { name: figure?.name || t("creature.unnamed"), token: null, hint: null };
  return { ...name, actor, gone: live && !!figure?.actor && !actor, mine: !!actor?.isOwner };
}

/** Replays a hit. It writes and rolls nothing. Without a message it is seen as a GM would see it. */
export function hitContext(message: HitContext["message"], card: Card, hit: Hit): HitContext {
  return {
    message,
    card,
    hit,
    outcome: resolveHit(card, hit, null),
    gm: !message || game.user.isGM,
    attacker: someone(card.attacker, !!message),
    target: someone(hit.target, !!message),
  };
}

/** The name of whoever gave an answer. */
export const userName = (id: string): string => game.users.get(id)?.name ?? t("card.someone");
