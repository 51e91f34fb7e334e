// Handles the GM's changes to a patient, and an owner's ending of a melee.
import { UNREADABLE } from "../../foundry/records.js";
import { Refusal } from "../../rules/refusal.js";
import { refund } from "../../rules/wounds/bleeding.js";
import { releaseJump } from "../../rules/wounds/catch-up.js";
import { addCause, endCauses, isDefeated, tell, woundsOf } from "../../rules/wounds/draft.js";
import { healHarms, wake } from "../../rules/wounds/recovery.js";
import { suspendedHarms } from "../actors/harm-store.js";
import { commit, openTransaction } from "../apply/actor.js";
import { saveAndApply } from "../apply/card.js";
import { orderInitiative } from "../apply/initiative.js";
import { endMelees } from "../apply/melee.js";
import { revise, rollMissingDice } from "../apply/new-card.js";
import type { ActorTransaction } from "../apply/transaction.js";
import { cardsInLog } from "../chat/cards.js";
import { postNotice, readNotice, rowsFor, saveNotice } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { owns, type RequestContext, requireActor, requireGm } from "./context.js";
import { restorePatient, undoSideEffects } from "./undo-treatment.js";

/** Commits a GM's change to a patient, unless a request with this id has been carried out already. */
async function changePatient(
  uuid: string,
  context: RequestContext,
  change: (transaction: ActorTransaction) => void,
  id = context.id,
): Promise<void> {
  requireGm(context);
  const transaction = await openTransaction(requireActor(uuid), context.time);
  if (transaction.stored.seen.includes(id)) return;
  change(transaction);
  transaction.stored.seen.push(id);
  await commit(transaction);
  await postNotice(rowsFor(transaction.actor, transaction.draft));
  await orderInitiative();
}

export function onPutHarm({ actor: uuid, harm, isNew }: RequestOf<"putHarm">, context: RequestContext): Promise<void> {
  return changePatient(uuid, context, ({ actor, draft, writes }) => {
    if (!/^[a-zA-Z0-9]{16}$/.test(harm.id) || (isNew && actor.effects.has(harm.id)))
      throw new Refusal("refused.malformed");
    if (suspendedHarms(actor).some(({ id }) => id === harm.id)) writes.push({ kind: "harms", put: [harm], remove: [] });
    else if (isNew || draft.harms.some(({ id }) => id === harm.id))
      draft.harms = [...draft.harms.filter(({ id }) => id !== harm.id), harm];
    else throw new Refusal("refused.noSuchHarm");
  });
}

export function onHeal({ actor: uuid, harm }: RequestOf<"heal">, context: RequestContext): Promise<void> {
  return changePatient(uuid, context, ({ actor, draft, writes }) => {
    const meant = ({ id }: { id: string }): boolean => harm === null || id === harm;
    const remove = suspendedHarms(actor)
      .filter(meant)
      .map(({ id }) => id);
    if (harm !== null && !remove.length && !draft.harms.some(meant)) throw new Refusal("refused.noSuchHarm");
    if (remove.length) writes.push({ kind: "harms", put: [], remove });
    healHarms(draft, meant);
    if (harm !== null) return;
    Object.assign(draft.ledger, { blood: 0, under: 0, tallies: [] });
    endCauses(draft, ({ waiting }) => waiting);
    wake(draft);
  });
}

export function onEditLedger({ actor, changes }: RequestOf<"editLedger">, context: RequestContext): Promise<void> {
  return changePatient(actor, context, ({ draft: { ledger } }) => {
    ledger.blood = changes.blood ?? ledger.blood;
    ledger.luckSpent = changes.luckSpent ?? ledger.luckSpent;
    ledger.tallies = (changes.tallies ?? ledger.tallies).filter(({ points }) => points > 0);
  });
}

export function onDecide({ actor, decision }: RequestOf<"decide">, context: RequestContext): Promise<void> {
  return changePatient(actor, context, ({ draft }) => {
    const { ledger } = draft;
    const death = ledger.causes.find(({ waiting }) => waiting);
    if (decision === "run" || decision === "treated") {
      if (!ledger.held) throw new Refusal("refused.notAsked");
      return releaseJump(draft, decision === "treated");
    }
    if (!death) throw new Refusal("refused.notAsked");
    endCauses(draft, ({ waiting }) => waiting);
    tell(draft, decision === "kill" ? "killed" : "spared");
    if (decision === "kill") return void addCause(draft, { condition: "dead", reason: death.reason, hit: death.hit });
    for (const wound of woundsOf(draft)) wound.clocks = wound.clocks.filter(({ at }) => at > ledger.age);
    ledger.under = 0;
  });
}

/** Puts a defeated NPC back on 1 hit point, and has it roll the saves that were skipped because it was down. */
export async function onRally({ actor }: RequestOf<"rally">, context: RequestContext): Promise<void> {
  await changePatient(actor, context, ({ draft }) => {
    if (!isDefeated(draft) || !draft.vitals.hp) throw new Refusal("refused.notDefeated");
    draft.vitals.hp.value = 1;
  });
  for (const { id, card } of cardsInLog()) {
    const landed = card.hits.flatMap((hit) =>
      hit.receipts.flatMap((receipt) => (receipt.actor === actor ? { hit, ...receipt } : [])),
    );
    const moot = landed.filter(({ down }) => down);
    // The hit point granted by a rally is not refunded on undo.
    const felling = moot.findLast(({ toll }) => toll.hp > 0);
    if (felling) felling.toll.hp--;
    for (const { hit } of moot) revise(hit);
    if (moot.length) await saveAndApply(id, rollMissingDice(card), context.time);
    // Cards older than the blow that felled it belong to an earlier defeat.
    if (felling) return;
  }
}

export async function onEndMelee({ actor }: RequestOf<"endMelee">, { user, time }: RequestContext): Promise<void> {
  if (!owns(user, requireActor(actor))) throw new Refusal("refused.notYours");
  await endMelees([actor], time);
}

/** Takes back one row of a notice: what was bled, or a treatment. */
export async function onUndoTick(
  { notice: id, row: index }: RequestOf<"undoTick">,
  context: RequestContext,
): Promise<void> {
  requireGm(context);
  const message = game.messages.get(id);
  const notice = message && readNotice(message);
  const row = notice && notice !== UNREADABLE && notice.rows[index];
  if (!row) throw new Refusal("refused.cardGone");
  if (row.undone) return;
  const { ref, tolls, treated } = row;
  const giveBack = ({ actor, draft }: ActorTransaction): void => {
    if (treated) restorePatient(actor.uuid, draft, treated);
    for (const toll of tolls) refund(draft, toll.id, toll);
  };
  await changePatient(ref.actor ?? "", context, giveBack, `${id}.${index}`);
  if (treated) await undoSideEffects(ref.actor ?? "", treated, context);
  // Giving back may have changed the notice, by withdrawing its question.
  const fresh = readNotice(message);
  if (!fresh || fresh === UNREADABLE) return;
  await saveNotice(id, {
    ...fresh,
    rows: fresh.rows.map((other, place) => (place === index ? { ...other, undone: true } : other)),
  });
}
