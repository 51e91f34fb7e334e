// The view model of one hit, for the partial `house-damage.hit`.
import { t, words } from "../../foundry/text.js";
import { bodyFigure, type FigureView } from "../figure.js";
import { legendOf, type LineView, type MarkView, viewLine, viewLines } from "../line-view.js";
import { type NameView, withNames } from "../name-view.js";
import { button, type ButtonView } from "./actions.js";
import { rawPoints, reactionLines, receiptOf, storyLines } from "./aftermath.js";
import type { HitContext } from "./context.js";
import { dealsDamage, type MenuGroup, menuView } from "./menu.js";
import { isOpen } from "./panels.js";
import { linesOf, type TaskView, taskViews } from "./tasks.js";

export interface HitView {
  id: string;
  /** The UUIDs of both sides, by which the card is found when one is deleted. */
  about: string;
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
  reactions: LineView[];
  tasks: TaskView[];
  buttons: ButtonView[];
  /** The toggles of the folded panels; the panels themselves are null while shut. */
  panels: { key: string; label: string; icon: string; open: boolean }[];
  working: LineView[] | null;
  menu: MenuGroup[] | null;
  legend: MarkView[];
}

/** A share of hit points is its owners' to know: the points would give the maximum away. */
function pointsOf(on: HitContext): string | null {
  const { outcome, gm, target } = on;
  if (outcome.damageOwner !== "ours" || !["hit", "critical"].includes(outcome.result)) return null;
  if (outcome.share && !gm && !target.mine) return "?";
  const taken = receiptOf(on)?.points;
  if (taken !== undefined || !outcome.share) return String(taken ?? rawPoints(on));
  return `${outcome.share}%${rawPoints(on) ? `+${rawPoints(on)}` : ""}`;
}

function faceButtons(on: HitContext): ButtonView[] {
  const { outcome, hit, gm, attacker } = on;
  if (hit.answers.undone) return button(on, "redo");
  const harms = outcome.withheld ? [] : outcome.consequences.target;
  const wounded = harms.some((done) => done.kind === "harm" && done.harm.kind === "wound");
  return [
    ...button(on, "refight"),
    ...button(on, "endMelee"),
    ...(dealsDamage(on) && attacker.mine && !gm ? button(on, "extra", { label: t("card.action.addDamage") }) : []),
    ...(wounded || harms.some(({ kind }) => kind === "tally" || kind === "reopen") ? button(on, "wounds") : []),
    ...(wounded || harms.some(({ kind }) => kind === "reopen") ? button(on, "treat") : []),
  ];
}

/** The panels that this user can unfold. */
function panelsOf({ message, hit, outcome, gm, attacker, target }: HitContext): { key: string; icon: string }[] {
  if (!message) return [];
  const mayReact = hit.target && !hit.answers.undone && "natural" in hit.shot && (attacker.mine || target.mine);
  const mayHalve = hit.shot.kind === "inflicted" && outcome.result === "critical" && !hit.answers.undone && target.mine;
  return [
    ...(outcome.working.length ? [{ key: "working", icon: "dice" }] : []),
    ...(gm || mayReact || mayHalve ? [{ key: "menu", icon: "sliders" }] : []),
  ];
}

export function hitView(on: HitContext): HitView {
  const { message, card, hit, outcome, gm, attacker, target } = on;
  const { result, withheld, zone } = outcome;
  const reader = { gm, owner: target.mine };
  const open = (panel: string): boolean => isOpen(message?.id, hit.id, panel);
  const who = hit.target ? target : { ...target, name: t("card.noTarget") };
  const state = withheld ?? (receiptOf(on)?.down ? "down" : null);
  const headline = outcome.headline && viewLine(outcome.headline, reader);
  const lines = viewLines(storyLines(on), reader);
  const unfolded = !message || open("working");
  const tasks = taskViews(on, unfolded);
  const working = unfolded ? viewLines(outcome.working, reader) : null;
  const brief = result === "miss" || result === "left";
  const sentence = `card.${card.hits.length > 1 || !hit.target ? "brief" : "alone"}.${result}`;
  return {
    id: hit.id,
    about: [card.attacker.actor, hit.target?.actor].join(" "),
    result,
    summary: brief ? withNames(sentence, { attacker, target: who, weapon: card.weapon.name }) : null,
    badge: t(`card.result.${result}`),
    state: state && t(`card.state.${state}`),
    withheld,
    who,
    place: outcome.place === null ? null : words(outcome.place),
    headline,
    figure: zone && hit.target && !brief ? bodyFigure(hit.target.body, { [zone.id]: { struck: true } }) : null,
    points: pointsOf(on),
    lines,
    reactions: viewLines(reactionLines(on), reader),
    tasks,
    buttons: faceButtons(on),
    panels: panelsOf(on).map((panel) => ({ ...panel, label: t(`card.panel.${panel.key}`), open: open(panel.key) })),
    working,
    menu: open("menu") ? menuView(on) : null,
    legend: legendOf([headline, ...lines, ...linesOf(tasks), ...(working ?? [])]),
  };
}
