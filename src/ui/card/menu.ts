// The reactions and corrections that a hit offers, worked out only when its Adjust panel is open.
import { t, words } from "../../foundry/text.js";
import { viewPatient } from "../../play/actors/patients.js";
import { isDefeated } from "../../rules/wounds/draft.js";
import { type ActionName, button, type ButtonView } from "./actions.js";
import { receiptOf } from "./aftermath.js";
import type { HitContext } from "./context.js";

export interface MenuGroup {
  title: string;
  buttons: ButtonView[];
}

/** Whether the hit deals damage of ours, which can be added to or halved. */
export const dealsDamage = ({ outcome, hit }: HitContext): boolean =>
  outcome.damageOwner === "ours" && ["hit", "critical"].includes(outcome.result) && !hit.answers.undone;

const when = (on: HitContext, offered: unknown, ...names: ActionName[]): ButtonView[] =>
  offered ? names.flatMap((name) => button(on, name)) : [];

function reactions(on: HitContext): ButtonView[] {
  const { shot, answers, target } = on.hit;
  const values = shot.kind === "rollHigh" ? ["ac", "total"] : shot.kind === "rollUnder" ? ["needed"] : [];
  const halve = answers.halved ? { label: t("card.action.unhalve") } : { option: "halved" };
  return [
    ...(target && on.outcome.result !== "left" ? values : []).flatMap((key) =>
      button(on, "value", { key, label: t(`card.value.${key}.label`) }),
    ),
    ...(dealsDamage(on) ? button(on, "halve", halve) : []),
    ...when(on, dealsDamage(on), "extra"),
    ...when(on, answers.extra?.length, "clearExtra"),
  ];
}

/** Each save can be ruled the other way, or either way while it is open. */
function overrulings(on: HitContext): MenuGroup[] {
  return on.outcome.checks.map(({ key, who, kind, answer, stake }) => ({
    title: t("card.menu.check", { name: on[who].name, check: t(`card.menu.${kind}`), stake: words(stake) }),
    buttons: [
      ...(answer?.success ? [] : button(on, "overrule", { key, option: "made", label: t("card.action.made") })),
      ...(answer?.success === false ? [] : button(on, "overrule", { key, label: t("card.action.failed") })),
    ],
  }));
}

/** A decision that has been made can be made the other way. */
function secondThoughts(on: HitContext): MenuGroup[] {
  return on.outcome.choices.map(({ key, prompt, options, answer }) => ({
    title: words(prompt),
    buttons: options
      .filter(({ id }) => answer && id !== answer.option)
      .flatMap(({ id, label }) => button(on, "choose", { key, option: id, label: words(label) })),
  }));
}

function liesDefeated({ target: { actor } }: HitContext): boolean {
  const patient = actor && viewPatient(actor);
  return !!patient && isDefeated(patient);
}

function corrections(on: HitContext): ButtonView[] {
  const { outcome, hit, message } = on;
  const { undone } = hit.answers;
  return [
    ...when(on, outcome.zone && !undone, "rerollLocation", "pickLocation"),
    ...when(on, outcome.result === "critical" && hit.draws.row && !undone, "rerollRow", "pickRow"),
    ...when(on, hit.shot.kind !== "strain" && !undone, "target"),
    ...when(on, outcome.zone && !undone, "body"),
    ...when(on, !undone && outcome.checks.some(({ answer, kind }) => !answer && kind !== "luck"), "rollAll"),
    ...when(on, on.gm && receiptOf(on)?.down && liesDefeated(on), "rally"),
    ...when(on, message?.whisper.length, "reveal"),
    ...when(on, !undone, "undo"),
  ];
}

export function menuView(on: HitContext): MenuGroup[] {
  const live = !on.hit.answers.undone;
  return [
    { title: t("card.menu.reactions"), buttons: live ? reactions(on) : [] },
    ...(live && on.gm ? [...overrulings(on), ...secondThoughts(on)] : []),
    { title: t("card.menu.corrections"), buttons: corrections(on) },
  ].filter(({ buttons }) => buttons.length);
}
