// A hit's damage as it would meet an actor now, whether or not the hit is held.
import { damageWithShare } from "../../rules/critical/share.js";
import type { Damage } from "../../rules/hits/attack.js";
import type { Outcome } from "../../rules/hits/outcome.js";
import { activeSystem } from "../../systems/registry.js";

export const afterResistances = (actor: Actor.Implementation, damage: Damage[]): number =>
  damage.length && activeSystem().preview(actor, damage);

export const damageFor = (actor: Actor.Implementation, outcome: Outcome): Damage[] =>
  damageWithShare(outcome, activeSystem().hitPoints(actor)?.max ?? null, (damage) => afterResistances(actor, damage));
