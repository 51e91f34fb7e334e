// Resolves a roll-high attack: d20 + bonus against AC or Defense.
import { resolveCritical } from "../critical/critical.js";
import { criticalChart, locate, showLocation, usesChartDie } from "../critical/locate.js";
import { resolveRep } from "../rep/resolve.js";
import type { RollHighShot } from "./attack.js";
import type { Target } from "./card.js";
import { rollHighDamage } from "./damage.js";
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
  if (natural === 1) {
    outcome.result = "miss";
    resolver.addWorking({ key: "working.naturalOne" });
    return;
  }
  const ac = resolver.value("ac", shot.ac, { key: "missing.ac" });
  if (ac === null) return;
  const hits = natural === 20 || total >= ac;
  const margin = Math.max(0, total - ac);
  const instead = { key: "working.attackHidden", data: { natural, total } };
  resolver.addWorking({
    key: hits ? "working.attack" : "working.missed",
    data: { natural, total, ac, margin },
    secret: "owner",
    instead,
  });
  if (!hits) {
    outcome.result = "miss";
    return;
  }
  if (target.rep.figure) return resolveRep(resolver, target);

  const systemCritical = shot.critical || (shot.confirmation !== null && shot.confirmation >= ac);
  const chart = card.options.criticalCharts && card.weapon.chart !== null ? criticalChart(resolver) : null;
  if (shot.confirmRoll && !chart?.firearm)
    resolver.addLine({ key: `confirmation.${systemCritical ? "made" : "failed"}`, data: shot.confirmRoll });
  const threat = chart && (chart.firearm ? natural === 20 || total >= card.options.firearmTotal : systemCritical);
  if (threat && target.immuneToCriticals) resolver.addLine({ key: "outcome.immuneToCriticals" });

  const critical = threat && !target.immuneToCriticals;
  // Criticals come from the few highest faces, so their last digit would always name the same few zones.
  const byChart = critical && usesChartDie(resolver, !chart.firearm || natural === 20);
  const zone = byChart
    ? zoneById(target.body, locate(resolver, target, null).zone)
    : struckZone(resolver, target, natural);
  if (!byChart) showZone(resolver, zone, natural);
  const armor = target.armor[zone.id];
  const damage = (): ReturnType<typeof rollHighDamage> => rollHighDamage(resolver, shot.parts, margin, armor ?? 0);

  if (critical && (armor === undefined || (natural === 20 && (chart.firearm || card.options.twentyBeatsArmor)))) {
    resolver.addWorking({
      key: `working.critical.${natural === 20 ? "twenty" : chart.firearm ? "total" : "system"}`,
      data: { total: card.options.firearmTotal },
    });
    resolveCritical(resolver, target, byChart ? null : zone, damage());
    return;
  }
  if (byChart) showLocation(resolver, locate(resolver, target, null).row, false);
  if (critical) resolver.addLine({ key: "outcome.armorHeld" });
  hitAt(resolver, zone);
  outcome.damageOwner = ordinaryDamageOwner(shot, card, systemCritical);
  if (outcome.damageOwner === "ours") outcome.damage = damage()(1);
}
