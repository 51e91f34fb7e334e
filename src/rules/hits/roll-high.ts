// Resolves a roll-high attack: d20 + bonus against AC or Defense.
import { resolveCritical } from "../critical/critical.js";
import { locate, showLocation } from "../critical/locate.js";
import { judgeThreat } from "../critical/threat.js";
import { degreeLine, degreeOf, succeeds } from "../degrees/degree.js";
import { doubleDamage, judgeDegree } from "../degrees/strike.js";
import { resolveRep } from "../rep/resolve.js";
import { afterCleave, miss } from "../weapon/mastery.js";
import type { RollHighShot } from "./attack.js";
import type { Target } from "../combatant.js";
import { type NormalDamage, rollHighDamage } from "./damage.js";
import { ordinaryDamageOwner, staysWithSystem } from "./damage-owner.js";
import type { HitResolver } from "./resolver.js";
import { hitAt, showZone, struckZone, zoneById } from "./zone.js";

export function resolveRollHigh(resolver: HitResolver, shot: RollHighShot, target: Target): void {
  const { outcome, card } = resolver;
  const { natural } = shot;
  if (target.rep.figure) outcome.damageOwner = "ours";
  else if (staysWithSystem(shot, card.weapon)) {
    outcome.result = "left";
    return;
  }

  const total = resolver.hit.answers.values.total?.value ?? shot.total;
  if (shot.misfire) {
    outcome.result = "miss";
    resolver.addLine({ key: "confirmation.misfire", data: { natural } });
    return;
  }
  if (natural === 1 && shot.degreeShift === undefined) {
    resolver.addWorking({ key: "working.naturalOne" });
    return miss(resolver, shot);
  }
  const ac = resolver.value("ac", shot.ac, { key: "missing.ac" });
  if (ac === null) return;
  const degree = shot.degreeShift === undefined ? null : degreeOf(natural, total, ac, shot.degreeShift);
  const hits = degree
    ? succeeds(degree)
    : natural === 20 || (shot.critical && shot.criticalFrom !== undefined) || total >= ac;
  const margin = Math.max(0, total - ac);
  const instead = { key: "working.attackHidden", data: { natural, total } };
  resolver.addWorking({
    key: hits ? "working.attack" : "working.missed",
    data: { natural, total, ac, margin },
    secret: "owner",
    instead,
  });
  if (degree) resolver.addWorking(degreeLine(degree));
  if (!hits) return miss(resolver, shot);
  if (target.rep.figure) return resolveRep(resolver, target);

  const { reason, beatsArmor, byChart, system, denied } = degree
    ? judgeDegree(resolver, shot, target, degree)
    : judgeThreat(resolver, shot, target, total, ac);
  const parts = (system && shot.doubledParts) || shot.parts;
  const zone = byChart
    ? zoneById(target.body, locate(resolver, target, null).zone)
    : struckZone(resolver, target, natural);
  if (!byChart) showZone(resolver, zone, natural);
  const armor = target.armor[zone.id];
  const damage = (): NormalDamage => afterCleave(resolver, shot, rollHighDamage(resolver, parts, margin, armor ?? 0));

  if (reason && (armor === undefined || beatsArmor)) {
    resolver.addWorking(reason);
    resolveCritical(resolver, target, byChart ? null : zone, damage());
    return;
  }
  if (byChart) showLocation(resolver, locate(resolver, target, null).row, false);
  if (reason) resolver.addLine({ key: "outcome.armorHeld" });
  hitAt(resolver, zone);
  if (degree && system) return doubleDamage(resolver, shot, target, (times) => damage()(times));

  const doubled = system && target.onCritical === "doubleDice";
  const owner = ordinaryDamageOwner(shot, card, system);
  if (owner === "ours") outcome.damage = damage()(1);
  outcome.damageOwner = owner === "ours" ? owner : doubled ? "system" : denied ? "systemNoCritical" : owner;
  if (doubled || (system && owner === "system")) outcome.systemCritical = true;
}
