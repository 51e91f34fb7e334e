// A card's record as HTML. Nothing here writes or rolls.
import { fillTemplate } from "../../foundry/templates.js";
import { t, words } from "../../foundry/text.js";
import type { Prompt } from "../../play/chat/prompts.js";
import { weaponWord } from "../../rules/hits/attack.js";
import { type Card, isVolley } from "../../rules/hits/card.js";
import type { Party } from "../../rules/hits/outcome.js";
import { legendOf, viewLine, viewLines } from "../line-view.js";
import { hindranceLines } from "./applied-lines.js";
import { type HitContext, hitContext, partyView } from "./context.js";
import { hitView, pointsOf } from "./hit-view.js";
import { requestViewById } from "./requests.js";
import { checkView, choiceView, linesOf } from "./tasks.js";
import { volleyHead, volleyLine } from "./volley/view.js";

function volleyHtml(card: Card, message: HitContext["message"]): string {
  const contexts = card.hits.map((hit) => hitContext(message, card, hit));
  const hits = contexts.map(volleyLine);
  return fillTemplate("card/card", {
    card: message?.id,
    volley: volleyHead(contexts),
    hits,
    legend: legendOf(hits.flatMap(({ legend }) => legend.map((mark) => ({ mark })))),
  });
}

/**
 * A card as this user sees it on a message. An `inert` one is the GM's view, with its arithmetic unfolded and no
 * buttons. `loadSharedTemplates` must have resolved.
 */
export function cardHtml(card: Card, shown: ChatMessage.Implementation | "inert"): string {
  const message = shown === "inert" ? null : shown;
  if (isVolley(card)) return volleyHtml(card, message);
  const hits = card.hits.map((hit) => hitView(hitContext(message, card, hit)));
  const [first] = card.hits;
  const headless = (hits.length === 1 && hits[0]?.summary && first?.target) || first?.shot.kind === "strain";
  const attacker = card.attacker.actor || card.attacker.name ? partyView(card.attacker, !!message) : null;
  const hindered = viewLines(hindranceLines(card), { gm: true, owner: true });
  return fillTemplate("card/card", {
    card: message?.id,
    header: headless ? null : { attacker, weapon: words(weaponWord(card.weapon)) },
    hindered,
    hits,
    legend: legendOf([...hindered, ...hits.flatMap(({ legend }) => legend.map((mark) => ({ mark })))]),
  });
}

/** A player's request, with enough of its hit to judge it by where the card is out of sight. */
function requestHtml(context: HitContext, request: string): string {
  const { message, card, hit, outcome, attacker, target } = context;
  const task = requestViewById(context, request);
  if (!task) return noteHtml("card.prompt.done");
  const points = pointsOf(context);
  const result = [
    outcome.withheld ? t(`card.state.${outcome.withheld}`) : outcome.result === "miss" ? t("card.request.miss") : null,
    outcome.place,
    outcome.headline && viewLine(outcome.headline, { gm: context.gm, owner: target.mine })?.text,
    points && t("card.request.points", { points }),
  ];
  return fillTemplate("card/prompt", {
    card: message?.id,
    hit: hit.id,
    header: {
      attacker: card.attacker.actor || card.attacker.name ? attacker : null,
      weapon: words(weaponWord(card.weapon)),
    },
    target,
    note: words(result.flatMap((part) => part || [])),
    tasks: [task],
  });
}

/** A prompt about the card on `message`. Empty for the GM's own copy of an answer to a player. */
export function promptHtml(message: ChatMessage.Implementation, card: Card, prompt: Prompt): string {
  const hit = card.hits.find(({ id }) => id === prompt.hit);
  if (!hit) return noteHtml("card.prompt.done");
  const context = hitContext(message, card, hit);
  if ("who" in prompt) return owedHtml(context, prompt.who);
  return context.gm && prompt.to === "player" ? "" : requestHtml(context, prompt.request);
}

/** One party's open checks and choices, for an owner who cannot see the card. It shows nothing else of the hit. */
function owedHtml(context: HitContext, who: Party): string {
  const isOpenFor = (asked: { who: string; answer: object | null }): boolean => asked.who === who && !asked.answer;
  const tasks =
    context.outcome.withheld !== "undone" && (context.gm || context[who].mine)
      ? [
          ...context.outcome.checks.filter(isOpenFor).map((check) => checkView(context, check)),
          ...context.outcome.choices.filter(isOpenFor).map((choice) => choiceView(context, choice)),
        ]
      : [];
  const legend = legendOf(linesOf(tasks));
  const note = t(tasks.length ? "card.prompt.open" : "card.prompt.done");
  return fillTemplate("card/prompt", { card: context.message?.id, hit: context.hit.id, note, tasks, legend });
}

/** One sentence in a card's frame. */
export const noteHtml = (key: string): string => fillTemplate("card/prompt", { note: t(key) });
