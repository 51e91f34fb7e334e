// The view model of one hit, for the partial `house-damage.hit`.
import { t, words } from "../../foundry/text.js";
import { isRecentRound } from "../../play/actions/own-attack/melee.js";
import { totalOf, weaponWord } from "../../rules/hits/attack.js";
import type { Consequence } from "../../rules/hits/consequence.js";
import { rulesOf } from "../../rules/wounds/kinds/index.js";
import { bodyFigure, type FigureView } from "../figure.js";
import { legendOf, type LineView, type MarkView, viewLine, viewLines } from "../line-view.js";
import { type NameView, withNames } from "../name-view.js";
import { button, type ButtonView } from "./actions.js";
import { type AdjustmentsView, adjustmentsView } from "./adjustments.js";
import { noteLines, outcomeLines, rawPoints, receiptOf } from "./applied-lines.js";
import type { HitContext } from "./context.js";
import { followsWeapons, itemsToPickUp } from "./lost-weapons.js";
import { type MenuGroup, menuView, takesExtra } from "./menu.js";
import { isOpen } from "./panels.js";
import { requestView } from "./requests.js";
import { linesOf, offerButtons, type TaskView, taskViews } from "./tasks.js";
import { masteryButton, typeButtons } from "./weapon-options.js";

export interface HitView {
  id: string;
  /** The UUIDs of both sides, by which the card is found when one is deleted. */
  about: string;
  /** Whether it is drawn again when a melee changes. */
  melee: boolean;
  /** Whether it is drawn again when a weapon is picked up or pulled out. */
  weapons: boolean;
  result: string;
  /** A miss, or an attack left to the system, as one sentence. */
  summary: ReturnType<typeof withNames> | null;
  badge: string;
  /** Held, undone, or down. */
  state: string | null;
  withheld: string | null;
  who: NameView;
  place: string | null;
  headline: LineView | null;
  figure: FigureView | null;
  points: string | null;
  lines: LineView[];
  notes: LineView[];
  adjustments: AdjustmentsView | null;
  tasks: TaskView[];
  buttons: ButtonView[];
  /** A row of alternatives for each choice of damage type. */
  types: ButtonView[][];
  /** The toggles of the folded panels; the panels themselves are null while shut. */
  panels: { key: string; label: string; icon: string; open: boolean }[];
  working: LineView[] | null;
  menu: MenuGroup[] | null;
  legend: MarkView[];
}

/** Damage given as a share of hit points is shown only to owners and GMs, since it reveals the maximum. */
export function pointsOf(context: HitContext): string | null {
  const { outcome, gm, target } = context;
  if (outcome.damageOwner !== "ours" || !["hit", "critical"].includes(outcome.result)) return null;
  if (outcome.share && !gm && !target.mine) return "?";
  const taken = receiptOf(context)?.points;
  if (taken !== undefined || !outcome.share) return String(taken ?? rawPoints(context));
  const { shareFloor, shareCap } = outcome;
  if (shareFloor && shareCap !== undefined) {
    const ends = [totalOf(shareFloor), Math.max(shareCap, totalOf(shareFloor))];
    const shown = ends.map((points) => rawPoints(context) + (outcome.halved ? Math.floor(points / 2) : points));
    return [...new Set(shown)].join("–");
  }
  return `${outcome.share}%${rawPoints(context) ? `+${rawPoints(context)}` : ""}`;
}

const weaponButtons = (context: HitContext): ButtonView[] => [
  ...itemsToPickUp(context).flatMap(({ uuid, name }) =>
    button(context, "pickUp", { key: uuid ?? "", label: t("hands.pickUpItem", { weapon: name }) }),
  ),
  ...button(context, "pullOut", { label: t("hands.pullOutItem", { weapon: weaponWord(context.card.weapon) }) }),
];

/** Whether what a hit has done can be treated at all, whether or not it has been since. */
function isTreatable(done: Consequence, gm: boolean): boolean {
  if (done.kind === "condition") return done.seconds !== null;
  if (done.kind !== "harm") return done.kind === "knockOut";
  const treatments = rulesOf(done.harm).treatments?.(done.harm, [done.harm]) ?? [];
  return treatments.some((treatment) => treatment && (gm || !treatment.gmOnly));
}

function mainButtons(context: HitContext): ButtonView[] {
  const { outcome, hit, gm, attacker } = context;
  if (hit.answers.undone) return [...button(context, "redo"), ...weaponButtons(context)];
  const harms = outcome.withheld ? [] : outcome.consequences.target;
  const wounded = harms.some((done) => done.kind === "harm" && done.harm.kind === "wound");
  const reopened = harms.some(({ kind }) => kind === "reopen");
  return [
    ...offerButtons(context),
    ...weaponButtons(context),
    ...button(context, "refight"),
    ...button(context, "endMelee"),
    ...masteryButton(context, { used: false }),
    ...(takesExtra(context) && attacker.mine && !gm
      ? button(context, "extra", { label: t("card.action.addDamage") })
      : []),
    ...(wounded || reopened || harms.some(({ kind }) => kind === "tally") ? button(context, "wounds") : []),
    ...(reopened || (wounded && harms.some((done) => isTreatable(done, gm))) ? button(context, "treat") : []),
  ];
}

/** The panels that this user can unfold. */
function panelsOf(context: HitContext): { key: string; icon: string }[] {
  const { message, hit, outcome, gm, attacker, target } = context;
  if (!message) return [];
  const mayReact = hit.target && !hit.answers.undone && "natural" in hit.shot && (attacker.mine || target.mine);
  const mayHalve = hit.shot.kind === "inflicted" && outcome.result === "critical" && !hit.answers.undone && target.mine;
  // The GM's rulings can leave a player nothing to adjust.
  const hasMenu = gm || ((mayReact || mayHalve) && (!hit.rulings?.length || menuView(context).length > 0));
  return [
    ...(outcome.working.length ? [{ key: "working", icon: "dice" }] : []),
    ...(hasMenu ? [{ key: "menu", icon: "sliders" }] : []),
  ];
}

export function hitView(context: HitContext): HitView {
  const { message, card, hit, outcome, gm, attacker, target } = context;
  const { result, withheld, zone } = outcome;
  const reader = { gm, owner: target.mine };
  const open = (panel: string): boolean => isOpen(message?.id, hit.id, panel);
  const who = hit.target ? target : { ...target, name: t("card.noTarget") };
  const state = withheld ?? (receiptOf(context)?.down ? "down" : null);
  const headline = outcome.headline && viewLine(outcome.headline, reader);
  const lines = viewLines(outcomeLines(context), reader);
  const unfolded = !message || open("working");
  const requests = withheld === "undone" ? [] : (hit.requests ?? []);
  const tasks = [...taskViews(context), ...requests.map((request) => requestView(context, request))];
  const working = unfolded ? viewLines(outcome.working, reader) : null;
  const brief = result === "miss" || result === "left";
  const side = result === "critical" ? (hit.draws.location?.side ?? null) : null;
  const form = card.hits.length > 1 || !hit.target ? "brief" : "alone";
  return {
    id: hit.id,
    about: [card.attacker.actor, hit.target?.actor].join(" "),
    melee: isRecentRound(context),
    weapons: followsWeapons(context),
    result,
    summary: brief
      ? withNames(`card.${form}.${result}`, { attacker, target: who, weapon: words(weaponWord(card.weapon)) })
      : null,
    badge: t(`card.result.${outcome.graze ? "graze" : result}`),
    state: state && t(`card.state.${state}`),
    withheld,
    who,
    place: outcome.place === null ? null : words(outcome.place),
    headline,
    figure:
      zone && hit.target && !brief ? bodyFigure(hit.target.body, { [zone.id]: { struck: true, sides: [side] } }) : null,
    points: pointsOf(context),
    lines,
    notes: viewLines(noteLines(context), reader),
    adjustments: adjustmentsView(context),
    tasks,
    buttons: mainButtons(context),
    types: typeButtons(context),
    panels: panelsOf(context).map((panel) => ({
      ...panel,
      label: t(`card.panel.${panel.key}`),
      open: open(panel.key),
    })),
    working,
    menu: open("menu") ? menuView(context) : null,
    legend: legendOf([headline, ...lines, ...linesOf(tasks), ...(working ?? [])]),
  };
}
