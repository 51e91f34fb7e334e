// Handles a treatment: who may try it, and what comes of it.
import { findActor } from "../../foundry/documents.js";
import { rollDice } from "../../foundry/rolls.js";
import { sum } from "../../rules/dice.js";
import { Refusal } from "../../rules/refusal.js";
import { absorbedOf } from "../../rules/wounds/bleeding.js";
import { isOperation, SURGERY_DIE } from "../../rules/wounds/care/surgery.js";
import { isDown, woundsOf } from "../../rules/wounds/draft.js";
import type { Patient } from "../../rules/wounds/patient.js";
import type { Treatment } from "../../rules/wounds/treatment-kinds.js";
import { allowedTreatment, canTreat, type Offer } from "../../rules/wounds/treatments.js";
import { activeSystem } from "../../systems/registry.js";
import { ledgerOf } from "../actors/ledger.js";
import { knownStat, viewPatient } from "../actors/patients.js";
import { commit, commitWithDamage, openTransaction } from "../apply/actor.js";
import { strainIdFor } from "../apply/strain-card.js";
import { changesOf } from "../apply/undo-row.js";
import { postNotice, rowsOf, type Treated } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { type ClockSnapshot, roundOf } from "../world/clock.js";
import { audienceAfter, owns, type RequestContext, requireActor } from "./context.js";

/** The attempts of which a healer has one a round. */
const LIMITS: Partial<Record<Treatment["kind"], "treat" | "pull">> = {
  treat: "treat",
  surgery: "treat",
  reattach: "treat",
  wake: "treat",
  pull: "pull",
};

/** The attempt that a request means, short of its roll. Throws if this user may not make it now. */
export function checkTreatment(
  patient: Patient,
  request: RequestOf<"treat">,
  user: User.Implementation,
  time: ClockSnapshot,
): { treatment: Treatment; attempt: Offer } {
  const healer = findActor(request.healer);
  if (!owns(user, healer)) throw new Refusal("refused.notYours");
  const ranks = healer ? knownStat(healer, "surgeryRanks") : (request.ranks ?? null);
  const wielder = findActor(woundsOf(patient).find(({ id }) => id === request.harm)?.stuck?.wielder ?? null);
  const holding = wielder && viewPatient(wielder);
  const wielderDown = !holding || !canTreat(holding);
  const attempt = {
    kind: request.treatment,
    harm: request.harm,
    healer: request.healer,
    ranks,
    byGm: user.isGM,
    wielderDown,
  };
  const treatment = allowedTreatment(patient, attempt);
  const state = healer && !treatment.gmOnly && viewPatient(healer);
  if (state && !canTreat(state)) throw new Refusal("refused.healerUnable");
  const limit = LIMITS[treatment.kind];
  const round = healer && roundOf(healer.uuid, time);
  if (healer && limit && round && ledgerOf(healer).tried[limit] === round)
    throw new Refusal(`refused.oncePerRound.${limit}`);
  return { treatment, attempt };
}

/** Notes that the healer has had this round's attempt, where attempts are counted. Harmless to repeat. */
async function spendAttempt(request: RequestOf<"treat">, time: ClockSnapshot): Promise<Treated["spent"]> {
  const [healer, limit] = [findActor(request.healer), LIMITS[request.treatment]];
  const round = healer && roundOf(healer.uuid, time);
  if (!healer || !limit || !round) return null;
  const healing = await openTransaction(healer, time);
  healing.draft.ledger.tried[limit] = round;
  await commit(healing);
  return { healer: healer.uuid, limit, round };
}

export async function onTreat(request: RequestOf<"treat">, { id, user, message, time }: RequestContext): Promise<void> {
  const actor = requireActor(request.actor);
  const transaction = await openTransaction(actor, time);
  if (transaction.stored.seen.includes(id)) return void (await spendAttempt(request, time));
  const { treatment, attempt } = checkTreatment(transaction.draft, request, user, time);
  const { dc, kind } = treatment;
  const total = dc === null ? null : (message?.rolls[0]?.total ?? null);
  if (dc !== null && total === null) throw new Refusal("refused.noRoll");

  const before = transaction.draft;
  // Pulling a weapon out deals damage of its own.
  const stuck = woundsOf(before).find((wound) => wound.id === request.harm)?.stuck;
  const damage = kind === "pull" && stuck ? stuck.damage : [];
  const points = damage.length && Math.max(0, Math.floor(activeSystem().preview(actor, damage)));
  const faces = kind === "lessen" ? 6 : isOperation(kind) ? SURGERY_DIE : 0;
  const die = faces && sum(rollDice(1, faces));
  const event = { kind: "treat", treatment: kind, harm: request.harm, total, ranks: attempt.ranks, die } as const;
  const hurts = points > 0 && (total ?? 0) >= (dc ?? 0) && !isDown(before);
  const { draft, history } = await commitWithDamage(transaction, hurts ? damage : [], (dealt) => {
    const history = transaction.history.copy();
    history.record({
      ...event,
      points: dealt ? Math.max(0, points - absorbedOf(before.vitals, points, dealt)) : points,
    });
    if (dealt) history.draft.vitals.hp = { ...dealt };
    const stored = { ...transaction.stored, seen: [...transaction.stored.seen, id] };
    return {
      ...transaction,
      history,
      draft: history.draft,
      stored,
      strain: { id: strainIdFor(id, actor.uuid), whisper: [] },
    };
  });

  const treated = { id, ...changesOf(before, draft), spent: await spendAttempt(request, time) };
  const mattered = treated.harms.length || treated.causes.length || treated.spent;
  const rows = rowsOf(actor, history).map((row) => (mattered ? { ...row, treated } : row));
  await postNotice(rows, dc === null ? [] : audienceAfter(message));
}
