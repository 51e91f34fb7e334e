// What a correction will change, for one that its patient's history no longer reaches. Nothing is written here.
import { findActor } from "../../foundry/documents.js";
import { landHit, reaches, type ResolvedHit } from "../../rules/history/hit-plan.js";
import { differences } from "../../rules/history/news.js";
import { findRequest } from "../../rules/hits/adjustments.js";
import type { Amendment, Change } from "../../rules/hits/amendment.js";
import { cardFor } from "../../rules/hits/card.js";
import type { Outcome } from "../../rules/hits/outcome.js";
import { resolveHit } from "../../rules/hits/resolve.js";
import type { Line } from "../../rules/lines.js";
import { openHistory } from "../actors/history.js";
import { changeHit } from "../apply/change-hit.js";
import { actorsOf, concerns, partiesOf, planFor, receiptOn } from "../apply/hit.js";
import { rollMissingDiceOf } from "../apply/new-card.js";
import { planSceneEffects } from "../apply/scene-effects.js";
import { undoOf } from "../apply/undo-row.js";
import { findCard, findHit } from "../chat/cards.js";
import { findRow } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { readClock } from "../world/clock.js";

type Message = ChatMessage.Implementation;

export interface Preview {
  patients: { actor: Actor.Implementation; lines: Line[] }[];
  /** The dice that were rolled for it. They go with the request, so that what was shown is what happens. */
  rolled?: RequestOf<"amend">["rolled"];
}

/** An answer to what a card asks is no correction. */
const isAnswer = (change: Change, { result, choices }: Outcome): boolean =>
  result === "open" || (change.kind === "choose" && choices.some(({ key, answer }) => key === change.key && !answer));

/** Null for an amendment that needs no preview. It then rolls no die. */
export function previewAmendment({ id: messageId }: Message, hitId: string, amendment: Amendment): Preview | null {
  const [id, time] = [messageId ?? "", readClock()];
  const { card: whole } = findCard(id);
  const hit = findHit(whole, hitId);
  const card = cardFor(whole, hit);
  const before: ResolvedHit = { card, hit, outcome: resolveHit(card, hit, null) };
  const change =
    amendment.kind === "verdict" ? amendment.granted && findRequest(hit, amendment.request).change : amendment;
  const { revision } = hit;
  if (!change || isAnswer(change, before.outcome)) return null;
  if (!changeHit(before, change, { by: game.user.id, byPlayer: amendment.kind === "verdict" })) return null;

  const opened = actorsOf(before).flatMap((actor) => {
    const known = receiptOn(actor, hit);
    return known || actor.uuid === hit.target?.actor ? { actor, known, history: openHistory(actor, time).history } : [];
  });
  if (opened.every(({ history, known }) => reaches(history, hit, known, card.time?.stamp))) return null;

  const after = { ...rollMissingDiceOf(card, hit), id, card, time };
  const patients = opened.flatMap(({ actor, known, history }) => {
    if (!concerns(after, actor.uuid, known)) return [];
    const plan = planFor(actor, history, after, known);
    const { writes } = planSceneEffects(actor, plan, partiesOf(after, actor.uuid), history);
    const scene = [...new Set(writes.map(({ kind }) => kind))].map((kind) => ({ key: `difference.scene.${kind}` }));
    return { actor, lines: [...differences(history.draft, landHit(history, plan).history.draft), ...scene] };
  });
  return { patients, rolled: { revision, draws: hit.draws } };
}

/** The same for the Undo beside a row of a notice. */
export function previewUndo({ id }: Message, index: number): Preview | null {
  const row = findRow(id ?? "", index);
  const actor = findActor(row.ref.actor);
  if (!actor) return null;
  const { history } = openHistory(actor, readClock());
  const edit = undoOf(history, row);
  if (!edit.start) return null;
  const corrected = history.copy();
  corrected.correct(edit);
  return { patients: [{ actor, lines: differences(history.draft, corrected.draft) }] };
}
