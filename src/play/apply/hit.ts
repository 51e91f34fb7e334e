// Making everyone whom a hit concerns match its outcome.
import { findActor } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import type { Damage } from "../../rules/hits/attack.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import type { Consequence, Receipt } from "../../rules/hits/consequence.js";
import type { Outcome } from "../../rules/hits/outcome.js";
import { deriveId } from "../../rules/ids.js";
import { applyOutcome, blankReceipt, damageOf } from "../../rules/wounds/apply.js";
import { activeSystem } from "../../systems/registry.js";
import { suspendedHarms } from "../actors/harm-store.js";
import { readStored } from "../actors/ledger.js";
import { postNotice, rowsFor } from "../chat/notices.js";
import type { ClockSnapshot } from "../world/clock.js";
import { commitWithDamage, exists, harmWrites, openTransaction } from "./actor.js";
import { planSceneEffects } from "./scene-effects.js";

/** Receipts kept on an actor. The card has its own copy one write later. */
const KEPT_RECEIPTS = 3;

/** A hit that is being applied. */
export interface HitToApply {
  card: Card;
  hit: Hit;
  outcome: Outcome;
  time: ClockSnapshot;
  /** The card's audience. */
  whisper: string[];
}

/** The id of the card that tests the stop-gaps which a hit or a treatment strained. */
export const strainIdFor = (cause: string, actor: string): string => deriveId(cause, actor, "strain");

const isEmpty = ({ points, done }: Receipt): boolean => !points && !done.length;

/** What a hit has done to an actor. After a crash the actor knows more than the card. */
export function receiptOn(actor: Actor.Implementation, hit: Hit): Receipt | undefined {
  const stored = readStored(actor);
  const kept = stored === UNREADABLE ? [] : stored.receipts;
  const newer = kept.find(
    (entry) => entry.hit === hit.id && entry.receipt.actor === actor.uuid && entry.receipt.revision > hit.settled,
  );
  return newer?.receipt ?? hit.receipts.find((receipt) => receipt.actor === actor.uuid);
}

/** Where the hit has pushed its victim, for an attacker who follows. */
const pushOf = ({ receipts, target }: Hit): Receipt["moved"] =>
  receipts.find(({ actor }) => actor === target?.actor)?.moved ?? null;

function wantedOf({ card, hit, outcome }: HitToApply, actor: string): Consequence[] {
  if (outcome.withheld) return [];
  const lead = pushOf(hit);
  const ofAttacker = (card.attacker.actor === actor ? outcome.consequences.attacker : []).map((consequence) => ({
    ...consequence,
    // Following is done anew when the push changes.
    key: `attacker.${consequence.key}${consequence.kind === "follow" ? `.${lead?.to.x}.${lead?.to.y}` : ""}`,
  }));
  return [...(hit.target?.actor === actor ? outcome.consequences.target : []), ...ofAttacker];
}

async function applyToActor(actor: Actor.Implementation, toApply: HitToApply): Promise<Receipt | undefined> {
  const { card, hit, outcome, time, whisper } = toApply;
  const isTarget = hit.target?.actor === actor.uuid;
  const consequences = wantedOf(toApply, actor.uuid);
  const harmful = isTarget && !outcome.withheld && (outcome.damage.length > 0 || outcome.share > 0);
  const known = receiptOn(actor, hit);
  if (!harmful && !consequences.length && (!known || isEmpty(known))) return undefined;

  const transaction = await openTransaction(actor, time);
  const { draft, stored } = transaction;
  if (known?.revision === hit.revision) return known;
  const receipt = known && !isEmpty(known) ? structuredClone(known) : blankReceipt(actor.uuid, draft);
  // Play has resumed, so a world clock that was turned back counts from here.
  if (!known) draft.ledger.world = Math.min(draft.ledger.world, time.world);

  // Resistances count as they stood when the damage was dealt, unless the damage itself has changed.
  const basis = harmful ? deriveId(JSON.stringify([outcome.damage, outcome.share, outcome.halved])) : "";
  const damage = harmful ? damageOf(outcome, draft.vitals.hp) : [];
  const points =
    basis === receipt.basis
      ? receipt.points
      : damage.length && Math.max(0, Math.floor(activeSystem().preview(actor, damage)));
  const more: Damage = { points: points - receipt.points, direct: true, type: "", properties: [] };

  const lead = pushOf(hit);
  const self =
    isTarget && hit.target
      ? hit.target
      : card.attacker.actor === actor.uuid
        ? card.attacker
        : { actor: null, token: null };
  planSceneEffects(transaction, receipt, consequences, { self, other: isTarget ? card.attacker : hit.target, lead });
  const suspended = suspendedHarms(actor).filter((harm) => harm.hit === hit.id);
  transaction.strain = { id: strainIdFor(hit.id, actor.uuid), whisper };

  await commitWithDamage(transaction, more.points <= 0 ? [] : receipt.points ? [more] : damage, (dealt) => {
    const corrected = applyOutcome(draft, { hit: hit.id, consequences, points, dealt, suspended }, receipt);
    transaction.tasks.push(...harmWrites(suspended, corrected));
    Object.assign(receipt, { basis, revision: hit.revision });
    stored.receipts = [...stored.receipts.filter((entry) => entry.hit !== hit.id), { hit: hit.id, receipt }].slice(
      -KEPT_RECEIPTS,
    );
  });
  await postNotice(rowsFor(actor, draft), whisper);
  return receipt;
}

/** Applies a hit, or the difference since it was last applied, and notes the receipts on it. */
export async function applyHit(toApply: HitToApply): Promise<void> {
  const { card, hit } = toApply;
  // A former target is made whole first; the attacker comes last, since it may follow the victim.
  const sides = [hit.target?.actor, card.attacker.actor];
  const former = hit.receipts.map(({ actor }) => actor).filter((actor) => !sides.includes(actor));
  for (const uuid of new Set([...former, ...sides])) {
    const actor = findActor(uuid ?? null);
    if (!actor || actor.pack) continue;
    const receipt = await applyToActor(actor, toApply).catch((error: unknown) => {
      // A token can be deleted in the middle of a hit.
      if (exists(actor)) throw error;
      return undefined;
    });
    const wanted = receipt && (!isEmpty(receipt) || receipt.basis) ? [receipt] : [];
    hit.receipts = [...hit.receipts.filter((other) => other.actor !== uuid), ...wanted];
  }
}
