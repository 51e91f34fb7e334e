// Makes every actor whom a hit concerns match its outcome.
import { findActor } from "../../foundry/documents.js";
import { UNREADABLE } from "../../foundry/records.js";
import { NOBODY } from "../../rules/hits/attack.js";
import type { History } from "../../rules/history/history.js";
import type { Card, Hit } from "../../rules/hits/card.js";
import type { Receipt } from "../../rules/hits/consequence.js";
import {
  consequencesFor,
  damageToDeal,
  dealsDamageTo,
  type HitPlan,
  isEmpty,
  landHit,
  planHit,
  pushOf,
  type ResolvedHit,
} from "../../rules/history/hit-plan.js";
import { isCritical } from "../../rules/hits/outcome.js";
import { activeSystem } from "../../systems/registry.js";
import { originOf } from "../actors/history.js";
import { readStored, type Stored } from "../actors/ledger.js";
import { postNotice, rowsOf } from "../chat/notices.js";
import type { ClockSnapshot } from "../world/clock.js";
import { commitWithDamage, openTransaction } from "./actor.js";
import { dropOutsideDamage, keepsPlace, releaseUnlessWaiting, takesOver, withShift } from "./hand-over.js";
import { exists } from "./pending-writes.js";
import { type Parties, planSceneEffects } from "./scene-effects.js";
import { strainIdFor } from "./strain-card.js";

/** How many receipts an actor keeps. They matter only until the card has stored its own copy, one write later. */
const KEPT_RECEIPTS = 3;

export interface HitToApply extends ResolvedHit {
  /** The card's id, and its whole record. */
  id: string;
  card: Card;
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

export function partiesOf({ card, hit }: ResolvedHit, actor: string): Parties {
  const lead = pushOf(hit);
  if (hit.target?.actor === actor) return { self: hit.target, other: card.attacker, lead };
  return { self: card.attacker.actor === actor ? card.attacker : NOBODY, other: hit.target, lead };
}

/** Whether a hit does, or has done, anything to an actor. */
export const concerns = (resolved: ResolvedHit, actor: string, known: Receipt | undefined): boolean =>
  dealsDamageTo(resolved, actor) || consequencesFor(resolved, actor).length > 0 || (!!known && !isEmpty(known));

/** Whether the game system may deal a hit's damage to one who has no history yet, in which a correction could replace it. */
function needsHistory(actor: Actor.Implementation, { hit, outcome }: ResolvedHit): boolean {
  if (hit.target?.actor !== actor.uuid || outcome.withheld || outcome.damageOwner === "ours") return false;
  const stored = readStored(actor);
  return ["hit", "critical"].includes(outcome.result) && stored !== UNREADABLE && stored.recent?.actor !== actor.uuid;
}

export function planFor(
  actor: Actor.Implementation,
  history: History,
  toApply: Omit<HitToApply, "whisper">,
  known: Receipt | undefined,
): HitPlan {
  const { id, card, time } = toApply;
  const origin = originOf(id, card.time, actor.uuid, history.draft.ledger, time);
  return withShift(toApply, actor.uuid, known, (receipt) =>
    planHit(toApply, { actor: actor.uuid, history, origin }, receipt, (damage) =>
      activeSystem().preview(actor, damage),
    ),
  );
}

/** Tells the adapter of damage that differs from what the card has on record. */
async function afterDamage(
  actor: Actor.Implementation,
  { hit, outcome }: ResolvedHit,
  { points, toll }: Receipt,
): Promise<void> {
  const before = hit.receipts.find((receipt) => receipt.actor === actor.uuid)?.points ?? 0;
  const damage = { hit: hit.id, points, before, critical: isCritical(outcome), drewBlood: toll.hp > 0 };
  if (points !== before) await activeSystem().afterDamage?.(actor, damage);
}

async function applyToActor(actor: Actor.Implementation, toApply: HitToApply): Promise<Receipt | undefined> {
  const { id, card, hit, time, whisper } = toApply;
  const { uuid } = actor;
  const known = receiptOn(actor, hit);
  if (!concerns(toApply, uuid, known) && !keepsPlace(toApply, uuid) && !needsHistory(actor, toApply)) return undefined;

  const opened = await openTransaction(actor, time);
  if (known?.revision === hit.revision) {
    // Another tab has changed the actor, and may have closed before this.
    await afterDamage(actor, toApply, known);
    return known;
  }

  const plan = planFor(actor, opened.history, toApply, known);
  const { writes, ...scene } = planSceneEffects(actor, plan, partiesOf(toApply, uuid), opened.history);

  // Another module has dealt this damage, and the game system has asked for its saves.
  const isDealt = takesOver(opened.history, hit);
  const damage = isDealt ? [] : damageToDeal(opened.history, plan);
  const { history, receipt } = await commitWithDamage(opened, damage, (dealt) => {
    const after = landHit(opened.history, { ...plan, ...scene }, dealt);
    if (isDealt) dropOutsideDamage(after.history, hit);
    return {
      ...opened,
      ...after,
      draft: after.history.draft,
      stored: withReceipt(opened.stored, hit.id, after.receipt),
      writes,
      strain: { id: strainIdFor(hit.id, uuid), whisper },
      open: { id, card, hit: hit.id },
    };
  });
  if (!isDealt) await afterDamage(actor, toApply, receipt);
  await postNotice(rowsOf(actor, history), whisper);
  return receipt;
}

/** The actors whom a hit may concern. A former target comes first, and the attacker, who may follow the victim, last. */
export function actorsOf({ card, hit }: ResolvedHit): Actor.Implementation[] {
  const sides = [hit.target?.actor, card.attacker.actor];
  const former = hit.receipts.map(({ actor }) => actor).filter((actor) => !sides.includes(actor));
  return [...new Set([...former, ...sides])].flatMap((uuid) => {
    const actor = findActor(uuid ?? null);
    // While a token is linked, the UUID of its own actor can lead to the base actor, whom this hit never touched.
    return actor && actor.uuid === uuid && !actor.pack ? actor : [];
  });
}

/** Makes a hit's latest revision stand in everyone's history, and notes the receipts on it. */
export async function applyHit(toApply: HitToApply): Promise<void> {
  const { hit } = toApply;
  for (const actor of actorsOf(toApply)) {
    const { uuid } = actor;
    const receipt = await applyToActor(actor, toApply).catch((error: unknown) => {
      // A token can be deleted in the middle of a hit.
      if (exists(actor)) throw error;
      return undefined;
    });
    const wanted = receipt && (!isEmpty(receipt) || receipt.basis) ? [receipt] : [];
    hit.receipts = [...hit.receipts.filter((other) => other.actor !== uuid), ...wanted];
  }
  releaseUnlessWaiting(toApply);
}
