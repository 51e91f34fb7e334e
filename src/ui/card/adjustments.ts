// Who changed a hit, and what players have asked of the GM, in words.
import { t } from "../../foundry/text.js";
import { adjustmentsOf } from "../../rules/hits/adjustments.js";
import { type Change, isReaction } from "../../rules/hits/amendment.js";
import type { Adjustment } from "../../rules/hits/card.js";
import type { Phrase, Word } from "../../rules/lines.js";
import type { LineView } from "../line-view.js";
import { type HitContext, userName } from "./context.js";
import { isOpen } from "./panels.js";
import { plain } from "./tasks.js";
import { typeName } from "./weapon-options.js";

/** How many of the latest adjustments a card shows while the others are folded away. */
const SHOWN = 3;

/** An AC is for the GM and for the owners of the creature that has it. */
export const mayReadAc = ({ gm, target }: HitContext, formerTarget = false): boolean =>
  gm || (target.mine && !formerTarget);

/** Extra damage as its formula, with the name of its feature. */
const extraOf = ({ formula, name }: Extract<Change, { kind: "extra" }>): Word =>
  name ? { key: "card.extra.named", data: { name, formula } } : formula;

const masteryOf = ({ hit: { shot } }: HitContext): Phrase => ({
  key: `card.mastery.${(shot.kind === "rollHigh" && shot.mastery?.kind) || "graze"}.name`,
});

/** A change as something that was done, such as "halved the damage". */
function done(context: HitContext, change: Change, showsAc: boolean): Phrase {
  const says = (key: string, data: Phrase["data"] = {}): Phrase => ({ key: `card.done.${key}`, data });
  switch (change.kind) {
    case "value":
      if (change.key === "ac" && !showsAc) return says("acHidden");
      return isReaction(change.key) ? says(change.key, { value: change.value }) : says("number");
    case "halve":
      return says(change.halved ? "halve" : "unhalve");
    case "extra":
      return says(change.name ? "feature" : "extra", { formula: extraOf(change) });
    case "damageType":
      return says("damageType", { type: typeName(change.type) });
    case "mastery":
      return says(change.used ? "mastery" : "noMastery", { mastery: masteryOf(context) });
    case "critical":
      return says(change.critical ? "critical" : "ordinary");
    case "resist":
      return says(change.resisted ? "resist" : "unresist");
    case "overrule":
      return says(change.success ? "made" : "failed");
    case "location":
      return says(change.id === null ? "rerollLocation" : "pickLocation");
    case "row":
      return says(change.id === null ? "rerollRow" : "pickRow");
    case "undo":
      return says(change.undone ? "undo" : "redo");
    case "clearExtra":
    case "choose":
    case "target":
    case "body":
      return says(change.kind);
  }
}

/** A player's change as something to do, such as "halve the damage". */
export function wanted(context: HitContext, change: Change, showsAc: boolean): Phrase {
  const says = (key: string, data: Phrase["data"] = {}): Phrase => ({ key: `card.wanted.${key}`, data });
  switch (change.kind) {
    case "value":
      if (change.key === "ac" && !showsAc) return says("acHidden");
      return isReaction(change.key) ? says(change.key, { value: change.value }) : says("other");
    case "halve":
      return says(change.halved ? "halve" : "unhalve");
    case "extra":
      return says(change.name ? "feature" : "extra", { formula: extraOf(change) });
    case "clearExtra":
      return says("clearExtra");
    case "damageType":
      return says("damageType", { type: typeName(change.type) });
    case "mastery":
      return says(change.used ? "mastery" : "noMastery", { mastery: masteryOf(context) });
    case "choose": {
      const choice = context.outcome.choices.find(({ key }) => key === change.key);
      const option = choice?.options.find(({ id }) => id === change.option)?.label;
      return option ? says("choose", { option }) : says("other");
    }
    // Only the GM makes these, so nobody asks for them.
    case "critical":
    case "resist":
    case "overrule":
    case "location":
    case "row":
    case "target":
    case "body":
    case "undo":
      return says("other");
  }
}

function sentenceOf(context: HitContext, { by, change, request, formerTarget }: Adjustment): string {
  const [user, showsAc] = [userName(by), mayReadAc(context, formerTarget)];
  if (!request) return t("card.adjustment.made", { user, what: done(context, change, showsAc) });
  const what = request.end === "granted" ? done(context, change, showsAc) : wanted(context, change, showsAc);
  return t(`card.adjustment.${request.end}`, { user, what, gm: userName(request.by) });
}

export interface AdjustmentsView {
  /** The toggle for the earlier ones, if there are any. */
  earlier: { label: string; open: boolean } | null;
  lines: LineView[];
}

/** The list of adjustments, oldest first; null if there are none. */
export function adjustmentsView(context: HitContext): AdjustmentsView | null {
  const { message, hit } = context;
  const sentences = adjustmentsOf(hit).map((adjustment) => sentenceOf(context, adjustment));
  if (!sentences.length) return null;
  const all = [...(hit.forgotten ? [t("card.adjustment.forgotten", { count: hit.forgotten })] : []), ...sentences];
  // A toggle takes a line itself, so it never stands for just one.
  if (!message || all.length <= SHOWN + 1) return { earlier: null, lines: all.map(plain) };
  const open = isOpen(message.id, hit.id, "adjustments");
  const label = t("card.adjustment.earlier", { count: sentences.length + (hit.forgotten ?? 0) - SHOWN });
  return { earlier: { label, open }, lines: (open ? all : all.slice(-SHOWN)).map(plain) };
}
