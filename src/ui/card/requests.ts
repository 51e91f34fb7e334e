// A player's request to the GM as a task, on its card or in a whisper.
import { t } from "../../foundry/text.js";
import type { PlayerRequest } from "../../rules/hits/card.js";
import { button } from "./actions.js";
import { mayReadAc, wanted } from "./adjustments.js";
import { currentValue, type HitContext, userName } from "./context.js";
import { plain, type TaskView } from "./tasks.js";

/** A request that waits, with the GM's two buttons. */
export function requestView(context: HitContext, { id, by, change, why }: PlayerRequest): TaskView {
  const title = t("card.request.asks", { user: userName(by), what: wanted(context, change, mayReadAc(context)) });
  const now = context.gm && change.kind === "value" ? currentValue(context, change.key) : null;
  const detail = [...(now === null ? [] : [t("card.value.now", { now })]), t(`card.request.why.${why}`)].join(" ");
  const buttons = [...button(context, "grant", { key: id }), ...button(context, "refuse", { key: id })];
  return {
    state: "open",
    title: plain(title),
    detail: plain(detail),
    status: context.gm ? "" : t("card.forGm"),
    buttons,
  };
}

/** A request by its id, waiting or ended; null if the card no longer has it. */
export function requestViewById(context: HitContext, id: string): TaskView | null {
  const { requests, adjustments } = context.hit;
  const waiting = requests?.find((request) => request.id === id);
  if (waiting) return requestView(context, waiting);
  const ended = adjustments?.find(({ request }) => request?.id === id);
  if (!ended?.request) return null;
  const { end } = ended.request;
  const what = wanted(context, ended.change, mayReadAc(context, ended.formerTarget));
  return {
    state: end === "granted" ? "made" : end === "refused" ? "failed" : "decided",
    title: plain(t("card.request.asked", { user: userName(ended.by), what })),
    status: t(`card.request.${end}`),
    buttons: [],
  };
}
