// Makes every actor whom a hit concerns match its outcome.
import { findActor } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { NOBODY } from "../../rules/hits/attack.js";
import type { Hit } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import {
  consequencesFor,
  dealsDamageTo,
  finishHit,
  isEmpty,
  planHit,
  pushOf,
  type ResolvedHit,
} from "../../rules/wounds/hit-plan.js";
import { activeSystem } from "../../systems/registry.js";
import { suspendedHarms } from "../actors/harm-store.js";
import { readStored, type Stored } from "../actors/ledger.js";
import { postNotice, rowsFor } from "../chat/notices.js";
import type { ClockSnapshot } from "../world/clock.js";
import { commitWithDamage, openTransaction } from "./actor.js";
import { exists } from "./pending-writes.js";
import { type Parties, planSceneEffects } from "./scene-effects.js";
import { strainIdFor } from "./strain-card.js";
import { harmWrites } from "./transaction.js";

/** How many receipts an actor keeps. They matter only until the card has stored its own copy, one write later. */
const KEPT_RECEIPTS = 3;

export interface HitToApply extends ResolvedHit {
  time: ClockSnapshot;
  /** The card's audience. */
  whisper: string[];
}

/** What a hit has done to an actor. If a tab closed before it could store the card, the actor has the newer receipt. */
export function receiptOn(actor: Actor.Implementation, hit: Hit): Receipt | undefined {
  const stored = readStored(actor);
  const kept = stored === UNREADABLE ? [] : stored.receipts;
  const newer = kept.find(
    (entry) => entry.hit === hit.id && entry.receipt.actor === actor.uuid && entry.receipt.revision > hit.settled,
  );
  return newer?.receipt ?? hit.receipts.find((receipt) => receipt.actor === actor.uuid);
}

function withReceipt(stored: Stored, hit: string, receipt: Receipt): Stored {
  const others = stored.receipts.filter((entry) => entry.hit !== hit);
  return { ...stored, receipts: [...others, { hit, receipt }].slice(-KEPT_RECEIPTS) };
}

function partiesOf({ card, hit }: ResolvedHit, actor: string): Parties {
  const lead = pushOf(hit);
  if (hit.target?.actor === actor) return { self: hit.target, other: card.attacker, lead };
  return { self: card.attacker.actor === actor ? card.attacker : NOBODY, other: hit.target, lead };
}

async function applyToActor(actor: Actor.Implementation, toApply: HitToApply): Promise<Receipt | undefined> {
  const { hit, time, whisper } = toApply;
  const { uuid } = actor;
  const known = receiptOn(actor, hit);
  const affected = dealsDamageTo(toApply, uuid) || consequencesFor(toApply, uuid).length > 0;
  if (!affected && (!known || isEmpty(known))) return undefined;

  const opened = await openTransaction(actor, time);
  if (known?.revision === hit.revision) return known;
  // A new hit means that play has resumed, so a world clock that was turned back counts from here.
  if (!known) opened.draft.ledger.world = Math.min(opened.draft.ledger.world, time.world);

  const plan = planHit(toApply, uuid, opened.draft, known, (damage) => activeSystem().preview(actor, damage));
  const scene = planSceneEffects(actor, plan.receipt, plan.consequences, partiesOf(toApply, uuid));
  const suspended = suspendedHarms(actor).filter((harm) => harm.hit === hit.id);

  const { draft, receipt } = await commitWithDamage(opened, plan.toDeal, (dealt) => {
    const after = finishHit(opened.draft, { ...plan, receipt: scene.receipt }, dealt, suspended);
    return {
      ...opened,
      draft: after.draft,
      receipt: after.receipt,
      stored: withReceipt(opened.stored, hit.id, after.receipt),
      writes: [...scene.writes, ...harmWrites(suspended, after.suspended)],
      strain: { id: strainIdFor(hit.id, uuid), whisper },
    };
  });
  const damage = { hit: hit.id, points: receipt.points, before: known?.points ?? 0 };
  if (damage.points !== damage.before) await activeSystem().afterDamage?.(actor, damage);
  await postNotice(rowsFor(actor, draft), whisper);
  return receipt;
}

/** Applies a hit, or the difference since it was last applied, and notes the receipts on it. */
export async function applyHit(toApply: HitToApply): Promise<void> {
  const { card, hit } = toApply;
  // The hit on a former target is undone first; the attacker comes last, since it may follow the victim.
  const sides = [hit.target?.actor, card.attacker.actor];
  const former = hit.receipts.map(({ actor }) => actor).filter((actor) => !sides.includes(actor));
  for (const uuid of new Set([...former, ...sides])) {
    const actor = findActor(uuid ?? null);
    // While a token is linked, the UUID of its own actor can lead to the base actor, whom this hit never touched.
    if (actor?.uuid !== uuid || !actor || actor.pack) continue;
    const receipt = await applyToActor(actor, toApply).catch((error: unknown) => {
      // A token can be deleted in the middle of a hit.
      if (exists(actor)) throw error;
      return undefined;
    });
    const wanted = receipt && (!isEmpty(receipt) || receipt.basis) ? [receipt] : [];
    hit.receipts = [...hit.receipts.filter((other) => other.actor !== uuid), ...wanted];
  }
}
