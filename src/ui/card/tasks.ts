// A hit's tasks: its rolls, decisions and missing numbers, open or answered.
import { t, words } from "../../foundry/text.js";
import { pendingCheck } from "../../play/actions/index.js";
import { luckLeft } from "../../play/actors/checks.js";
import { resistancesLeft } from "../../play/actors/resistances.js";
import type { Check, Choice } from "../../rules/hits/outcome.js";
import { unlessRefused } from "../../rules/refusal.js";
import { type LineView, viewLine, viewMark } from "../line-view.js";
import type { NameView } from "../name-view.js";
import { button, type ButtonView } from "./actions.js";
import { type HitContext, type PartyView, tokensBehind, userName } from "./context.js";

/** For the partial `house-damage.task`. */
export interface TaskView {
  state: "open" | "made" | "failed" | "decided";
  /** Who must do it. */
  who?: NameView;
  title: LineView;
  detail?: LineView | null;
  /** The result, or what it waits for when this user has no button. */
  status: string;
  buttons: ButtonView[];
}

export const linesOf = (tasks: TaskView[]): LineView[] =>
  tasks.flatMap(({ title, detail }) => [title, detail ?? []].flat());

export const plain = (text: string): LineView => ({ text, mark: null, gmOnly: false });

/** A preview has no map, and shows all that the chart offers. */
const hasSomeoneBehind = (context: HitContext): boolean => !context.message || tokensBehind(context).length > 0;

/** Legendary Resistance for a failed save, for as long as the creature has a use left. */
function resistButton(context: HitContext, { actor }: PartyView, key: string): ButtonView[] {
  const left = actor && context.gm ? resistancesLeft(actor) : 0;
  return left
    ? button(context, "resist", { key, label: t("card.usesLeft", { action: t("card.action.resist"), left }) })
    : [];
}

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
    const how = answer.resisted
      ? "resisted"
      : answer.overruled
        ? "overruled"
        : answer.total === null
          ? "ruled"
          : "rolled";
    const status = t(`card.check.${how}`, { result: t(`card.check.${state}`), total: answer.total ?? "" });
    const buttons = answer.success || kind === "luck" ? [] : resistButton(context, roller, key);
    return { state, ...(who === "attacker" && { who: roller }), title, detail, status, buttons };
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
  const possible = options.filter(({ id }) => key !== "through" || id !== "second" || hasSomeoneBehind(context));
  const buttons = possible.flatMap(({ id, label }) =>
    button(context, "choose", { key, option: id, label: words(label) }),
  );
  // A hit that does not count is undone, and so can be brought back like any other.
  if (key === "unready" || key === "fallen")
    buttons.push(...button(context, "undo", { label: t("choice.unready.refuse") }));
  const waiting = who === "gm" ? t("card.forGm") : t("card.choice.open", { name: context[who].name });
  return { state: "open", title, detail: buttons.length ? null : plain(waiting), status: "", buttons };
}

/** The buttons of the open choices that nothing waits for. */
export const offerButtons = (context: HitContext): ButtonView[] =>
  context.outcome.choices.flatMap((choice) =>
    choice.optional && !choice.answer ? choiceView(context, choice).buttons : [],
  );

function openTask(text: string, buttons: ButtonView[], otherwise = t("card.forGm")): TaskView {
  return { state: "open", title: plain(text), detail: buttons.length ? null : plain(otherwise), status: "", buttons };
}

/** Answered tasks come first. */
export function taskViews(context: HitContext): TaskView[] {
  const { hit, outcome } = context;
  if (outcome.withheld === "undone") return [];
  const tasks = [
    ...outcome.missing.map(({ key, prompt }) => openTask(words(prompt), button(context, "value", { key }))),
    ...outcome.checks.map((check) => checkView(context, check)),
    ...outcome.choices
      .filter(({ optional, answer }) => !optional || answer)
      .map((choice) => choiceView(context, choice)),
  ];
  if (!hit.target && outcome.result === "open") {
    tasks.unshift(openTask(t("card.whoWasHit"), button(context, "target", { label: t("card.action.pickTarget") })));
  }
  if (outcome.secondAttack && hasSomeoneBehind(context)) {
    const waiting = t("card.choice.open", { name: context.attacker.name });
    tasks.push(openTask(t("card.secondAttack"), button(context, "secondAttack"), waiting));
  }
  return [...tasks.filter(({ state }) => state !== "open"), ...tasks.filter(({ state }) => state === "open")];
}
