// Resolves a roll-under attack: a d20 at or under the number needed.
import { isCore } from "../bodies/anatomy.js";
import type { Zone } from "../charts/types.js";
import { resolveCritical } from "../critical/critical.js";
import { locate, usesChartDie } from "../critical/locate.js";
import { damageWithShare } from "../critical/share.js";
import { nameOf } from "../lines.js";
import { capacityOf, woundLevel } from "../margin/wound-level.js";
import { resolveRep } from "../rep/resolve.js";
import { type RollUnderShot, totalOf } from "./attack.js";
import type { Target } from "../combatant.js";
import { inflict, offer } from "./conditions.js";
import { rollUnderDamage } from "./damage.js";
import type { HitResolver } from "./resolver.js";
import { hitAt, showZone, struckZone, zoneById } from "./zone.js";

const LUCKY_ROW = 10;

function drop(resolver: HitResolver, target: Target): void {
  inflict(resolver, target, "unconscious", { key: "outcome.dropped" });
  resolver.addConsequence("target", { kind: "condition", key: "prone", condition: "prone", seconds: null });
}

/** Offers the Luck roll. Returns the result that the GM picked for a success, or null. */
function luckyShot(resolver: HitResolver, canBeCritical: boolean): string | null {
  if (!resolver.hit.answers.checks.luck && offer(resolver, "lucky", "attacker", ["decline"])) return null;
  const stake = { key: "stake.luck" };
  const lucky = resolver.check({
    key: "luck",
    who: "attacker",
    kind: "luck",
    dc: 0,
    bonus: 0,
    stake,
    provenance: "supplied",
  });
  if (lucky !== null) resolver.addConsequence("attacker", { kind: "luck", key: "luck" });
  if (!lucky) return null;
  resolver.addLine({ key: "outcome.lucky" });
  return offer(resolver, "luckyResult", "gm", ["row", "drop", ...(canBeCritical ? ["critical"] : [])]) ?? "row";
}

export function resolveRollUnder(resolver: HitResolver, shot: RollUnderShot, target: Target): void {
  const { outcome, card } = resolver;
  const { options } = card;
  const { natural } = shot;
  const needed = resolver.hit.answers.values.needed?.value ?? shot.needed;
  const missFrom = card.weapon.missile ? options.shotsMissFrom : 20;
  const margin = Math.max(0, needed - natural);
  if (natural !== 1 && (natural > needed || natural >= missFrom)) {
    outcome.result = "miss";
    resolver.addWorking({ key: natural > needed ? "working.over" : "working.alwaysMisses", data: { natural, needed } });
    return;
  }
  resolver.addWorking({ key: "working.under", data: { natural, needed, margin } });
  if (target.rep.figure) return resolveRep(resolver, target);

  const canBeCritical = options.criticalCharts && !target.immuneToCriticals;
  const luck = options.luckyShot && margin === 0 ? luckyShot(resolver, canBeCritical) : null;
  const ruled = resolver.hit.answers.critical?.critical;
  const rolled =
    luck === "critical" || (canBeCritical && options.criticalMargin > 0 && margin >= options.criticalMargin);
  const headShot = natural === 1 && options.oneIsHeadShot;
  const { draws } = resolver.hit;
  // A ruling leaves the hit where it struck.
  const located = rolled || (ruled ? !draws.numbers["location.digit"] : ruled === false && !!draws.location);
  const byChart = located && usesChartDie(resolver, false);
  const zone = byChart
    ? zoneById(target.body, locate(resolver, target, null).zone)
    : struckZone(resolver, target, natural, headShot);
  if (!byChart) showZone(resolver, zone, natural, headShot);

  const damage = rollUnderDamage(resolver, shot, luck === "row" ? LUCKY_ROW : margin, target.armor[zone.id] ?? 0);
  if (ruled) resolver.addWorking({ key: "card.working.critical.gm" });
  if (ruled ?? (rolled && damage(1).length)) return resolveCritical(resolver, target, byChart ? null : zone, damage);
  hitAt(resolver, zone);
  outcome.damage = damage(1);
  if (luck === "drop") drop(resolver, target);
}

/** Adds the hit's damage to its zone's tally, and names the wound level where the target's scores are known. */
export function tally(resolver: HitResolver, target: Target, zone: Zone): void {
  // For a tally, a percentage loss is taken of the zone's capacity, not of maximum hit points.
  const points = totalOf(damageWithShare(resolver.outcome, target.capacity && capacityOf(zone.role, target.capacity)));
  if (!points) return;
  resolver.addConsequence("target", { kind: "tally", key: "tally", zone: zone.id, points });
  if (!target.capacity) return;
  const level = woundLevel(zone.role, points + (target.capacity.tallies[zone.id] ?? 0), target.capacity);
  resolver.addLine({
    key: "outcome.level",
    data: { zone: nameOf("zone", zone), level: { key: `level.${level}` } },
    provenance: "supplied",
  });
  if (level !== "critical" || (zone.role !== "head" && !isCore(zone.role))) return;
  const finish = offer(resolver, "finish", "gm", ["drop", "kill", "stand"]);
  if (finish === "drop") drop(resolver, target);
  if (finish === "kill") inflict(resolver, target, "dead", { key: "outcome.dead" });
}
