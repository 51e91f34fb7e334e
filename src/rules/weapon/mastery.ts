// The two weapon masteries that change damage: Graze and Cleave.
import { damageTypeOf, type RollHighShot } from "../hits/attack.js";
import type { Hit } from "../hits/card.js";
import type { NormalDamage } from "../hits/damage.js";
import type { Outcome } from "../hits/outcome.js";
import type { HitResolver } from "../hits/resolver.js";

/** The mastery that can be used or taken back as the hit stands: Graze on a miss, Cleave on damage of ours. */
export function masteryOnOffer({ shot, target }: Hit, outcome: Outcome): RollHighShot["mastery"] {
  if (shot.kind !== "rollHigh" || !target || target.rep.figure || outcome.withheld === "undone") return undefined;
  const fits =
    shot.mastery?.kind === "graze"
      ? outcome.result === "miss" || outcome.graze
      : outcome.zone && outcome.damageOwner === "ours";
  return fits ? shot.mastery : undefined;
}

/** Resolves a miss. With a Graze it deals a few points, at no location. */
export function miss({ outcome, hit }: HitResolver, shot: RollHighShot): void {
  outcome.result = "miss";
  if (shot.mastery?.kind !== "graze" || !hit.answers.mastery || hit.target?.rep.figure) return;
  const { type, properties } = damageTypeOf(shot);
  outcome.result = "hit";
  outcome.graze = true;
  outcome.damageOwner = "ours";
  outcome.damage = [{ points: shot.mastery.points, direct: false, type, properties }];
}

/** A weapon's damage, without the ability modifier if this is a Cleave's second attack. */
export function afterCleave(resolver: HitResolver, { mastery }: RollHighShot, damage: NormalDamage): NormalDamage {
  if (mastery?.kind !== "cleave" || !resolver.hit.answers.mastery) return damage;
  resolver.addWorking({ key: "card.working.cleave", data: { points: mastery.points } });
  return (times) =>
    damage(times).map((part, index) =>
      index ? part : { ...part, points: Math.max(0, part.points - mastery.points * times) },
    );
}
