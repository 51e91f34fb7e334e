// Handles the GM's changes to a patient, and an owner's ending of a melee.
import { gmIds } from "../../foundry/chat.js";
import { hitEvents } from "../../rules/history/event.js";
import { harmChange } from "../../rules/history/outside.js";
import { Refusal } from "../../rules/refusal.js";
import { isAsked, waitingBlow } from "../../rules/wounds/decisions.js";
import { deathWaits, everyHarm, isDefeated } from "../../rules/wounds/draft.js";
import { ledgerOf } from "../actors/ledger.js";
import { viewPatient } from "../actors/patients.js";
import { woundedActors } from "../actors/wounded-index.js";
import { commit, openTransaction } from "../apply/actor.js";
import { saveAndApply } from "../apply/card.js";
import { orderInitiative } from "../apply/initiative.js";
import { endMelees } from "../apply/melee.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import type { ActorTransaction } from "../apply/transaction.js";
import { changesOf } from "../apply/undo-row.js";
import { cardsInLog } from "../chat/cards.js";
import { type NoticeRow, postNotice, rowsOf } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { onAmend } from "./amend.js";
import { owns, type RequestContext, requireActor, requireGm } from "./context.js";

type Change = (transaction: ActorTransaction) => unknown;

/** Commits a GM's change, unless a request with this id has been carried out already. Returns what to tell of it. */
async function commitChange(uuid: string, context: RequestContext, change: Change, id: string): Promise<NoticeRow[]> {
  requireGm(context);
  const transaction = await openTransaction(requireActor(uuid), context.time);
  const { actor, history, stored, before } = transaction;
  if (stored.seen.includes(id)) return [];
  change(transaction);
  stored.seen.push(id);
  await commit(transaction);
  const changes = changesOf(before.patient, history.draft);
  const healed = history.span && (changes.harms.length || changes.causes.length || changes.blood);
  return rowsOf(actor, history).map((row) => (healed ? { ...row, treated: { id, ...changes, spent: null } } : row));
}

export async function changePatient(
  uuid: string,
  context: RequestContext,
  change: Change,
  id = context.id,
  whisper: string[] = [],
): Promise<void> {
  await postNotice(await commitChange(uuid, context, change, id), whisper);
  await orderInitiative();
}

export function onPutHarm({ actor: uuid, harm, isNew }: RequestOf<"putHarm">, context: RequestContext): Promise<void> {
  return changePatient(uuid, context, ({ actor, draft, history }) => {
    if (!/^[a-zA-Z0-9]{16}$/.test(harm.id) || (isNew && (actor.effects.has(harm.id) || actor.items.has(harm.id))))
      throw new Refusal("refused.malformed");
    const was = everyHarm(draft).find(({ id }) => id === harm.id);
    if (!was && !isNew) throw new Refusal("refused.noSuchHarm");
    history.record({ kind: "putHarm", ...harmChange(was, harm, draft.ledger.age) });
  });
}

export function onHeal({ actor, harm }: RequestOf<"heal">, context: RequestContext): Promise<void> {
  const heal: Change = ({ draft, history }) => {
    if (harm !== null && !everyHarm(draft).some(({ id }) => id === harm)) throw new Refusal("refused.noSuchHarm");
    history.record({ kind: "heal", harm });
  };
  return changePatient(actor, context, heal, context.id, gmIds());
}

export function onEditLedger({ actor, changes }: RequestOf<"editLedger">, context: RequestContext): Promise<void> {
  return changePatient(actor, context, ({ history }) => history.record({ kind: "editLedger", changes }));
}

const decision =
  ({ decision }: Pick<RequestOf<"decide">, "decision">): Change =>
  ({ draft, history }) => {
    if (!isAsked(draft, decision)) throw new Refusal("refused.notAsked");
    history.record({ kind: "decide", decision });
  };

export async function onDecide(request: RequestOf<"decide">, context: RequestContext): Promise<void> {
  requireGm(context);
  const { actor, decision: option } = request;
  const patient = viewPatient(requireActor(actor));
  const hit = patient && !deathWaits(patient) && (option === "kill" || option === "spare") && waitingBlow(patient);
  // A killing blow is answered on its card, as long as that is in the log.
  for (const { id, card } of hit ? cardsInLog() : []) {
    if (hit && card.hits.some((each) => each.id === hit && each.receipts.some((receipt) => receipt.actor === actor)))
      return onAmend({ kind: "amend", card: id, hit, amendment: { kind: "choose", key: "death", option } }, context);
  }
  await changePatient(actor, context, decision(request));
}

/** Answers for everyone whose time is held, in one notice. */
export async function onDecideAll(request: RequestOf<"decideAll">, context: RequestContext): Promise<void> {
  requireGm(context);
  const rows = [];
  try {
    for (const actor of woundedActors()) {
      if (!ledgerOf(actor).held) continue;
      const answer: Change = (transaction) => transaction.draft.ledger.held && decision(request)(transaction);
      rows.push(...(await commitChange(actor.uuid, context, answer, context.id)));
    }
  } finally {
    await postNotice(rows);
  }
  await orderInitiative();
}

/** Puts a defeated NPC back on 1 hit point, and has it roll the saves that were skipped because it was down. */
export async function onRally({ actor }: RequestOf<"rally">, context: RequestContext): Promise<void> {
  const recorded = new Set<string>();
  await changePatient(actor, context, ({ draft, history }) => {
    if (!isDefeated(draft)) throw new Refusal("refused.notDefeated");
    // As a correction, it has the cards of the recorded hits applied again.
    history.correct({ events: (events) => [...events, { kind: "rally", stamp: context.time.stamp }] });
    for (const { hit } of hitEvents(history.events)) recorded.add(hit);
  });
  for (const { id, card } of cardsInLog()) {
    const moot = card.hits.flatMap((hit) =>
      hit.receipts.flatMap((receipt) => (receipt.actor === actor && receipt.down ? { hit, ...receipt } : [])),
    );
    const older = moot.filter(({ hit }) => !recorded.has(hit.id));
    for (const { hit } of older) revise(hit);
    if (older.length) await saveAndApply(id, rollMissingDice(card), context.time);
    // Cards older than the blow that felled it belong to an earlier defeat.
    if (moot.some(({ toll }) => toll.hp > 0)) return;
  }
}

export async function onEndMelee({ actor }: RequestOf<"endMelee">, { user, time }: RequestContext): Promise<void> {
  if (!owns(user, requireActor(actor))) throw new Refusal("refused.notYours");
  await endMelees([actor], time);
}
