// A hit's tasks: its rolls, decisions and missing numbers, open or answered.
import { t, words } from "../../foundry/text.js";
import { pendingCheck } from "../../play/actions/index.js";
import { luckLeft } from "../../play/actors/checks.js";
import type { Check, Choice } from "../../rules/hits/outcome.js";
import { unlessRefused } from "../../rules/refusal.js";
import { type LineView, viewLine, viewMark } from "../line-view.js";
import type { NameView } from "../name-view.js";
import { button, type ButtonView } from "./actions.js";
import { type HitContext, userName } from "./context.js";

/** For the partial `house-damage.task`. */
export interface TaskView {
  state: "open" | "made" | "failed" | "decided";
  /** Who must do it. */
  who?: NameView;
  title: LineView;
  detail?: LineView | null;
  /** The detail as a tooltip, while it is folded away. */
  hint?: string;
  /** The result, or what it waits for when this user has no button. */
  status: string;
  buttons: ButtonView[];
}

export const linesOf = (tasks: TaskView[]): LineView[] =>
  tasks.flatMap(({ title, detail }) => [title, detail ?? []].flat());

export const plain = (text: string): LineView => ({ text, mark: null, gmOnly: false });

export function checkView(
  context: HitContext,
  { key, who, kind, dc, bonus, stake, provenance, answer }: Check,
): TaskView {
  const roller = context[who];
  const signed = bonus ? ` ${bonus > 0 ? "+" : "−"}${Math.abs(bonus)}` : "";
  const { actor } = roller;
  const luck = kind === "luck" && !answer && actor?.isOwner ? unlessRefused(() => luckLeft(actor)) : null;
  const name = luck === null ? t(`card.check.${kind}`, { dc, bonus: signed }) : t("card.check.luckNeeded", { luck });
  const title = { ...plain(name), mark: viewMark(provenance) };
  const detail = viewLine(stake, { gm: context.gm, owner: context.target.mine });
  if (answer) {
    const state = answer.success ? "made" : "failed";
    const how = answer.overruled ? "overruled" : answer.total === null ? "ruled" : "rolled";
    const status = t(`card.check.${how}`, { result: t(`card.check.${state}`), total: answer.total ?? "" });
    return { state, ...(who === "attacker" && { who: roller }), title, detail, status, buttons: [] };
  }
  const waiting = !!context.message?.id && pendingCheck(context.message.id, context.hit.id, key);
  const gone = roller.gone && t(`card.gone.${who}`);
  const buttons = waiting ? [] : button(context, "roll", { key, ...(gone && { label: gone }) });
  const status = buttons.length ? "" : gone || t(waiting ? "card.check.waiting" : "card.check.open");
  return { state: "open", who: roller, title, detail, status, buttons };
}

export function choiceView(context: HitContext, { key, who, prompt, options, answer }: Choice): TaskView {
  const title = plain(words(prompt));
  if (answer) {
    const option = options.find(({ id }) => id === answer.option)?.label ?? "";
    const detail = plain(t("card.choice.made", { option, user: userName(answer.by) }));
    return { state: "decided", title, detail, status: "", buttons: [] };
  }
  const buttons = options.flatMap(({ id, label }) =>
    button(context, "choose", { key, option: id, label: words(label) }),
  );
  const waiting = who === "gm" ? t("card.forGm") : t("card.choice.open", { name: context[who].name });
  return { state: "open", title, detail: buttons.length ? null : plain(waiting), status: "", buttons };
}

function openTask(text: string, buttons: ButtonView[], otherwise = t("card.forGm")): TaskView {
  return { state: "open", title: plain(text), detail: buttons.length ? null : plain(otherwise), status: "", buttons };
}

/** Answered tasks come first, and show what was at stake only when `unfolded`. */
export function taskViews(context: HitContext, unfolded: boolean): TaskView[] {
  const { hit, outcome } = context;
  if (outcome.withheld === "undone") return [];
  const tasks = [
    ...outcome.missing.map(({ key, prompt }) => openTask(words(prompt), button(context, "value", { key }))),
    ...outcome.checks.map((check) => checkView(context, check)),
    ...outcome.choices.map((choice) => choiceView(context, choice)),
  ];
  if (!hit.target && outcome.result === "open") {
    tasks.unshift(openTask(t("card.whoWasHit"), button(context, "target", { label: t("card.action.pickTarget") })));
  }
  if (outcome.secondAttack) {
    const waiting = t("card.choice.open", { name: context.attacker.name });
    tasks.push(openTask(t("card.secondAttack"), button(context, "secondAttack"), waiting));
  }
  const answered = tasks.filter(({ state }) => state !== "open");
  return [
    ...answered.map((task) => (unfolded || !task.status ? task : { ...task, detail: null, hint: task.detail?.text })),
    ...tasks.filter(({ state }) => state === "open"),
  ];
}
