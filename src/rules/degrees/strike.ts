// Criticals where attacks have degrees of success. Beating the AC by 10 is too common for the charts, so only a natural
// 20 that is also a critical success takes one. Any other critical success doubles the damage.
import { judgeThreat, type Threat } from "../critical/threat.js";
import type { RollHighShot } from "../hits/attack.js";
import type { Target } from "../combatant.js";
import type { NormalDamage } from "../hits/damage.js";
import { ordinaryDamageOwner } from "../hits/damage-owner.js";
import type { HitResolver } from "../hits/resolver.js";
import type { Degree } from "./degree.js";

/** Takes the place of `judgeThreat`. */
export function judgeDegree(resolver: HitResolver, shot: RollHighShot, target: Target, degree: Degree): Threat {
  const rolled = degree === "criticalSuccess";
  const charted = rolled && shot.natural === 20;
  if (rolled && resolver.card.options.criticalCharts)
    resolver.addWorking({ key: "degrees.onlyTwenty", provenance: "supplied" });
  // Neither a mere 20 nor a high total counts, as each would for a firearm.
  const threat = judgeThreat(resolver, { ...shot, critical: charted, natural: charted ? 20 : 0 }, target, -Infinity, 0);
  const system = resolver.hit.answers.critical?.critical ?? rolled;
  return { ...threat, system, denied: rolled && !system };
}

/** Finishes a critical success that takes no chart. */
export function doubleDamage(resolver: HitResolver, shot: RollHighShot, target: Target, damage: NormalDamage): void {
  const { outcome, card, hit } = resolver;
  const immune = target.immuneToCriticals && !hit.answers.critical;
  outcome.systemCritical = true;
  outcome.damageOwner = ordinaryDamageOwner(shot, card, true) === "ours" ? "ours" : "system";
  resolver.addLine({ key: immune ? "degrees.undoubled" : "degrees.doubled" });
  if (outcome.damageOwner === "ours") outcome.damage = damage(immune ? 1 : 2);
}
