// The writer's side of the GM's rulings about a patient.
import { UNREADABLE } from "../foundry/records.js";
import { Refusal } from "../foundry/text.js";
import { refund } from "../rules/wounds/bleeding.js";
import { releaseJump } from "../rules/wounds/catch-up.js";
import { addCause, endCauses, isDefeated, tell, woundsOf } from "../rules/wounds/course.js";
import { healHarms, wake } from "../rules/wounds/recovery.js";
import { cardsInLog } from "./cards.js";
import { commit, type Visit, visitPatient } from "./commit.js";
import { type Errand, owns, requireActor, requireGm } from "./errand.js";
import { suspendedHarms } from "./harm-effects.js";
import { orderInitiative } from "./initiative.js";
import { endMelees } from "./melee.js";
import { postNotice, readNotice, rowsFor, saveNotice } from "./notices.js";
import type { RequestOf } from "./request.js";
import { revise, storeAndSettle } from "./settle.js";
import { restorePatient, undoSideEffects } from "./undo-treatment.js";

/** Makes a GM's change to a patient, once. */
async function rule(uuid: string, errand: Errand, change: (visit: Visit) => void, id = errand.id): Promise<void> {
  requireGm(errand);
  const visit = await visitPatient(requireActor(uuid), errand.moment);
  if (visit.stored.seen.includes(id)) return;
  change(visit);
  visit.stored.seen.push(id);
  await commit(visit);
  await postNotice(rowsFor(visit.actor, visit.course));
  await orderInitiative();
}

export function onPutHarm({ actor: uuid, harm, isNew }: RequestOf<"putHarm">, errand: Errand): Promise<void> {
  return rule(uuid, errand, ({ actor, course, tasks }) => {
    if (!/^[a-zA-Z0-9]{16}$/.test(harm.id) || (isNew && actor.effects.has(harm.id)))
      throw new Refusal("refused.malformed");
    if (suspendedHarms(actor).some(({ id }) => id === harm.id)) tasks.push({ kind: "harms", put: [harm], remove: [] });
    else if (isNew || course.harms.some(({ id }) => id === harm.id))
      course.harms = [...course.harms.filter(({ id }) => id !== harm.id), harm];
    else throw new Refusal("refused.noSuchHarm");
  });
}

export function onHeal({ actor: uuid, harm }: RequestOf<"heal">, errand: Errand): Promise<void> {
  return rule(uuid, errand, ({ actor, course, tasks }) => {
    const meant = ({ id }: { id: string }): boolean => harm === null || id === harm;
    const remove = suspendedHarms(actor)
      .filter(meant)
      .map(({ id }) => id);
    if (harm !== null && !remove.length && !course.harms.some(meant)) throw new Refusal("refused.noSuchHarm");
    if (remove.length) tasks.push({ kind: "harms", put: [], remove });
    healHarms(course, meant);
    if (harm !== null) return;
    Object.assign(course.ledger, { blood: 0, under: 0, tallies: [] });
    endCauses(course, ({ waiting }) => waiting);
    wake(course);
  });
}

export function onEditLedger({ actor, changes }: RequestOf<"editLedger">, errand: Errand): Promise<void> {
  return rule(actor, errand, ({ course: { ledger } }) => {
    ledger.blood = changes.blood ?? ledger.blood;
    ledger.luckSpent = changes.luckSpent ?? ledger.luckSpent;
    ledger.tallies = (changes.tallies ?? ledger.tallies).filter(({ points }) => points > 0);
  });
}

export function onDecide({ actor, decision }: RequestOf<"decide">, errand: Errand): Promise<void> {
  return rule(actor, errand, ({ course }) => {
    const { ledger } = course;
    const death = ledger.causes.find(({ waiting }) => waiting);
    if (decision === "run" || decision === "treated") {
      if (!ledger.held) throw new Refusal("refused.notAsked");
      return releaseJump(course, decision === "treated");
    }
    if (!death) throw new Refusal("refused.notAsked");
    endCauses(course, ({ waiting }) => waiting);
    tell(course, decision === "kill" ? "killed" : "spared");
    if (decision === "kill") return void addCause(course, { condition: "dead", reason: death.reason, hit: death.hit });
    for (const wound of woundsOf(course)) wound.clocks = wound.clocks.filter(({ at }) => at > ledger.age);
    ledger.under = 0;
  });
}

/** Puts a defeated NPC back on 1 hit point, and has it roll the saves that its defeat had made moot. */
export async function onRally({ actor }: RequestOf<"rally">, errand: Errand): Promise<void> {
  await rule(actor, errand, ({ course }) => {
    if (!isDefeated(course) || !course.vitals.hp) throw new Refusal("refused.notDefeated");
    course.vitals.hp.value = 1;
  });
  for (const { id, card } of cardsInLog()) {
    const landed = card.hits.flatMap((hit) =>
      hit.receipts.flatMap((receipt) => (receipt.actor === actor ? { hit, ...receipt } : [])),
    );
    const moot = landed.filter(({ down }) => down);
    // The point that it is given back is no longer the blow's to give back.
    const felling = moot.findLast(({ toll }) => toll.hp > 0);
    if (felling) felling.toll.hp--;
    for (const { hit } of moot) revise(hit);
    if (moot.length) await storeAndSettle(id, card, errand.moment);
    // Cards older than the blow that felled it belong to an earlier defeat.
    if (felling) return;
  }
}

export async function onEndMelee({ actor }: RequestOf<"endMelee">, { user, moment }: Errand): Promise<void> {
  if (!owns(user, requireActor(actor))) throw new Refusal("refused.notYours");
  await endMelees([actor], moment);
}

/** Takes back one row of a notice: what was bled, or a treatment. */
export async function onUndoTick({ notice: id, row: index }: RequestOf<"undoTick">, errand: Errand): Promise<void> {
  requireGm(errand);
  const message = game.messages.get(id);
  const notice = message && readNotice(message);
  const row = notice && notice !== UNREADABLE && notice.rows[index];
  if (!row) throw new Refusal("refused.cardGone");
  if (row.undone) return;
  const { ref, tolls, treated } = row;
  const giveBack = ({ actor, course }: Visit): void => {
    if (treated) restorePatient(actor.uuid, course, treated);
    for (const toll of tolls) refund(course, toll.id, toll);
  };
  await rule(ref.actor ?? "", errand, giveBack, `${id}.${index}`);
  if (treated) await undoSideEffects(ref.actor ?? "", treated, errand);
  // Giving back may have changed the notice, by withdrawing its question.
  const fresh = readNotice(message);
  if (!fresh || fresh === UNREADABLE) return;
  await saveNotice(id, {
    ...fresh,
    rows: fresh.rows.map((other, place) => (place === index ? { ...other, undone: true } : other)),
  });
}
