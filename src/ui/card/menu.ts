// The reactions and corrections that a hit offers, worked out only when its Adjust panel is open.
import { t, words } from "../../foundry/text.js";
import { viewPatient } from "../../play/actors/patients.js";
import { circumstancesOf } from "../../play/chat/circumstances.js";
import { readClock } from "../../play/world/clock.js";
import { isCritical } from "../../rules/hits/outcome.js";
import { isDefeated } from "../../rules/wounds/draft.js";
import { type ActionName, button, type ButtonView } from "./actions.js";
import { receiptOf } from "./applied-lines.js";
import type { HitContext } from "./context.js";
import { masteryButton } from "./weapon-options.js";

export interface MenuGroup {
  title: string;
  buttons: ButtonView[];
}

/** Whether the hit deals damage of ours, which can be added to or halved. */
export const dealsDamage = ({ outcome, hit }: HitContext): boolean =>
  outcome.damageOwner === "ours" && ["hit", "critical"].includes(outcome.result) && !hit.answers.undone;

/** Whether more can be added to that damage. */
export const takesExtra = (context: HitContext): boolean => dealsDamage(context) && !context.outcome.graze;

const when = (context: HitContext, offered: unknown, ...names: ActionName[]): ButtonView[] =>
  offered ? names.flatMap((name) => button(context, name)) : [];

function reactions(context: HitContext): ButtonView[] {
  const { shot, answers, target } = context.hit;
  const values = shot.kind === "rollHigh" ? ["ac", "total"] : shot.kind === "rollUnder" ? ["needed"] : [];
  const halve = answers.halved ? { label: t("card.action.unhalve") } : { option: "halved" };
  return [
    ...(target && context.outcome.result !== "left" ? values : []).flatMap((key) =>
      button(context, "value", { key, label: t(`card.value.${key}.label`) }),
    ),
    ...(dealsDamage(context) ? button(context, "halve", halve) : []),
    ...when(context, takesExtra(context), "extra"),
    ...when(context, answers.extra?.length, "clearExtra"),
    ...masteryButton(context, { used: true }),
  ];
}

/** Tells a player in advance when every reaction would go to the GM as a request. */
function reactionsTitle({ card, hit, gm }: HitContext): string {
  if (gm) return t("card.menu.reactions");
  const { fresh, deathConfirmed } = circumstancesOf(card, hit, readClock(), null);
  return t(fresh && !deathConfirmed ? "card.menu.reactions" : "card.menu.requests");
}

/** Each save can be ruled the other way, or either way while it is open. */
function overrulings(context: HitContext): MenuGroup[] {
  return context.outcome.checks.map(({ key, who, kind, answer, stake }) => ({
    title: t("card.menu.check", { name: context[who].name, check: t(`card.menu.${kind}`), stake: words(stake) }),
    buttons: [
      ...(answer?.success ? [] : button(context, "overrule", { key, option: "made", label: t("card.action.made") })),
      ...(answer?.resisted ? button(context, "unresist", { key }) : []),
      ...(answer?.success === false || answer?.resisted
        ? []
        : button(context, "overrule", { key, label: t("card.action.failed") })),
    ],
  }));
}

/** Buttons that change a decision that was already made. */
function changedChoices(context: HitContext): MenuGroup[] {
  return context.outcome.choices.map(({ key, prompt, options, answer }) => ({
    title: words(prompt),
    buttons: options
      .filter(({ id }) => answer && id !== answer.option)
      .flatMap(({ id, label }) => button(context, "choose", { key, option: id, label: words(label) })),
  }));
}

function isTargetDefeated({ target: { actor } }: HitContext): boolean {
  const patient = actor && viewPatient(actor);
  return !!patient && isDefeated(patient);
}

function corrections(context: HitContext): ButtonView[] {
  const { outcome, hit, message } = context;
  const { undone } = hit.answers;
  const critical = isCritical(outcome);
  const hasPlaces = hit.target?.body.zones.some(({ role }, index) => index > 0 || role !== "mass");
  return [
    ...when(context, outcome.zone && hasPlaces && !undone, "rerollLocation", "pickLocation"),
    ...when(context, outcome.result === "critical" && hit.draws.row && !undone, "rerollRow", "pickRow"),
    ...when(context, outcome.zone && !undone, critical ? "makeOrdinary" : "makeCritical"),
    ...when(context, hit.shot.kind !== "strain" && !undone, "target"),
    ...when(context, outcome.zone && !undone, "body"),
    ...when(context, !undone && outcome.checks.some(({ answer, kind }) => !answer && kind !== "luck"), "rollAll"),
    ...when(context, context.gm && receiptOf(context)?.down && isTargetDefeated(context), "rally"),
    ...when(context, message?.whisper.length, "reveal"),
    ...(undone ? [] : button(context, "undo", outcome.result === "miss" ? { label: t("card.action.undoMiss") } : {})),
  ];
}

export function menuView(context: HitContext): MenuGroup[] {
  const live = !context.hit.answers.undone;
  return [
    { title: reactionsTitle(context), buttons: live ? reactions(context) : [] },
    ...(live && context.gm ? [...overrulings(context), ...changedChoices(context)] : []),
    { title: t("card.menu.corrections"), buttons: corrections(context) },
  ].filter(({ buttons }) => buttons.length);
}
