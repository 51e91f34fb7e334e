// A card's record as HTML. Nothing here writes or rolls.
import { fillTemplate } from "../../foundry/templates.js";
import { t } from "../../foundry/text.js";
import type { Card } from "../../rules/hits/card.js";
import type { Party } from "../../rules/hits/outcome.js";
import { legendOf } from "../line-view.js";
import { hitContext, partyView } from "./context.js";
import { hitView } from "./hit-view.js";
import { checkView, choiceView, linesOf } from "./tasks.js";

/**
 * A card as this user sees it on a message. An `inert` one is the GM's view, with its arithmetic unfolded and no
 * buttons. `loadSharedTemplates` must have resolved.
 */
export function cardHtml(card: Card, shown: ChatMessage.Implementation | "inert"): string {
  const message = shown === "inert" ? null : shown;
  const hits = card.hits.map((hit) => hitView(hitContext(message, card, hit)));
  const [first] = card.hits;
  const headless = (hits.length === 1 && hits[0]?.summary && first?.target) || first?.shot.kind === "strain";
  const attacker = card.attacker.actor || card.attacker.name ? partyView(card.attacker, !!message) : null;
  return fillTemplate("card/card", {
    card: message?.id,
    header: headless ? null : { attacker, weapon: card.weapon.name },
    hits,
    legend: legendOf(hits.flatMap(({ legend }) => legend.map((mark) => ({ mark })))),
  });
}

/** One party's open checks and choices, for an owner who cannot see the card. It shows nothing else of the hit. */
export function promptHtml(message: ChatMessage.Implementation, card: Card, hitId: string, who: Party): string {
  const hit = card.hits.find(({ id }) => id === hitId);
  const context = hit && hitContext(message, card, hit);
  const isOpenFor = (asked: { who: string; answer: object | null }): boolean => asked.who === who && !asked.answer;
  const tasks =
    context && context.outcome.withheld !== "undone" && (context.gm || context[who].mine)
      ? [
          ...context.outcome.checks.filter(isOpenFor).map((check) => checkView(context, check)),
          ...context.outcome.choices.filter(isOpenFor).map((choice) => choiceView(context, choice)),
        ]
      : [];
  const legend = legendOf(linesOf(tasks));
  const note = t(tasks.length ? "card.prompt.open" : "card.prompt.done");
  return fillTemplate("card/prompt", { card: message.id, hit: hitId, note, tasks, legend });
}

/** One sentence in a card's frame. */
export const noteHtml = (key: string): string => fillTemplate("card/prompt", { note: t(key) });
