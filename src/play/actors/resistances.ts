// The uses of Legendary Resistance that hits have spent. The actor keeps the tally for each hit in the same update as
// its uses, so a repeat spends nothing, and a hit that no longer needs a use gives it back.
import * as v from "valibot";
import { homeOf } from "../../foundry/bodies.js";
import { update } from "../../foundry/documents.js";
import { readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { count, text } from "../../rules/fields.js";
import { activeSystem } from "../../systems/registry.js";
import { careOf } from "./ledger.js";

const KEPT_HITS = 20;

/** `saves` were resisted, which took `uses`. `rested` is the actor's count of long rests at the time. */
const spentSchema = v.array(v.object({ hit: text, saves: count, uses: count, rested: count }));

/** A form that has no uses leaves them with the creature's own actor. */
const holderOf = (actor: Actor.Implementation): Actor.Implementation =>
  activeSystem().legendaryResistance?.(actor) ? actor : homeOf(actor);

export const resistancesLeft = (actor: Actor.Implementation): number =>
  activeSystem().legendaryResistance?.(actor)?.left ?? 0;

/** Has an actor pay for this many resisted saves on a hit, and for no more. */
export async function payForResisted(body: Actor.Implementation, hit: string, saves: number): Promise<void> {
  const actor = holderOf(body);
  const pool = activeSystem().legendaryResistance?.(actor);
  const spent = pool && (readRecord(actor, "resisted", spentSchema) ?? []);
  if (!spent || spent === UNREADABLE) return;
  const before = spent.find((entry) => entry.hit === hit);
  const more = saves - (before?.saves ?? 0);
  if (!more) return;
  const { rested } = careOf(actor);
  // A long rest has given the earlier uses back already.
  const held = before?.rested === rested ? before.uses : 0;
  const uses = more > 0 ? held + Math.min(more, pool.left) : Math.min(held, saves);
  const others = spent.filter((entry) => entry !== before);
  await update(actor, {
    ...pool.leaving(Math.min(pool.max, pool.left + held - uses)),
    ...recordFields("resisted", (saves ? [...others, { hit, saves, uses, rested }] : others).slice(-KEPT_HITS)),
  });
}
