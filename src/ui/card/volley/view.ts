// A volley's card: one line for each shot, which unfolds into its details and corrections.
import { t } from "../../../foundry/text.js";
import { weaponWord } from "../../../rules/hits/attack.js";
import { fellsFigure, hasFallen } from "../../../rules/rep/status.js";
import { legendOf, viewLines } from "../../line-view.js";
import { withNames } from "../../name-view.js";
import { button, type ButtonView } from "../actions.js";
import { hindranceLines, receiptOf } from "../applied-lines.js";
import type { HitContext } from "../context.js";
import { hitView, type HitView } from "../hit-view.js";
import { menuView } from "../menu.js";
import { isOpen } from "../panels.js";
import { linesOf, plain } from "../tasks.js";

interface RowView {
  pair: ReturnType<typeof withNames>;
  said: string;
  /** How the result is set off: a miss, a hit, or a hit that has put someone down. */
  weight: "miss" | "hit" | "down";
  toggle: { label: string; open: boolean } | null;
}

/** Buttons that can wait until their line is unfolded, since they only open a window. */
const FOLDED = ["wounds", "treat", "extra"];

/** The actors who are down after a hit. */
function downAfter(context: HitContext): string[] {
  const { hit, outcome } = context;
  const fells = (party: "attacker" | "target"): boolean => outcome.consequences[party].some(fellsFigure);
  if (outcome.withheld) return [];
  const target = (fells("target") || receiptOf(context)?.down) && !hasFallen(hit.target?.rep.status);
  return [target && hit.target?.actor, fells("attacker") && context.card.attacker.actor].flatMap((uuid) => uuid || []);
}

/** A miss, or a hit on a Rep figure that was down and is no worse. */
const changesNothing = ({ outcome: { result, headline } }: HitContext): boolean =>
  result === "miss" || !!headline?.key.startsWith("rep.already.");

function said({ outcome: { result } }: HitContext, { place, points, headline }: HitView): string {
  if (result === "miss") return t("volley.card.miss");
  if ((result === "hit" || result === "critical") && place && points)
    return t(`volley.card.${result}`, { place, points });
  return headline?.text ?? place ?? t("volley.card.open");
}

export function volleyLine(context: HitContext): HitView & { row: RowView } {
  const { message, card, hit, outcome, gm, attacker, target } = context;
  const view = hitView(context);
  const open = !message || isOpen(message.id, hit.id, "line");
  const names = { attacker: attacker.name, target: view.who.name };
  const row: RowView = {
    pair: withNames("volley.card.pair", { attacker, target: view.who }),
    said: said(context, view),
    weight: downAfter(context).length ? "down" : changesNothing(context) ? "miss" : "hit",
    toggle: message && { label: t("volley.card.unfold", names), open },
  };
  const hindered = viewLines(hindranceLines(card), { gm: true, owner: true });
  // A critical says what it has done even while folded, and a held hit why it waits.
  const gist = [
    ...(view.place && view.headline ? [view.headline] : []),
    ...(open || outcome.withheld === "held" ? hindered : []),
  ];
  const lines = open
    ? [plain(t("volley.card.weapon", { weapon: weaponWord(card.weapon) })), ...gist, ...view.lines]
    : gist;
  // The head of the card says that a whole volley is undone, and redoes it.
  const headSays = !open && card.hits.every(({ answers }) => answers.undone);
  const tasks = view.tasks.filter(({ state }) => open || state === "open");
  const working = open ? viewLines(outcome.working, { gm, owner: target.mine }) : null;
  return {
    ...view,
    row,
    summary: null,
    // A Rep result says by itself that its figure is down.
    state: headSays || (outcome.result === "rep" && !outcome.withheld) ? null : view.state,
    lines,
    tasks,
    adjustments: open ? view.adjustments : null,
    buttons: view.buttons.filter(({ action }) => open || !(FOLDED.includes(action) || (headSays && action === "redo"))),
    panels: [],
    working,
    menu: open && view.panels.some(({ key }) => key === "menu") ? menuView(context) : null,
    legend: legendOf([...lines, ...linesOf(tasks), ...(working ?? [])]),
  };
}

/** What was undone is left out of the count. */
function tallyOf(contexts: HitContext[]): string {
  const standing = contexts.filter(({ outcome }) => outcome.withheld !== "undone");
  if (!standing.length) return t("volley.card.undone");
  const hits = standing.filter(
    ({ outcome }) => outcome.zone ?? (outcome.result === "rep" && outcome.consequences.target.length > 0),
  );
  const down = new Set(standing.flatMap(downAfter));
  return t("volley.card.tally", { count: standing.length, hits: hits.length, down: down.size });
}

/** The head of the card: its count, and the GM's button for all lines. */
export function volleyHead(contexts: HitContext[]): { tally: string; buttons: ButtonView[] } {
  const [first] = contexts;
  const names = ["undoVolley", "redoVolley"] as const;
  const buttons = first ? names.flatMap((name) => button(first, name, { key: first.hit.id })) : [];
  return { tally: tallyOf(contexts), buttons };
}
