// Handles a treatment: who may try it, and what comes of it.
import { findActor } from "../../foundry/documents.js";
import { rollDice } from "../../foundry/rolls.js";
import { Refusal } from "../../rules/refusal.js";
import { hurt } from "../../rules/wounds/apply.js";
import { lossId, recordLoss } from "../../rules/wounds/bleeding.js";
import { isDown, startDraft, tell, woundsOf } from "../../rules/wounds/draft.js";
import type { Wound } from "../../rules/wounds/harm.js";
import type { Patient } from "../../rules/wounds/patient.js";
import type { Treatment } from "../../rules/wounds/treatment-kinds.js";
import { allowedTreatment, type Attempt, treat } from "../../rules/wounds/treatments.js";
import { activeSystem } from "../../systems/registry.js";
import { ledgerOf } from "../actors/ledger.js";
import { knownStat } from "../actors/patients.js";
import { commit, commitWithDamage, openTransaction } from "../apply/actor.js";
import { strainIdFor } from "../apply/strain-card.js";
import { postNotice, rowsFor, type Treated } from "../chat/notices.js";
import type { RequestOf } from "../sync/request.js";
import { type ClockSnapshot, roundOf } from "../world/clock.js";
import { audienceAfter, owns, type RequestContext, requireActor } from "./context.js";
import { changesOf } from "./undo-treatment.js";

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
): { treatment: Treatment; attempt: Omit<Attempt, "total"> } {
  const healer = findActor(request.healer);
  if (!owns(user, healer)) throw new Refusal("refused.notYours");
  const ranks = healer && knownStat(healer, "surgeryRanks");
  const attempt = { kind: request.treatment, harm: request.harm, healer: request.healer, ranks, byGm: user.isGM };
  const treatment = allowedTreatment(patient, attempt);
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
  const tried = startDraft(before, before.options);
  if (dc !== null && total !== null)
    tell(tried, "attempt", { treatment: { key: `treatment.${kind}.label` }, total, dc });
  treat(tried, treatment, { ...attempt, total }, rollDice);

  // Pulling a weapon out deals damage of its own.
  const stuckIn = (patient: Patient): Wound["stuck"] =>
    woundsOf(patient).find((wound) => wound.id === request.harm)?.stuck ?? null;
  const damage = (!isDown(tried) && !stuckIn(tried) && stuckIn(before)?.damage) || [];
  const points = damage.length && Math.floor(activeSystem().preview(actor, damage));
  const { draft } = await commitWithDamage(transaction, points > 0 ? damage : [], (dealt) => {
    const after = structuredClone(tried);
    if (points > 0) {
      recordLoss(after, lossId(request.harm ?? "", "pull"), hurt(after, points, dealt));
      tell(after, "pullDamage", { points });
    }
    const stored = { ...transaction.stored, seen: [...transaction.stored.seen, id] };
    return { ...transaction, draft: after, stored, strain: { id: strainIdFor(id, actor.uuid), whisper: [] } };
  });

  const treated = { id, ...changesOf(before, draft), spent: await spendAttempt(request, time) };
  const mattered = treated.harms.length || treated.causes.length || treated.spent;
  const rows = rowsFor(actor, draft).map((row) => (mattered ? { ...row, treated } : row));
  await postNotice(rows, dc === null ? [] : audienceAfter(message));
}
